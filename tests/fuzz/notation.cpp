// Dice notation: a roll stays within its bounds, the standard spelling reads back, and small odds add up.

#include "fuzz.hpp"
#include "volley/dice/roller.hpp"
#include "volley/odds/distribution.hpp"

using namespace volley;

void try_input(std::string_view input) {
  const Expression expression(input);
  Generator generator = Generator::seeded(input.size());
  const std::int64_t total = Roller(generator).total("roll", expression, {}, {});
  expect(total >= expression.lowest() && total <= expression.highest());

  const Expression again(expression.text());
  generator = Generator::seeded(input.size());
  expect(Roller(generator).total("roll", again, {}, {}) == total);

  // The working changes no die, and shows only faces that its dice have.
  Working working;
  generator = Generator::seeded(input.size());
  expect(Roller(generator, &working).total("roll", expression, {}, {}) == total);
  expect(working.steps.back().reading == std::to_string(total));
  for (const Step& step : working.steps) {
    for (const Step::Face& face : step.faces) {
      expect(face.die.has(face.value));
    }
  }

  TypedFaces none;
  Budget budget;
  budget.spend(1.998e9);
  const Distribution odds = distribution_of(expression, none, budget);
  mpz_class sum;
  bool possible = false;
  for (const Distribution::Entry& entry : odds.entries) {
    sum += entry.weight;
    possible = possible || entry.value == total;
  }
  expect(possible && sum == odds.total);
}
