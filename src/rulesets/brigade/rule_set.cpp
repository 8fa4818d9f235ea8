// A brigade game of stages of battle, by Chris Engle (Experimental Games Group #10, 1990).

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/brigade/words.hpp"

namespace volley::brigade {
namespace {

constexpr std::array topics = {&topic_of<Tables>};
constexpr std::array verbs = {&orders_verb, &move_verb,  &fire_verb, &melee_verb,
                              &morale_verb, &rally_verb, &shift_verb};

}  // namespace

extern constexpr RuleSet rule_set = {.name = "brigade",
                                     .title = "Brigade",
                                     .about = "a stage-of-battle brigade game",
                                     .credit = "Chris Engle, Experimental Games Group #10, 1990",
                                     .topics = topics,
                                     .verbs = verbs};

}  // namespace volley::brigade
