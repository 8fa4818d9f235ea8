#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <vector>

#include "volley/dice/roller.hpp"

namespace volley {
namespace {

/// The weight that each value should have.
using Shares = std::map<std::int64_t, int>;

Shares even(int first, int last) {
  Shares shares;
  for (int value = first; value <= last; ++value) {
    shares[value] = 1;
  }
  return shares;
}

/// Pearson's test, at a level that fair dice fail once in 1,000 seeds (Wilson and Hilferty's approximation).
void check_fair(const Shares& shares, FunctionRef<std::int64_t()> next) {
  constexpr int throws = 30'000;
  std::map<std::int64_t, int> seen;
  for (int count = 0; count < throws; ++count) {
    ++seen[next()];
  }
  double all = 0;
  for (const auto& [value, share] : shares) {
    all += share;
  }
  double chi_square = 0;
  for (const auto& [value, share] : shares) {
    const double expected = throws * share / all;
    chi_square += std::pow(seen[value] - expected, 2) / expected;
  }
  const auto freedom = static_cast<double>(shares.size() - 1);
  const double spread = 2 / (9 * freedom);
  CHECK(seen.size() == shares.size());
  CHECK(chi_square < freedom * std::pow(1 - spread + (3.09 * std::sqrt(spread)), 3));
}

}  // namespace

TEST_SUITE_BEGIN("fairness");

TEST_CASE("every kind of die is fair") {
  std::map<std::string, Shares> dice = {{"d%", even(1, 100)},
                                        {"dAv", {{2, 1}, {3, 2}, {4, 2}, {5, 1}}},
                                        {"(d1000000-1)/10000", even(0, 99)},
                                        {"d4r1", {{1, 1}, {2, 5}, {3, 5}, {4, 5}}}};
  for (const int sides : {2, 3, 4, 6, 8, 10, 12, 20}) {
    dice["d" + std::to_string(sides)] = even(1, sides);
  }
  for (int tens = 10; tens <= 60; tens += 10) {
    dice["d66"].merge(even(tens + 1, tens + 6));
  }
  Generator generator = Generator::seeded(1809);
  Roller roller(generator);
  for (const auto& die : dice) {
    CAPTURE(die.first);
    const Expression expression(die.first);
    check_fair(die.second, [&] { return roller.roll("die", expression); });
  }
}

TEST_CASE("cards are drawn fairly, and every order of a small deck is as likely") {
  Generator generator = Generator::seeded(1812);
  check_fair(even(0, 53), [&] { return generator.below(54); });
  check_fair(even(0, 119), [&] {
    int order = 0;
    for (int left = 5; left > 0; --left) {
      order = (order * left) + generator.below(left);
    }
    return order;
  });
}

// Worked out apart from the library, from the arithmetic of PCG XSH-RR 64/32 with its default stream.
TEST_CASE("a seed gives the same draws on every platform") {
  struct Known {
    std::uint64_t seed;
    int bound;
    std::vector<int> draws;
  };
  const std::vector<Known> known = {
      {0U, 6, {0, 5, 0, 2, 1, 5, 5, 5, 2, 4, 5, 3}},
      {42U, 6, {2, 5, 3, 3, 3, 4, 0, 5, 2, 3, 1, 1}},
      {1812U, 54, {49, 44, 35, 30, 38, 23, 8, 5}},
      {18446744073709551615U, 1000000, {879478, 271506, 954526, 256464}},
      {7U, 1500000000, {1201302492, 260530922, 811196712, 853405979, 430523812, 1180257700}}};
  for (const Known& each : known) {
    CAPTURE(each.seed);
    Generator generator = Generator::seeded(each.seed);
    for (const int draw : each.draws) {
      CHECK(generator.below(each.bound) == draw);
    }
  }
}

TEST_SUITE_END();

}  // namespace volley
