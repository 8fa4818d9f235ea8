#pragma once

#include <sys/types.h>

#include <string>
#include <string_view>

#include "support/volley.hpp"

namespace volley::test {

/// A shell command run in a folder that is also its home, with the real `volley` on its path. It is killed if it
/// outlives the test. Nothing here sleeps: each call waits for what it expects.
class Child {
 public:
  enum class Link { terminal, pipes };

  /// A terminal has 80 columns. Through pipes, standard error is mixed with the output.
  Child(const Folder& home, const std::string& command, Link link = Link::terminal);
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  void type(std::string_view keys) const;
  /// What is printed up to the end of the next `text`, without carriage returns. Fails the test if it never comes.
  std::string until(std::string_view text);
  /// Ends piped input, and waits for the exit code and the rest of the output.
  Printed finish();
  /// The same, but hangs up on the output and leaves the input open.
  int stop_reading();
  /// The most memory that it has held so far.
  [[nodiscard]] long peak_kilobytes() const;

 private:
  /// False at the end of the output.
  bool read_more();
  int exit_code();

  pid_t process_ = 0;
  int input_ = -1;
  int output_ = -1;
  std::string unread_;
};

}  // namespace volley::test
