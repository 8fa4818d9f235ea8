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
constexpr std::array verbs = {&fire_verb,
                              &melee_verb,
                              &morale_verb,
                              &event_verb,
                              &orders_verb,
                              &search_verb,
                              &move_verb,
                              &hit_verb,
                              &panic_verb,
                              &surprise_verb,
                              &brawl_verb,
                              &march_verb,
                              &choose_verb,
                              &cards_verb,
                              &abandon_verb,
                              &regroup_verb,
                              &reorder_verb,
                              &split_verb,
                              &rename_verb,
                              &load_verb,
                              &charge_verb,
                              &pass_verb,
                              &attach_verb,
                              &rally_verb,
                              &flee_verb,
                              &next_verb,
                              &end_verb,
                              &auto_verb,
                              &solo_verb_of<tactician>};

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
                                          .has_deck = true,
                                          .tactician = &retreat::tactician,
                                          .simulation_words = retreat::simulation_words,
                                          .simulation = retreat::simulation};

}  // namespace volley
