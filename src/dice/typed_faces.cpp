#include "volley/dice/typed_faces.hpp"

#include <algorithm>
#include <string>

#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {

void TypedFaces::add(std::string_view list) {
  std::vector<Typed> more;
  for (const std::string_view between_commas : split(list, ',')) {
    if (trim(between_commas).empty()) {
      refuse("A face is missing in the dice \"{}\". Type them like 4,5,2.", list);
    }
    for (const std::string_view face : split(trim(between_commas), ' ')) {
      if (face.empty()) {
        continue;
      }
      const std::optional<std::int64_t> number = whole_number(face);
      if (!number || face[0] < '0' || *number > limits::faces) {
        refuse("\"{}\" is not the face of a die. Type the dice like 4,5,2.", face);
      }
      more.push_back({face == "00" ? Typed::Kind::double_zero : Typed::Kind::number, static_cast<int>(*number)});
    }
  }
  faces_.insert(faces_.end(), more.begin(), more.end());
}

void TypedFaces::add_rolled(int count) { faces_.insert(faces_.end(), count, {Typed::Kind::rolled, 0}); }

std::optional<int> TypedFaces::take_percentile() {
  if (left() < 2 || faces_[next_].kind == Typed::Kind::rolled || faces_[next_ + 1].kind != Typed::Kind::number) {
    return std::nullopt;
  }
  // The tens die is marked 00 to 90, or is a plain D10.
  const int first = faces_[next_].number;
  const int tens = first < 10 ? first * 10 : first;
  const int units = faces_[next_ + 1].number;
  if (tens % 10 != 0 || tens > 90 || units > 9) {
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

std::optional<int> TypedFaces::take(Die die) {
  if (die.sides == 100) {
    met_d100_ = true;
    if (const std::optional<int> face = d100_is_two_dice_ ? take_percentile() : std::nullopt) {
      return face;
    }
  }
  const Typed typed = faces_.at(next_++);
  if (typed.kind == Typed::Kind::rolled) {
    return std::nullopt;
  }
  const bool double_zero = typed.kind == Typed::Kind::double_zero;
  if (typed.number == 0 && die.sides == (double_zero ? 100 : 10)) {
    return die.sides;
  }
  if (typed.number < die.lowest() || typed.number > die.highest()) {
    refuse("Die {} of those typed is a {}, which has no {}. Its faces are {} to {}.", next_, die.name(),
           double_zero ? "00" : std::to_string(typed.number), die.lowest(), die.highest());
  }
  return typed.number;
}

void TypedFaces::check_all_used() const {
  if (left() > 0) {
    refuse("{} left over: the rule called for {}, and {} typed. Leave out the last {}.",
           counted(static_cast<std::int64_t>(left()), "die is", "dice are"), next_,
           counted(std::ssize(faces_), "was", "were"), left());
  }
}

}  // namespace volley
