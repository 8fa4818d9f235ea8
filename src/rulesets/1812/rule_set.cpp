// A DBA-style War of 1812, by Ben Pecson (MWAN #121, 2003).

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/1812/verbs.hpp"

namespace volley::war1812 {
namespace {

constexpr std::array topics = {&topic_of<ArmyTables>, &topic_of<StandTables>, &topic_of<FireTables>,
                               &topic_of<MeleeTables>};
constexpr std::array verbs = {&fire_verb,    &melee_verb,      &morale_verb, &orders_verb,
                              &weather_verb, &initiative_verb, &setup_verb};

}  // namespace

extern constexpr RuleSet rule_set = {.name = "1812",
                                     .title = "1812",
                                     .about = "a DBA-style War of 1812",
                                     .credit = "Ben Pecson, MWAN #121, 2003",
                                     .topics = topics,
                                     .verbs = verbs};

}  // namespace volley::war1812
