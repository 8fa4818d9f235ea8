#include "volley/odds/branches.hpp"

#include <initializer_list>

namespace volley {
namespace {

/// Gathers outcomes of one kind into one branch, which keeps the values of the first.
class Gatherer {
 public:
  explicit Gatherer(mpz_class total) { made_->total = std::move(total); }

  mpz_class& weight_of(std::int64_t kind, std::initializer_list<std::int64_t> values) {
    const auto [place, added] = places_.try_emplace(kind, made_->weights.size());
    return added ? add(values) : made_->weights[place->second];
  }

  mpz_class& add(std::initializer_list<std::int64_t> values) {
    made_->values.insert(made_->values.end(), values);
    return made_->weights.emplace_back();
  }

  Brancher::Made done() { return std::move(made_); }

 private:
  std::shared_ptr<Branches> made_ = std::make_shared<Branches>();
  std::map<std::int64_t, std::size_t> places_;
};

/// Adds a branch for each way of sharing `left` throws among the places from `place` on.
void share(const std::vector<mpz_class>& weights, std::size_t place, int left, const mpz_class& so_far,
           std::vector<std::int64_t>& counts, Branches& made) {
  std::size_t next = place + 1;
  while (next < weights.size() && weights[next] == 0) {
    ++next;
  }
  if (next == weights.size()) {
    counts[place] = left;
    mpz_class& weight = made.weights.emplace_back();
    mpz_pow_ui(weight.get_mpz_t(), weights[place].get_mpz_t(), left);
    weight *= so_far;
    made.values.insert(made.values.end(), counts.begin(), counts.end());
    return;
  }
  mpz_class weight = so_far;
  for (int here = 0; here <= left && weight != 0; ++here) {
    counts[place] = here;
    share(weights, next, left - here, weight, counts, made);
    weight = weight * weights[place] * (left - here) / (here + 1);
  }
}

/// Both handfuls thrown together.
Brancher::Made together(const Branches& first, const Branches& second, std::size_t places, Budget& budget) {
  const auto ways = static_cast<double>(first.weights.size() * second.weights.size());
  budget.spend(ways * 200);
  budget.hold(ways * 100);
  auto made = std::make_shared<Branches>();
  made->total = first.total * second.total;
  for (std::size_t one = 0; one < first.weights.size(); ++one) {
    for (std::size_t other = 0; other < second.weights.size(); ++other) {
      made->weights.emplace_back(first.weights[one] * second.weights[other]);
      for (std::size_t place = 0; place < places; ++place) {
        made->values.push_back(first.values[(one * places) + place] + second.values[(other * places) + place]);
      }
    }
  }
  return made;
}

}  // namespace

std::shared_ptr<const Distribution> Brancher::distribution(const Expression& dice) {
  const auto work_out = [&] { return std::make_shared<Distribution>(distribution_of(dice, *typed_, *budget_)); };
  if (typed_->left() > 0) {
    return work_out();
  }
  std::shared_ptr<const Distribution>& known = distributions_[dice.text()];
  if (!known) {
    known = work_out();
  }
  budget_->spend(static_cast<double>(known->entries.size()) * 30);
  return known;
}

Brancher::Made Brancher::total(const Expression& dice, int modifier, Dice::Sorter sorter) {
  const auto thrown = distribution(dice);
  Gatherer branches(thrown->total);
  for (const auto& [value, weight] : thrown->entries) {
    const std::int64_t sum = value + modifier;
    (sorter ? branches.weight_of(sorter(static_cast<int>(sum)), {sum}) : branches.add({sum})) += weight;
  }
  return branches.done();
}

Brancher::Made Brancher::contest(const Dice::Hand& first, const Dice::Hand& second,
                                 FunctionRef<int(Dice::Totals)> judge) {
  // As `Dice::roll` does, a count takes its modifiers on each die.
  const auto thrown = [&](const Dice::Hand& hand) {
    if (!hand.modifiers.items().empty() && hand.dice.counts_dice()) {
      return std::pair(distribution(hand.dice.easier_by(hand.modifiers)), 0);
    }
    return std::pair(distribution(hand.dice), hand.modifiers.total());
  };
  const auto [ones, added_to_one] = thrown(first);
  const auto [others, added_to_other] = thrown(second);
  budget_->spend(static_cast<double>(ones->entries.size() * others->entries.size()) * 40);
  Gatherer branches(ones->total * others->total);
  for (const Distribution::Entry& one : ones->entries) {
    for (const Distribution::Entry& other : others->entries) {
      const Dice::Totals totals = {static_cast<int>(one.value) + added_to_one,
                                   static_cast<int>(other.value) + added_to_other};
      mpz_class& weight = branches.weight_of(judge(totals), {totals.first, totals.second});
      mpz_addmul(weight.get_mpz_t(), one.weight.get_mpz_t(), other.weight.get_mpz_t());
    }
  }
  return branches.done();
}

Brancher::Made Brancher::draw(int among, Dice::Sorter sorter) {
  budget_->spend(among * 40.0);
  Gatherer branches(among);
  for (int index = 0; index < among; ++index) {
    ++branches.weight_of(sorter ? sorter(index) : index, {index});
  }
  return branches.done();
}

Brancher::Made Brancher::aside(int throws, const Expression& dice) {
  for (; throws > 0 && typed_->left() > 0 && dice.dice() > 0; --throws) {
    distribution(dice);
  }
  return multinomial(0, {1});
}

std::vector<mpz_class> Brancher::weights_by_place(const Expression& dice, Dice::Sorter sorter, std::size_t places) {
  std::vector<mpz_class> weights(places);
  const auto thrown = distribution(dice);
  for (const auto& [value, weight] : thrown->entries) {
    weights[sorter(static_cast<int>(value))] += weight;
  }
  return weights;
}

Brancher::Made Brancher::handful(int throws, const Expression& dice, Dice::Sorter sorter, std::size_t places) {
  Made typed;
  for (; throws > 0 && typed_->left() > 0; --throws) {
    const Made one = multinomial(1, weights_by_place(dice, sorter, places));
    typed = typed ? together(*typed, *one, places, *budget_) : one;
  }
  if (throws == 0) {
    return typed;
  }
  const Made rest = multinomial(throws, weights_by_place(dice, sorter, places));
  return typed ? together(*typed, *rest, places, *budget_) : rest;
}

Brancher::Made Brancher::multinomial(int throws, std::vector<mpz_class> weights) {
  auto [known, added] = multinomials_.try_emplace({throws, std::move(weights)});
  if (!added) {
    return known->second;
  }
  const std::vector<mpz_class>& each = known->first.second;
  auto made = std::make_shared<Branches>();
  mpz_class sum;
  double ways = 1;
  int possible = 0;
  for (const mpz_class& weight : each) {
    sum += weight;
    if (weight != 0 && possible++ > 0) {
      ways *= (throws + possible - 1.0) / (possible - 1);
    }
  }
  const double bytes = 64 + (8.0 * static_cast<double>(each.size())) +
                       (throws * static_cast<double>(mpz_sizeinbase(sum.get_mpz_t(), 2)) / 8);
  budget_->spend(ways * bytes * 3);
  budget_->hold(ways * bytes);
  mpz_pow_ui(made->total.get_mpz_t(), sum.get_mpz_t(), throws);
  std::vector<std::int64_t> counts(each.size());
  share(each, 0, throws, 1, counts, *made);
  return known->second = made;
}

}  // namespace volley
