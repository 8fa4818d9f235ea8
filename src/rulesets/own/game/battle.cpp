#include "rulesets/own/game/battle.hpp"

#include <algorithm>

namespace volley::own {
namespace {

/// Empty if the trait cannot hold it.
std::optional<int> value_held(const Trait& trait, const Held& held) {
  if (trait.sort != Sort::choice) {
    return held.word.empty() ? std::optional(std::clamp(held.number, trait.least, trait.most)) : std::nullopt;
  }
  const auto found = std::ranges::find(trait.options, held.word);
  return found == trait.options.end() ? std::nullopt : std::optional<int>(found - trait.options.begin());
}

/// `lacks` is told of each value that the rules have no place for.
Troops troops_holding(const std::vector<Held>& all, const Definition& game, FunctionRef<void(const Held&)> lacks) {
  Troops troops = game.fresh(0);
  for (const Held& held : all) {
    const std::optional<TraitId> id = game.trait_named(held.trait);
    const std::optional<int> value = id ? value_held(game.traits[*id], held) : std::nullopt;
    if (!value) {
      lacks(held);
    } else if (*id == type_trait) {
      troops = game.fresh(*value);
    } else {
      troops[*id] = *value;
    }
  }
  return troops;
}

}  // namespace

void Battle::refresh(Unit& unit) const {
  unit.now = troops_holding(unit.held, rules(), [&](const Held& held) {
    if (held.number != 0 || !held.word.empty()) {
      refuse(
          R"(These rules have no place for {}={}, which {} has. Keep that in the file, or first change it with "set".)",
          held.trait, held.word.empty() ? std::to_string(held.number) : held.word, unit.name);
    }
  });
  unit.is_out = rules().is_out(unit.now);
}

Troops Battle::as_mustered(const Unit& unit) const {
  std::vector<Held> began = unit.began;
  began[0] = unit.held[0];
  return troops_holding(began, rules(), [](const Held& /*held*/) {});
}

int Battle::changed(const Unit& unit, const Change& change) const {
  return rules().changed(unit.now[change.trait], as_mustered(unit)[change.trait], change);
}

void Battle::put(UnitId id, TraitId trait_id, int value) {
  Unit& unit = units[id];
  const Trait& trait = rules().traits[trait_id];
  if (trait_id == type_trait) {
    unit.held[0] = held_value(trait, value);
  } else {
    std::erase_if(unit.held, [&](const Held& held) { return held.trait == trait.name; });
    if (value != trait.usual[unit.now[type_trait]] || trait.is_needed) {
      unit.held.push_back(held_value(trait, value));
    }
  }
  refresh(unit);
}

std::vector<UnitId> Battle::in_play(SideId side) const {
  return units_where([&](UnitId id) { return side_of(id) == side && !units[id].is_out; });
}

std::vector<UnitId> Battle::units_by_group() const {
  std::vector<UnitId> all = units_where([](UnitId /*id*/) { return true; });
  std::ranges::stable_sort(all, {}, [&](UnitId id) { return units[id].group; });
  return all;
}

void Battle::tidy_debts() {
  for (Debt& debt : debts) {
    std::erase_if(debt.among, [&](UnitId id) { return units[id].is_out; });
  }
  std::erase_if(debts, [](const Debt& debt) { return debt.among.empty() || debt.points == 0; });
}

std::string Battle::moment() const {
  const Sequence& sequence = rules().sequence;
  if (turn > sequence.turns.value_or(turn)) {
    return formatted("after turn {}", *sequence.turns);
  }
  std::string text = formatted("turn {}", turn);
  text += sequence.sides_take_turns ? ", " + sides[to_play] : "";
  return phase.empty() ? text : formatted("{}, {}", text, spaced(phase));
}

bool Battle::is_time_for(const Procedure& verb) const {
  return verb.phases.empty() || std::ranges::count(verb.phases, phase) > 0;
}

}  // namespace volley::own
