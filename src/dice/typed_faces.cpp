#include "volley/dice/typed_faces.hpp"

#include <algorithm>
#include <string>
#include <utility>

#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr auto success_words = named("hit", "hits", "save", "saves", "saved", "pass", "passes", "passed");
constexpr auto failure_words = named("miss", "misses", "missed", "fail", "fails", "failed", "none");

[[noreturn]] void refuse_face(std::string_view typed) {
  refuse("\"{}\" is not the face of a die. Type the dice like 4,5,2.", typed);
}

int face_in(std::string_view typed) {
  const std::optional<std::int64_t> number = whole_number(fold(typed));
  if (!number || *number < -limits::faces || *number > limits::faces) {
    refuse_face(typed);
  }
  return static_cast<int>(*number);
}

int face_with(std::string_view symbol, const Die& die) {
  const std::optional<int> face = die.number_of(fold(symbol));
  if (!face) {
    refuse("This die has no \"{}\". Type a word for each die, or its number: from 1 up, the faces are {}.", symbol,
           listed(*die.symbols));
  }
  return *face;
}

/// The words, with a total's mark joined to its number as `=7`.
std::vector<std::string> faces_and_totals(std::string_view text) {
  std::vector<std::string> words;
  for (const std::string_view word : split(trim(text), ' ')) {
    if (!words.empty() && words.back() == "=") {
      words.back() += word;
    } else if (!word.empty()) {
      words.emplace_back(fold(word) == "total" ? "=" : word);
    }
  }
  if (words.back() == "=") {
    refuse("A total is missing in the dice \"{}\". Type it like =7.", text);
  }
  return words;
}

}  // namespace

std::optional<int> TypedFaces::result_in(std::string_view words) {
  const std::string folded = fold(trim(words));
  const std::size_t gap = folded.find('-');
  if (gap == std::string::npos && std::ranges::count(failure_words, folded) > 0) {
    return 0;
  }
  const std::string_view count = std::string_view(folded).substr(0, gap);
  const std::string_view what = std::string_view(folded).substr(folded.rfind('-') + 1);
  if (std::ranges::count(success_words, what) == 0 || folded.find_first_not_of('-', gap) < folded.rfind('-')) {
    return std::nullopt;
  }
  if (gap == std::string::npos) {
    return what == "hits" ? std::nullopt : std::optional(1);
  }
  const std::optional<std::int64_t> number = count == "no" ? 0 : whole_number(count);
  return number >= 0 && number <= limits::dice ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

void TypedFaces::add(std::string_view list) {
  std::vector<Typed> more;
  for (const std::string_view between_commas : split(list, ',')) {
    if (trim(between_commas).empty()) {
      refuse("A face is missing in the dice \"{}\". Type them like 4,5,2.", list);
    }
    if (const std::optional<int> result = result_in(between_commas)) {
      const bool saves = fold(between_commas).find("save") != std::string::npos;
      more.push_back({Typed::Kind::result, *result, saves, std::string(trim(between_commas))});
      continue;
    }
    for (const std::string& word : faces_and_totals(between_commas)) {
      if (word.starts_with('=')) {
        more.push_back({Typed::Kind::total, face_in(word.substr(1))});
      } else if (word == "+" || word == "-") {
        more.push_back({Typed::Kind::sign, word == "+" ? 1 : -1});
      } else if (static_cast<unsigned char>(fold(word)[0]) >= 'a') {
        more.push_back({.kind = Typed::Kind::symbol, .number = 0, .word = word});
      } else {
        more.push_back({word == "00" ? Typed::Kind::double_zero : Typed::Kind::number, face_in(word)});
      }
    }
  }
  faces_.insert(faces_.end(), more.begin(), more.end());
}

void TypedFaces::add(const TypedFaces& more) {
  std::ranges::copy(std::span(more.faces_).subspan(more.next_), std::back_inserter(faces_));
}

std::optional<int> TypedFaces::take_if(Typed::Kind kind) {
  return left() > 0 && faces_[next_].kind == kind ? std::optional(faces_[next_++].number) : std::nullopt;
}

std::optional<int> TypedFaces::take_total() { return take_if(Typed::Kind::total); }

std::optional<int> TypedFaces::take_result() { return take_if(Typed::Kind::result); }

int TypedFaces::dice_given(int in_a_total) const {
  int dice = 0;
  for (const Typed& typed : std::span(faces_).subspan(next_)) {
    if (typed.kind != Typed::Kind::rolled) {
      dice += typed.kind == Typed::Kind::total ? std::max(in_a_total, 1) : 1;
    }
  }
  return dice;
}

void TypedFaces::add_rolled(int count) { faces_.insert(faces_.end(), count, {Typed::Kind::rolled, 0}); }

std::optional<int> TypedFaces::take_percentile() {
  if (left() < 2 || faces_[next_].kind >= Typed::Kind::sign || faces_[next_ + 1].kind != Typed::Kind::number) {
    return std::nullopt;
  }
  // The tens die is marked 00 to 90, or is a plain D10.
  const int first = faces_[next_].number;
  const int tens = first < 10 ? first * 10 : first;
  const int units = faces_[next_ + 1].number;
  if (tens % 10 != 0 || tens < 0 || tens > 90 || units < 0 || units > 9) {
    return std::nullopt;
  }
  next_ += 2;
  return tens + units == 0 ? 100 : tens + units;
}

void TypedFaces::with_percentile_dice(FunctionRef<void()> attempt) {
  try {
    attempt();
  } catch (const Refusal& refusal) {
    if (!met_d100_ || d100_is_two_dice_ || refusal.code() != Exit::bad_input) {
      throw;
    }
    d100_is_two_dice_ = true;
    next_ = 0;
    attempt();
  }
}

std::optional<int> TypedFaces::take(const Die& die) {
  if (die.is_d(100)) {
    met_d100_ = true;
    if (const std::optional<int> face = d100_is_two_dice_ ? take_percentile() : std::nullopt) {
      return face;
    }
  }
  const Typed& typed = faces_.at(next_++);
  if (typed.kind == Typed::Kind::rolled) {
    return std::nullopt;
  }
  if (die.symbols != nullptr && !typed.word.empty()) {
    met_symbols_ = true;
    return face_with(typed.word, die);
  }
  if (typed.kind == Typed::Kind::symbol) {
    refuse_face(typed.word);
  }
  if (typed.kind > Typed::Kind::rolled) {
    refuse("A {} will not do for this {}, whose own face is needed. Type the faces.",
           typed.kind == Typed::Kind::total ? "total" : "result", die.name());
  }
  if (typed.kind == Typed::Kind::sign && !die.is_fate()) {
    refuse("\"{}\" is not the face of a {}. Type the dice like 4,5,2.", typed.number > 0 ? '+' : '-', die.name());
  }
  const bool double_zero = typed.kind == Typed::Kind::double_zero;
  if (typed.number == 0 && die.is_d(double_zero ? 100 : 10)) {
    return die.sides;
  }
  if (die.own && !die.has(typed.number)) {
    refuse("Die {} of those typed is a {}, which has no {}. Type one of its faces.", next_, die.name(), typed.number);
  }
  if (typed.number < die.lowest() || typed.number > die.highest()) {
    refuse("Die {} of those typed is a {}, which has no {}. Its faces are {} to {}.", next_, die.name(),
           double_zero ? "00" : std::to_string(typed.number), die.lowest(), die.highest());
  }
  return typed.number;
}

void TypedFaces::check_all_used() const {
  if (left() > 0 && faces_[next_].kind == Typed::Kind::symbol && !met_symbols_) {
    refuse_face(faces_[next_].word);
  }
  if (left() > 0) {
    refuse("{} left over: the rule called for {}, and {} typed. Leave out the last {}.",
           counted(static_cast<std::int64_t>(left()), "die is", "dice are"), next_,
           counted(std::ssize(faces_), "was", "were"), left());
  }
}

}  // namespace volley
