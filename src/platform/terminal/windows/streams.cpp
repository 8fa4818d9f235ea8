#include "platform/terminal/streams.hpp"

#include <windows.h>
// This needs the one above.
#include <shellapi.h>

#include <algorithm>
#include <array>
#include <stdexcept>

#include "platform/windows/wide.hpp"

namespace volley {
namespace {

HANDLE handle_of(Outlet outlet) {
  return GetStdHandle(outlet == Outlet::results ? STD_OUTPUT_HANDLE : STD_ERROR_HANDLE);
}

bool is_console(HANDLE handle) {
  DWORD mode = 0;
  return GetConsoleMode(handle, &mode) != 0;
}

bool write_to_file(HANDLE file, std::string_view text) {
  constexpr std::size_t most_at_once = std::size_t{1} << 30U;
  for (DWORD written = 0; !text.empty(); text.remove_prefix(written)) {
    if (WriteFile(file, text.data(), static_cast<DWORD>(std::min(text.size(), most_at_once)), &written, nullptr) == 0) {
      return false;
    }
  }
  return true;
}

bool write_plainly(HANDLE console, std::string_view text) {
  const std::wstring all = wide(text);
  DWORD written = 0;
  for (std::wstring_view rest = all; !rest.empty(); rest.remove_prefix(written)) {
    if (WriteConsoleW(console, rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr) == 0) {
      return false;
    }
  }
  return true;
}

/// By the console's own attributes, which every version has, and which leave no mode to put back at the end.
bool write_to_console(HANDLE console, std::string_view text) {
  constexpr std::string_view bold = "\x1b[1m";
  constexpr std::string_view plain = "\x1b[0m";
  CONSOLE_SCREEN_BUFFER_INFO screen = {};
  GetConsoleScreenBufferInfo(console, &screen);
  for (bool is_bold = false; !text.empty(); is_bold = !is_bold) {
    const std::string_view mark = is_bold ? plain : bold;
    const std::string_view part = text.substr(0, text.find(mark));
    if (is_bold) {
      SetConsoleTextAttribute(console, screen.wAttributes | FOREGROUND_INTENSITY);
    }
    const bool is_written = write_plainly(console, part);
    if (is_bold) {
      SetConsoleTextAttribute(console, screen.wAttributes);
    }
    if (!is_written) {
      return false;
    }
    text.remove_prefix(std::min(part.size() + mark.size(), text.size()));
  }
  return true;
}

}  // namespace

// Those that `main` gets have lost any letter that the system's old code page lacks.
std::vector<std::string> start_process(int /*count*/, char** /*arguments*/) {
  int count = 0;
  wchar_t** all = CommandLineToArgvW(GetCommandLineW(), &count);
  std::vector<std::string> arguments;
  for (int place = 1; place < count; ++place) {
    arguments.push_back(narrow(all[place]));
  }
  LocalFree(static_cast<void*>(all));
  return arguments;
}

// From a shell, the console has that shell in it too.
bool has_own_window() {
  std::array<DWORD, 2> processes{};
  return is_at_terminal() && GetConsoleProcessList(processes.data(), processes.size()) == 1;
}

Written write_all(Outlet outlet, std::string_view text) {
  HANDLE handle = handle_of(outlet);
  if (text.empty() || (is_console(handle) ? write_to_console(handle, text) : write_to_file(handle, text))) {
    return {};
  }
  const DWORD error = GetLastError();
  const bool is_closed = error == ERROR_BROKEN_PIPE || error == ERROR_NO_DATA || error == ERROR_PIPE_NOT_CONNECTED;
  return is_closed ? Written{.is_closed = true} : Written{cause_of(error)};
}

std::size_t read_some(std::span<char> room) {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  DWORD size = 0;
  if (is_console(input)) {
    // A third of the room, since a letter may take three bytes.
    std::wstring typed(room.size() / 3, L'\0');
    ReadConsoleW(input, typed.data(), static_cast<DWORD>(typed.size()), &size, nullptr);
    constexpr wchar_t control_z = 0x1a;
    const std::string text = size == 0 || typed[0] == control_z ? "" : narrow({typed.data(), size});
    return text.copy(room.data(), room.size());
  }
  // A pipe's writer may send nothing, which is not the end while the pipe is still open.
  do {
    if (ReadFile(input, room.data(), static_cast<DWORD>(room.size()), &size, nullptr) == 0) {
      if (const DWORD error = GetLastError(); error != ERROR_BROKEN_PIPE) {
        throw std::runtime_error("Cannot read standard input: " + cause_of(error));
      }
      return 0;
    }
  } while (size == 0 && PeekNamedPipe(input, nullptr, 0, nullptr, nullptr, nullptr) != 0);
  return size;
}

bool input_is_ready() {
  HANDLE input = GetStdHandle(STD_INPUT_HANDLE);
  if (GetFileType(input) != FILE_TYPE_PIPE) {
    return !is_console(input);
  }
  DWORD waiting = 0;
  if (PeekNamedPipe(input, nullptr, 0, nullptr, &waiting, nullptr) == 0) {
    return GetLastError() == ERROR_BROKEN_PIPE;
  }
  return waiting > 0;
}

bool is_at_terminal() { return is_console(GetStdHandle(STD_INPUT_HANDLE)) && is_console(handle_of(Outlet::messages)); }

// A line that filled the last column would be followed by an empty one.
std::optional<std::size_t> terminal_columns(Outlet outlet) {
  CONSOLE_SCREEN_BUFFER_INFO screen = {};
  if (GetConsoleScreenBufferInfo(handle_of(outlet), &screen) == 0) {
    return std::nullopt;
  }
  return screen.srWindow.Right - screen.srWindow.Left;
}

bool results_go_to_a_file() { return GetFileType(handle_of(Outlet::results)) == FILE_TYPE_DISK; }

}  // namespace volley
