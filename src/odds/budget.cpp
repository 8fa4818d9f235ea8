#include "volley/odds/budget.hpp"

namespace volley {

void Budget::exhausted() { throw OverBudget(); }

}  // namespace volley
