#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "volley/core/function_ref.hpp"

namespace volley {

/// Reads lines at a terminal, with editing and history. It shows them on standard error.
class LineEditor {
 public:
  struct Line {
    /// By Enter, by Ctrl-C, or by the end of the input.
    enum class End { entered, dropped, closed };
    End end;
    std::string text{};
  };

  /// What Tab does: the `typed` end of the line gives way to a `word`, or else there is a `listing`, or neither.
  struct Tabbed {
    std::string typed{};
    std::string word{};
    /// It begins and ends with a line break.
    std::string listing{};
  };
  using Tab = FunctionRef<Tabbed(std::string_view before_cursor, std::size_t columns)>;

  /// The prompt as it is now, and any whole lines to be shown above it.
  struct Tick {
    std::string prompt;
    std::string news{};
  };
  using Ticker = FunctionRef<Tick()>;

  LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  /// `tab` may be empty. So may `tick`, which is called for each second of waiting.
  Line read(const std::string& prompt, Tab tab, Ticker tick = {});

  /// Where the system allows, starts from the history of earlier runs, and adds to it from now on.
  void keep_history();
  void remember(const std::string& line);

 private:
  class OfSystem;
  std::unique_ptr<OfSystem> own_;
};

}  // namespace volley
