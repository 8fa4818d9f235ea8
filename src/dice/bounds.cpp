#include "dice/bounds.hpp"

#include <algorithm>
#include <limits>
#include <numeric>
#include <vector>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

using Values = std::vector<std::int64_t>;

Bounds bounds_of_test(Relation relation, Bounds left, Bounds right) {
  const bool at_one_end = holds(relation, left.lowest, right.highest);
  const bool at_other_end = holds(relation, left.highest, right.lowest);
  const bool can_tie = left.lowest <= right.highest && right.lowest <= left.highest;
  return {at_one_end && at_other_end ? 1 : 0,
          at_one_end || at_other_end || (relation == Relation::equal && can_tie) ? 1 : 0};
}

bool overflows(const Term& sign, std::int64_t left, std::int64_t right) {
  std::int64_t result = 0;
  const bool wrapped = (sign.kind == Term::Kind::add && __builtin_add_overflow(left, right, &result)) ||
                       (sign.kind == Term::Kind::subtract && __builtin_sub_overflow(left, right, &result)) ||
                       (sign.kind == Term::Kind::multiply && __builtin_mul_overflow(left, right, &result));
  return wrapped || result == std::numeric_limits<std::int64_t>::min();
}

/// A lone D66, exploding die or die with its own faces has gaps between its values.
bool skips(const Pool& pool, std::int64_t value) {
  if (pool.kept != 1 || pool.each) {
    return false;
  }
  if (pool.digits > 1) {
    return std::to_string(value).find_first_not_of("123456") != std::string::npos;
  }
  if (pool.die.own) {
    return !pool.explodes && !pool.die.has(static_cast<int>(value));
  }
  return pool.explodes && value % pool.die.highest() == 0 && value < pool.highest_die();
}

Values values_of(const Pool& pool, Bounds bounds) {
  Values values;
  for (std::int64_t value = bounds.lowest; value <= bounds.highest; ++value) {
    if (!skips(pool, value)) {
      values.push_back(value);
    }
  }
  return values;
}

Values values_of(const Term& sign, const Values& left, const Values& right) {
  Values values;
  for (const std::int64_t one : left) {
    for (const std::int64_t other : right) {
      values.push_back(sign.apply(one, other));
    }
  }
  std::ranges::sort(values);
  values.erase(std::unique(values.begin(), values.end()), values.end());
  return values;
}

}  // namespace

Bounds bounds_of(const Pool& pool) {
  Bounds one = {pool.lowest_die(), pool.highest_die()};
  if (pool.each) {
    one = bounds_of_test(pool.each->relation, one, {pool.each->number, pool.each->number});
  }
  return {one.lowest * pool.kept, one.highest * pool.kept};
}

Bounds bounds_of(const Pool& pool, Bounds count) {
  const Bounds fewest = bounds_of(pool.with_count(static_cast<int>(count.lowest)));
  const Bounds most = bounds_of(pool.with_count(static_cast<int>(count.highest)));
  return {std::min(fewest.lowest, most.lowest), std::max(fewest.highest, most.highest)};
}

std::optional<Bounds> bounds_of(const Term& sign, Bounds left, Bounds right) {
  if (sign.kind == Term::Kind::compare) {
    return bounds_of_test(sign.relation, left, right);
  }
  Bounds result = {std::numeric_limits<std::int64_t>::max(), std::numeric_limits<std::int64_t>::min()};
  for (const std::int64_t one : {left.lowest, left.highest}) {
    // A quotient is greatest where the divisor is nearest to zero.
    for (const std::int64_t other : {right.lowest, right.highest, std::int64_t{-1}, std::int64_t{1}}) {
      if (!right.covers(other) || (other == 0 && sign.kind == Term::Kind::divide)) {
        continue;
      }
      if (overflows(sign, one, other)) {
        return std::nullopt;
      }
      const std::int64_t value = sign.apply(one, other);
      result = {std::min(result.lowest, value), std::max(result.highest, value)};
    }
  }
  return result;
}

Bounds bounds_of(std::span<const Term> terms) {
  std::vector<Bounds> waiting;
  for (const Term& term : terms) {
    if (term.kind == Term::Kind::number) {
      waiting.push_back({term.number, term.number});
    } else if (term.kind == Term::Kind::pool) {
      waiting.push_back(bounds_of(term.pool));
    } else if (term.takes_count()) {
      waiting.back() = bounds_of(term.pool, waiting.back());
    } else if (term.kind == Term::Kind::negate) {
      waiting.back() = {-waiting.back().highest, -waiting.back().lowest};
    } else {
      const Bounds right = waiting.back();
      waiting.pop_back();
      const std::optional<Bounds> joined = bounds_of(term, waiting.back(), right);
      if (!joined || (term.kind == Term::Kind::divide && right.covers(0))) {
        refuse("With these modifiers the dice could overflow, or divide by zero. Leave some out.");
      }
      waiting.back() = *joined;
    }
  }
  return waiting.back();
}

bool may_be_zero(std::span<const Term> terms, std::int64_t& effort) {
  const auto afford = [&](std::int64_t cost) { return (effort -= cost) >= 0; };
  std::vector<Values> waiting;
  for (const Term& term : terms) {
    if (term.kind == Term::Kind::number) {
      waiting.push_back({term.number});
    } else if (term.kind == Term::Kind::pool) {
      const Bounds bounds = bounds_of(term.pool);
      if (!afford(bounds.highest - bounds.lowest + 1)) {
        return true;
      }
      waiting.push_back(values_of(term.pool, bounds));
    } else if (term.takes_count()) {
      const Bounds bounds = bounds_of(term.pool, {waiting.back().front(), waiting.back().back()});
      if (!afford(bounds.highest - bounds.lowest + 1)) {
        return true;
      }
      waiting.back().resize(bounds.highest - bounds.lowest + 1);
      std::iota(waiting.back().begin(), waiting.back().end(), bounds.lowest);
    } else if (term.kind == Term::Kind::negate) {
      waiting.back() = values_of({.kind = Term::Kind::subtract}, {0}, waiting.back());
    } else {
      const Values right = std::move(waiting.back());
      waiting.pop_back();
      if (!afford(std::ssize(waiting.back()) * std::ssize(right))) {
        return true;
      }
      waiting.back() = values_of(term, waiting.back(), right);
    }
  }
  return std::ranges::find(waiting.back(), 0) != waiting.back().end();
}

}  // namespace volley
