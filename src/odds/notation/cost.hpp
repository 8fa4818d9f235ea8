#pragma once

#include <gmpxx.h>

#include <cmath>

#include "volley/odds/budget.hpp"

/// What work on big numbers costs, in the budget's steps. Sizes are in words of 64 bits, whatever the platform's own.
namespace volley::cost {

inline double bits(const mpz_class& number) {
  long exponent = 0;
  const double mantissa = mpz_get_d_2exp(&exponent, number.get_mpz_t());
  return number == 0 ? 0 : static_cast<double>(exponent) + std::log2(mantissa);
}

inline double words(double bits) { return 1 + std::floor(bits / 64); }
inline double words(const mpz_class& number) {
  return words(static_cast<double>(mpz_sizeinbase(number.get_mpz_t(), 2)));
}

/// One multiplication, added to a sum.
inline double product(double one, double other) {
  const double size = one + other;
  return 10 + (0.7 * std::fmin(one * other, size < 64 ? 1024 : 14 * size * std::log2(size)));
}

inline double bytes(double entries, double words) { return entries * (48 + (8 * words)); }

/// Pays for making a list of weights, and refuses one that would not fit.
inline void make_room(Budget& budget, double entries, double words) {
  budget.check_room(bytes(entries, words));
  budget.spend(entries * (70 + (4 * words)));
}

}  // namespace volley::cost
