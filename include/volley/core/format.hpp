#pragma once

#include <fmt/core.h>

#include <string>

namespace volley {

// fmt's formatting, compiled once. Debian ships no static fmt, and its header-only mode would double every file's
// compile time.

std::string vformatted(fmt::string_view text, fmt::format_args values);

/// The text of a checked format string. fmt 9 has only the conversion, which fmt 12 deprecates.
fmt::string_view pattern_of(const auto& text) {
#if FMT_VERSION >= 100000
  return text.get();
#else
  return text;
#endif
}

template <class... Values>
[[nodiscard]] std::string formatted(fmt::format_string<const Values&...> text, const Values&... values) {
  return vformatted(pattern_of(text), fmt::make_format_args(values...));
}

}  // namespace volley
