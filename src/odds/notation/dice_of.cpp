#include <map>

#include "odds/notation/arithmetic.hpp"
#include "odds/notation/cost.hpp"
#include "odds/notation/pool.hpp"

namespace volley {
namespace {

/// How far one die of a pool had got when the typed faces ran out.
struct Progress {
  enum class Awaits { nothing, first_throw, digits, later_throw };

  Awaits awaits = Awaits::nothing;
  int so_far = 0;
  /// How often it may explode after the throw that it awaits.
  int explosions = 0;
  /// Of a D66 or D666, how many are still to be thrown.
  int digits = 0;

  auto operator<=>(const Progress&) const = default;
};

using Awaits = Progress::Awaits;

Distribution one_throw(const Die& die, Budget& budget) {
  cost::make_room(budget, die.sides, 1);
  Distribution odds = {.total = die.sides};
  odds.entries.reserve(die.sides);
  for (int side = 0; side < die.sides; ++side) {
    if (odds.entries.empty() || odds.entries.back().value != die.face(side)) {
      odds.entries.push_back({die.face(side), 0});
    }
    ++odds.entries.back().weight;
  }
  return odds;
}

Distribution rerolled(Distribution die, const FaceTest& test) {
  mpz_class again;
  for (const auto& [face, weight] : die.entries) {
    if (test.met_by(face)) {
      again += weight;
    }
  }
  for (auto& [face, weight] : die.entries) {
    weight *= test.met_by(face) ? again : again + die.total;
  }
  die.total *= die.total;
  return die;
}

/// Lets the highest face of a first throw explode, up to `times`.
Distribution exploded(Distribution first, const Die& die, int times, Budget& budget) {
  if (times == 0) {
    return first;
  }
  cost::make_room(budget, 2.0 * die.sides * (times + 1), cost::words((times + 2) * std::log2(die.sides)));
  const Distribution later = one_throw(die, budget);
  mpz_class scale;  // the ways for the throws not yet made to fall
  mpz_ui_pow_ui(scale.get_mpz_t(), die.sides, times);
  first.total *= scale;
  for (Distribution::Entry& entry : first.entries) {
    entry.weight *= scale;
  }
  for (int round = 0; round < times; ++round) {
    const std::int64_t so_far = first.entries.back().value;
    scale = first.entries.back().weight / die.sides;
    first.entries.pop_back();
    for (const auto& [face, weight] : later.entries) {
      first.entries.push_back({so_far + face, weight * scale});
    }
  }
  return first;
}

Distribution odds_of(const Progress& progress, const Pool& pool, Budget& budget) {
  if (progress.awaits == Awaits::nothing) {
    return certain(progress.so_far);
  }
  Distribution die = one_throw(pool.die, budget);
  if (progress.awaits == Awaits::digits) {
    Distribution number = certain(progress.so_far);
    for (int digit = 0; digit < progress.digits; ++digit) {
      number = sum_of(combined({.kind = Term::Kind::multiply}, number, certain(10), budget), die, budget);
    }
    return number;
  }
  if (progress.awaits == Awaits::first_throw && pool.reroll) {
    cost::make_room(budget, pool.die.sides, 1);
    die = rerolled(std::move(die), *pool.reroll);
  }
  return shifted(exploded(std::move(die), pool.die, progress.explosions, budget), progress.so_far);
}

/// Follows the pool in the order in which it is thrown: the whole handful, its rerolls, each round of explosions.
std::vector<Progress> follow(const Pool& pool, TypedFaces& typed, const Progress& fresh) {
  const auto next = [&] { return typed.left() > 0 ? typed.take(pool.die) : std::nullopt; };
  const auto throw_onto = [&](int so_far, const Progress& otherwise) {
    const std::optional<int> face = next();
    return face ? Progress{.so_far = so_far + *face} : otherwise;
  };
  std::vector<Progress> dice(pool.count);
  for (Progress& die : dice) {
    die = throw_onto(0, fresh);
    for (int left = pool.digits - 1; left > 0 && die.awaits == Awaits::nothing; --left) {
      die = throw_onto(die.so_far * 10, {.awaits = Awaits::digits, .so_far = die.so_far, .digits = left});
    }
  }
  for (Progress& die : dice) {
    if (pool.reroll && die.awaits == Awaits::nothing && pool.reroll->met_by(die.so_far)) {
      die = throw_onto(0, {Awaits::later_throw, 0, fresh.explosions});
    }
  }
  for (int round = 1; round <= fresh.explosions; ++round) {
    for (Progress& die : dice) {
      if (die.awaits == Awaits::nothing && die.so_far == round * pool.die.highest()) {
        die = throw_onto(die.so_far, {Awaits::later_throw, die.so_far, fresh.explosions - round});
      }
    }
  }
  return dice;
}

}  // namespace

std::vector<Alike> dice_of(const Pool& pool, TypedFaces& typed, Budget& budget) {
  Progress fresh = {Awaits::first_throw, 0, pool.explodes ? limits::explosions : 0};
  if (pool.digits > 1) {
    fresh = {.awaits = Awaits::digits, .digits = pool.digits};
  }
  std::map<Progress, int> counts;
  if (typed.left() == 0) {
    counts[fresh] = pool.count;
  } else {
    budget.spend(100.0 * pool.count);
    for (const Progress& die : follow(pool, typed, fresh)) {
      ++counts[die];
    }
  }
  std::vector<Alike> dice;
  dice.reserve(counts.size());
  for (const auto& [progress, count] : counts) {
    dice.push_back({odds_of(progress, pool, budget), count});
  }
  return dice;
}

}  // namespace volley
