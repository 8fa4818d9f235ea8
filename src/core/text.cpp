#include "volley/core/text.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "volley/core/format.hpp"

namespace volley {
namespace {

std::string_view first_word(std::string_view text) { return text.substr(0, text.find(' ')); }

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

}  // namespace volley
