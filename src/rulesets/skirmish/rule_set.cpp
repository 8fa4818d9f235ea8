// Quick Rules for Napoleonic Skirmish Games, from the Jackson Gamers' site, which names no author.

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/skirmish/move.hpp"
#include "rulesets/skirmish/verbs.hpp"

namespace volley::skirmish {
namespace {

constexpr std::array topics = {&topic_of<MoveTables>, &topic_of<FireTables>, &topic_of<MeleeTables>,
                               &topic_of<MenTables>, &topic_of<MoraleTables>};
constexpr std::array verbs = {&fire_verb, &melee_verb, &morale_verb, &orders_verb, &move_verb, &trait_verb};

}  // namespace

extern constexpr RuleSet rule_set = {.name = "skirmish",
                                     .title = "Skirmish",
                                     .about = "Quick Rules for Napoleonic Skirmish Games",
                                     .credit = "the Jackson Gamers' site, no author named",
                                     .topics = topics,
                                     .verbs = verbs};

}  // namespace volley::skirmish
