// Plays any own game at random, from what its file declares.

#include "support/player.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "rulesets/own/game/battle.hpp"
#include "support/paths.hpp"

namespace volley::test {
namespace {

using own::Battle;

std::string some_words(const own::Definition& rules, const own::Procedure::Part& part, Generator& generator) {
  std::string words;
  for (own::TraitId id = 0; id < rules.traits.size(); ++id) {
    const own::Trait& trait = rules.traits[id];
    if (!part.reads[id] || !trait.is_word() || generator.below(4) > 0) {
      continue;
    }
    if (trait.sort == own::Sort::number) {
      words += formatted(" {}={}", trait.name, generator.below(3));
    } else {
      words += ' ' + (trait.sort == own::Sort::flag ? trait.name : one_of(generator, trait.options));
    }
  }
  return words;
}

std::string some_units(const Battle& game, SideId side, bool several, Generator& generator) {
  const std::vector<UnitId> units = generator.below(20) == 0 ? game.units_of(side) : game.in_play(side);
  const UnitId first = one_of(generator, units);
  const UnitId second = one_of(generator, units);
  const bool has_two = several && first != second;
  return game.units[first].typed() + (has_two ? ' ' + game.units[second].typed() : "");
}

std::string random_command(const Game& any, Generator& generator) {
  const auto& game = static_cast<const Battle&>(any);
  if (!game.overview().ending.empty()) {
    return "next";
  }
  if (!game.debts.empty() && generator.below(10) > 0) {
    const std::vector<Due> choices = game.due({});
    return one_of(generator, choices).command;
  }
  if (generator.below(5) == 0) {
    return "next";
  }
  const own::Procedure& verb = one_of(generator, game.rules().verbs);
  const SideId side = game.rules().sequence.sides_take_turns ? game.to_play : SideId{generator.below(2)};
  const bool several = generator.below(verb.parts[0].adds_up ? 2 : 6) == 0;
  std::string line = formatted("{} {}", verb.name, some_units(game, side, several, generator));
  line += verb.takes_range ? formatted(" {}", 1 + generator.below(game.rules().name == "hedgerow" ? 25 : 3)) : "";
  line += some_words(game.rules(), verb.parts[0], generator);
  if (verb.has_two_sides()) {
    const bool several_targets = verb.parts[1].adds_up && generator.below(2) == 0;
    line += " vs " + some_units(game, opponent_of(side), several_targets, generator);
    line += some_words(game.rules(), verb.parts[1], generator);
  }
  return verb.finishes() && generator.below(6) == 0 ? line + " --finish" : line;
}

void audit(const Game& earlier, const Game& later) {
  const auto& before = static_cast<const Battle&>(earlier);
  const auto& after = static_cast<const Battle&>(later);
  const own::Definition& rules = after.rules();
  bool is_sound = after.turn >= before.turn;
  for (const UnitId id : after.units.ids()) {
    const own::Unit& unit = after.units[id];
    is_sound = is_sound && unit.is_out == rules.is_out(unit.now) && (unit.is_out || !before.units[id].is_out);
    for (const own::TraitId track : rules.tracks(rules.traits.size())) {
      const int change = unit.now[track] - before.units[id].now[track];
      is_sound = is_sound && unit.now[track] >= 0 && (rules.traits[track].counts_down ? change <= 0 : change >= 0);
    }
  }
  CHECK(is_sound);
  CHECK(std::ranges::all_of(after.debts, [](const own::Debt& debt) { return debt.points != 0; }));
}

bool enter_each() noexcept {
  for (const std::string_view name : example_games) {
    enter({name, random_command, audit});
  }
  return true;
}

const bool entered = enter_each();

}  // namespace
}  // namespace volley::test
