#include "volley/dice/roller.hpp"

#include <algorithm>

#include "dice/bounds.hpp"
#include "dice/cursor.hpp"
#include "dice/totals.hpp"
#include "volley/core/limits.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

std::string request_for(std::string_view label, const Die& die, int count) {
  return formatted("{} {} for \"{}\"", count, die.name(), label);
}

bool is_to_harm(std::string_view label) {
  const std::string folded = fold(label);
  const auto has = [&](std::string_view word) { return folded.find(word) != std::string::npos; };
  return (has("hit") || has("wound")) && !has("sav");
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
    return need.score_is.empty() ? text : text.append(" (").append(need.score_is) += ')';
  }
  text.append(" (").append(need.score_is).append(need.score_is.empty() ? "" : " ");
  text.append(std::to_string(need.score)).append(high ? "+, " : ", ").append(need.modifiers.text());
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

MoreDice::MoreDice(std::string_view thrown_for, const Die& wanted, int how_many)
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

int Roller::typed_face(const Die& die, int wanted) {
  TypedFaces* typed = given();
  if (typed == nullptr && !roll_rest_) {
    ask_for(die, wanted);
  }
  const std::optional<int> face = typed != nullptr ? typed->take(die) : std::nullopt;
  return face ? *face : die.face(generator_->below(die.sides));
}

void Roller::ask_for(const Die& die, int wanted) const {
  const int each = plain_ != nullptr ? plain_->count : 0;
  MoreDice more(dice_->label().empty() ? label_ : dice_->label(), die, wanted + (to_come_ * each));
  more.label = label_;
  if (need_ != nullptr && batch_ == nullptr && !dice_->in_stages()) {
    more.need = need_text({.way = need_->way, .score = need_->number()});
  } else if (pool_->each) {
    more.need = "each " + spelling(*pool_->each);
  } else if (die.symbols) {
    more.need = "a word each, such as " + die.symbols->front();
  }
  const bool takes_total = !die.symbols && (plain_ != nullptr || (dice_->in_stages() && pool_->plain()));
  more.in_a_total = takes_total && wanted == pool_->count ? wanted : 0;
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

std::optional<int> Roller::given_for(const Pool& pool) {
  TypedFaces* typed = pool.count > 0 ? given() : nullptr;
  if (typed == nullptr) {
    return std::nullopt;
  }
  std::optional<int> said;
  if (pool.plain() && (pool.count > 1 || dice_->in_stages())) {
    said = typed->take_total();
    if (said) {
      check_total(pool.die, pool.count, *said);
    }
  } else if (pool.each && need_ == nullptr) {
    // Where the rule has a need of its own, a result says how many throws met that.
    const bool wants_low = pool.each->relation == Relation::at_most || pool.each->relation == Relation::under;
    if (wants_low && typed->next_is_saves()) {
      refuse(R"(Saves could be the dice that show {}, or the others. Say how many show it, as in "2 hits".)",
             spelling(*pool.each));
    }
    said = typed->take_result();
    if (const Bounds bounds = bounds_of(pool); said && !bounds.covers(*said)) {
      refuse("{} cannot score {}. Its count is from {} to {}.", spelling(pool), *said, bounds.lowest, bounds.highest);
    }
  }
  thrown_ += said ? pool.count : 0;
  return said;
}

bool Roller::took_result(int throws, const Expression& dice, const Need& need, Sorter sorter, std::span<int> counts) {
  TypedFaces* typed = given();
  if (typed != nullptr && typed->next_is_saves() && is_to_harm(label_)) {
    refuse(R"("{}" is not a throw to save. Say how many succeed, as in "2 hits".)", label_);
  }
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
