#include "rulesets/brigade/verbs/words.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"

namespace volley::brigade {

std::optional<Formation> read_drill(Words& words) {
  const std::optional<std::size_t> drill = words.choice(drills);
  return drill ? from_name<Formation>(drills[*drill]) : std::nullopt;
}

Vocabulary& stage_words(Vocabulary& words) { return words.choice("stage", Stage::fresh); }

Vocabulary& troop_words(Vocabulary& words) { return stage_words(words.choice("formation", Formation::line)); }

Stage read_stage(Words& words) { return words.choice<Stage>().value_or(Stage::fresh); }

Troops read_troops(Words& words, std::string_view name) {
  return {.name = name, .stage = read_stage(words), .formation = words.choice<Formation>().value_or(Formation::line)};
}

void require(const Tables& tables, const Act& act, Stage stage) {
  if (!act.score(tables, stage)) {
    forbid("{}", act.dash(tables, stage));
  }
}

std::string described(const Troops& troops) {
  return formatted("{} {}", name_of(troops.stage), name_of(troops.formation));
}

std::string with_name(const Troops& troops) { return formatted("{} ({})", troops.name, described(troops)); }

bool is_named(const Words& words, UnitId unit) {
  return std::ranges::any_of(words.all, [unit](const Words::Typed& typed) {
    return typed.name != nullptr && typed.outright && typed.name->unit == unit;
  });
}

}  // namespace volley::brigade
