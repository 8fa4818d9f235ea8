#pragma once

#include "cli/console.hpp"
#include "platform/terminal/line_editor.hpp"

namespace volley {

/// The process's own standard streams and environment.
class StandardConsole final : public Console {
 public:
  StandardConsole();

  void flush() override;
  void tell(std::string_view text) override;
  void say(std::string_view message) override;
  [[nodiscard]] bool interactive() const override;
  std::optional<std::string> ask(const std::string& prompt) override;
  std::optional<std::string> ask_command(FunctionRef<Prompting()> now, Completer complete) override;
  [[nodiscard]] bool has_input() const override;
  std::optional<std::string_view> read_line() override;
  [[nodiscard]] std::string variable(const char* name) const override;

 private:
  /// False at the end of the input.
  bool read_more();
  void measure();
  LineEditor& editor();

  std::optional<LineEditor> editor_;
  bool prompting_ = false;
  /// A player at the prompt is also shown the results that go to a file.
  bool echoing_ = false;
  std::string input_;
  std::size_t taken_ = 0;
};

}  // namespace volley
