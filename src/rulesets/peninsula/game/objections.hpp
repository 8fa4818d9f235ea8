#pragma once

#include "rulesets/peninsula/game/state.hpp"
#include "volley/words/arguments.hpp"

namespace volley::peninsula {

// What the state of a campaign forbids, where more than one verb or the list of what is due must ask.

Objection against_playing(const Campaign& campaign);
/// Dealing with an item at a `time` before it is `due`.
Objection against_early(const std::string& name, Minute due, Minute time);
/// Taking more guerrillas from a table than are free to go.
Objection against_taking(const Table& table, int guerrillas);
Objection against_inland(const Table& table);
/// There are no opposed landings, and gendarmes are French troops too.
Objection against_held_harbour(const Campaign& campaign, const Table& table, std::string cure = {});

}  // namespace volley::peninsula
