// Quick Rules for Napoleonic Skirmish Games, from the Jackson Gamers' site, which names no author.

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/skirmish/verbs/verbs.hpp"

namespace volley::skirmish {
namespace {

constexpr std::array topics = {&topic_of<MoveTables>, &topic_of<FireTables>,   &topic_of<MeleeTables>,
                               &topic_of<MenTables>,  &topic_of<MoraleTables>, &topic_of<TacticsTables>};
constexpr std::array verbs = {&fire_verb,      &melee_verb,     &morale_verb,     &orders_verb,      &move_verb,
                              &trait_verb,     &play_fire_verb, &play_melee_verb, &play_morale_verb, &play_orders_verb,
                              &play_move_verb, &charge_verb,    &initiative_verb, &reload_verb,      &fix_verb,
                              &unfix_verb,     &draw_verb,      &sheathe_verb,    &witness_verb,     &withdraw_verb,
                              &next_verb,      &auto_verb};

}  // namespace

}  // namespace volley::skirmish

namespace volley {

extern constexpr RuleSet skirmish_rules = {.name = "skirmish",
                                           .title = "Skirmish",
                                           .about = "Quick Rules for Napoleonic Skirmish Games",
                                           .credit = "the Jackson Gamers' site, no author named",
                                           .topics = skirmish::topics,
                                           .verbs = skirmish::verbs,
                                           .make_game = skirmish::Skirmish::make,
                                           .simulation_words = skirmish::simulation_words,
                                           .simulation = skirmish::simulation};

}  // namespace volley
