#include "volley/referee/rule_set.hpp"

namespace volley::war1812 {

extern constexpr RuleSet rule_set = {
    .name = "1812", .title = "1812", .about = "a DBA-style War of 1812", .credit = "Ben Pecson, MWAN #121, 2003"};

}  // namespace volley::war1812
