#include "rulesets/brigade/verbs/each_unit.hpp"

#include <algorithm>

#include "rulesets/brigade/game/limits.hpp"
#include "rulesets/brigade/game/objections.hpp"
#include "rulesets/brigade/game/telling.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::brigade {

Objection UnitAct::objection(UnitId unit, bool forced) const {
  const std::optional<Act> cell = act(unit);
  return first_of({cell ? against_act(*battle, unit, *cell, troops(unit).stage, forced) : Objection(),
                   objection_of(*battle, unit, bar(unit))});
}

std::vector<UnitId> UnitAct::choose_units(Arguments& args) const {
  if (!args.own.names().empty()) {
    args.forbid_unless_forced(against_playing(*battle));
  }
  std::vector<UnitId> units = select(
      args, "a unit or a brigade", [&](UnitId unit) { return objection(unit, args.force); },
      [&](UnitId unit) { return objection_to(battle->units[unit].name, std::string(needless(unit))); });
  if (!args.odds) {
    check_throws(*battle->tables, std::ssize(units) * throws_a_turn(*battle->tables),
                 "Name fewer units, or use fewer dice in the house rules.");
  }
  return units;
}

bool UnitAct::still_able(UnitId unit) const { return !battle->over() && !objection(unit, false); }

Troops UnitAct::thrower(UnitId unit) const {
  Troops found = troops(unit);
  if (const std::optional<Act> cell = act(unit)) {
    found.stage = cell->nearest(*battle->tables, found.stage);
  }
  return found;
}

std::string UnitAct::heading_for_all(Arguments& args) const {
  const std::vector<const Name*> named = names_apart(args.own);
  const auto stage_of = [&](std::size_t place) { return battle->groups[*named[place]->group].stage; };
  std::vector<std::string> names;
  for (std::size_t place = 0; place < named.size(); ++place) {
    names.push_back(named[place]->full);
    if (place + 1 == named.size() || stage_of(place + 1) != stage_of(place)) {
      names.back() += formatted(" ({})", name_of(stage_of(place)));
    }
  }
  return formatted("{}, {}", heading, listed(names));
}

void UnitAct::keep_values(const Record& record, std::vector<Value>& kept) const {
  for (std::size_t place = 0; place < record.fields.size(); ++place) {
    const Value& value = record.fields[place].value;
    if (place == kept.size()) {
      kept.push_back(value);
    } else {
      kept[place] = keep == Keep::least ? std::min(kept[place], value) : std::max(kept[place], value);
    }
  }
}

void UnitAct::tell(const Battle& before, const Story& story, Narrative& told) const {
  told.fact("{}", story.text());
  tell_changes(before, *battle, told);
  told.hint("{}", hint);
}

IdList<UnitId, UnitId> pair_off(const Battle& battle, Arguments& args, const std::vector<UnitId>& targets) {
  IdList<UnitId, UnitId> target_of = {std::vector<UnitId>(battle.units.size())};
  const std::vector<UnitId> units = units_named(args, args.own);
  // One brigade may face a larger one, but a lone unit must be told its target.
  const std::size_t named = units.size() == 1 ? targets.size() : args.other.names().size();
  if (!units.empty() && units.size() < named) {
    refuse("{} cannot attack {} at once. Name one target for each.", counted(std::ssize(units), "unit"), named);
  }
  for (std::size_t place = 0; place < units.size(); ++place) {
    const UnitId unit = units[place];
    const std::optional<UnitId> enemy = battle.units[unit].enemy;
    target_of[unit] = enemy && std::ranges::count(targets, *enemy) > 0 ? *enemy : targets[place % targets.size()];
    if (target_of[unit] == unit) {
      refuse("{} cannot attack itself. Name an enemy.", battle.units[unit].name);
    }
  }
  return target_of;
}

Bar bars_friend(const Battle& battle, UnitId unit, UnitId target) {
  return battle.side_of(unit) == battle.side_of(target) ? Bar{"is on the same side as its target", "Name an enemy."}
                                                        : Bar();
}

}  // namespace volley::brigade
