// A DBA-style War of 1812, by Ben Pecson (MWAN #121, 2003). Two armies of stands move, shoot and fight by turns. Every
// shot and fight is one opposed throw, and an army breaks once it has lost over a third of its stands. Stands that are
// hidden or in reserve are the umpire's secret, and so is an army's size.

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/1812/game/state.hpp"
#include "rulesets/1812/rules/fire.hpp"
#include "rulesets/1812/rules/melee.hpp"
#include "rulesets/1812/solo/staff.hpp"
#include "rulesets/1812/solo/tactics.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "volley/game/roster_shape.hpp"
#include "volley/referee/solo_verbs.hpp"
#include "volley/solo/orders_typed.hpp"

namespace volley::war1812 {
namespace {

constexpr std::array topics = {&topic_of<ArmyTables>, &topic_of<StandTables>, &topic_of<FireTables>,
                               &topic_of<MeleeTables>, &topic_of<Tactics>};
constexpr std::array verbs = {
    &fire_verb,   &melee_verb, &morale_verb, &orders_verb, &weather_verb,   &initiative_verb,
    &setup_verb,  &next_verb,  &move_verb,   &choose_verb, &fall_back_verb, &breakthrough_verb,
    &recoil_verb, &crew_verb,  &hide_verb,   &reveal_verb, &auto_verb,      &solo_verb_of<tactician>};

/// Their entries of format 1 may name an unseen stand, say that there is one, or give an army's size.
constexpr auto unsafe_verbs = named("set", "morale", "orders", "setup", "crew", "fall-back", "breakthrough");

constexpr auto game_keys = named("weather", "attacker");
constexpr auto army_keys = named("short");
constexpr auto stand_keys = named("type", "figures", "weapon", "cover", "place", "shaman", "famous");
constexpr auto synonyms = std::to_array<RosterShape::Synonym>({{"", "stands", "count"},
                                                               {"type", "general", "command"},
                                                               {"type", "commander", "command"},
                                                               {"cover", "none", "open"}});
constexpr auto card_keys = named("type", "weapon", "figures", "shaman", "famous");
constexpr RosterShape roster_shape = {.sides = "army",
                                      .units = "stands",
                                      .unit_word = "stand",
                                      .units_word = "stands",
                                      .game_keys = game_keys,
                                      .side_keys = army_keys,
                                      .unit_keys = stand_keys,
                                      .synonyms = synonyms,
                                      .card = card_keys};

}  // namespace

}  // namespace volley::war1812

namespace volley {

extern constexpr RuleSet war1812_rules = {.name = "1812",
                                          .title = "1812",
                                          .about = "a DBA-style War of 1812",
                                          .credit = "Ben Pecson, MWAN #121, 2003",
                                          .topics = war1812::topics,
                                          .verbs = war1812::verbs,
                                          .make_game = war1812::Battle::make,
                                          .roster_shape = &war1812::roster_shape,
                                          .unsafe_in_format_1 = war1812::unsafe_verbs,
                                          .tactician = &war1812::tactician,
                                          .simulation_words = battle_words_of<war1812::tactician>,
                                          .simulation = battle_simulation_of<war1812::tactician>};

}  // namespace volley
