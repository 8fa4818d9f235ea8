// A rear guard on the retreat from Moscow, by Jim Birdseye (The Courier #60, 1993).

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/retreat/combat_verbs.hpp"
#include "rulesets/retreat/fire.hpp"
#include "rulesets/retreat/melee.hpp"
#include "rulesets/retreat/orders.hpp"
#include "rulesets/retreat/road_verbs.hpp"

namespace volley::retreat {
namespace {

constexpr std::array topics = {&topic_of<FireTables>,
                               &topic_of<HitTables>,
                               &topic_of<MeleeTables>,
                               &topic_of<MoraleTables>,
                               &topic_of<MoveTables>,
                               &topic_of<OrderTables>,
                               &topic_of<SearchTables>,
                               &topic_of<SuitTopic<Suit::clubs>>,
                               &topic_of<SuitTopic<Suit::diamonds>>,
                               &topic_of<SuitTopic<Suit::hearts>>,
                               &topic_of<SuitTopic<Suit::spades>>,
                               &topic_of<SuitTopic<Suit::jokers>>};
constexpr std::array verbs = {&fire_verb, &melee_verb, &morale_verb, &event_verb,    &orders_verb, &search_verb,
                              &move_verb, &hit_verb,   &panic_verb,  &surprise_verb, &brawl_verb};

}  // namespace

extern constexpr RuleSet rule_set = {.name = "retreat",
                                     .title = "Retreat",
                                     .about = "a rear guard on the retreat from Moscow",
                                     .credit = "Jim Birdseye, The Courier #60, 1993",
                                     .topics = topics,
                                     .verbs = verbs};

}  // namespace volley::retreat
