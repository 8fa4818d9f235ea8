#include "volley/odds/distribution.hpp"

#include "odds/notation/arithmetic.hpp"
#include "odds/notation/cost.hpp"
#include "odds/notation/pool.hpp"

namespace volley {
namespace {

/// 1 if the die meets the test, else 0, in lowest terms to keep its powers small.
Distribution scored(const Distribution& die, const FaceTest& test) {
  std::vector<mpz_class> weights(2);
  for (const auto& [face, weight] : die.entries) {
    weights[test.met_by(face) ? 1 : 0] += weight;
  }
  const mpz_class common = gcd(weights[0], weights[1]);
  return from_weights(0, {weights[0] / common, weights[1] / common});
}

/// The same test, for faces with their signs changed.
FaceTest mirrored(const FaceTest& test) {
  switch (test.relation) {
    case Relation::at_least:
      return {Relation::at_most, -test.number};
    case Relation::at_most:
      return {Relation::at_least, -test.number};
    case Relation::over:
      return {Relation::under, -test.number};
    case Relation::under:
      return {Relation::over, -test.number};
    case Relation::equal:
      break;
  }
  return {Relation::equal, -test.number};
}

Distribution lowest_of(std::vector<Alike> dice, const Pool& pool, Budget& budget) {
  for (Alike& alike : dice) {
    alike.die = negated(std::move(alike.die));
  }
  return pool.each ? highest_of(dice, pool.kept, mirrored(*pool.each), budget)
                   : negated(highest_of(dice, pool.kept, {}, budget));
}

Distribution odds_of(const Pool& pool, TypedFaces& typed, Budget& budget) {
  if (pool.count == 0) {
    return certain(0);
  }
  if (!pool.each && !pool.die.own && typed.left() == 0) {
    // A hopeless question is refused before even one die is worked out.
    budget.check_room(cost::bytes(static_cast<double>(pool.kept) * (pool.highest_die() - pool.lowest_die()), 1));
  }
  std::vector<Alike> dice = dice_of(pool, typed, budget);
  if (pool.kept == 0) {
    return certain(0);
  }
  if (pool.kept < pool.count) {
    return pool.keeps_highest ? highest_of(dice, pool.kept, pool.each, budget)
                              : lowest_of(std::move(dice), pool, budget);
  }
  Distribution sum;
  for (Alike& alike : dice) {
    if (pool.each) {
      alike.die = scored(alike.die, *pool.each);
    }
    sum = sum.entries.empty() ? sum_of(alike, budget) : sum_of(sum, sum_of(alike, budget), budget);
  }
  return sum;
}

bool keeps_all(const Pool& pool) { return pool.kept == pool.count; }

/// What one die adds to the pool of the first of `terms`. With each `then` that follows it, a die is 1 if it scores
/// every time, so the stages need no odds of their own. Those that are used are taken off `terms`.
Distribution one_die_through(std::span<const Term>& terms, Budget& budget) {
  const auto next_die = [&] {
    const Pool one = terms.front().pool.with_count(1);
    terms = terms.subspan(1);
    TypedFaces none;
    return odds_of(one, none, budget);
  };
  Distribution die = next_die();
  while (!terms.empty() && terms.front().kind == Term::Kind::then && keeps_all(terms.front().pool)) {
    die = combined({.kind = Term::Kind::multiply}, die, next_die(), budget);
  }
  return die;
}

/// Of the dice that `terms` begin with, given how many there are. Those that are used are taken off `terms`.
Distribution odds_of_dice(std::span<const Term>& terms, const Distribution& counts, TypedFaces& typed, Budget& budget) {
  const Pool& pool = terms.front().pool;
  const bool goes_on = terms.size() > 1 && terms[1].kind == Term::Kind::then;
  // While typed faces are left, all before them is certain, and so is the count.
  if (typed.left() == 0 && keeps_all(pool) && (goes_on || counts.entries.size() > 1)) {
    return sum_of_so_many(counts, one_die_through(terms, budget), budget);
  }
  terms = terms.subspan(1);
  const auto odds_with = [&](int count) { return odds_of(pool.with_count(count), typed, budget); };
  return counts.entries.size() == 1 ? odds_with(static_cast<int>(counts.entries.front().value))
                                    : over_counts(counts, odds_with, budget);
}

/// Each chance will be reduced to lowest terms and printed, which can cost more than finding it did.
void pay_for_printing(const Distribution& odds, Budget& budget) {
  const auto entries = static_cast<double>(odds.entries.size());
  const double words = cost::words(odds.total);
  budget.spend(entries * (400 + (260 * words) + (2.5 * cost::product(words, words))));
  budget.hold(entries * (250 + (60 * words)));
}

}  // namespace

Distribution distribution_of(const Expression& expression, TypedFaces& typed, Budget& budget) {
  const auto bytes = [](const Distribution& odds) {
    return cost::bytes(static_cast<double>(odds.entries.size()), cost::words(odds.total));
  };
  std::vector<Distribution> waiting;
  for (std::span<const Term> terms = expression.terms(); !terms.empty();) {
    const Term& term = terms.front();
    if (term.throws_dice()) {
      if (!term.takes_count()) {
        waiting.push_back(certain(term.pool.count));
        budget.hold(bytes(waiting.back()));
      }
      const double freed = bytes(waiting.back());
      waiting.back() = odds_of_dice(terms, waiting.back(), typed, budget);
      budget.hold(bytes(waiting.back()) - freed);
      continue;
    }
    terms = terms.subspan(1);
    if (term.kind == Term::Kind::number) {
      waiting.push_back(certain(term.number));
    } else if (term.kind == Term::Kind::negate) {
      waiting.back() = negated(std::move(waiting.back()));
      continue;
    } else {
      const Distribution right = std::move(waiting.back());
      waiting.pop_back();
      const double freed = bytes(waiting.back()) + bytes(right);
      waiting.back() = combined(term, waiting.back(), right, budget);
      budget.hold(-freed);
    }
    budget.hold(bytes(waiting.back()));
  }
  if (waiting.empty()) {
    return certain(0);
  }
  pay_for_printing(waiting.back(), budget);
  return std::move(waiting.back());
}

}  // namespace volley
