#include "volley/referee/rule_set.hpp"

namespace volley::brigade {

extern constexpr RuleSet rule_set = {.name = "brigade",
                                     .title = "Brigade",
                                     .about = "a stage-of-battle brigade game",
                                     .credit = "Chris Engle, Experimental Games Group #10, 1990"};

}  // namespace volley::brigade
