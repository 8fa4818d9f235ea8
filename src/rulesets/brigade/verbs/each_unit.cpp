#include "rulesets/brigade/verbs/each_unit.hpp"

#include <algorithm>
#include <map>

#include "rulesets/brigade/game/limits.hpp"
#include "rulesets/brigade/game/objections.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::brigade {

Objection UnitAct::objection(UnitId unit, bool forced) const {
  const std::optional<Act> cell = act(unit);
  return first_of({cell ? against_act(*battle, unit, *cell, troops(unit).stage, forced) : Objection(),
                   objection_of(*battle, unit, bar(unit))});
}

std::vector<UnitId> UnitAct::choose_units(Arguments& args) {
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
  for (const UnitId unit : units) {
    if (args.odds && objection(unit, false).untimely) {
      out_of_turn_.insert(unit);
    }
  }
  note_chosen(args, units);
  return units;
}

bool UnitAct::still_able(UnitId unit) const {
  const Objection found = objection(unit, false);
  return !battle->over() && (!found || (found.untimely && out_of_turn_.contains(unit)));
}

bool UnitAct::keeps_stages(const std::vector<UnitId>& units) const {
  std::map<GroupId, int> failures;
  for (const UnitId unit : units) {
    ++failures[battle->units[unit].group];
  }
  return std::ranges::all_of(failures, [&](const auto& each) {
    const std::optional<int> due = battle->next_save(each.first);
    return !due || battle->groups[each.first].failures + each.second < *due;
  });
}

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
  std::vector<std::string> in_stage;
  for (std::size_t place = 0; place < named.size(); ++place) {
    in_stage.push_back(named[place]->full);
    if (place + 1 == named.size() || stage_of(place + 1) != stage_of(place)) {
      std::ranges::copy(in_runs(std::exchange(in_stage, {})), std::back_inserter(names));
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

void ask_together(const Battle& battle, const std::vector<std::pair<UnitId, Opening>>& throws, Dice& dice) {
  std::map<std::string, std::vector<std::pair<UnitId, Opening>>> by_dice;
  for (const auto& each : throws) {
    if (!each.second.what.empty()) {
      by_dice[each.second.dice->text()].push_back(each);
    }
  }
  for (const auto& [text, alike] : by_dice) {
    std::vector<std::string> labels;
    std::vector<std::string> names;
    std::set<int> needs;
    for (const auto& [unit, opening] : alike) {
      labels.push_back(label(battle.troops(unit), opening.what, dice));
      names.push_back(battle.units[unit].handle());
      if (opening.need) {
        needs.insert(*opening.need);
      }
    }
    std::string need = needs.empty() ? "" : formatted(", need {}+", *needs.begin());
    need += needs.size() > 1 ? formatted(" to {}+", *needs.rbegin()) : "";
    const std::vector<std::string_view> views(labels.begin(), labels.end());
    dice.together(NameList(views), static_cast<int>(views.size()), R"("{}" by {} in turn{})", alike[0].second.what,
                  listed(in_runs(names)), need);
  }
}

}  // namespace volley::brigade
