// From the names typed to the men and squads meant.
#pragma once

#include "rulesets/skirmish/game/objections.hpp"
#include "volley/game/select.hpp"

namespace volley::skirmish {

/// The men who are to act. A squad stands for those of its men who have no `hindrance`, even with `--force`: forcing a
/// squad's late volley does not make its unloaded men shoot. Only if all are hindered are all forced.
///
/// Odds may be asked out of turn, for a man who is named or for men who are all hindered. Then only his absence, or
/// what is `lasting`, counts against him.
std::vector<UnitId> select_men(const Skirmish& game, Arguments& args, std::string_view what,
                               FunctionRef<Hindrance(UnitId)> hindrance, FunctionRef<Hindrance(UnitId)> lasting = {});
/// Whether a man is named himself, and not only through his squad, his side or a run.
bool is_named(Words& words, UnitId id);
/// Whether one of the names among the words was typed itself, and not as part of a side or a run.
bool is_outright(const Words& words, const Name& name);
/// For a heading: "french, Cooper".
std::string names_typed(Words& words);
/// Refuses a man, unless his squad is named too.
std::vector<GroupId> squads_named(const Skirmish& game, Words& words);
/// Refuses a man who would shoot at or charge himself, and objects to a friend.
void check_enemy(const Skirmish& game, Arguments& args, UnitId id, UnitId enemy);

}  // namespace volley::skirmish
