#include "volley/core/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <numeric>
#include <utility>

#include "volley/core/format.hpp"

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

std::string_view first_word(std::string_view text) { return text.substr(0, text.find(' ')); }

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

/// Slips of the finger between two words, two letters swapped being one.
std::size_t slips(std::string_view typed, std::string_view known) {
  std::vector<std::size_t> before(known.size() + 1);
  std::vector<std::size_t> last(known.size() + 1);
  std::vector<std::size_t> row(known.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= typed.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= known.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (typed[i - 1] == known[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && typed[i - 1] == known[j - 2] && typed[i - 2] == known[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
    before.swap(last);
    last.swap(row);
  }
  return last.back();
}

template <class Parts>
std::string joined(const Parts& parts, std::string_view between, std::string_view before_last) {
  std::string text;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (index > 0) {
      text += index + 1 == parts.size() ? before_last : between;
    }
    text += parts[index];
  }
  return text;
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

std::size_t widest_word(std::string_view text) {
  std::size_t widest = 0;
  while (text.size() > widest) {
    const std::string_view word = first_word(text);
    widest = word.size() > widest ? std::max(widest, width(word)) : widest;
    text.remove_prefix(std::min(word.size() + 1, text.size()));
  }
  return widest;
}

std::string_view take_line(std::string_view& text, std::size_t columns) {
  if (text.size() <= columns) {
    return std::exchange(text, {});
  }
  std::size_t end = 0;
  std::size_t used = 0;
  for (std::size_t start = 0; start <= text.size();) {
    const std::string_view word = first_word(text.substr(start));
    const std::size_t after = start + word.size() + 1;
    const std::size_t with_word = used + (start > 0 ? 1 : 0) + width(word);
    // A modifier stays with its reason.
    const bool leads = (word.starts_with('+') || word.starts_with('-')) && after <= text.size() && whole_number(word);
    if (used > 0 && with_word + (leads ? 1 + width(first_word(text.substr(after))) : 0) > columns) {
      break;
    }
    used = with_word;
    end = start + word.size();
    start = after;
  }
  const std::string_view line = text.substr(0, end);
  text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
  return line;
}

std::vector<std::string> wrap(std::string_view text, std::size_t columns) {
  std::vector<std::string> lines;
  do {
    lines.emplace_back(take_line(text, columns));
  } while (!text.empty());
  return lines;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
    parts.push_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.push_back(text);
  return parts;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view blanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string capitalised(std::string_view text) {
  std::string made(text);
  // A short name such as b1 stays as it is typed.
  const bool short_name =
      std::ranges::any_of(first_word(text), [](char letter) { return letter >= '0' && letter <= '9'; });
  if (!made.empty() && made[0] >= 'a' && made[0] <= 'z' && !short_name) {
    made[0] = static_cast<char>(made[0] - 'a' + 'A');
  }
  return made;
}

std::string join(std::span<const std::string> parts, std::string_view between) {
  return joined(parts, between, between);
}

std::string join(NameList parts, std::string_view between) { return joined(parts, between, between); }

std::string listed(std::span<const std::string> parts, std::string_view last) {
  return joined(parts, ", ", formatted(" {} ", last));
}

std::string listed(NameList parts, std::string_view last) { return joined(parts, ", ", formatted(" {} ", last)); }

std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
  std::string text = std::to_string(count);
  text.append(" ").append(count == 1 || many.empty() ? one : many);
  return count != 1 && many.empty() ? text + 's' : text;
}

std::optional<std::int64_t> whole_number(std::string_view text) {
  if (text.starts_with('+') && !text.starts_with("+-")) {
    text.remove_prefix(1);
  }
  std::int64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number) : std::nullopt;
}

bool is_one_slip(std::string_view typed, std::string_view known) {
  const auto [from_typed, from_known] = std::ranges::mismatch(typed, known);
  typed.remove_prefix(from_typed - typed.begin());
  known.remove_prefix(from_known - known.begin());
  while (!typed.empty() && !known.empty() && typed.back() == known.back()) {
    typed.remove_suffix(1);
    known.remove_suffix(1);
  }
  const bool swapped = typed.size() == 2 && known.size() == 2 && typed[0] == known[1] && typed[1] == known[0];
  return swapped || (typed.size() <= 1 && known.size() <= 1);
}

std::string did_you_mean(std::string_view typed, NameList known) {
  constexpr std::size_t most_offered = 4;
  constexpr std::size_t longest_tried = 100;
  typed = typed.substr(0, longest_tried);
  std::size_t best = 1 + (typed.size() / 4);
  std::vector<std::string_view> nearest;
  for (const std::string_view word : known) {
    const bool part = std::min(typed.size(), word.size()) >= 3 &&
                      (word.find(typed) != std::string_view::npos || typed.starts_with(word));
    const std::size_t distance = part ? 1 : slips(typed, word.substr(0, longest_tried));
    if (distance < best) {
      best = distance;
      nearest.clear();
    }
    if (distance == best && nearest.size() < most_offered && std::ranges::find(nearest, word) == nearest.end()) {
      nearest.push_back(word);
    }
  }
  return nearest.empty() ? "" : formatted(" Did you mean {}?", listed(nearest, "or"));
}

}  // namespace volley
