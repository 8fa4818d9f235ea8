#include "platform/terminal/streams.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <system_error>

namespace volley {
namespace {

int file_of(Outlet outlet) { return outlet == Outlet::results ? STDOUT_FILENO : STDERR_FILENO; }

/// Whether a read or write that failed can be made again. Whoever started us may have left the file non-blocking.
bool ready_again(int file, short wanted) {
  if (errno != EAGAIN) {
    return errno == EINTR;
  }
  pollfd waiting = {.fd = file, .events = wanted};
  return poll(&waiting, 1, -1) >= 0 || errno == EINTR;
}

}  // namespace

std::vector<std::string> start_process(int count, char** arguments) {
  // Both must fail the write, not kill the process.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  return {arguments + std::min(count, 1), arguments + count};
}

bool has_own_window() { return false; }

Written write_all(Outlet outlet, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file_of(outlet), text.data(), text.size());
    if (written < 0 && !ready_again(file_of(outlet), POLLOUT)) {
      return errno == EPIPE ? Written{.is_closed = true} : Written{std::strerror(errno)};
    }
    text.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return {};
}

std::size_t read_some(std::span<char> room) {
  ssize_t size = -1;
  do {
    size = read(STDIN_FILENO, room.data(), room.size());
  } while (size < 0 && ready_again(STDIN_FILENO, POLLIN));
  if (size < 0) {
    throw std::system_error(errno, std::generic_category(), "Cannot read standard input");
  }
  return size;
}

bool input_is_ready() {
  pollfd input = {.fd = STDIN_FILENO, .events = POLLIN};
  return poll(&input, 1, 0) > 0;
}

bool is_at_terminal() { return isatty(STDIN_FILENO) != 0 && isatty(STDERR_FILENO) != 0; }

std::optional<std::size_t> terminal_columns(Outlet outlet) {
  winsize size{};
  return ioctl(file_of(outlet), TIOCGWINSZ, &size) == 0 ? std::optional<std::size_t>(size.ws_col) : std::nullopt;
}

bool results_go_to_a_file() {
  struct stat output = {};
  return fstat(STDOUT_FILENO, &output) == 0 && S_ISREG(output.st_mode);
}

}  // namespace volley
