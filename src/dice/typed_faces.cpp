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

std::optional<int> TypedFaces::take(Die die) {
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
