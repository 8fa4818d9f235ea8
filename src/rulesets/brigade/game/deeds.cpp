#include "rulesets/brigade/game/deeds.hpp"

#include "rulesets/brigade/game/move.hpp"
#include "rulesets/brigade/game/telling.hpp"

namespace volley::brigade {

Deeds::Deeds(Battle& battle, bool tells) : battle_(&battle) {
  if (tells) {
    notes_ = {std::make_shared<const Battle>(battle), Tale(battle)};
  }
}

void Deeds::note(UnitId unit, std::string_view did) {
  if (notes_) {
    notes_->story.add(battle_->units[unit].name, did);
  }
}

void Deeds::order(UnitId unit, Order order, Formation formation, bool passed, Dice& dice) {
  battle_->after_order(unit, order, formation, passed, dice);
  if (!notes_) {
    return;
  }
  if (passed) {
    notes_->tale.order(unit, order);
  }
  note(unit, tell_order(battle_->units[unit], order, passed));
}

void Deeds::rally(UnitId unit, bool passed, Dice& dice) {
  battle_->after_rally(unit, passed, dice);
  note(unit, passed ? "rallied" : "failed to rally");
}

void Deeds::check(UnitId unit, bool passed, Dice& dice) {
  if (!passed) {
    battle_->after_failed_check(unit, dice);
  }
  note(unit, passed ? "held" : "failed");
}

void Deeds::move(UnitId unit, const Move& typed, const Move& how, const MoveResult& result, Dice& dice) {
  enter_move(*battle_, unit, typed, how, result, dice);
  if (notes_) {
    notes_->tale.move(unit, how, result);
    note(unit, tell_march(how, result));
  }
}

void Deeds::shot(UnitId unit, UnitId target, const FireResult& result, Dice& dice) {
  battle_->after_fire(unit, target, result, dice);
  if (notes_) {
    notes_->tale.shot(unit, target);
    note(unit, tell_shot(battle_->units[target], result));
  }
}

void Deeds::melee(UnitId unit, UnitId target, const MeleeResult& result, Dice& dice) {
  battle_->after_melee(unit, target, result, dice);
  if (notes_) {
    notes_->tale.melee(unit, target);
    note(unit, tell_blows(battle_->units[target], result));
  }
}

void Deeds::pass_over(UnitId unit) { note(unit, "could no longer act"); }

void Deeds::tell(Narrative& told) {
  if (notes_) {
    told.routine("{}", notes_->story.text());
    tell_changes(*notes_->before, *battle_, told);
    told.add(notes_->tale.finish());
  }
}

}  // namespace volley::brigade
