#include "volley/referee/rule_set.hpp"

namespace volley::skirmish {

extern constexpr RuleSet rule_set = {.name = "skirmish",
                                     .title = "Skirmish",
                                     .about = "Quick Rules for Napoleonic Skirmish Games",
                                     .credit = "the Jackson Gamers' site, no author named"};

}  // namespace volley::skirmish
