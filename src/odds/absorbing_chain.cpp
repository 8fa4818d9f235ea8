#include "volley/odds/absorbing_chain.hpp"

#include <set>
#include <utility>

#include "volley/core/refusal.hpp"

namespace volley {

// Takes the states out one by one, sending whatever led to each straight on to where it leads.
Moves chances_of_ends(std::vector<Moves> moves, Budget& budget) {
  const std::size_t start = moves.size();
  moves.push_back({{0, 1}});
  std::vector<std::set<std::size_t>> sources(moves.size());
  for (std::size_t from = 0; from < moves.size(); ++from) {
    for (const auto& move : moves[from]) {
      sources[move.first].insert(from);
    }
  }

  for (std::size_t state = 0; state < start; ++state) {
    Moves onward = std::exchange(moves[state], {});
    if (onward.empty()) {
      continue;
    }
    const auto again = onward.extract(state);
    if (onward.empty()) {
      refuse("With these words and tables this may never end, so it has no odds.");
    }
    const mpq_class leaves = again ? mpq_class(1 - again.mapped()) : mpq_class(1);
    for (const std::size_t from : sources[state]) {
      const auto arrives = moves[from].extract(state);
      if (!arrives) {
        continue;
      }
      const mpq_class through = arrives.mapped() / leaves;
      const auto limbs = static_cast<double>(mpz_size(through.get_den_mpz_t()));
      budget.spend(static_cast<double>(onward.size()) * (1000 + (limbs * (400 + (10 * limbs)))));
      for (const auto& [to, chance] : onward) {
        moves[from][to] += through * chance;
        sources[to].insert(from);
      }
    }
  }
  return std::move(moves[start]);
}

}  // namespace volley
