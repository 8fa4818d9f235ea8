// Windows takes its text as UTF-16.
#pragma once

#include <windows.h>

#include <string>
#include <string_view>

namespace volley {

inline std::wstring wide(std::string_view text) {
  const auto size = static_cast<int>(text.size());
  std::wstring made(text.size(), L'\0');
  // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it.
  made.resize(MultiByteToWideChar(CP_UTF8, 0, text.data(), size, made.data(), size));
  return made;
}

inline std::string narrow(std::wstring_view text) {
  constexpr int most_bytes_each = 3;
  const auto size = static_cast<int>(text.size());
  std::string made(text.size() * most_bytes_each, '\0');
  made.resize(
      // NOLINTNEXTLINE(bugprone-suspicious-stringview-data-usage): the size goes with it.
      WideCharToMultiByte(CP_UTF8, 0, text.data(), size, made.data(), size * most_bytes_each, nullptr, nullptr));
  return made;
}

/// What the system says of an error, with no full stop.
inline std::string cause_of(DWORD error) {
  std::wstring text(512, L'\0');
  text.resize(FormatMessageW(FORMAT_MESSAGE_FROM_SYSTEM | FORMAT_MESSAGE_IGNORE_INSERTS | FORMAT_MESSAGE_MAX_WIDTH_MASK,
                             nullptr, error, 0, text.data(), static_cast<DWORD>(text.size()), nullptr));
  text.erase(text.find_last_not_of(L". ") + 1);
  return text.empty() ? "error " + std::to_string(error) : narrow(text);
}

}  // namespace volley
