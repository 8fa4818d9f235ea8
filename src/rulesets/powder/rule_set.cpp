// A club's grand-tactical changes and reference sheet for Black Powder (Blunders on the Danube blog, 2018).

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/powder/game/state.hpp"
#include "rulesets/powder/rules/hits.hpp"
#include "rulesets/powder/solo/staff.hpp"
#include "rulesets/powder/solo/tactics.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "volley/game/roster_shape.hpp"
#include "volley/referee/solo_verbs.hpp"
#include "volley/solo/orders_typed.hpp"

namespace volley::powder {
namespace {

constexpr std::array topics = {&topic_of<OrderTables>,   &topic_of<UnitTables>,  &topic_of<HitTables>,
                               &topic_of<FireTables>,    &topic_of<MeleeTables>, &topic_of<MoraleTables>,
                               &topic_of<VictoryTables>, &topic_of<Tactics>};
constexpr std::array verbs = {&orders_verb,
                              &fire_verb,
                              &melee_verb,
                              &morale_verb,
                              &form_verb,
                              &face_verb,
                              &charge_verb,
                              &rally_verb,
                              &next_verb,
                              &score_verb,
                              &end_verb,
                              &auto_verb_of<tactician>,
                              &solo_verb_of<tactician>};

constexpr auto game_keys = named("turns");
constexpr auto side_keys = named("nation");
constexpr auto division_keys = named("rating", "short");
constexpr auto unit_keys =
    named("short", "type", "weapon", "grade", "formation", "light", "horse", "shots", "attacks", "save", "stamina");
constexpr auto score_keys = named("save");
constexpr auto synonyms = std::to_array<RosterShape::Synonym>({{"", "arm", "type"},
                                                               {"type", "foot", "infantry"},
                                                               {"type", "line-infantry", "infantry"},
                                                               {"type", "light-infantry", "infantry"},
                                                               {"type", "heavy-cavalry", "cavalry"},
                                                               {"type", "light-cavalry", "cavalry", "light"},
                                                               {"type", "foot-artillery", "artillery"},
                                                               {"type", "horse-artillery", "artillery", "horse"},
                                                               {"nation", "france", "french"},
                                                               {"nation", "austrian", "other"},
                                                               {"nation", "british", "other"},
                                                               {"nation", "prussian", "other"},
                                                               {"nation", "spanish", "other"}});
constexpr auto card_keys =
    named("type", "weapon", "fast", "grade", "formation", "fire-dice", "attacks", "save", "stamina", "hits");
constexpr RosterShape roster_shape = {.sides = "side",
                                      .groups = "division",
                                      .units = "units",
                                      .group_word = "division",
                                      .game_keys = game_keys,
                                      .side_keys = side_keys,
                                      .group_keys = division_keys,
                                      .unit_keys = unit_keys,
                                      .overruled_keys = side_keys,
                                      .score_keys = score_keys,
                                      .synonyms = synonyms,
                                      .card = card_keys};

}  // namespace

}  // namespace volley::powder

namespace volley {

extern constexpr RuleSet powder_rules = {.name = "powder",
                                         .title = "Powder",
                                         .about = "a club's grand-tactical house sheet for Black Powder",
                                         .credit = "Blunders on the Danube blog, 2018",
                                         .topics = powder::topics,
                                         .verbs = powder::verbs,
                                         .make_game = powder::Battle::make,
                                         .roster_shape = &powder::roster_shape,
                                         .tactician = &powder::tactician,
                                         .simulation_words = battle_words_of<powder::tactician>,
                                         .simulation = battle_simulation_of<powder::tactician>};

}  // namespace volley
