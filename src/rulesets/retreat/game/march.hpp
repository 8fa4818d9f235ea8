// A turn on the road.
#pragma once

#include <optional>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

/// What slows the column on good ground.
Modifiers pace_of(const MarchTables& tables, const Campaign& game);
bool lacks_pullers(const Campaign& game);
bool stragglers_walk(const Campaign& game);

/// Orders to keep up leave the gun's crew to mend its wheel while the column goes on.
bool is_halted(const Campaign& game);

struct Marched {
  int turns = 0;
  int inches = 0;
  /// Whether or not it has been named yet.
  bool card_due = false;
  std::optional<Event> event{};
};

/// One turn, added to `marched`. `card` is the player's own, should one fall due.
void march_turn(const Scene& scene, const Modifiers& ground, std::optional<Card> card, Marched& marched);

/// Queues a halt, or finishes it at once if it takes no time.
void halt_for(const Scene& scene, Halt::Reason reason, const Errand& errand);

}  // namespace volley::retreat
