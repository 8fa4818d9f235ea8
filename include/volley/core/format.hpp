#pragma once

#include <fmt/core.h>

#include <string>

namespace volley {

// fmt's formatting, compiled once. Debian ships no static fmt, and its header-only mode would double every file's
// compile time.

std::string vformatted(fmt::string_view text, fmt::format_args values);

template <class... Values>
[[nodiscard]] std::string formatted(fmt::format_string<const Values&...> text, const Values&... values) {
  return vformatted(text, fmt::make_format_args(values...));
}

}  // namespace volley
