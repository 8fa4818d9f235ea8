#include "odds/notation/arithmetic.hpp"

#include <algorithm>
#include <limits>

#include "odds/notation/cost.hpp"

namespace volley {
namespace {

using Entry = Distribution::Entry;

double count(const Distribution& odds) { return static_cast<double>(odds.entries.size()); }
double words_of_both(const Distribution& left, const Distribution& right) {
  return cost::words(cost::bits(left.total) + cost::bits(right.total));
}
double cost_of_pairs(const Distribution& left, const Distribution& right) {
  return count(left) * count(right) * cost::product(cost::words(left.total), cost::words(right.total));
}

void add_product(mpz_class& sum, const Entry& one, const Entry& other) {
  mpz_addmul(sum.get_mpz_t(), one.weight.get_mpz_t(), other.weight.get_mpz_t());
}

template <class Visit>
void for_pairs(const Term& sign, const Distribution& left, const Distribution& right, const Visit& visit) {
  for (const Entry& one : left.entries) {
    for (const Entry& other : right.entries) {
      visit(sign.apply(one.value, other.value), one, other);
    }
  }
}

/// For results too scattered to have a slot each.
Distribution by_sorting(const Term& sign, const Distribution& left, const Distribution& right, Budget& budget) {
  struct Pair {
    std::int64_t value;
    const Entry* one;
    const Entry* other;
  };
  const double pair_count = count(left) * count(right);
  budget.spend(pair_count * 5 * std::log2(pair_count));
  cost::make_room(budget, pair_count, words_of_both(left, right) + 6);
  std::vector<Pair> pairs;
  pairs.reserve(left.entries.size() * right.entries.size());
  for_pairs(sign, left, right,
            [&](std::int64_t value, const Entry& one, const Entry& other) { pairs.push_back({value, &one, &other}); });
  std::ranges::sort(pairs, {}, &Pair::value);
  Distribution result = {.total = left.total * right.total};
  for (const Pair& pair : pairs) {
    if (result.entries.empty() || result.entries.back().value != pair.value) {
      result.entries.push_back({pair.value, {}});
    }
    add_product(result.entries.back().weight, *pair.one, *pair.other);
  }
  return result;
}

Distribution by_pairs(const Term& sign, const Distribution& left, const Distribution& right, Budget& budget) {
  budget.spend(cost_of_pairs(left, right));
  std::int64_t lowest = std::numeric_limits<std::int64_t>::max();
  std::int64_t highest = std::numeric_limits<std::int64_t>::min();
  for_pairs(sign, left, right, [&](std::int64_t value, const Entry& /*one*/, const Entry& /*other*/) {
    lowest = std::min(lowest, value);
    highest = std::max(highest, value);
  });
  const std::uint64_t reach = static_cast<std::uint64_t>(highest) - static_cast<std::uint64_t>(lowest);
  if (static_cast<double>(reach) > 2 * count(left) * count(right)) {
    return by_sorting(sign, left, right, budget);
  }
  cost::make_room(budget, static_cast<double>(reach) + 1, words_of_both(left, right));
  std::vector<mpz_class> weights(reach + 1);
  for_pairs(sign, left, right, [&](std::int64_t value, const Entry& one, const Entry& other) {
    add_product(weights[value - lowest], one, other);
  });
  return from_weights(lowest, std::move(weights));
}

std::vector<mp_limb_t> packed(const Distribution& odds, std::size_t slot) {
  const std::int64_t lowest = odds.entries.front().value;
  std::vector<mp_limb_t> limbs((odds.entries.back().value - lowest + 1) * slot);
  for (const Entry& entry : odds.entries) {
    const mpz_srcptr weight = entry.weight.get_mpz_t();
    std::copy_n(mpz_limbs_read(weight), mpz_size(weight), &limbs[(entry.value - lowest) * slot]);
  }
  return limbs;
}

/// Kronecker substitution: with the weights as the digits of two huge numbers, one product adds up every pair.
Distribution by_packing(const Distribution& left, const Distribution& right) {
  const mpz_class total = left.total * right.total;
  const std::size_t slot = mpz_size(total.get_mpz_t());
  std::vector<mp_limb_t> longer = packed(left, slot);
  std::vector<mp_limb_t> shorter = packed(right, slot);
  if (longer.size() < shorter.size()) {
    longer.swap(shorter);
  }
  std::vector<mp_limb_t> product(longer.size() + shorter.size());
  mpn_mul(product.data(), longer.data(), static_cast<mp_size_t>(longer.size()), shorter.data(),
          static_cast<mp_size_t>(shorter.size()));
  std::vector<mpz_class> weights((product.size() / slot) - 1);
  for (std::size_t index = 0; index < weights.size(); ++index) {
    mpz_import(weights[index].get_mpz_t(), slot, -1, sizeof(mp_limb_t), 0, 0, &product[index * slot]);
  }
  return from_weights(left.entries.front().value + right.entries.front().value, std::move(weights));
}

/// One pass up both lists, with the weight of the right side that lies under each value on the left.
Distribution compared(Relation relation, const Distribution& left, const Distribution& right, Budget& budget) {
  budget.spend((count(left) + count(right)) * 2 * cost::product(cost::words(left.total), cost::words(right.total)));
  mpz_class under;
  mpz_class wins;
  mpz_class ties;
  auto other = right.entries.begin();
  for (const Entry& one : left.entries) {
    for (; other != right.entries.end() && other->value < one.value; ++other) {
      under += other->weight;
    }
    wins += one.weight * under;
    if (other != right.entries.end() && other->value == one.value) {
      add_product(ties, one, *other);
    }
  }
  std::vector<mpz_class> weights(2);
  weights[holds(relation, 1, 0) ? 1 : 0] += wins;
  weights[holds(relation, 0, 0) ? 1 : 0] += ties;
  weights[holds(relation, 0, 1) ? 1 : 0] += (left.total * right.total) - wins - ties;
  return from_weights(0, std::move(weights));
}

/// The greater is at most a value just when both are.
Distribution greater_of(const Distribution& left, const Distribution& right, Budget& budget) {
  budget.spend((count(left) + count(right)) * cost::product(cost::words(left.total), cost::words(right.total)));
  cost::make_room(budget, count(left) + count(right), words_of_both(left, right));
  Distribution greater;
  mpz_class left_so_far;
  mpz_class right_so_far;
  auto one = left.entries.begin();
  auto other = right.entries.begin();
  while (one != left.entries.end() || other != right.entries.end()) {
    const bool left_is_next = other == right.entries.end() || (one != left.entries.end() && one->value < other->value);
    const std::int64_t value = left_is_next ? one->value : other->value;
    if (one != left.entries.end() && one->value == value) {
      left_so_far += (one++)->weight;
    }
    if (!left_is_next) {
      right_so_far += (other++)->weight;
    }
    mpz_class at_most = left_so_far * right_so_far;
    if (at_most != greater.total) {
      greater.entries.push_back({value, at_most - greater.total});
      greater.total = std::move(at_most);
    }
  }
  return greater;
}

}  // namespace

Distribution certain(std::int64_t value) { return {{{value, 1}}, 1}; }

Distribution from_weights(std::int64_t lowest, std::vector<mpz_class> weights) {
  Distribution odds;
  odds.entries.reserve(weights.size());
  for (std::int64_t index = 0; index < std::ssize(weights); ++index) {
    if (weights[index] != 0) {
      odds.total += weights[index];
      odds.entries.push_back({lowest + index, std::move(weights[index])});
    }
  }
  return odds;
}

double extent(const Distribution& odds) {
  const auto highest = static_cast<std::uint64_t>(odds.entries.back().value);
  return static_cast<double>(highest - static_cast<std::uint64_t>(odds.entries.front().value)) + 1;
}

bool is_fair(const Distribution& die) { return die.total == count(die) && extent(die) == count(die); }

Distribution shifted(Distribution odds, std::int64_t by) {
  for (Entry& entry : odds.entries) {
    entry.value += by;
  }
  return odds;
}

Distribution negated(Distribution odds) {
  std::ranges::reverse(odds.entries);
  for (Entry& entry : odds.entries) {
    entry.value = -entry.value;
  }
  return odds;
}

Distribution sum_of(const Distribution& left, const Distribution& right, Budget& budget) {
  if (left.entries.empty() || right.entries.empty()) {
    return {};
  }
  const double words = words_of_both(left, right);
  const double packing = cost::product(extent(left) * words, extent(right) * words);
  if (cost_of_pairs(left, right) < packing + (100 * (extent(left) + extent(right)))) {
    return by_pairs({.kind = Term::Kind::add}, left, right, budget);
  }
  budget.spend(packing);
  cost::make_room(budget, extent(left) + extent(right), 6 * words);  // GMP's transform takes most of it
  return by_packing(left, right);
}

Distribution combined(const Term& sign, const Distribution& left, const Distribution& right, Budget& budget) {
  switch (sign.kind) {
    case Term::Kind::add:
      return sum_of(left, right, budget);
    case Term::Kind::subtract:
      cost::make_room(budget, count(right), cost::words(right.total));
      return sum_of(left, negated(right), budget);
    case Term::Kind::compare:
      return compared(sign.relation, left, right, budget);
    case Term::Kind::max:
      return greater_of(left, right, budget);
    case Term::Kind::min:
      cost::make_room(budget, count(left) + count(right), words_of_both(left, right));
      return negated(greater_of(negated(left), negated(right), budget));
    default:
      return by_pairs(sign, left, right, budget);
  }
}

}  // namespace volley
