// A rear guard on the retreat from Moscow, by Jim Birdseye (The Courier #60, 1993).

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/retreat/combat_verbs.hpp"
#include "rulesets/retreat/fire.hpp"
#include "rulesets/retreat/melee.hpp"

namespace volley::retreat {
namespace {

constexpr std::array topics = {&topic_of<FireTables>, &topic_of<HitTables>, &topic_of<MeleeTables>,
                               &topic_of<MoraleTables>};
constexpr std::array verbs = {&fire_verb, &melee_verb, &morale_verb, &hit_verb, &panic_verb};

}  // namespace

extern constexpr RuleSet rule_set = {.name = "retreat",
                                     .title = "Retreat",
                                     .about = "a rear guard on the retreat from Moscow",
                                     .credit = "Jim Birdseye, The Courier #60, 1993",
                                     .topics = topics,
                                     .verbs = verbs};

}  // namespace volley::retreat
