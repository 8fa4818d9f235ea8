// A rear guard on the retreat from Moscow, by Jim Birdseye (The Courier #60, 1993).

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/retreat/combat_verbs.hpp"
#include "rulesets/retreat/fire.hpp"
#include "rulesets/retreat/game_verbs.hpp"
#include "rulesets/retreat/march.hpp"
#include "rulesets/retreat/melee.hpp"
#include "rulesets/retreat/orders.hpp"
#include "rulesets/retreat/retreat.hpp"
#include "rulesets/retreat/road_verbs.hpp"
#include "rulesets/retreat/tactics.hpp"

namespace volley::retreat {
namespace {

constexpr std::array topics = {&topic_of<FireTables>,
                               &topic_of<HitTables>,
                               &topic_of<MeleeTables>,
                               &topic_of<MoraleTables>,
                               &topic_of<MoveTables>,
                               &topic_of<FightTables>,
                               &topic_of<MarchTables>,
                               &topic_of<OrderTables>,
                               &topic_of<SearchTables>,
                               &topic_of<SuitTopic<Suit::clubs>>,
                               &topic_of<SuitTopic<Suit::diamonds>>,
                               &topic_of<SuitTopic<Suit::hearts>>,
                               &topic_of<SuitTopic<Suit::spades>>,
                               &topic_of<SuitTopic<Suit::jokers>>,
                               &topic_of<TacticsTables>};
constexpr std::array verbs = {
    &fire_verb,      &melee_verb,      &morale_verb,      &event_verb,       &orders_verb,      &search_verb,
    &move_verb,      &hit_verb,        &panic_verb,       &surprise_verb,    &brawl_verb,       &march_verb,
    &choose_verb,    &game_event_verb, &game_orders_verb, &game_search_verb, &abandon_verb,     &regroup_verb,
    &game_fire_verb, &load_verb,       &game_move_verb,   &game_melee_verb,  &game_morale_verb, &rally_verb,
    &next_verb,      &end_verb,        &auto_verb};

}  // namespace

}  // namespace volley::retreat

namespace volley {

extern constexpr RuleSet retreat_rules = {.name = "retreat",
                                          .title = "Retreat",
                                          .about = "a rear guard on the retreat from Moscow",
                                          .credit = "Jim Birdseye, The Courier #60, 1993",
                                          .topics = retreat::topics,
                                          .verbs = retreat::verbs,
                                          .make_game = retreat::Retreat::make,
                                          .has_deck = true,
                                          .simulation_words = retreat::simulation_words,
                                          .simulation = retreat::simulation};

}  // namespace volley
