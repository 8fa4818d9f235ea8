// What each part of a turn does to the books. It keeps the referee's line of distances too, whoever plays.
#pragma once

#include "rulesets/skirmish/game/state.hpp"

namespace volley::skirmish {

/// Who is concerned in a shot.
struct Aim {
  UnitId firer{};
  UnitId target{};
  std::optional<UnitId> bystander{};
};

void record_shot(Skirmish& game, const Aim& aim, const FireResult& result, Dice& dice);
void record_response(Skirmish& game, UnitId id, bool passed);
/// `enemy` is the man whom he moves into contact with. With none, he is taken to go `inches` towards the other side.
void record_move(Skirmish& game, UnitId id, Inches inches, bool running, std::optional<UnitId> enemy);
void record_action(Skirmish& game, UnitId id, Drill action);
void record_melee(Skirmish& game, Pair pair, const MeleeResult& result, Dice& dice);
/// These men saw the first of the `fallen` officers die.
void record_witnesses(Skirmish& game, const std::vector<UnitId>& men);
void record_withdrawal(Skirmish& game, const std::vector<GroupId>& squads);

/// Rests the idle, undoes interrupted reloads and starts the next turn.
void end_turn(Skirmish& game, Dice& dice);

}  // namespace volley::skirmish
