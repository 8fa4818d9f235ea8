#include "volley/odds/weights.hpp"

namespace volley {
namespace {

/// Without a call into GMP, since it is asked on every path.
bool is_one(const mpz_class& number) {
  return mpz_size(number.get_mpz_t()) == 1 && mpz_getlimbn(number.get_mpz_t(), 0) == 1;
}

}  // namespace

void Weights::add(std::size_t place, const mpz_class& part, const mpz_class& whole) {
  if (whole != last_whole_) {
    if (mpz_divisible_p(total.get_mpz_t(), whole.get_mpz_t()) == 0) {
      scale(whole / gcd(total, whole));
    }
    last_whole_ = whole;
    mpz_divexact(last_scale_.get_mpz_t(), total.get_mpz_t(), whole.get_mpz_t());
  }
  if (place >= parts.size()) {
    parts.resize(place + 1);
  }
  if (is_one(last_scale_)) {
    parts[place] += part;
  } else {
    mpz_addmul(parts[place].get_mpz_t(), part.get_mpz_t(), last_scale_.get_mpz_t());
  }
}

void Weights::scale(const mpz_class& growth) {
  total *= growth;
  last_scale_ *= growth;
  for (mpz_class& each : parts) {
    each *= growth;
  }
}

}  // namespace volley
