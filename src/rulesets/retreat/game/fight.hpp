// A fight in a saved game: its beginning and its end.
#pragma once

#include "rulesets/retreat/game/state.hpp"
#include "volley/core/record.hpp"

namespace volley::retreat {

/// Makes and names their units. If a fight is open already, they join it.
void open_fight(const Scene& scene, const Enemy& enemy);

/// How one side stands in the open fight.
struct Strength {
  int men = 0;
  /// Killed, dying or wounded.
  int down = 0;
  /// Those, and all the others of units that are not steady.
  int out = 0;
  int steady_units = 0;
};

Strength strength_of(const Campaign& game, bool french);

/// The result of a command that plays on in the fight.
struct Standing {
  bool won = false;
  int french_down = 0;
  int russians_down = 0;

  /// With only the men who have gone down since then.
  [[nodiscard]] Standing since(const Standing& before) const;
  void list(Record& record) const;
};

Standing standing_of(const Campaign& game);

/// Whether the French hold the field.
bool is_won(const Campaign& game);
/// One side has no steady unit left.
bool is_decided(const Campaign& game);

/// Settles morale, sends the wounded to the rear, and clears the Russians away.
void end_fight(const Scene& scene);

}  // namespace volley::retreat
