#include "volley/odds/weights.hpp"

namespace volley {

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
  if (last_scale_ == 1) {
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
