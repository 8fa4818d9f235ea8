#include "volley/dice/dice.hpp"

#include <algorithm>
#include <utility>

#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {

void Dice::check_size(int throws, const Expression& dice) {
  if (std::int64_t{throws} * dice.dice() > limits::dice) {
    refuse("{} throws of {} are past the limit of 100,000 dice in a roll.", throws, dice.text());
  }
}

int Dice::roll_eased(std::string_view label, const Expression& dice, const Modifiers& modifiers, Sorter sorter) {
  return static_cast<int>(total(label, dice.easier_by(modifiers), {}, sorter));
}

bool Dice::test(std::string_view label, const Expression& dice, const Need& need) {
  std::array<int, 2> counts{};
  handful(label, 1, dice, &need, [&](int thrown) { return need.met_by(thrown) ? 1 : 0; }, counts);
  if (recording()) {
    write_reading(counts[1] > 0 ? "passes" : "fails");
  }
  return counts[1] > 0;
}

int Dice::hits(std::string_view label, int throws, const Expression& dice, const Need& need) {
  std::array<int, 2> counts{};
  sort(label, throws, dice, &need, [&](int thrown) { return need.met_by(thrown) ? 1 : 0; }, counts);
  if (recording() && throws > 0) {
    write_reading(counted(counts[1], "hit"));
  }
  return counts[1];
}

int Dice::aside(std::string_view label, const Expression& dice, int throws) {
  check_size(throws, dice);
  return throws > 0 ? throw_aside(label, dice, throws) : 0;
}

void Dice::read_counts(std::span<const int> counts, NameList words) {
  std::string text;
  for (std::size_t index = 0; index < counts.size(); ++index) {
    if (counts[index] > 0) {
      text.append(text.empty() ? "" : ", ").append(std::to_string(counts[index])).append(" ").append(words[index]);
    }
  }
  std::ranges::replace(text, '-', ' ');
  write_reading(std::move(text));
}

void Dice::write_reading(std::string text) {
  if (working_->steps.empty() || working_->steps.back().kind > Step::Kind::drawn) {
    write_line(Step::Kind::note, std::move(text));
  } else {
    working_->steps.back().reading = std::move(text);
  }
}

void Dice::write_line(Step::Kind kind, std::string text) {
  working_->steps.push_back({.kind = kind, .label = std::move(text)});
}

void Dice::write_ruling(std::string_view name) {
  if (std::ranges::find(working_->rulings, name) == working_->rulings.end()) {
    working_->rulings.emplace_back(name);
  }
}

}  // namespace volley
