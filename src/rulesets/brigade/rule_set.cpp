// A brigade game of stages of battle, by Chris Engle (Experimental Games Group #10, 1990).

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/brigade/solo/staff.hpp"
#include "rulesets/brigade/solo/tactics.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"
#include "volley/game/roster_shape.hpp"
#include "volley/referee/solo_verbs.hpp"
#include "volley/solo/orders_typed.hpp"

namespace volley::brigade {
namespace {

constexpr std::array topics = {&topic_of<Tables>, &topic_of<Tactics>};
constexpr std::array verbs = {&orders_verb,
                              &move_verb,
                              &fire_verb,
                              &melee_verb,
                              &morale_verb,
                              &rally_verb,
                              &shift_verb,
                              &deploy_verb,
                              &next_verb,
                              &auto_verb_of<tactician>,
                              &solo_verb_of<tactician>};

constexpr auto game_keys = named("apart");
constexpr auto brigade_keys = named("short", "stage", "failures");
constexpr auto unit_keys = named("formation");
constexpr auto card_keys = named("formation", "level", "order");
constexpr RosterShape roster_shape = {.groups = "brigades",
                                      .units = "units",
                                      .group_word = "brigade",
                                      .game_keys = game_keys,
                                      .group_keys = brigade_keys,
                                      .unit_keys = unit_keys,
                                      .card = card_keys};

}  // namespace

}  // namespace volley::brigade

namespace volley {

extern constexpr RuleSet brigade_rules = {.name = "brigade",
                                          .title = "Brigade",
                                          .about = "a stage-of-battle brigade game",
                                          .credit = "Chris Engle, Experimental Games Group #10, 1990",
                                          .topics = brigade::topics,
                                          .verbs = brigade::verbs,
                                          .make_game = brigade::Battle::make,
                                          .roster_shape = &brigade::roster_shape,
                                          .tactician = &brigade::tactician,
                                          .simulation_words = battle_words_of<brigade::tactician>,
                                          .simulation = brigade::simulation};

}  // namespace volley
