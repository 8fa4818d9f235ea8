#pragma once

#include <optional>
#include <string>

#include "rulesets/retreat/game/state.hpp"
#include "volley/referee/verb.hpp"

namespace volley::retreat {

extern const Verb fire_verb;
extern const Verb melee_verb;
extern const Verb morale_verb;
extern const Verb event_verb;
extern const Verb orders_verb;
extern const Verb search_verb;
extern const Verb move_verb;
extern const Verb hit_verb;
extern const Verb panic_verb;
extern const Verb surprise_verb;
extern const Verb brawl_verb;
extern const Verb march_verb;
extern const Verb choose_verb;
extern const Verb abandon_verb;
extern const Verb regroup_verb;
extern const Verb load_verb;
extern const Verb rally_verb;
extern const Verb flee_verb;
extern const Verb next_verb;
extern const Verb end_verb;
extern const Verb auto_verb;
extern const Verb charge_verb;
extern const Verb pass_verb;
extern const Verb attach_verb;
extern const Verb cards_verb;
extern const Verb reorder_verb;
extern const Verb split_verb;
extern const Verb rename_verb;

// `choose` can play a card or a search too, once it has made its own checks.

Action card_action(Campaign& game, std::optional<Card> card, const Arguments& args);
/// `typed` are the words that came with the answer.
Action chosen_search(Campaign& game, std::span<const std::string> typed, const Circumstances& circumstances);

}  // namespace volley::retreat
