// Quick Rules for Napoleonic Skirmish Games, from the Jackson Gamers' site, which names no author.
//
// Two sides of a few squads each, with one figure to a man. In a turn each man shoots, moves or takes one action, such
// as reloading, and then those in contact fight hand to hand. A man tests his response against his endurance in order
// to move, and when he is shot at and missed. A side with nobody left on the table has lost.

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/skirmish/solo/staff.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "volley/game/roster_shape.hpp"
#include "volley/referee/solo_verbs.hpp"
#include "volley/solo/orders_typed.hpp"

namespace volley::skirmish {
namespace {

constexpr std::array topics = {&topic_of<MoveTables>, &topic_of<FireTables>,   &topic_of<MeleeTables>,
                               &topic_of<MenTables>,  &topic_of<MoraleTables>, &topic_of<TacticsTables>};
constexpr std::array verbs = {&fire_verb,
                              &melee_verb,
                              &morale_verb,
                              &orders_verb,
                              &move_verb,
                              &trait_verb,
                              &charge_verb,
                              &initiative_verb,
                              &reload_verb,
                              &fix_verb,
                              &unfix_verb,
                              &draw_verb,
                              &sheathe_verb,
                              &witness_verb,
                              &withdraw_verb,
                              &next_verb,
                              &auto_verb_of<tactician>,
                              &solo_verb_of<tactician>};

constexpr auto game_keys = named("apart");
constexpr auto squad_keys = named("short", "tactics", "cover", "bayonets", "weapon", "officer", "nco");
constexpr auto man_keys = named("rank", "weapon", "trait", "bayonet", "sword", "bugle");
constexpr auto leader_keys = named("officer", "nco");
constexpr auto synonyms = std::to_array<RosterShape::Synonym>({{"", "men", "count"},
                                                               {"", "figures", "count"},
                                                               {"", "role", "rank"},
                                                               {"rank", "soldier", "private"},
                                                               {"rank", "corporal", "nco"},
                                                               {"rank", "sergeant", "nco"},
                                                               {"rank", "ensign", "officer"},
                                                               {"rank", "lieutenant", "officer"},
                                                               {"rank", "captain", "officer"},
                                                               {"rank", "pte", "private"},
                                                               {"rank", "pvt", "private"},
                                                               {"rank", "rifleman", "private"},
                                                               {"rank", "cpl", "nco"},
                                                               {"rank", "sgt", "nco"},
                                                               {"rank", "lt", "officer"},
                                                               {"rank", "capt", "officer"},
                                                               {"weapon", "baker-rifle", "rifle"},
                                                               {"cover", "open", "none"}});
constexpr auto card_keys = named("rank", "trait", "weapon", "bayonet", "sword", "bugle", "endurance", "wounds");
constexpr RosterShape roster_shape = {.groups = "squads",
                                      .units = "men",
                                      .group_word = "squad",
                                      .unit_word = "man",
                                      .units_word = "men",
                                      .game_keys = game_keys,
                                      .group_keys = squad_keys,
                                      .unit_keys = man_keys,
                                      .synonyms = synonyms,
                                      .leaders = leader_keys,
                                      .card = card_keys};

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
                                           .roster_shape = &skirmish::roster_shape,
                                           .tactician = &skirmish::tactician,
                                           .simulation_words = battle_words_of<skirmish::tactician>,
                                           .simulation = battle_simulation_of<skirmish::tactician>};

}  // namespace volley
