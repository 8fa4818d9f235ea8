#pragma once

#include <cstddef>
#include <cstdint>
#include <ctime>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "cli/completions.hpp"

namespace volley {

class MoreDice;
class Question;
struct Account;
struct Chances;
struct Document;
struct Origin;
struct Step;

inline constexpr std::string_view out_of_memory = "There is not enough memory for this. Nothing was changed.";

/// The reader of standard output has gone. The program ends quietly.
struct PipeClosed {};

/// Everything outside the process but files, so that tests can stand in for it.
class Console {
 public:
  virtual ~Console() = default;

  /// Results are added here, and sent by `flush`.
  std::string out;
  /// Whether standard output is a terminal that may be coloured, and how wide it is.
  bool colour = false;
  std::size_t columns = 80;
  /// The input or the output has failed, so no further line could be answered.
  bool broken = false;

  virtual void flush() = 0;
  void flush_if_full() {
    if (out.size() >= std::size_t{32} * 1024) {
      flush();
    }
  }

  /// A face that is no terminal may lay these out for itself. False if they are wanted as text.
  virtual bool draw(const Origin& /*origin*/, const Account& /*account*/) { return false; }
  virtual bool draw(const Origin& /*origin*/, const Chances& /*odds*/) { return false; }
  virtual bool draw(const Document& /*document*/) { return false; }

  /// Standard error.
  virtual void tell(std::string_view text) = 0;
  /// A message of one line, on standard error. A terminal gets it broken between words.
  virtual void say(std::string_view message) { tell(std::string(message) + '\n'); }
  /// Whether a player is there to ask.
  [[nodiscard]] virtual bool interactive() const = 0;
  /// The player's answer, or nothing if they give up.
  virtual std::optional<std::string> ask(const std::string& prompt) = 0;
  virtual std::optional<std::string> ask_about(const Question& question);
  /// An empty answer has them rolled. `thrown` is the working since the last request.
  virtual std::optional<std::string> ask_for_dice(const std::string& request, const MoreDice& wanted,
                                                  std::span<const Step> thrown);
  struct Prompting {
    /// What stands before the cursor: "turn 12, morale 9> ".
    std::string prompt;
    /// Whole lines, to be shown above it.
    std::string news{};
    /// It may change as time passes.
    bool ticks = false;
  };
  /// The same with history and completion. `now` gives the prompt, and is asked again each second if that `ticks`.
  /// Ctrl-C starts the line over.
  virtual std::optional<std::string> ask_command(FunctionRef<Prompting()> now, Completer /*complete*/) {
    const Prompting prompting = now();
    tell(prompting.news);
    return ask(prompting.prompt);
  }
  /// Whether `read_line` would not have to wait.
  [[nodiscard]] virtual bool has_input() const { return true; }
  /// The next line of standard input without its ending, flushing before any wait. Refuses one past the limit.
  virtual std::optional<std::string_view> read_line() = 0;
  /// Seconds since 1970.
  [[nodiscard]] virtual std::int64_t now() const { return std::time(nullptr); }
  /// Empty if it is not set.
  [[nodiscard]] virtual std::string variable(const char* name) const = 0;
};

}  // namespace volley
