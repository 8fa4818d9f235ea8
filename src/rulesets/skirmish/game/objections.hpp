// What the state of a game forbids. The verbs, the referee's player and the list of what is due all ask here.
#pragma once

#include "rulesets/skirmish/game/state.hpp"
#include "volley/words/arguments.hpp"

namespace volley::skirmish {

/// What stops a man, to follow his name: "is not loaded". Empty if nothing does. Unlike an `Objection` it makes no
/// text, so a simulation can ask for it freely.
using Hindrance = std::string_view;

Hindrance absent(const Skirmish& game, UnitId id);
Hindrance cannot_shoot(const Skirmish& game, UnitId id);
Hindrance cannot_move(const Skirmish& game, UnitId id, bool running);
Hindrance cannot_act(const Skirmish& game, UnitId id, Drill action);
Hindrance cannot_attack(const Skirmish& game, UnitId id);

Objection objection_of(const Skirmish& game, UnitId id, Hindrance hindrance);
Objection against_absent(const Skirmish& game, UnitId id);
inline Objection against_playing(const Skirmish& game) { return {game.ending()}; }
/// The turn has gone past this phase, or would go on to it with witnesses awaited.
Objection against_phase(const Skirmish& game, Phase phase);
Objection against_friends(const Skirmish& game, UnitId one, UnitId other);
/// For two men on the table.
Objection against_fight(const Skirmish& game, Pair pair);
/// An officer has died, and the players have not said who saw it.
Objection witnesses_awaited(const Skirmish& game);

/// Raises `against_playing` and `against_phase`.
void check_phase(const Skirmish& game, Arguments& args, Phase phase);

inline constexpr const char* wait_for_next_turn = "Type \"next\" for a new turn.";

/// Those in contact with this man whom he has not fought this turn.
std::vector<UnitId> still_to_fight(const Skirmish& game, UnitId id);

}  // namespace volley::skirmish
