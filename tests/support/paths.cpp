#include "support/paths.hpp"

#include "volley/platform/system.hpp"

namespace volley::test {

std::string source_path(const std::string& relative) { return VOLLEY_ROOT "/" + relative; }
std::string program_path() {
  const std::string other = environment("VOLLEY_PROGRAM");
  return other.empty() ? VOLLEY_PROGRAM : other;
}

}  // namespace volley::test
