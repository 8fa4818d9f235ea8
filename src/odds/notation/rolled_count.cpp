// A rolled number of dice: the odds for each number, weighted by the chance of it.

#include "odds/notation/arithmetic.hpp"
#include "odds/notation/cost.hpp"
#include "odds/notation/pool.hpp"

namespace volley {
namespace {

void scale(Distribution& odds, const mpz_class& factor, Budget& budget) {
  budget.spend(static_cast<double>(odds.entries.size()) * cost::product(cost::words(odds.total), cost::words(factor)));
  for (Distribution::Entry& entry : odds.entries) {
    entry.weight *= factor;
  }
  odds.total *= factor;
}

/// Two cases that exclude one another, with their weights over one denominator.
Distribution either(Distribution one, Distribution other, Budget& budget) {
  Distribution both = {.total = one.total + other.total};
  cost::make_room(budget, static_cast<double>(one.entries.size() + other.entries.size()), cost::words(both.total));
  both.entries.reserve(one.entries.size() + other.entries.size());
  auto next = other.entries.begin();
  for (Distribution::Entry& entry : one.entries) {
    for (; next != other.entries.end() && next->value < entry.value; ++next) {
      both.entries.push_back(std::move(*next));
    }
    if (next != other.entries.end() && next->value == entry.value) {
      entry.weight += next->weight;
      ++next;
    }
    both.entries.push_back(std::move(entry));
  }
  std::move(next, other.entries.end(), std::back_inserter(both.entries));
  return both;
}

}  // namespace

// Horner's rule, from the most dice down: each step adds one die to every case so far, and brings in the next case.
Distribution sum_of_so_many(const Distribution& counts, const Distribution& die, Budget& budget) {
  Distribution sum;
  mpz_class not_thrown = 1;  // the ways for the dice that the next case lacks to fall
  auto next = counts.entries.rbegin();
  for (std::int64_t count = next->value; next != counts.entries.rend(); --count) {
    sum = sum_of(sum, die, budget);
    if (next->value == count) {
      const mpz_class weight = next->weight * not_thrown;
      sum = either(std::move(sum), {{{0, weight}}, weight}, budget);
      ++next;
    }
    not_thrown *= die.total;
  }
  const auto fewest = static_cast<int>(counts.entries.front().value);
  return fewest == 0 ? sum : sum_of(sum, sum_of(Alike{die, fewest}, budget), budget);
}

Distribution over_counts(const Distribution& counts, FunctionRef<Distribution(int)> odds_with, Budget& budget) {
  Distribution cases;
  mpz_class common = 1;  // a multiple of every case's own total
  for (const auto& [count, weight] : counts.entries) {
    Distribution odds = odds_with(static_cast<int>(count));
    const mpz_class wider = lcm(common, odds.total);
    scale(cases, wider / common, budget);
    scale(odds, weight * (wider / odds.total), budget);
    cases = either(std::move(cases), std::move(odds), budget);
    common = wider;
  }
  return cases;
}

}  // namespace volley
