#include "volley/odds/absorbing_chain.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "odds/notation/cost.hpp"
#include "volley/core/refusal.hpp"

namespace volley {
namespace {

[[noreturn]] void refuse_endless() { refuse("With these words and tables this may never end, so it has no odds."); }

/// Each state after all the others that lead to it. Some are left out if any can be come back to by way of another.
std::vector<std::size_t> in_order(const std::vector<Moves>& moves) {
  std::vector<std::size_t> ways_in(moves.size());
  for (std::size_t from = 0; from < moves.size(); ++from) {
    for (const Move& move : moves[from]) {
      ways_in[move.to] += move.to == from ? 0 : 1;
    }
  }
  std::vector<std::size_t> order;
  if (ways_in[0] == 0) {
    order.push_back(0);
  }
  for (std::size_t done = 0; done < order.size(); ++done) {
    const std::size_t from = order[done];
    for (const Move& move : moves[from]) {
      if (move.to != from && --ways_in[move.to] == 0) {
        order.push_back(move.to);
      }
    }
  }
  return order;
}

/// Hands each state's chance on in turn, in whole numbers. A round that changes nothing is as if it were not thrown.
Weights passed_along(const std::vector<Moves>& moves, const std::vector<std::size_t>& order, Budget& budget) {
  Weights reached;
  reached.add(0, 1, 1);
  for (const std::size_t from : order) {
    if (moves[from].empty()) {
      continue;
    }
    mpz_class leaves;
    for (const Move& move : moves[from]) {
      if (move.to != from) {
        leaves += move.weight;
      }
    }
    if (leaves == 0) {
      refuse_endless();
    }
    mpz_class share = std::exchange(reached.parts[from], {});
    const mpz_class common = gcd(share, leaves);
    share /= common;
    const double words = cost::words(reached.total);
    const double each = cost::product(words, cost::words(leaves));
    budget.spend(each * static_cast<double>(moves[from].size() + 10));
    if (common != leaves) {
      budget.spend(each * static_cast<double>(reached.parts.size()));
      budget.check_room(cost::bytes(static_cast<double>(reached.parts.size()), words));
      reached.scale(leaves / common);
    }
    for (const Move& move : moves[from]) {
      if (move.to != from) {
        reached.parts.resize(std::max(reached.parts.size(), move.to + 1));
        mpz_addmul(reached.parts[move.to].get_mpz_t(), share.get_mpz_t(), move.weight.get_mpz_t());
      }
    }
  }
  return reached;
}

using Fractions = std::map<std::size_t, mpq_class>;

Fractions fractions_of(const Moves& moves, Budget& budget) {
  budget.spend(300 * static_cast<double>(moves.size()));
  mpz_class total;
  for (const Move& move : moves) {
    total += move.weight;
  }
  Fractions fractions;
  for (const Move& move : moves) {
    fractions.try_emplace(move.to, move.weight, total).first->second.canonicalize();
  }
  return fractions;
}

/// Takes the states out one by one, sending whatever led to each straight on to where it leads.
Fractions eliminated(std::vector<Fractions> moves, Budget& budget) {
  const std::size_t start = moves.size();
  moves.push_back({{0, 1}});
  std::vector<std::set<std::size_t>> sources(moves.size());
  for (std::size_t from = 0; from < moves.size(); ++from) {
    for (const auto& move : moves[from]) {
      sources[move.first].insert(from);
    }
  }

  for (std::size_t state = 0; state < start; ++state) {
    Fractions onward = std::exchange(moves[state], {});
    if (onward.empty()) {
      continue;
    }
    const auto again = onward.extract(state);
    if (onward.empty()) {
      refuse_endless();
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

}  // namespace

Weights chances_of_ends(const std::vector<Moves>& moves, Budget& budget) {
  if (const std::vector<std::size_t> order = in_order(moves); order.size() == moves.size()) {
    return passed_along(moves, order, budget);
  }
  std::vector<Fractions> fractions;
  fractions.reserve(moves.size());
  for (const Moves& onward : moves) {
    fractions.push_back(fractions_of(onward, budget));
  }
  Weights ends;
  for (const auto& [end, chance] : eliminated(std::move(fractions), budget)) {
    ends.add(end, chance.get_num(), chance.get_den());
  }
  return ends;
}

}  // namespace volley
