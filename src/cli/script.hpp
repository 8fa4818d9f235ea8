#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "cli/console.hpp"
#include "volley/core/refusal.hpp"
#include "volley/words/command.hpp"

namespace volley {

/// The lines that are piped to `play`. A line may answer what the one before it asked.
class Script {
 public:
  /// Ends a command whose refusal has been printed already.
  struct Refused {
    Exit code;
  };

  explicit Script(Console& console) : console_(&console) {}

  /// Nothing at the end. Refuses, and ends the input, if the script is not made of plain lines.
  std::optional<std::string_view> next_line();
  /// The next line that is not blank, if it `fits`. Otherwise that line stays to be read, and the command is refused.
  std::optional<std::string> answer(const Refusal& wanting, WordTest fits);

  /// "volley: line 3: ".
  [[nodiscard]] std::string place() const;

 private:
  std::optional<std::string_view> read();

  Console* console_;
  std::int64_t lines_read_ = 0;
  /// That of the command, or of its last answer.
  std::int64_t number_ = 0;
  bool ended_ = false;
  bool holds_line_ = false;
  std::string held_;
};

}  // namespace volley
