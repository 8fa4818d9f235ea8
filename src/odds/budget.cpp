#include "volley/odds/budget.hpp"

#include "volley/core/refusal.hpp"

namespace volley {

void Budget::exhausted() {
  refuse(
      "These odds are past the limit for an exact answer (about two seconds and 500 MB). "
      "Estimate them with --times 100000 --tally instead of --odds.");
}

}  // namespace volley
