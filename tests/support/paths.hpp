#pragma once

#include <string>

namespace volley::test {

/// A path within the source tree.
std::string source_path(const std::string& relative);
/// The real program.
std::string program_path();

}  // namespace volley::test
