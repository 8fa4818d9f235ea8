// A rear guard on the retreat from Moscow, by Jim Birdseye (The Courier #60, 1993).
//
// It is a game for one. The French column marches by two dice a turn, and a deck of cards says what it meets: weather,
// stragglers, orders or an enemy. A card may ask the player a question, halt the column, or open a fight, in which
// units of a few men spend chips to move, fire, load and charge. The French win by marching the distance or outlasting
// the deck, and lose when their morale breaks or no fit man is left.

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/retreat/rules/fire.hpp"
#include "rulesets/retreat/rules/melee.hpp"
#include "rulesets/retreat/rules/orders.hpp"
#include "rulesets/retreat/solo/staff.hpp"
#include "rulesets/retreat/solo/tactics.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "volley/game/roster_shape.hpp"
#include "volley/referee/solo_verbs.hpp"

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
constexpr Verb solo_verb = solo_verb_of<tactician>;
constexpr std::array verbs = {&fire_verb,   &melee_verb, &morale_verb,  &event_verb,    &orders_verb,  &search_verb,
                              &move_verb,   &hit_verb,   &panic_verb,   &surprise_verb, &brawl_verb,   &march_verb,
                              &choose_verb, &cards_verb, &abandon_verb, &regroup_verb,  &reorder_verb, &split_verb,
                              &rename_verb, &load_verb,  &charge_verb,  &pass_verb,     &attach_verb,  &rally_verb,
                              &flee_verb,   &next_verb,  &end_verb,     &auto_verb,     &solo_verb};

constexpr auto game_keys =
    named("wounded", "morale", "rounds-each", "stores.rounds", "stores.canister", "stores.shot", "stores.muskets",
          "stores.food", "stores.fodder", "stores.maps", "stores.kindling", "stores.coin", "fight.distance",
          "fight.regulars", "fight.cossacks", "fight.peasants", "fight.hussars", "fight.gunners", "fight.from",
          "fight.attacks", "fight.surprise", "fight.on-foot", "fight.muskets", "fight.run-at", "fight.turn-out");
constexpr auto unit_keys = named("short", "role", "mounted", "weapon", "pistols", "blade", "elite", "pullers", "room");
constexpr auto synonyms = std::to_array<RosterShape::Synonym>(
    {{"", "men", "count"}, {"", "figures", "count"}, {"blade", "sabre", "sword"}, {"blade", "axe", "sword"}});
constexpr auto card_keys =
    named("role", "fit", "wounded", "horses", "weapon", "pistols", "blade", "elite", "pullers", "room");
constexpr RosterShape roster_shape = {.units = "units",
                                      .game_keys = game_keys,
                                      .unit_keys = unit_keys,
                                      .synonyms = synonyms,
                                      .others = "carts",
                                      .key_of_others = "room",
                                      .card = card_keys};

}  // namespace

}  // namespace volley::retreat

namespace volley {

extern constexpr RuleSet retreat_rules = {.name = "retreat",
                                          .title = "Retreat",
                                          .about = "a rear guard on the retreat from Moscow",
                                          .credit = "Jim Birdseye, The Courier #60, 1993",
                                          .topics = retreat::topics,
                                          .verbs = retreat::verbs,
                                          .make_game = retreat::Campaign::make,
                                          .roster_shape = &retreat::roster_shape,
                                          .has_deck = true,
                                          .tactician = &retreat::tactician,
                                          .simulation_words = retreat::simulation_words,
                                          .simulation = retreat::simulation};

}  // namespace volley
