// How a `Roller` takes the player's own dice, and asks for more.

#include <algorithm>

#include "dice/bounds.hpp"
#include "dice/cursor.hpp"
#include "dice/need_text.hpp"
#include "dice/totals.hpp"
#include "volley/core/limits.hpp"
#include "volley/core/text.hpp"
#include "volley/dice/roller.hpp"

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

}  // namespace

MoreDice::MoreDice(std::string_view thrown_for, const Die& wanted, int how_many)
    : Refusal(Exit::more_dice, formatted("More dice are needed: {}. Add them to --dice, or add --roll-rest.",
                                         request_for(thrown_for, wanted, how_many))),
      die(wanted),
      count(how_many),
      request(request_for(thrown_for, wanted, how_many)),
      label(thrown_for) {}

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

}  // namespace volley
