#pragma once

#include <gmpxx.h>

#include <cstddef>
#include <vector>

namespace volley {

/// Chances as whole numbers over one denominator. Nothing is reduced: that costs more than all the sums.
class Weights {
 public:
  /// Adds `part / whole` to a place, making it if it is new.
  void add(std::size_t place, const mpz_class& part, const mpz_class& whole);
  /// Multiplies the denominator and every part.
  void scale(const mpz_class& growth);

  std::vector<mpz_class> parts;
  mpz_class total = 1;

 private:
  // Paths that follow each other mostly share a denominator, so its ratio to ours is kept.
  mpz_class last_whole_ = 1;
  mpz_class last_scale_ = 1;
};

}  // namespace volley
