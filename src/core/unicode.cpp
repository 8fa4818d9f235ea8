// Letters beyond ASCII: how they compare, print and measure.

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

/// Plain but for small letters from à to þ, which folding leaves as they are. Most names with an accent are.
bool has_only_small_accents(std::string_view text) {
  for (std::size_t lead = text.find('\xC3'); lead != std::string_view::npos; lead = text.find('\xC3')) {
    const auto second = static_cast<unsigned char>(lead + 1 < text.size() ? text[lead + 1] : 0);
    if (second < 0xA0 || second > 0xBE || !is_plain(text.substr(0, lead))) {
      return false;
    }
    text.remove_prefix(lead + 2);
  }
  return is_plain(text);
}

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Calls `visit(code point, its bytes)`. A byte that is not UTF-8 comes as -1.
template <class Visit>
void each_letter(std::string_view text, const Visit& visit) {
  while (!text.empty()) {
    utf8proc_int32_t letter = -1;
    const auto size = std::max<utf8proc_ssize_t>(1, utf8proc_iterate(bytes_of(text), std::ssize(text), &letter));
    visit(letter, text.substr(0, size));
    text.remove_prefix(size);
  }
}

bool has_raised_number(std::string_view text) {
  bool found = false;
  each_letter(text, [&](int letter, std::string_view /*bytes*/) {
    found = found || (letter >= 0 && utf8proc_category(letter) == UTF8PROC_CATEGORY_NO);
  });
  return found;
}

}  // namespace

bool is_plain(std::string_view text) {
  return std::ranges::all_of(text, [](char letter) { return letter >= ' ' && letter <= '~'; });
}

std::string fold(std::string_view word) {
  std::string folded(word);
  if (!has_only_small_accents(word)) {
    int options = UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE;
    // The plain forms of ² and ½ are digits, which would make 1² into 12.
    if (!has_raised_number(word)) {
      options |= UTF8PROC_COMPAT;
    }
    const auto plain_marks = [](utf8proc_int32_t letter, void* /*unused*/) -> utf8proc_int32_t {
      if (letter == U'−' || utf8proc_category(letter) == UTF8PROC_CATEGORY_PD) {
        return '-';
      }
      if (letter == U'”' || letter == U'“' || letter == U'″') {
        return '"';
      }
      return letter == U'’' ? '\'' : letter;
    };
    utf8proc_uint8_t* mapped = nullptr;
    const auto size = utf8proc_map_custom(bytes_of(word), std::ssize(word), &mapped,
                                          static_cast<utf8proc_option_t>(options), plain_marks, nullptr);
    const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
    if (size >= 0) {
      folded.assign(reinterpret_cast<const char*>(mapped), size);
    }
  }
  for (char& letter : folded) {
    if (letter >= 'A' && letter <= 'Z') {
      letter = static_cast<char>(letter - 'A' + 'a');
    } else if (letter == '_' || letter == ' ') {
      letter = '-';
    }
  }
  return folded;
}

std::string without_accents(std::string_view word) {
  if (is_plain(word)) {
    return std::string(word);
  }
  // Unicode does not take a stroke through a letter for an accent.
  const auto unstroked = [](utf8proc_int32_t letter, void* /*unused*/) -> utf8proc_int32_t {
    const std::size_t place = std::u32string_view(U"łøđ").find(static_cast<char32_t>(letter));
    return place == std::u32string_view::npos ? letter : static_cast<utf8proc_int32_t>(U"lod"[place]);
  };
  utf8proc_uint8_t* mapped = nullptr;
  const auto size =
      utf8proc_map_custom(bytes_of(word), std::ssize(word), &mapped,
                          static_cast<utf8proc_option_t>(UTF8PROC_DECOMPOSE | UTF8PROC_STRIPMARK), unstroked, nullptr);
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, &std::free);
  return size < 0 ? std::string(word) : std::string(reinterpret_cast<const char*>(mapped), size);
}

bool is_utf8(std::string_view text) {
  bool valid = true;
  if (std::ranges::any_of(text, [](char letter) { return static_cast<unsigned char>(letter) >= 0x80; })) {
    each_letter(text, [&](int letter, std::string_view /*bytes*/) { valid = valid && letter >= 0; });
  }
  return valid;
}

std::string printable(std::string_view text) {
  if (is_plain(text)) {
    return std::string(text);
  }
  std::string shown;
  std::string_view unwritten = text;
  each_letter(text, [&](int letter, std::string_view bytes) {
    const bool is_control = letter < ' ' || (letter >= 0x7f && letter <= 0x9f);
    const bool reorders = (letter >= 0x202a && letter <= 0x202e) || (letter >= 0x2066 && letter <= 0x2069);
    if (!is_control && !reorders) {
      return;
    }
    const auto before = static_cast<std::size_t>(bytes.data() - unwritten.data());
    shown += unwritten.substr(0, before);
    unwritten.remove_prefix(before + bytes.size());
    for (const char byte : bytes) {
      shown += formatted("\\x{:02x}", static_cast<unsigned char>(byte));
    }
  });
  return shown.append(unwritten);
}

std::size_t width(std::string_view text) {
  if (is_plain(text)) {
    return text.size();
  }
  std::size_t columns = 0;
  each_letter(text,
              [&](int letter, std::string_view /*bytes*/) { columns += letter < 0 ? 1 : utf8proc_charwidth(letter); });
  return columns;
}

}  // namespace volley
