#include "volley/referee/rule_set.hpp"

namespace volley::powder {

extern constexpr RuleSet rule_set = {.name = "powder",
                                     .title = "Powder",
                                     .about = "a club's grand-tactical house sheet for Black Powder",
                                     .credit = "Blunders on the Danube blog, 2018"};

}  // namespace volley::powder
