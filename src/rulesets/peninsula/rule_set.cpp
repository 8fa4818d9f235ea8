// The umpire's rules for a one-day campaign in Spain, 1809, from the Blunders on the Danube blog. Many tables play at
// once, each its own turns, and no player sees beyond his own. The umpire keeps a real clock, carries the dispatches,
// knows where the guerrillas hide, and counts the losses. The battles themselves are fought with Snappy Nappy, a
// commercial book, so this game has no armies: its names are the tables, and the items on the umpire's desk.

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/peninsula/rules/guerrillas.hpp"
#include "rulesets/peninsula/verbs/verbs.hpp"

namespace volley::peninsula {
namespace {

constexpr std::array topics = {&topic_of<Ratings>, &topic_of<GuerrillaTables>, &topic_of<CampaignTables>};
constexpr std::array verbs = {&morale_verb,    &rating_verb, &ambush_verb,  &dispatch_verb,   &clock_verb,
                              &due_verb,       &next_verb,   &deliver_verb, &dispatches_verb, &hide_verb,
                              &recall_verb,    &occupy_verb, &vacate_verb,  &send_verb,       &token_verb,
                              &mountains_verb, &return_verb, &sail_verb,    &land_verb,       &divert_verb,
                              &lost_verb,      &fall_verb,   &end_verb,     &slip_verb,       &forward_verb};
// Entries that the first release saved for these say where troops are, or that a dispatch was sent.
constexpr auto once_public = named("dispatch", "next", "ambush", "recall", "occupy", "vacate", "send", "token",
                                   "mountains", "return", "sail", "land", "divert", "lost");

}  // namespace

}  // namespace volley::peninsula

namespace volley {

extern constexpr RuleSet peninsula_rules = {
    .name = "peninsula",
    .title = "Peninsula",
    .about = "Spain 1809 campaign rules for Snappy Nappy",
    .credit = "Blunders on the Danube blog",
    .topics = peninsula::topics,
    .verbs = peninsula::verbs,
    .lacking = "Fire, melee and movement are in Snappy Nappy, a commercial book, and not in these campaign rules.",
    .make_game = peninsula::Campaign::make,
    .has_units = false,
    .unsafe_in_format_1 = peninsula::once_public};

}  // namespace volley
