#pragma once

#include <deque>
#include <map>
#include <string>
#include <utility>

#include "cli/session.hpp"
#include "support/volley.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::test {

class FakeConsole final : public Console {
 public:
  /// Lines of standard input, or the answers of a player at a terminal.
  std::deque<std::string> input;
  bool terminal = false;
  std::map<std::string, std::string> variables;

  Printed run(std::string_view line) {
    printed_ = {};
    printed_.exit = static_cast<int>(run_program(split_line(line, has_message), *this));
    return printed_;
  }

  void flush() override { printed_.out += std::exchange(out, ""); }
  void tell(std::string_view text) override { printed_.err += text; }
  [[nodiscard]] bool interactive() const override { return terminal; }

  std::optional<std::string> ask(const std::string& prompt) override {
    tell(prompt);
    return read_line() ? std::optional(line_) : std::nullopt;
  }

  std::optional<std::string_view> read_line() override {
    if (input.empty()) {
      return std::nullopt;
    }
    line_ = std::move(input.front());
    input.pop_front();
    return line_;
  }

  /// Time stands still, so that a running clock cannot change between two commands.
  [[nodiscard]] std::int64_t now() const override { return 1'000'000'000; }

  [[nodiscard]] std::string variable(const char* name) const override {
    return variables.contains(name) ? variables.at(name) : "";
  }

 private:
  Printed printed_;
  std::string line_;
};

}  // namespace volley::test
