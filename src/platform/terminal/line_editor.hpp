#pragma once

#include <cstdio>
#include <optional>
#include <string>

#include "cli/completions.hpp"
#include "cli/console.hpp"

struct editline;
struct history;

namespace volley {

/// libedit, on standard input and standard error.
class LineEditor {
 public:
  struct Line {
    /// By Enter, by Ctrl-C, or by the end of the input.
    enum class End { entered, dropped, closed };
    End end;
    std::string text{};
  };

  LineEditor();
  LineEditor(const LineEditor&) = delete;
  LineEditor& operator=(const LineEditor&) = delete;
  ~LineEditor();

  using Ticker = FunctionRef<Console::Prompting()>;

  /// `complete` may be empty. So may `tick`, which is called for each second in which no key is typed.
  Line read(std::string prompt, Completer complete, Ticker tick = {});

  /// Starts from the history in this file, and adds to it from now on.
  void keep_history_in(const std::string& path);
  void remember(const std::string& line);

 private:
  static LineEditor& of(editline* editor);
  unsigned char complete_word();
  static int read_key_of(editline* editor, wchar_t* key);
  /// Shows news above the line that is being typed, and then that line again after a new prompt.
  void redraw(Console::Prompting now);
  [[nodiscard]] std::size_t columns() const;

  std::FILE* screen_;
  editline* editor_;
  struct history* history_;
  std::string history_path_;
  std::string prompt_;
  Completer complete_;
  Ticker tick_;
  bool dropped_ = false;
};

}  // namespace volley
