#pragma once

#include <string>
#include <string_view>

namespace volley {

// What toml++ does not check, or words for programmers.

/// Refuses a dotted key so deep that toml++ would run out of stack on it.
void check_key_depth(std::string_view name, std::string_view text);

/// The cause and cure of a mistake that people often make, if the line that toml++ refused has one.
std::string common_slip(std::string_view text, std::size_t line);

}  // namespace volley
