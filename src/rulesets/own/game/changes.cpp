#include "rulesets/own/game/changes.hpp"

#include <algorithm>

#include "rulesets/own/game/objections.hpp"
#include "rulesets/own/rules/telling.hpp"

namespace volley::own {

void Changes::make(const Change& change, UnitId unit) {
  if (std::ranges::count(before_, unit, &std::pair<UnitId, Troops>::first) == 0) {
    before_.emplace_back(unit, game_->units[unit].now);
  }
  game_->put(unit, change.trait, game_->changed(game_->units[unit], change));
}

void Changes::make(const Change& change, std::span<const UnitId> units) {
  if (!change.is_chosen || units.size() == 1) {
    for (const UnitId unit : units) {
      make(change, unit);
    }
    return;
  }
  const Debt debt = {{units.begin(), units.end()}, game_->rules().traits[change.trait].name, change.amount};
  Debt* last = game_->debts.empty() ? nullptr : &game_->debts.back();
  if (last != nullptr && last->among == debt.among && last->trait == debt.trait) {
    last->points = std::clamp(last->points + debt.points, -most::number, most::number);
  } else {
    game_->debts.push_back(debt);
  }
}

void Changes::pay(UnitId unit, int points) {
  Debt& debt = game_->debts[0];
  const int amount = debt.points < 0 ? -points : points;
  debt.points -= amount;
  make({.trait = *game_->rules().trait_named(debt.trait), .amount = amount}, unit);
}

bool Changes::finish(Narrative& told) {
  for (game_->tidy_debts(); !game_->debts.empty() && game_->debts[0].among.size() == 1; game_->tidy_debts()) {
    pay(game_->debts[0].among[0], std::abs(game_->debts[0].points));
  }
  bool has_changed = false;
  for (const auto& [id, before] : before_) {
    const Unit& unit = game_->units[id];
    has_changed = has_changed || before != unit.now;
    told.fact("{}", changes_told(game_->rules(), unit.name, before, unit.now));
    if (unit.is_out && !game_->rules().is_out(before)) {
      told.decisive("{} is out.", unit.name).headline(Narrative::Weight::great, "{} is out", unit.name);
    }
  }
  if (!game_->debts.empty()) {
    told.routine("{}", choice_awaited(*game_)).hint("{}", what_may_be_typed(*game_));
  }
  return has_changed;
}

}  // namespace volley::own
