// Finding dice among the words of a title or header.

#include <algorithm>
#include <optional>

#include "tables/notes/draft.hpp"
#include "tables/table_names.hpp"

namespace volley::notes {
namespace {

constexpr std::string_view numerals = "0123456789";

bool is_in_word(char letter) {
  return numerals.find(letter) != std::string_view::npos || (letter >= 'a' && letter <= 'z') ||
         (letter >= 'A' && letter <= 'Z');
}

std::size_t after_numerals(std::string_view text, std::size_t at) {
  return std::min(text.find_first_not_of(numerals, at), text.size());
}

/// The end of the "2d6", "d%", "dAv" or German "W6" at a place, or that place.
std::size_t end_of_die(std::string_view text, std::size_t start) {
  const std::size_t letter = after_numerals(text, start);
  if (letter + 1 >= text.size() || std::string_view("dDW").find(text[letter]) == std::string_view::npos) {
    return start;
  }
  std::size_t end = after_numerals(text, letter + 1);
  if (text[letter + 1] == '%') {
    ++end;
  } else if (end == letter + 1 && fold(text.substr(end, 2)) == "av") {
    end += 2;
  }
  const bool goes_on = end < text.size() && is_in_word(text[end]);
  return end == letter + 1 || goes_on ? start : end;
}

/// The same with what is added or taken away: "d8 + d12", "2d6-1". A dash between spaces is only a dash.
std::size_t end_of_dice(std::string_view text, std::size_t start) {
  std::size_t end = end_of_die(text, start);
  while (end > start && end < text.size()) {
    const std::size_t sign = text.find_first_not_of(' ', end);
    if (sign == std::string_view::npos || (text[sign] != '+' && text[end] != '-')) {
      break;
    }
    const std::size_t next = std::min(text.find_first_not_of(' ', sign + 1), text.size());
    const std::size_t further = std::max(end_of_die(text, next), after_numerals(text, next));
    if (further == next || (further < text.size() && is_in_word(text[further]))) {
      break;
    }
    end = further;
  }
  return end;
}

/// The first and longest notation in a title or header, if that has more than sums in it: `max(d8,d6)`, `4dF`,
/// `12d6 each 3+`. Only the parser can tell where such dice end.
std::optional<DiceMention> rich_dice_in(std::string_view text) {
  constexpr std::size_t longest_text = 200;
  constexpr auto marks = named("max(", "min(", "d{", "df", ")d", "-each-", "-total-", "kh", "kl", "dh", "dl", "r1");
  if (text.size() > longest_text || text.find_first_of("0123456789{F") == std::string_view::npos) {
    return std::nullopt;
  }
  const std::string folded = fold(text);
  if (std::ranges::none_of(marks, [&](std::string_view mark) { return folded.find(mark) != std::string::npos; })) {
    return std::nullopt;
  }
  const auto parts_words = [&](std::size_t at) {
    return at == 0 || at == text.size() || !is_in_word(text[at - 1]) || !is_in_word(text[at]);
  };
  for (std::size_t start = 0; start < text.size(); ++start) {
    if (text[start] == ' ' || text[start] == '-' || text[start] == '+' || !parts_words(start)) {
      continue;
    }
    for (std::size_t end = start + label_start(text.substr(start)); end > start; --end) {
      const std::string_view notation = text.substr(start, end - start);
      if (!parts_words(end) || notation.back() == ' ' || !is_dice(notation)) {
        continue;
      }
      // What follows a plain sum may be a title's own number or mark, as in "d6 - 20 things!".
      const std::size_t plain = end_of_dice(text, start);
      const std::string more = fold(text.substr(plain, end - std::min(plain, end)));
      const bool is_rich = plain == start || more.starts_with("-each-") || more.starts_with("-total-");
      if (!is_rich || (text[start] == '(' && text[end - 1] == ')' && end_of_dice(text, start + 1) == end - 1)) {
        return std::nullopt;
      }
      return DiceMention{.notation = std::string(notation),
                         .rest = std::string(text.substr(0, start)).append(text.substr(end))};
    }
  }
  return std::nullopt;
}

}  // namespace

DiceMention dice_in(std::string_view text) {
  if (std::optional<DiceMention> rich = rich_dice_in(text)) {
    return *std::move(rich);
  }
  DiceMention mention;
  std::size_t copied = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::size_t end = at > 0 && is_in_word(text[at - 1]) ? at : end_of_dice(text, at);
    if (end == at) {
      continue;
    }
    std::string notation(text.substr(at, end - at));
    std::erase(notation, ' ');
    std::ranges::replace(notation, 'W', 'd');
    if (fold(notation) == "d00" || fold(notation) == "1d00") {
      notation = "d100";
    }
    if (is_dice(notation)) {
      mention.several = mention.several || (!mention.notation.empty() && mention.notation != notation);
      mention.notation = notation;
      mention.rest += text.substr(copied, at - copied);
      copied = end;
    }
    at = end - 1;
  }
  mention.rest += text.substr(copied);
  if (mention.several) {
    mention.notation.clear();
  }
  return mention;
}

void take_title(std::string_view title, std::vector<std::string>& titles, std::vector<NearbyDice>& dice) {
  const DiceMention mention = dice_in(title);
  std::string_view name = trim(mention.rest);
  // The number of a section, as in "3.2 Weather".
  const std::string_view first = name.substr(0, name.find(' '));
  if (first.find('.') != std::string_view::npos && first.find_first_not_of("0123456789.") == std::string_view::npos) {
    name.remove_prefix(first.size());
  }
  if (!slug(name).empty() && slug(name) != "roll") {
    titles.emplace_back(name);
    if (name != title) {
      titles.emplace_back(title);
    }
  }
  if (!mention.notation.empty()) {
    dice.push_back({mention.notation, true});
  }
}

}  // namespace volley::notes
