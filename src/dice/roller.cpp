#include "volley/dice/roller.hpp"

#include "volley/core/limits.hpp"

namespace volley {
namespace {

std::string request_for(std::string_view label, Die die, int count) {
  return formatted("{} {} for \"{}\"", count, die.name(), label);
}

/// "need 6+ (5+, -1 a man short)": first what the bare dice must show, then how that came about.
std::string need_text(const Need& need) {
  const bool high = need.way == Need::Way::at_least;
  const std::string number = std::to_string(need.number());
  std::string text = "under " + number;
  if (need.way != Need::Way::under) {
    text = "need " + number + (high ? "+" : " or less");
  }
  if (need.modifiers.items().empty()) {
    return text;
  }
  text.append(" (").append(std::to_string(need.score)).append(high ? "+, " : ", ").append(need.modifiers.text());
  const Need bare = {.way = need.way, .score = need.number()};
  if (need.always && !bare.met_by(*need.always)) {
    text += formatted("; a {} always scores", *need.always);
  }
  if (need.never && bare.met_by(*need.never)) {
    text += formatted("; a {} always fails", *need.never);
  }
  return text + ')';
}

}  // namespace

MoreDice::MoreDice(std::string_view label, Die wanted, int how_many, const Need* needed)
    : Refusal(Exit::more_dice, formatted("More dice are needed: {}. Add them to --dice, or add --roll-rest.",
                                         request_for(label, wanted, how_many))),
      die(wanted),
      count(how_many),
      request(request_for(label, wanted, how_many)),
      need(needed != nullptr ? need_text({.way = needed->way, .score = needed->number()}) : "") {}

Roller::Roller(Generator& generator, Working* working) : Dice(false), generator_(&generator) { record_in(working); }

void Roller::use(TypedFaces& typed, bool roll_rest) {
  typed_ = &typed;
  roll_rest_ = roll_rest;
}

Step* Roller::begin(std::string_view label, const Expression& dice, int throws) {
  label_ = label;
  need_ = nullptr;
  to_come_ = 0;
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

std::int64_t Roller::total(std::string_view label, const Expression& dice, const Modifiers& modifiers,
                           Sorter /*sorter*/) {
  Step* step = begin(label, dice, 1);
  if (step != nullptr && !modifiers.items().empty()) {
    step->how.append(", ").append(modifiers.text());
  }
  const std::int64_t sum = dice.evaluate(*this) + modifiers.total();
  if (step != nullptr) {
    step->reading = std::to_string(sum);
  }
  return sum;
}

void Roller::handful(std::string_view label, int throws, const Expression& dice, const Need* need, Sorter sorter,
                     std::span<int> counts) {
  Step* step = begin(label, dice, throws);
  need_ = need;
  if (step != nullptr && need != nullptr) {
    step->how.append(" ").append(need_text(*need));
  }
  for (int thrown = 0; thrown < throws; ++thrown) {
    to_come_ = dice.dice() == 1 ? throws - thrown - 1 : 0;
    const int sum = static_cast<int>(dice.evaluate(*this));
    ++counts[sorter(sum)];
    if (step != nullptr && throws > 1 && dice.dice() == 1 && need != nullptr && need->met_by(sum)) {
      step->faces.back().mark = Mark::scores;
    }
  }
}

Dice::Totals Roller::contest(const Hand& first, const Hand& second, FunctionRef<int(Totals)> /*judge*/) {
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

std::size_t Roller::throw_dice(Die die, std::span<int> faces) {
  for (std::size_t index = 0; index < faces.size(); ++index) {
    faces[index] = typed_ == nullptr ? die.face(generator_->below(die.sides))
                                     : typed_face(die, static_cast<int>(faces.size() - index) + to_come_);
  }
  if (!recording()) {
    return 0;
  }
  working()->dice += faces.size();
  if (working()->dice > limits::dice_in_a_command) {
    refuse(
        "This is past the limit of 1,000,000 dice in one command. Name fewer units, or use fewer dice in the house "
        "rules.");
  }
  std::vector<Step::Face>& shown = working()->steps.back().faces;
  for (const int face : faces) {
    shown.push_back({die, face, Mark::plain});
  }
  return shown.size() - faces.size();
}

int Roller::typed_face(Die die, int wanted) {
  if (typed_->left() == 0 && !roll_rest_) {
    throw MoreDice(label_, die, wanted, need_);
  }
  const std::optional<int> face = typed_->left() > 0 ? typed_->take(die) : std::nullopt;
  return face ? *face : die.face(generator_->below(die.sides));
}

void Roller::mark(std::size_t place, Mark mark) {
  if (recording()) {
    working()->steps.back().faces[place].mark = mark;
  }
}

}  // namespace volley
