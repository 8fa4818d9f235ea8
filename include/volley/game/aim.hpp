// Targets and ranges that need not be typed again. A verb that shoots calls `recall_target` first, and later
// `range_of_shot`; the referee then has the game remember the shot. Whatever moves a unit calls `forget_ranges`.
#pragma once

#include <optional>
#include <span>

#include "volley/game/game.hpp"
#include "volley/words/arguments.hpp"

namespace volley {

/// If no target is named, adds the last one of those who fire, and says so. Asks if there is none that they share.
void recall_target(const Game& game, Arguments& args);

/// From its positions, or as last measured. Empty if the game cannot know.
std::optional<Inches> known_range(const Game& game, const Name& unit, const Name& target);

/// The range typed, or else the one that the game knows for all the `firers`, which it then says. Asks if it has none.
Inches range_of_shot(const Game& game, Arguments& args, std::span<const UnitId> firers, const Name& target);
/// For a shot that has no range to remember.
void note_target(Arguments& args, std::span<const UnitId> firers, const Name& target);

/// The unit has moved, so nothing measured to it or its group holds any longer.
void forget_ranges(Game& game, UnitId moved);

}  // namespace volley
