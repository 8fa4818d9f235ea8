#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "volley/dice/dice.hpp"
#include "volley/dice/typed_faces.hpp"
#include "volley/odds/budget.hpp"
#include "volley/odds/distribution.hpp"

namespace volley {

/// The ways that one call to `Dice` can turn out.
struct Branches {
  std::vector<mpz_class> weights;
  mpz_class total = 1;
  /// What each way hands back to the rule: the same count of numbers for each.
  std::vector<std::int64_t> values;
  /// For `stages` and `repeat`, whose values are a state's number and the typed dice used.
  std::unique_ptr<StateSet> states;
  /// The weights already hold the chance of getting here.
  bool from_start = false;
};

/// Works out the branches of each kind of throw, using up typed dice first.
class Brancher {
 public:
  using Made = std::shared_ptr<const Branches>;

  Brancher(TypedFaces& typed, Budget& budget) : typed_(&typed), budget_(&budget) {}

  /// A total.
  Made total(const Expression& dice, int modifier, Dice::Sorter sorter);
  /// A count for each of `places`.
  Made handful(int throws, const Expression& dice, Dice::Sorter sorter, std::size_t places);
  /// Two totals.
  Made contest(const Dice::Hand& first, const Dice::Hand& second, FunctionRef<int(Dice::Totals)> judge);
  /// An index.
  Made draw(int among, Dice::Sorter sorter);
  /// One way only, with no values.
  Made aside(int throws, const Expression& dice);

 private:
  std::shared_ptr<const Distribution> distribution(const Expression& dice);
  std::vector<mpz_class> weights_by_place(const Expression& dice, Dice::Sorter sorter, std::size_t places);
  Made multinomial(int throws, std::vector<mpz_class> weights);

  TypedFaces* typed_;
  Budget* budget_;
  std::map<std::string, std::shared_ptr<const Distribution>> distributions_;
  std::map<std::pair<int, std::vector<mpz_class>>, Made> multinomials_;
};

}  // namespace volley
