#include "support/child.hpp"

#include <doctest/doctest.h>
#include <fcntl.h>
#include <poll.h>
#include <pty.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstdlib>
#include <iterator>
#include <utility>

#include "support/paths.hpp"
#include "volley/core/format.hpp"

namespace volley::test {

Child::Child(const Folder& home, const std::string& command, Link link) {
  const std::string program = program_path();
  const std::string script =
      formatted(R"(cd "{}" || exit; export HOME="$PWD" PATH="{}:$PATH" TERM=xterm LC_ALL=C NO_COLOR=1;)"
                "unset VOLLEY_GAME VOLLEY_RULES XDG_STATE_HOME XDG_CONFIG_HOME XDG_DATA_HOME EDITRC INPUTRC; {}",
                home.path(""), program.substr(0, program.rfind('/')), command);
  std::array<int, 2> in{};
  std::array<int, 2> out{};
  if (link == Link::terminal) {
    const winsize size = {.ws_row = 50, .ws_col = 80};
    process_ = forkpty(&output_, nullptr, nullptr, &size);
    input_ = process_ > 0 ? dup(output_) : -1;
  } else {
    REQUIRE(pipe2(in.data(), O_CLOEXEC) == 0);
    REQUIRE(pipe2(out.data(), O_CLOEXEC) == 0);
    process_ = fork();
    if (process_ == 0) {
      dup2(in[0], STDIN_FILENO);
      dup2(out[1], STDOUT_FILENO);
      dup2(out[1], STDERR_FILENO);
    }
    close(in[0]);
    close(out[1]);
    input_ = in[1];
    output_ = out[0];
  }
  if (process_ == 0) {
    // The tests themselves may have been started with it ignored.
    std::signal(SIGINT, SIG_DFL);
    execl("/bin/sh", "sh", "-c", script.c_str(), nullptr);
    _exit(127);
  }
  REQUIRE(process_ > 0);
}

Child::~Child() {
  close(input_);
  close(output_);
  if (process_ > 0) {
    kill(process_, SIGKILL);
    waitpid(process_, nullptr, 0);
  }
}

void Child::type(std::string_view keys) const { REQUIRE(write(input_, keys.data(), keys.size()) == std::ssize(keys)); }

bool Child::read_more() {
  constexpr int patience = 120'000;
  pollfd ready = {.fd = output_, .events = POLLIN};
  INFO("printed: ", unread_);
  REQUIRE(poll(&ready, 1, patience) == 1);
  std::array<char, 4096> chunk;
  const ssize_t size = std::max<ssize_t>(0, read(output_, chunk.data(), chunk.size()));
  std::remove_copy(chunk.begin(), chunk.begin() + size, std::back_inserter(unread_), '\r');
  return size > 0;
}

std::string Child::until(std::string_view text) {
  INFO("waiting for: ", std::string(text));
  while (unread_.find(text) == std::string::npos) {
    REQUIRE_MESSAGE(read_more(), unread_);
  }
  const std::string printed = unread_.substr(0, unread_.find(text) + text.size());
  unread_.erase(0, printed.size());
  return printed;
}

int Child::exit_code() {
  int status = 0;
  waitpid(std::exchange(process_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

Printed Child::finish() {
  close(std::exchange(input_, -1));
  while (read_more()) {
  }
  return {.exit = exit_code(), .out = std::exchange(unread_, "")};
}

int Child::stop_reading() {
  close(std::exchange(output_, -1));
  return exit_code();
}

long Child::peak_kilobytes() const {
  constexpr std::string_view key = "VmHWM:";
  const std::string status = read_file(formatted("/proc/{}/status", process_));
  return std::stol(status.substr(status.find(key) + key.size()));
}

}  // namespace volley::test
