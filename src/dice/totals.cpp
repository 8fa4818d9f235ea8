#include "dice/totals.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

/// Whether so many dice can show `pips` more than their lowest faces do. Own faces may leave gaps.
bool can_make(const Die& die, int count, std::int64_t pips) {
  constexpr std::int64_t most_steps = 20'000'000;
  std::vector<int> faces = *die.own;
  faces.erase(std::unique(faces.begin(), faces.end()), faces.end());
  if (die.highest() - die.lowest() + 1 == std::ssize(faces)) {
    return true;
  }
  if (pips * std::ssize(faces) > most_steps) {
    refuse("A total of so many dice with these faces is too large to check. Type the faces.");
  }
  // The fewest dice off their lowest face that make each number.
  std::vector<int> fewest(pips + 1, count + 1);
  fewest[0] = 0;
  for (const int face : faces) {
    const int step = face - die.lowest();
    for (std::int64_t made = step; made <= pips; ++made) {
      fewest[made] = std::min(fewest[made], fewest[made - step] + 1);
    }
  }
  return fewest[pips] <= count;
}

}  // namespace

void check_total(const Die& die, int count, int total) {
  const std::int64_t lowest = std::int64_t{count} * die.lowest();
  const std::int64_t highest = std::int64_t{count} * die.highest();
  if (total < lowest || total > highest) {
    refuse("{}{} cannot come to {}. Their total is from {} to {}.", count, die.name(), total, lowest, highest);
  }
  if (die.own && !can_make(die, count, total - lowest)) {
    refuse("{}{} cannot come to {}. Add them up again, or type the faces.", count, die.name(), total);
  }
}

}  // namespace volley
