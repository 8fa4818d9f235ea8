// The questions that cards put to the player.
#pragma once

#include <array>
#include <span>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

/// The two answers to a question, the one that means yes first. Not for `Ask::card`.
std::array<std::string_view, 2> answers_to(Ask ask);
/// Those that are open for the first question, which must exist. For a card, they are the cards left.
std::vector<std::string> open_answers(const Campaign& game);
/// The first question. Empty if there is none.
std::string question_of(const Campaign& game);
/// False where the answer that means yes is not open: a wounded man cannot be sent if there is none.
bool can_agree(const Campaign& game, Ask ask);
/// Settles the first question. Men to be detached come from the `named` units, or with none from the rear.
void answer(const Scene& scene, bool yes, std::span<const UnitId> named = {});

}  // namespace volley::retreat
