// The process's arguments and standard streams. All text here is UTF-8, on Windows too.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace volley {

/// Sets the process up, and returns its arguments without the program's name.
std::vector<std::string> start_process(int count, char** arguments);

/// It was started from the desktop, in a window that will close when it ends.
bool has_own_window();

enum class Outlet { results, messages };

struct Written {
  /// Empty if it was written.
  std::string failure{};
  /// The reader has gone.
  bool is_closed = false;
};

/// A terminal shows what is between "\x1b[1m" and "\x1b[0m" in bold. It allocates no memory for a file or a pipe.
Written write_all(Outlet outlet, std::string_view text);

/// Waits for some of standard input. Returns how many bytes, which is 0 at its end. Throws if it fails.
std::size_t read_some(std::span<char> room);
/// Whether that would not have to wait.
bool input_is_ready();

/// Whether the input and the messages are both a terminal's.
bool is_at_terminal();
/// Nothing if it is no terminal, and 0 if that will not say.
std::optional<std::size_t> terminal_columns(Outlet outlet);
bool results_go_to_a_file();

}  // namespace volley
