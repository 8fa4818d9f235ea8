#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace volley {

inline void append_number(std::string& out, std::int64_t number) { out += std::to_string(number); }

/// With a mark after it. Nearly every number printed is a face or a small total, which is written in one go.
inline void append_number(std::string& out, std::int64_t number, char after) {
  if (number < 0 || number > 99) {
    append_number(out, number);
    out += after;
    return;
  }
  const std::array text = {static_cast<char>('0' + (number / 10)), static_cast<char>('0' + (number % 10)), after};
  out += std::string_view(text.data(), text.size()).substr(number < 10 ? 1 : 0);
}

}  // namespace volley
