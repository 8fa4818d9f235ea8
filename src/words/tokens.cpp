#include "volley/words/tokens.hpp"

#include <algorithm>
#include <cmath>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

constexpr auto inch_marks = named("inches", "inch", "in", "\"", "''");

bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

bool holds_key(std::string_view typed) { return typed.find('=') != std::string_view::npos; }

bool is_text_word(std::string_view typed, const Vocabulary& vocabulary) {
  const std::size_t equals = typed.find('=');
  if (vocabulary.takes_assignments() && equals > 0 && equals < typed.find_first_of(" ,")) {
    // A value in quotes, or one with a comma inside it. In `hits=1, shaken=yes` the comma only parts two words.
    return typed.find(' ') != std::string_view::npos || (!typed.ends_with(',') && typed.rfind('=') == equals);
  }
  const Word* word =
      equals == std::string_view::npos ? nullptr : vocabulary.find(Role::own, fold(typed.substr(0, equals)));
  return word != nullptr && word->kind == Word::Kind::text;
}

/// Joins up `men = 4` and `8 in`.
void add(std::vector<Token>& tokens, std::string_view typed) {
  std::string folded = fold(typed);
  const std::string_view last = tokens.empty() ? std::string_view() : tokens.back().folded;
  const bool awaits_value = last.ends_with('=') && last.find('=') == last.size() - 1;
  const bool gives_a_number = folded.starts_with('=') && (folded.size() == 1 || is_digit(folded[1]));
  const bool marks_inches = !last.empty() && is_digit(last.back()) && std::ranges::count(inch_marks, folded) > 0;
  if (marks_inches || (!last.empty() && (awaits_value || gives_a_number))) {
    tokens.back().typed.append(marks_inches ? " " : "").append(typed);
    tokens.back().folded += folded;
  } else {
    tokens.push_back({std::string(typed), std::move(folded)});
  }
}

/// The bytes of the space or comma at a place, or 0.
std::size_t gap_at(std::string_view text, std::size_t place) {
  if (text[place] == ',') {
    return place > 0 && place + 1 < text.size() && is_digit(text[place - 1]) && is_digit(text[place + 1]) ? 0 : 1;
  }
  constexpr std::string_view no_break_space = "\u00a0";
  if (text.substr(place).starts_with(no_break_space)) {
    return no_break_space.size();
  }
  return text[place] == ' ' || text[place] == '\t' || text[place] == '\r' || text[place] == '\n' ? 1 : 0;
}

/// Digits with at most one point. `std::from_chars` for a double is missing from libc++, and `strtod` follows the
/// locale.
std::optional<double> decimal_number(std::string digits) {
  // With no more than these, a distance's digits make a whole number that a double holds exactly.
  constexpr std::size_t most_places = 11;
  double scale = 1;
  if (const std::size_t point = digits.find('.'); point != std::string::npos) {
    digits.erase(point, 1);
    if (digits.find_first_not_of("0123456789") != std::string::npos) {
      return std::nullopt;
    }
    digits.resize(std::min(digits.size(), point + most_places));
    scale = std::pow(10, digits.size() - point);
  }
  const std::optional<std::int64_t> whole = whole_number(digits);
  return whole ? std::optional(static_cast<double>(*whole) / scale) : std::nullopt;
}

}  // namespace

std::vector<Token> tokens_of(std::span<const std::string> typed, const Vocabulary& vocabulary) {
  std::vector<Token> tokens;
  if (vocabulary.is_verbatim()) {
    // No folded word holds a space, so the text is taken for no name or word.
    tokens.push_back({join(typed, " "), " "});
    return tokens;
  }
  tokens.reserve(typed.size());
  bool in_values = false;
  for (std::size_t number = 0; number < typed.size(); ++number) {
    const std::string_view text = typed[number];
    in_values = in_values || (vocabulary.takes_assignments() && holds_key(text));
    // In `text=Hold, at dawn` the comma stands within a value that goes on.
    const bool goes_on = in_values && text.ends_with(',') && number + 1 < typed.size() && !holds_key(typed[number + 1]);
    if (goes_on || is_text_word(text, vocabulary)) {
      // It has a key of its own, so it is not the value of a `text=""` before it.
      tokens.push_back({std::string(text), fold(text)});
      continue;
    }
    for (std::size_t start = 0, place = 0; place <= text.size();) {
      const std::size_t gap = place == text.size() ? 1 : gap_at(text, place);
      if (gap > 0 && place > start) {
        add(tokens, text.substr(start, place - start));
      }
      place += std::max<std::size_t>(gap, 1);
      start = gap > 0 ? place : start;
    }
  }
  return tokens;
}

std::optional<Inches> inches_in(std::string_view word) {
  const std::size_t end = std::min(word.find_first_not_of("0123456789.,"), word.size());
  if (end == 0 || (end < word.size() && std::ranges::count(inch_marks, word.substr(end)) == 0)) {
    return std::nullopt;
  }
  std::string number(word.substr(0, end));
  if (const std::size_t comma = number.find(','); comma != std::string::npos) {
    if (number.size() - comma == 4 && number[0] != '0') {
      refuse("\"{}\" could hold a thousands mark or a decimal comma. Type it with no comma.", word);
    }
    number[comma] = '.';
  }
  const std::optional<Inches> inches = decimal_number(number);
  if (!inches || *inches > limits::table_number) {
    refuse("\"{}\" is not a distance. Type a number from 0 to {}, such as 8 or 7.5.{}", word, limits::table_number,
           word.find("..") == std::string_view::npos ? "" : " A sweep such as 1..20 needs --odds.");
  }
  return inches;
}

std::string fold_name(const std::string& name) {
  if (name.find_first_of(" ,\t\r\n\xa0") == std::string::npos) {
    return fold(name);
  }
  std::string folded;
  for (const Token& token : tokens_of({&name, 1}, Vocabulary())) {
    folded.append(folded.empty() ? "" : "-").append(token.folded);
  }
  return folded;
}

bool is_versus(std::string_view word) { return word == "vs" || word == "vs." || word == "versus"; }

}  // namespace volley
