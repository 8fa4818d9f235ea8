#include "volley/odds/weights.hpp"

namespace volley {

void Weights::add(std::size_t place, const mpz_class& part, const mpz_class& whole) {
  if (whole != last_whole_) {
    if (mpz_divisible_p(total.get_mpz_t(), whole.get_mpz_t()) == 0) {
      const mpz_class growth = whole / gcd(total, whole);
      total *= growth;
      for (mpz_class& each : parts) {
        each *= growth;
      }
    }
    last_whole_ = whole;
    mpz_divexact(last_scale_.get_mpz_t(), total.get_mpz_t(), whole.get_mpz_t());
  }
  if (place >= parts.size()) {
    parts.resize(place + 1);
  }
  mpz_addmul(parts[place].get_mpz_t(), part.get_mpz_t(), last_scale_.get_mpz_t());
}

}  // namespace volley
