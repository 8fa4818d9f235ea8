// Moves in a saved game.

#include "rulesets/1812/game/move.hpp"

#include <algorithm>

#include "rulesets/1812/game/report.hpp"
#include "rulesets/1812/game/telling.hpp"

namespace volley::war1812 {
namespace {

void spend_action(Battle& battle, SideId army, Dice& dice, Narrative& told) {
  dice.ruling("one-move");
  if (!battle.actions || battle.acting() != army) {
    return;
  }
  battle.actions = std::max(*battle.actions - 1, 0);
  if (battle.actions == 0) {
    told.routine("No actions left.").hint(R"(Type "next".)");
  } else {
    told.routine("{} left.", counted(*battle.actions, "action"));
  }
}

void move_stand(Battle& battle, UnitId id, const Move& move, Dice& dice) {
  Stand& stand = battle.units[id];
  const bool arrives = stand.place == Place::reserve;
  const Cover kept = move.drill && !arrives ? stand.cover : Cover::open;
  battle.give_ground(id);
  stand.come_into_view();
  stand.cover = move.cover.value_or(kept);
  stand.quick_used = stand.quick_used || move.quick;
  stand.dismounted = stand.has_horses() && move.dismounted.value_or(stand.dismounted);
  stand.turn.moved = true;
  stand.turn.contact = move.contact;
  stand.turn.rushing = stand.turn.rushing || move.rushing();
  if (const std::optional<UnitId> served = battle.gun_served_by(id)) {
    Gun& gun = *battle.units[*served].gun;
    gun.limbered = move.limbered.value_or(gun.limbered || arrives);
    dice.ruling("limbers");
  }
}

void tell_cover(const Battle& battle, const Move& move, Dice& dice, Narrative& told) {
  std::vector<UnitId> covered = move.stands;
  std::erase_if(covered, [&](UnitId id) { return battle.units[id].cover == Cover::open; });
  if (!move.cover && !covered.empty()) {
    const bool one = covered.size() == 1;
    dice.ruling("drill");
    told.routine("{} {} in cover.", stand_names(battle, covered), one ? "stays" : "stay");
    told.hint(R"(If not, type "set {} cover=open".)", one ? battle.units[covered[0]].short_name : "NAME");
  }
}

/// The game does not know how far the stand went, so it takes it to have gone as far forward as it could.
void estimate_move(DistanceLine& line, UnitId id, const Move& move, Inches inches) {
  if (move.contact && line.is_drawn()) {
    line.place(id, -line.enemy_front(id));
  } else {
    line.advance(id, inches);
  }
}

}  // namespace

Inches inches_left(Inches whole, int halves) { return whole * std::max(2 - halves, 0) / 2; }

void make_move(Battle& battle, const Move& move, Dice& dice, Narrative& told) {
  tell_arrivals(battle, move.stands, told);
  report_arrivals(battle, move.stands, told);
  const Inches whole = battle.tables().quadrant * (move.quick ? battle.tables().quick : 1);
  const Inches inches = inches_left(whole, move.halves);
  for (const UnitId id : move.stands) {
    move_stand(battle, id, move, dice);
    estimate_move(battle.distance_line, id, move, inches);
  }
  if (move.halves > 0) {
    dice.note("That takes {} of the {}\" move.", move.halves == 1 ? "half" : "all", whole);
  }
  if (!told.is_mute()) {
    told.routine("{} may move {}\"{}{}.", stand_names(battle, move.stands), inches, move.rushing() ? ", rushing" : "",
                 move.contact ? ", into contact" : "");
    tell_cover(battle, move, dice, told);
  }
  spend_action(battle, battle.side_of(move.stands[0]), dice, told);
}

void go_to_gun(Battle& battle, UnitId crew_id, UnitId owner_id, Dice& dice, Narrative& told) {
  Stand& crew = battle.units[crew_id];
  const Stand& owner = battle.units[owner_id];
  tell_arrivals(battle, {crew_id}, told);
  report_arrivals(battle, {crew_id}, told);
  crew.come_into_view();
  if (owner.gun->crew && battle.units[*owner.gun->crew].unseen()) {
    told.hide_working();
  }
  battle.man_gun(owner_id, crew_id);
  battle.give_ground(crew_id);
  battle.distance_line.advance(crew_id, battle.tables().base_depth);
  crew.cover = owner.gun->cover;
  crew.turn.moved = true;
  battle.reckon();
  if (crew_id == owner_id) {
    told.fact("{} is back at its gun.", crew.name);
  } else if (owner.unseen()) {
    const std::string& army = battle.side_name(owner.side());
    told.secret("{} now serves the gun of {}.", crew.name, owner.name).known_to(army);
    told.in_public("{} now serves a gun.", crew.name).known_to(army);
  } else {
    told.fact("{} now serves the gun of {}.", crew.name, owner.name);
  }
  spend_action(battle, crew.side(), dice, told);
}

}  // namespace volley::war1812
