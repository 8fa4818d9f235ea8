#include "platform/terminal/standard_console.hpp"

#include <gmp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <system_error>
#include <utility>

#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

/// Whether a read or write that failed can be made again. Whoever started us may have left the file non-blocking.
bool ready_again(int file, short wanted) {
  if (errno != EAGAIN) {
    return errno == EINTR;
  }
  pollfd waiting = {.fd = file, .events = wanted};
  return poll(&waiting, 1, -1) >= 0 || errno == EINTR;
}

/// Returns 0, or the error.
int write_all(int file, std::string_view text) {
  while (!text.empty()) {
    const auto written = write(file, text.data(), text.size());
    if (written < 0 && !ready_again(file, POLLOUT)) {
      return errno;
    }
    text.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return 0;
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

/// How wide to write. Nothing if the file is no terminal.
std::optional<std::size_t> terminal_columns(int file) {
  constexpr std::size_t narrowest = 40;
  constexpr std::size_t usual = 80;
  constexpr std::size_t widest = 120;
  winsize size{};
  if (ioctl(file, TIOCGWINSZ, &size) != 0) {
    return std::nullopt;
  }
  return size.ws_col == 0 ? usual : std::clamp<std::size_t>(size.ws_col, narrowest, widest);
}

/// The results that are not yet sent.
const std::string* unsent = nullptr;

/// GMP can neither fail nor be left by an exception, and by itself it would abort.
void* or_leave(void* memory) {
  if (memory == nullptr) {
    write_all(STDOUT_FILENO, std::string_view(*unsent).substr(0, unsent->rfind('\n') + 1));
    for (const std::string_view part : named("volley: ", out_of_memory, "\n")) {
      write_all(STDERR_FILENO, part);
    }
    _exit(static_cast<int>(Exit::system_failed));
  }
  return memory;
}

/// Empty for a user with no home.
std::string history_path() {
  if (const std::string state = environment("XDG_STATE_HOME"); state.starts_with('/')) {
    return state + "/volley/history";
  }
  const std::string home = environment("HOME");
  return home.empty() ? "" : home + "/.local/state/volley/history";
}

}  // namespace

StandardConsole::StandardConsole() {
  // Both must fail the write, not kill the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  unsent = &out;
  mp_set_memory_functions(
      [](std::size_t size) { return or_leave(std::malloc(size)); },
      [](void* memory, std::size_t /*old_size*/, std::size_t size) { return or_leave(std::realloc(memory, size)); },
      nullptr);
  measure();
}

void StandardConsole::measure() {
  if (const std::optional<std::size_t> room = terminal_columns(STDOUT_FILENO)) {
    colour = environment("NO_COLOR").empty() && environment("TERM") != "dumb";
    columns = *room;
  }
}

void StandardConsole::flush() {
  const int error = write_all(STDOUT_FILENO, out);
  if (echoing_) {
    tell(out);
  }
  out.clear();
  if (error == EPIPE) {
    throw PipeClosed();
  }
  if (error != 0) {
    broken = true;
    fail("Cannot write the result: {}. If it was a command in a saved game, \"log\" has it.", std::strerror(error));
  }
}

void StandardConsole::tell(std::string_view text) { write_all(STDERR_FILENO, text); }

void StandardConsole::say(std::string_view message) {
  const std::optional<std::size_t> room = terminal_columns(STDERR_FILENO);
  Console::say(room ? join(wrap(message, *room), "\n") : message);
}

bool StandardConsole::interactive() const { return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0; }

LineEditor& StandardConsole::editor() { return editor_ ? *editor_ : editor_.emplace(); }

std::optional<std::string> StandardConsole::ask(const std::string& prompt) {
  flush();
  LineEditor::Line line = editor().read(prompt, {});
  return line.end == LineEditor::Line::End::entered ? std::optional(std::move(line.text)) : std::nullopt;
}

std::optional<std::string> StandardConsole::ask_command(FunctionRef<Prompting()> now, Completer complete) {
  if (!std::exchange(prompting_, true)) {
    editor().keep_history_in(history_path());
    struct stat output = {};
    echoing_ = fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
  }
  flush();
  LineEditor::Line line = {LineEditor::Line::End::dropped};
  while (line.end == LineEditor::Line::End::dropped) {
    const Prompting prompting = now();
    tell(prompting.news);
    line = editor().read(prompting.prompt, complete, prompting.ticks ? now : LineEditor::Ticker());
  }
  if (!line.text.empty()) {
    editor().remember(line.text);
  }
  measure();
  return line.end != LineEditor::Line::End::closed ? std::optional(std::move(line.text)) : std::nullopt;
}

bool StandardConsole::has_input() const {
  pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
  return taken_ < input_.size() || poll(&input, 1, 0) > 0;
}

bool StandardConsole::read_more() {
  constexpr std::size_t chunk = std::size_t{32} * 1024;
  flush();
  input_.erase(0, taken_);
  taken_ = 0;
  const std::size_t held = input_.size();
  input_.resize(held + chunk);
  ssize_t size = -1;
  do {
    size = read(STDIN_FILENO, &input_[held], chunk);
  } while (size < 0 && ready_again(STDIN_FILENO, POLLIN));
  input_.resize(held + std::max<ssize_t>(size, 0));
  if (size < 0) {
    broken = true;
    throw std::system_error(errno, std::generic_category(), "Cannot read standard input");
  }
  return size > 0;
}

std::optional<std::string_view> StandardConsole::read_line() {
  bool too_long = false;
  std::size_t end = input_.find('\n', taken_);
  for (; end == std::string::npos; end = input_.find('\n', taken_)) {
    // What is past the limit is read and dropped, so that the next line can be.
    if (input_.size() - taken_ > limits::line_bytes + 1) {
      too_long = true;
      taken_ = input_.size();
    }
    if (!read_more()) {
      break;
    }
  }
  if (taken_ == input_.size() && !too_long) {
    return std::nullopt;
  }
  std::string_view line = std::string_view(input_).substr(taken_, end - taken_);
  taken_ = end == std::string::npos ? input_.size() : end + 1;
  line.remove_suffix(line.ends_with('\r') ? 1 : 0);
  if (too_long || line.size() > limits::line_bytes) {
    refuse("This is past the limit of 64 KB in a line.");
  }
  return line;
}

std::string StandardConsole::variable(const char* name) const { return environment(name); }

}  // namespace volley
