#include "volley/referee/rule_set.hpp"

namespace volley::peninsula {

extern constexpr RuleSet rule_set = {.name = "peninsula",
                                     .title = "Peninsula",
                                     .about = "Spain 1809 campaign rules for Snappy Nappy",
                                     .credit = "Blunders on the Danube blog"};

}  // namespace volley::peninsula
