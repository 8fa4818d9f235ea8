#include "volley/dice/roller.hpp"

#include <algorithm>

#include "volley/core/limits.hpp"
#include "volley/core/text.hpp"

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

MoreDice::MoreDice(std::string_view thrown_for, Die wanted, int how_many)
    : Refusal(Exit::more_dice, formatted("More dice are needed: {}. Add them to --dice, or add --roll-rest.",
                                         request_for(thrown_for, wanted, how_many))),
      die(wanted),
      count(how_many),
      request(request_for(thrown_for, wanted, how_many)),
      label(thrown_for) {}

Roller::Roller(Generator& generator, Working* working) : Dice(false), generator_(&generator) { record_in(working); }

void Roller::use(TypedFaces& typed, bool roll_rest, Answers* answers) {
  typed_ = &typed;
  roll_rest_ = roll_rest;
  answers_ = answers;
}

void Roller::expect(NameList labels, int throws, const std::string& request) {
  if (answers_ != nullptr) {
    std::erase_if(batches_, [&](const Batch& batch) { return batch.labels[0] == labels[0]; });
    batches_.push_back({{labels.begin(), labels.end()}, request, throws, throws});
  }
}

Roller::Batch* Roller::batch_of(std::string_view label) {
  const auto found = std::ranges::find_if(batches_, [&](const Batch& batch) {
    return batch.throws_left > 0 && std::ranges::count(batch.labels, label) > 0;
  });
  return found == batches_.end() ? nullptr : &*found;
}

Step* Roller::begin(std::string_view label, const Expression& dice, int throws) {
  label_ = label;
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
  if (typed_ != nullptr && need != nullptr && took_result(throws, dice, *need, sorter, counts)) {
    return;
  }
  to_come_ += throws;
  for (int thrown = 0; thrown < throws; ++thrown) {
    --to_come_;
    const int sum = static_cast<int>(dice.evaluate(*this));
    ++counts[sorter(sum)];
    if (step != nullptr && throws > 1 && dice.dice() == 1 && need != nullptr && need->met_by(sum)) {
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

std::size_t Roller::throw_dice(Die die, std::span<int> faces) {
  thrown_ += std::ssize(faces);
  if (typed_ == nullptr) {
    for (int& face : faces) {
      face = die.face(generator_->below(die.sides));
    }
  } else if (!took_faces(die, faces)) {
    return 0;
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

TypedFaces* Roller::given() {
  if (typed_->left() > 0) {
    return typed_;
  }
  if (answers_ == nullptr) {
    return nullptr;
  }
  const auto found = answers_->find(batch_ != nullptr ? batch_->labels[0] : label_);
  return found != answers_->end() && found->second.left() > 0 ? &found->second : nullptr;
}

bool Roller::took_faces(Die die, std::span<int> faces) {
  if (took_total(die, faces)) {
    return false;
  }
  for (std::size_t index = 0; index < faces.size(); ++index) {
    faces[index] = typed_face(die, static_cast<int>(faces.size() - index));
  }
  return true;
}

int Roller::typed_face(Die die, int wanted) {
  TypedFaces* typed = given();
  if (typed == nullptr && !roll_rest_) {
    const int each = plain_ != nullptr ? plain_->count : 0;
    MoreDice more(label_, die, wanted + (to_come_ * each));
    if (need_ != nullptr && batch_ == nullptr) {
      more.need = need_text({.way = need_->way, .score = need_->number()});
    }
    more.in_a_total = wanted == each ? each : 0;
    if (batch_ != nullptr) {
      // The message stays with this one throw, since --dice takes the faces in the order in which they are used.
      const int later = std::max(batch_->throws_left, 0);
      const bool whole = wanted == each && to_come_ + later + 1 == batch_->throws;
      more.count += later * each;
      more.request = formatted("{} {} for {}{}", more.count, die.name(), whole ? "" : "the rest of ", batch_->request);
      more.label = batch_->labels[0];
      more.covers_several = true;
    }
    throw std::move(more);
  }
  const std::optional<int> face = typed != nullptr ? typed->take(die) : std::nullopt;
  return face ? *face : die.face(generator_->below(die.sides));
}

bool Roller::took_total(Die die, std::span<int> faces) {
  TypedFaces* typed = plain_ != nullptr && faces.size() > 1 ? given() : nullptr;
  const std::optional<int> total = typed != nullptr ? typed->take_total() : std::nullopt;
  if (!total) {
    return false;
  }
  const std::int64_t lowest = std::ssize(faces) * die.lowest();
  const std::int64_t highest = std::ssize(faces) * die.highest();
  if (*total < lowest || *total > highest) {
    refuse("{}{} cannot come to {}. Their total is from {} to {}.", faces.size(), die.name(), *total, lowest, highest);
  }
  // Only their sum is read, so any faces that make it will do.
  auto spare = static_cast<int>(*total - lowest);
  for (int& face : faces) {
    face = std::min(die.lowest() + spare, die.highest());
    spare -= face - die.lowest();
  }
  if (recording()) {
    working()->steps.back().how += formatted(", total given as {}", *total);
    working()->steps.back().given = Step::Given::total;
  }
  return true;
}

bool Roller::took_result(int throws, const Expression& dice, const Need& need, Sorter sorter, std::span<int> counts) {
  TypedFaces* typed = given();
  const std::optional<int> passed = typed != nullptr ? typed->take_result() : std::nullopt;
  if (!passed) {
    return false;
  }
  if (*passed > throws) {
    refuse("That is {}, from only {}.", *passed, counted(throws, "throw"));
  }
  for (const bool passes : {true, false}) {
    const int count = passes ? *passed : throws - *passed;
    std::optional<int> place;
    for (auto sum = dice.lowest(); count > 0 && sum <= std::min(dice.highest(), dice.lowest() + limits::faces); ++sum) {
      if (need.met_by(static_cast<int>(sum)) != passes) {
        continue;
      }
      if (place && place != sorter(static_cast<int>(sum))) {
        refuse("For \"{}\" it matters just what was thrown, so a result will not do. Type the faces.", label_);
      }
      place = sorter(static_cast<int>(sum));
    }
    if (count > 0 && !place) {
      refuse("No throw for \"{}\" can {}: {} {}.", label_, passes ? "succeed" : "fail", dice.text(), need_text(need));
    }
    counts[place.value_or(0)] += count;
  }
  thrown_ += throws;
  if (recording()) {
    working()->steps.back().how += ", result given";
    working()->steps.back().given = Step::Given::result;
  }
  return true;
}

void Roller::mark(std::size_t place, Mark mark) {
  if (recording()) {
    working()->steps.back().faces[place].mark = mark;
  }
}

}  // namespace volley
