#pragma once

#include "rulesets/brigade/rules/act.hpp"
#include "rulesets/brigade/rules/throws.hpp"
#include "volley/referee/verb.hpp"

namespace volley::brigade {

// The words that describe a unit, which the verbs share.

/// The formations that can be ordered.
inline constexpr auto drills = named("line", "column", "square");
std::optional<Formation> read_drill(Words& words);

// With no game, the words give each unit's stage and formation.
Vocabulary& stage_words(Vocabulary& words);
Vocabulary& troop_words(Vocabulary& words);
Stage read_stage(Words& words);
Troops read_troops(Words& words, std::string_view name = {});
/// Forbids an act that has a dash in this stage.
void require(const Tables& tables, const Act& act, Stage stage);

/// "fresh line".
std::string described(const Troops& troops);
/// "b1 (fresh line)".
std::string with_name(const Troops& troops);

/// Whether a unit is named itself, and not only through its brigade, its side or a run.
bool is_named(const Words& words, UnitId unit);

}  // namespace volley::brigade
