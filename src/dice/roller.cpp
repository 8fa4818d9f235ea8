#include "volley/dice/roller.hpp"

#include <algorithm>

#include "dice/cursor.hpp"
#include "dice/need_text.hpp"
#include "volley/core/limits.hpp"
#include "volley/core/text.hpp"

namespace volley {

Roller::Roller(Generator& generator, Working* working) : Dice(false), generator_(&generator) { record_in(working); }

Step* Roller::begin(std::string_view label, const Expression& dice, int throws) {
  label_ = label;
  dice_ = &dice;
  need_ = nullptr;
  to_come_ = 0;
  if (typed_ != nullptr) {
    plain_ = dice.plain_pool();
    batch_ = plain_ != nullptr ? batch_of(label) : nullptr;
    if (batch_ != nullptr) {
      batch_->throws_left -= throws;
    }
  }
  if (!recording()) {
    return nullptr;
  }
  Step& step = working()->steps.emplace_back();
  step.kind = Step::Kind::thrown;
  step.label = label;
  step.how = throws == 1 ? dice.text() : std::to_string(throws) + (dice.dice() == 1 ? " " : " x ") + dice.text();
  step.faces.reserve(static_cast<std::size_t>(throws) * dice.dice());
  return &step;
}

bool Roller::is_plain(const Expression& dice) const {
  return typed_ == nullptr && !recording() && dice.plain_addition().has_value();
}

std::int64_t Roller::throw_plain(const Expression& dice) {
  const Pool& pool = dice.terms()[0].pool;
  std::int64_t sum = *dice.plain_addition();
  for (int count = 0; count < pool.count; ++count) {
    sum += pool.die.face(generator_->below(pool.die.sides));
  }
  thrown_ += pool.count;
  return sum;
}

std::int64_t Roller::total(std::string_view label, const Expression& dice, const Modifiers& modifiers,
                           Sorter /*sorter*/) {
  return is_plain(dice) ? throw_plain(dice) + modifiers.total() : total_in_full(label, dice, modifiers);
}

std::int64_t Roller::total_in_full(std::string_view label, const Expression& dice, const Modifiers& modifiers) {
  Step* step = begin(label, dice, 1);
  if (step != nullptr && !modifiers.items().empty()) {
    step->how.append(", ").append(modifiers.text());
  }
  const std::int64_t sum = dice.evaluate(*this) + modifiers.total();
  if (step == nullptr) {
    return sum;
  }
  std::vector<Step>& steps = working()->steps;
  if (dice.in_stages() && dice.terms().back().takes_count() && modifiers.items().empty() && !dice.is_eased()) {
    steps.pop_back();  // the last stage's line has the total
  } else {
    steps.back().reading = std::to_string(sum);
  }
  return sum;
}

void Roller::handful(std::string_view label, int throws, const Expression& dice, const Need* need, Sorter sorter,
                     std::span<int> counts) {
  if (!is_plain(dice)) {
    handful_in_full(label, throws, dice, need, sorter, counts);
    return;
  }
  for (int thrown = 0; thrown < throws; ++thrown) {
    ++counts[sorter(static_cast<int>(throw_plain(dice)))];
  }
}

void Roller::handful_in_full(std::string_view label, int throws, const Expression& dice, const Need* need,
                             const Sorter& sorter, std::span<int> counts) {
  Step* step = begin(label, dice, throws);
  need_ = need;
  if (step != nullptr && need != nullptr) {
    step->how.append(" ").append(need_text(*need));
  }
  if (typed_ != nullptr && need != nullptr && took_result(throws, dice, *need, sorter, counts)) {
    return;
  }
  to_come_ += throws;
  const bool marks = step != nullptr && throws > 1 && dice.dice() == 1 && need != nullptr && !dice.in_stages();
  for (int thrown = 0; thrown < throws; ++thrown) {
    --to_come_;
    const int sum = static_cast<int>(dice.evaluate(*this));
    ++counts[sorter(sum)];
    if (marks && need->met_by(sum)) {
      step->faces.back().mark = Mark::scores;
    }
  }
}

Dice::Totals Roller::contest(const Hand& first, const Hand& second, FunctionRef<int(Totals)> /*judge*/) {
  if (answers_ != nullptr && batch_of(first.label) == nullptr && first.dice.text() == second.dice.text()) {
    together({first.label, second.label}, 2, R"("{}", then "{}")", first.label, second.label);
  }
  const int first_total = roll(first.label, first.dice, first.modifiers);
  return {first_total, roll(second.label, second.dice, second.modifiers)};
}

int Roller::throw_aside(std::string_view label, const Expression& dice, int throws) {
  int sum = 0;
  std::array<int, 1> all{};
  const auto add_up = [&](int thrown) {
    sum += thrown;
    return 0;
  };
  handful(label, throws, dice, nullptr, add_up, all);
  if (throws == 1) {
    reads("{}", sum);
  }
  return sum;
}

int Roller::draw(std::string_view label, int among, Sorter /*sorter*/) {
  ++thrown_;
  const int drawn = generator_->below(among);
  if (recording()) {
    working()->steps.push_back({.kind = Step::Kind::drawn,
                                .label = std::string(label),
                                .how = formatted("1 of {}", among),
                                .reading = std::to_string(drawn + 1)});
  }
  return drawn;
}

void Roller::loop(StateRef /*state*/, FunctionRef<bool()> step) {
  for (int round = 0; !step(); ++round) {
    if (round >= limits::dice) {
      refuse("This has not ended within the limit of 100,000 throws. With these words and tables it may never end.");
    }
  }
}

std::int64_t Roller::throw_pool(const Pool& pool, bool again) {
  pool_ = &pool;
  const std::optional<int> said = typed_ != nullptr ? given_for(pool) : std::nullopt;
  const std::int64_t value = said ? *said : FaceSource::throw_pool(pool, again);
  if (!recording()) {
    return value;
  }
  Step& step = dice_->in_stages() ? set_apart(pool, again, value) : working()->steps.back();
  if (said) {
    step.given = pool.each ? Step::Given::result : Step::Given::total;
    const bool is_alone = dice_->in_stages() || plain_ != nullptr || dice_->terms().size() == 1;
    step.how += formatted(", {} given as {}", is_alone ? std::string(name_of(step.given)) : spelling(pool), value);
  }
  return value;
}

Step& Roller::set_apart(const Pool& pool, bool again, std::int64_t value) {
  std::vector<Step>& steps = working()->steps;
  Step stage = {.kind = Step::Kind::thrown,
                .label = std::string(label_),
                .how = (again ? "then " : "") + spelling(pool),
                .faces = std::exchange(steps.back().faces, {}),
                .reading = std::to_string(value)};
  // A line with no dice must count for something, or there would be no limit to them.
  count_shown(stage.faces.empty() ? 1 : 0);
  return *steps.insert(steps.end() - 1, std::move(stage));
}

void Roller::count_shown(std::size_t dice) {
  working()->dice += dice;
  if (working()->dice > limits::dice_in_a_command) {
    refuse(
        "This is past the limit of 1,000,000 dice in one command. Name fewer units, or use fewer dice in the house "
        "rules.");
  }
}

std::size_t Roller::throw_dice(const Die& die, std::span<int> faces) {
  thrown_ += std::ssize(faces);
  if (typed_ == nullptr) {
    for (int& face : faces) {
      face = die.face(generator_->below(die.sides));
    }
  } else {
    for (std::size_t index = 0; index < faces.size(); ++index) {
      faces[index] = typed_face(die, static_cast<int>(faces.size() - index));
    }
  }
  if (!recording()) {
    return 0;
  }
  count_shown(faces.size());
  std::vector<Step::Face>& shown = working()->steps.back().faces;
  for (const int face : faces) {
    shown.push_back({die, face, Mark::plain});
  }
  return shown.size() - faces.size();
}

void Roller::mark(std::size_t place, Mark mark) {
  if (recording()) {
    working()->steps.back().faces[place].mark = mark;
  }
}

}  // namespace volley
