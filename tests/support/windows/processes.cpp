// A test that starts a process is ended here, and tests/windows/case then runs it from Linux.

#include <cstdlib>

#include "support/child.hpp"

namespace volley::test {
namespace {

[[noreturn]] void hand_over() {
  constexpr int needs_posix = 77;
  std::_Exit(needs_posix);
}

}  // namespace

std::string shell(const std::string& /*script*/) { hand_over(); }

Child::Child(const Folder& /*home*/, const std::string& /*command*/, Link /*link*/) { hand_over(); }
Child::~Child() { hand_over(); }
void Child::type(std::string_view /*keys*/) const { hand_over(); }
std::string Child::until(std::string_view /*text*/) { hand_over(); }
Printed Child::finish() { hand_over(); }
int Child::stop_reading() { hand_over(); }
long Child::peak_kilobytes() const { hand_over(); }

}  // namespace volley::test
