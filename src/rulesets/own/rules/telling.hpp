// An outcome in words, and as result fields.
#pragma once

#include <array>
#include <string>

#include "rulesets/own/rules/resolve.hpp"

namespace volley::own {

/// What to call each side in a sentence: "the target", "Blue line".
using Parties = std::array<std::string, 2>;

Parties parties_of(const Procedure& verb);

/// Its fields and results, as sentences. It may be empty.
std::string results_told(const Situation& situation, const Outcome& outcome, const Parties& parties);
/// Whether it has a result in words, which may be one that moves a unit on the table.
bool has_word_result(const Procedure& verb, const Outcome& outcome);

/// "Blue line: men from 12 to 9." Empty if nothing differs but that the unit is out.
std::string changes_told(const Definition& game, const std::string& who, const Troops& before, const Troops& after);

/// A fight until a side is out has the field `out`, in place of those of one round.
bool ends_in_out(const Situation& situation);
Value out_value(const Procedure& verb, std::array<bool, 2> is_out);
void list_fields(const Situation& situation, const Outcome& outcome, Record& record);

}  // namespace volley::own
