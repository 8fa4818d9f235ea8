#include "support/paths.hpp"

namespace volley::test {

std::string source_path(const std::string& relative) { return VOLLEY_ROOT "/" + relative; }
std::string program_path() { return VOLLEY_PROGRAM; }

}  // namespace volley::test
