#pragma once

#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>

#include "cli/completions.hpp"
#include "cli/session.hpp"

namespace volley {

/// What `play` keeps from line to line, at a terminal or in a script.
class Prompt {
 public:
  /// Refuses an option of `play` that no line could use.
  Prompt(Session& session, const Command& play);

  /// Throws `Refusal`, with nothing changed.
  void run(std::string_view line);
  /// Those that hold for every line, with the game or rules that it has gone on in.
  [[nodiscard]] const Command& options() const { return inherited_; }
  [[nodiscard]] bool ended() const { return ended_; }

  /// "turn 12, morale 9 [march]> ". What has fallen due is news only once.
  Console::Prompting awaiting();
  /// An empty line at a terminal: it does what the prompt last showed in brackets.
  void enter();
  [[nodiscard]] Completions complete(std::string_view line) const;

  // The prompt's own commands.
  void use(const Command& command);
  void again(const Command& command);
  void dice(const Command& command);
  void quit(const Command& command);

 private:
  /// A player has met a question with another command, which is run in place of the one that asked.
  struct Superseded {
    std::string line;
  };

  void run_one(std::string_view line);
  void dispatch(Command command);
  /// Runs a command, which becomes what it was taken for, with the answers to any questions.
  void converse(Command& command);
  /// The command that a refused line would be as a bare answer, card or throw.
  std::optional<Command> as_answer(const Command& refused);
  /// False if no answer comes.
  bool ask(const Question& question, Command& command) const;
  void help(const Command& command);
  void go_on_in(const std::string& game);
  /// Only to a player at a terminal: a script's output is its results.
  void confirm(std::string_view text) const;

  Session* session_;
  bool interactive_;
  Command inherited_;
  std::optional<Command> last_;
  std::string usual_;
  /// Where Enter does nothing, a command that the game waits for.
  std::string awaited_;
  std::set<std::string> rung_;
  bool ended_ = false;
};

/// A command that means something only within `play`.
struct PromptVerb {
  std::string_view name;
  std::string_view takes;
  std::string_view about;
  void (Prompt::*run)(const Command& command);
  /// Words that it takes, between spaces, for completion.
  std::string_view words{};

  /// "use NAME".
  [[nodiscard]] std::string usage() const { return formatted("{}{}{}", name, takes.empty() ? "" : " ", takes); }
};

std::span<const PromptVerb> prompt_verbs();
const PromptVerb* prompt_verb(std::string_view name);

/// Adds a table of the prompt's own commands and keys.
void add_prompt_help(Document& page);
/// `help` as it is wanted within `play`, its examples as they are typed there.
Document prompt_help_page(Session& session, const Command& command);

}  // namespace volley
