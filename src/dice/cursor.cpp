#include "dice/cursor.hpp"

#include <algorithm>
#include <charconv>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

/// Enough of a long line to find the place by.
std::string excerpt(std::string_view text) {
  std::size_t length = 40;
  while (length < text.size() && (static_cast<unsigned char>(text[length]) & 0xC0U) == 0x80U) {
    ++length;  // to the end of a character
  }
  return printable(text.substr(0, length)) + (length < text.size() ? "..." : "");
}

}  // namespace

std::int64_t Cursor::number() {
  std::int64_t value = 0;
  const auto [end, error] = std::from_chars(text_.data() + place_, text_.data() + text_.size(), value);
  if (error != std::errc{}) {
    stumble("this number is past the limit of 9,223,372,036,854,775,807.");
  }
  place_ = end - text_.data();
  return value;
}

std::optional<Relation> Cursor::relation() {
  if (take(">")) {
    return take("=") ? Relation::at_least : Relation::over;
  }
  if (take("<")) {
    return take("=") ? Relation::at_most : Relation::under;
  }
  if (take("==") || take("=")) {
    return Relation::equal;
  }
  if (take("≥")) {
    return Relation::at_least;
  }
  return take("≤") ? std::optional(Relation::at_most) : std::nullopt;
}

bool Cursor::take_comma() {
  if (!sees(",")) {
    return false;
  }
  const bool after_digit = place_ > 0 && text_[place_ - 1] >= '0' && text_[place_ - 1] <= '9';
  const std::size_t end = std::min(text_.find_first_not_of("0123456789", place_ + 1), text_.size());
  if (after_digit && sees(",0") && end - place_ == std::string_view(",000").size()) {
    stumble("a comma here parts two numbers. Write thousands with none, as in 1000.");
  }
  return take(",");
}

std::optional<FaceTest> Cursor::test() {
  const std::size_t start = place_;
  skip_spaces();
  std::optional<Relation> found = relation();
  skip_spaces();
  const bool negative = take_minus();
  if (at_digit()) {
    const std::int64_t value = number();
    skip_spaces();
    if (!found && take("+")) {
      found = Relation::at_least;
    } else if (!found && take_minus()) {
      found = Relation::at_most;
    }
    if (found) {
      return FaceTest{*found, negative ? -value : value};
    }
  }
  place_ = start;
  return std::nullopt;
}

void Cursor::stumble(std::string_view cause) const {
  const std::string_view rest = trim(text_.substr(place_));
  if (rest == trim(text_)) {
    reject(cause);
  }
  refuse("In the dice \"{}\", at {}: {}", excerpt(text_), rest.empty() ? "the end" : '"' + excerpt(rest) + '"', cause);
}

void Cursor::reject(std::string_view cause) const { refuse("In the dice \"{}\": {}", excerpt(text_), cause); }

std::string_view spelling(Relation relation) {
  switch (relation) {
    case Relation::at_least:
      return ">=";
    case Relation::at_most:
      return "<=";
    case Relation::over:
      return ">";
    case Relation::under:
      return "<";
    case Relation::equal:
      break;
  }
  return "=";
}

std::string as_typed(std::string spelled) {
  std::ranges::replace(spelled, 'D', 'd');
  return spelled.size() > 60 ? "..." : spelled;
}

std::string spelling(const FaceTest& test) {
  const std::string number = std::to_string(test.number);
  if (test.relation == Relation::at_least || test.relation == Relation::at_most) {
    return number + (test.relation == Relation::at_least ? '+' : '-');
  }
  return std::string(spelling(test.relation)) + number;
}

}  // namespace volley
