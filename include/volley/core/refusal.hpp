#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "volley/core/format.hpp"

namespace volley {

/// The process's exit codes.
enum class Exit { resolved = 0, system_failed = 1, bad_input = 2, forbidden = 3, more_dice = 4 };

/// Ends a command with nothing changed. The message names the cause and the cure.
class Refusal : public std::runtime_error {
 public:
  Refusal(Exit code, const std::string& message) : std::runtime_error(message), code_(code) {}
  [[nodiscard]] Exit code() const { return code_; }

 private:
  Exit code_;
};

[[noreturn]] void throw_refusal(Exit code, fmt::string_view message, fmt::format_args args);

/// A bad command, word, face or data file, or a limit passed.
template <class... Args>
[[noreturn]] void refuse(fmt::format_string<const Args&...> message, const Args&... args) {
  throw_refusal(Exit::bad_input, pattern_of(message), fmt::make_format_args(args...));
}

/// The rules do not allow it, whoever asks. For what an umpire may allow, see `Arguments::forbid_unless_forced`.
template <class... Args>
[[noreturn]] void forbid(fmt::format_string<const Args&...> message, const Args&... args) {
  throw_refusal(Exit::forbidden, pattern_of(message), fmt::make_format_args(args...));
}

/// The disk failed, or a game file is damaged.
template <class... Args>
[[noreturn]] void fail(fmt::format_string<const Args&...> message, const Args&... args) {
  throw_refusal(Exit::system_failed, pattern_of(message), fmt::make_format_args(args...));
}

}  // namespace volley
