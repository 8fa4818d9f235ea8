// The weights of a sum of n like dice are the coefficients of the nth power of one die's polynomial.
// The budget keeps a list of weights far shorter than the greatest `int`, which GMP takes on every system.

#include "odds/notation/arithmetic.hpp"
#include "odds/notation/cost.hpp"
#include "odds/notation/pool.hpp"

namespace volley {
namespace {

void add_multiple(mpz_class& sum, const mpz_class& number, int times) {
  (times < 0 ? mpz_submul_ui : mpz_addmul_ui)(sum.get_mpz_t(), number.get_mpz_t(), std::abs(times));
}

/// P = ((1 - x^s) / (1 - x))^n satisfies (1 - x)(1 - x^s) P' = n (1 - s x^(s-1) + (s-1) x^s) P, so each weight
/// follows from three earlier ones, however many sides there are. The upper half mirrors the lower.
std::vector<mpz_class> fair_power(int sides, int dice) {
  const int last = dice * (sides - 1);
  std::vector<mpz_class> ways(last + 1);
  ways[0] = 1;
  mpz_class sum;
  for (int pips = 1; pips <= last / 2; ++pips) {
    sum = ways[pips - 1] * (pips - 1 + dice);
    if (pips >= sides) {
      add_multiple(sum, ways[pips - sides], pips - sides - (dice * sides));
    }
    if (pips > sides) {
      add_multiple(sum, ways[pips - sides - 1], last + sides + 1 - pips);
    }
    mpz_divexact_ui(ways[pips].get_mpz_t(), sum.get_mpz_t(), pips);
  }
  for (int pips = (last / 2) + 1; pips <= last; ++pips) {
    ways[pips] = ways[last - pips];
  }
  return ways;
}

/// J. C. P. Miller's recurrence, from D P' = n D' P: each weight follows from one earlier weight a face.
std::vector<mpz_class> any_power(const Distribution& die, int dice) {
  const auto& [lowest, lowest_weight] = die.entries.front();
  std::vector<mpz_class> ways((dice * (die.entries.back().value - lowest)) + 1);
  mpz_pow_ui(ways[0].get_mpz_t(), lowest_weight.get_mpz_t(), dice);
  mpz_class sum;
  mpz_class factor;
  for (int pips = 1; pips < std::ssize(ways); ++pips) {
    sum = 0;
    for (auto face = die.entries.begin() + 1; face != die.entries.end() && face->value - lowest <= pips; ++face) {
      const auto step = static_cast<int>(face->value - lowest);
      factor = face->weight * (((dice + 1) * step) - pips);
      mpz_addmul(sum.get_mpz_t(), factor.get_mpz_t(), ways[pips - step].get_mpz_t());
    }
    factor = lowest_weight * pips;
    mpz_divexact(ways[pips].get_mpz_t(), sum.get_mpz_t(), factor.get_mpz_t());
  }
  return ways;
}

Distribution by_doubling(const Distribution& die, int dice, Budget& budget) {
  if (dice == 1) {
    return die;
  }
  const Distribution half = by_doubling(die, dice / 2, budget);
  Distribution even = sum_of(half, half, budget);
  return dice % 2 == 0 ? std::move(even) : sum_of(even, die, budget);
}

}  // namespace

Distribution sum_of(const Alike& dice, Budget& budget) {
  const Distribution& die = dice.die;
  // Own faces may lie so far apart that most totals between them cannot come up.
  constexpr double sparse = 100;
  if (extent(die) > sparse * static_cast<double>(die.entries.size())) {
    return by_doubling(die, dice.count, budget);
  }
  const std::int64_t lowest = die.entries.front().value * dice.count;
  const double length = ((extent(die) - 1) * dice.count) + 1;
  const double words = cost::words(cost::bits(die.total) * dice.count);
  cost::make_room(budget, length, words);
  if (dice.count == 1) {
    return die;
  }
  if (is_fair(die)) {
    budget.spend(length * 2 * cost::product(1, words));
    return from_weights(lowest, fair_power(static_cast<int>(die.entries.size()), dice.count));
  }
  const double recurrence =
      length * static_cast<double>(die.entries.size() + 1) * cost::product(cost::words(die.total), words);
  if (recurrence > 2 * cost::product(length * words / 2, length * words / 2)) {
    return by_doubling(die, dice.count, budget);
  }
  budget.spend(recurrence);
  return from_weights(lowest, any_power(die, dice.count));
}

}  // namespace volley
