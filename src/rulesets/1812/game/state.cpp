#include "rulesets/1812/game/state.hpp"

#include <algorithm>

#include "volley/game/aim.hpp"

namespace volley::war1812 {

SideId Battle::acting() const {
  return phase == Phase::second_moves || phase == Phase::second_fires ? opponent_of(initiative) : initiative;
}

Strength Battle::strength(SideId army, const View& view) const {
  Strength counts;
  for (const Stand& stand : units) {
    if (stand.side() == army && shows(stand, view)) {
      ++counts.stands;
      counts.lost += stand.fate == Fate::destroyed ? 1 : 0;
      counts.captured += stand.fate == Fate::captured ? 1 : 0;
    }
  }
  counts.stands = sides[army].supposed_stands.value_or(counts.stands);
  return counts;
}

Morale Battle::morale(SideId army, const View& view) const {
  Morale shown = morale_of(tables(), strength(army, view));
  if (!view.sees(side_name(army)) && !morale(army).broken()) {
    shown.breaks_at = std::max(shown.breaks_at, shown.losses + 1);
  }
  return shown;
}

std::optional<SideId> Battle::winner() const {
  if (!ended || morale(first_side).broken() == morale(second_side).broken()) {
    return std::nullopt;
  }
  return morale(first_side).broken() ? second_side : first_side;
}

int Battle::figures(UnitId id) const {
  const Stand& stand = units[id];
  return stand.type == Troops::horse && stand.dismounted ? book().get<StandTables>().dismounted : stand.figures;
}

std::optional<UnitId> Battle::gun_served_by(UnitId crew) const {
  const UnitId owner = units[crew].last_gun.value_or(crew);
  return units[owner].gun && units[owner].gun->crew == crew ? std::optional(owner) : std::nullopt;
}

std::optional<UnitId> Battle::crew_of(const Gun& gun, const View& view) const {
  return gun.crew && shows(units[*gun.crew], view) ? gun.crew : std::nullopt;
}

std::optional<UnitId> Battle::first_in(Plight plight) const {
  const std::vector<UnitId> found = units_where([&](UnitId id) { return units[id].plight == plight; });
  return found.empty() ? std::nullopt : std::optional(found[0]);
}

bool Battle::owes_a_fight(UnitId id) const {
  const Stand& stand = units[id];
  if (stand.foe) {
    return !stand.turn.fought || !units[*stand.foe].turn.fought;
  }
  return stand.in_view() && stand.turn.contact && !stand.turn.fought;
}

void Battle::lock(UnitId one, UnitId other, int ties) {
  release(one);
  release(other);
  units[one].foe = other;
  units[other].foe = one;
  units[one].ties = units[other].ties = std::clamp(ties, 1, limits::figures);
}

void Battle::release(UnitId id) {
  for (const UnitId each : {units[id].foe.value_or(id), id}) {
    Stand& stand = units[each];
    stand.foe.reset();
    stand.ties = 0;
    stand.attacking = false;
    stand.turn.may_fall_back = false;
  }
}

void Battle::leave_gun(UnitId crew, SideId holder) {
  if (const std::optional<UnitId> served = gun_served_by(crew)) {
    Gun& gun = *units[*served].gun;
    gun.crew.reset();
    gun.holder = holder;
    gun.cover = units[crew].cover;
  }
}

void Battle::man_gun(UnitId owner, std::optional<UnitId> crew) {
  Gun& gun = *units[owner].gun;
  if (gun.crew) {
    leave_gun(*gun.crew, gun.holder);
  }
  if (crew) {
    leave_gun(*crew, side_of(*crew));
    units[*crew].last_gun = owner;
    gun.crew = crew;
    gun.holder = side_of(*crew);
  }
}

void Battle::put(UnitId id, Place place) {
  units[id].place = place;
  if (units[id].unseen()) {
    sightings.forget(units[id].name);
  }
}

void Battle::give_ground(UnitId id) {
  Stand& stand = units[id];
  forget_ranges(*this, id);
  release(id);
  lose_touch(id);
  stand.turn.contact = stand.turn.may_pursue = stand.turn.may_break_through = false;
  stand.turn.against.reset();
  stand.cover = Cover::open;
  stand.plight = Plight::none;
  stand.defeat.reset();
}

void Battle::recoil(UnitId id) {
  give_ground(id);
  distance_line.fall_back(id, tables().base_depth);
}

void Battle::take_off(UnitId id, Fate fate) {
  Stand& stand = units[id];
  const bool general_falls =
      stand.type == Troops::command && stand.fighting() && (fate == Fate::destroyed || fate == Fate::captured);
  lose_touch(id);
  forget_ranges(*this, id);
  stand.fate = fate;
  if (!general_falls) {
    return;
  }
  sides[stand.side()].general_fell = true;
  for (Stand& each : units) {
    each.saw_general_fall = each.saw_general_fall || (each.side() == stand.side() && each.place != Place::reserve);
  }
}

void Battle::reckon() {
  end_unseen_fights();
  for (const UnitId id : units.ids()) {
    Stand& stand = units[id];
    if (stand.gone()) {
      release(id);
      stand.plight = Plight::none;
      stand.place = Place::table;
    }
    if (stand.plight != Plight::cornered) {
      stand.defeat.reset();
    }
    if (stand.gun && stand.gun->crew && units[*stand.gun->crew].gone()) {
      man_gun(id, std::nullopt);
    }
  }
  turn = std::max(turn, phase == Phase::setup ? 0 : 1);
  if (!moving()) {
    actions.reset();
  }
  // Hand to hand is simultaneous, so there it is `next` that ends the game.
  ended = any_broken() && (ended || phase != Phase::melee);
}

void Battle::forget_unseen(SideId army) {
  const bool is_broken = morale(army).broken();
  Strength shown = strength(army, {.players = true});
  while (!is_broken && morale_of(tables(), shown).broken()) {
    ++shown.stands;
  }
  sides[army].supposed_stands = shown.stands;
  for (Stand& stand : units) {
    if (stand.side() == army && stand.unseen()) {
      stand.fate = Fate::guarding;
    }
  }
  reckon();
}

void Battle::find_crews() {
  for (Stand& stand : units) {
    stand.last_gun.reset();
  }
  for (const UnitId id : units.ids()) {
    if (units[id].gun && units[id].gun->crew) {
      units[*units[id].gun->crew].last_gun = id;
    }
  }
}

void Battle::name_groups() {
  for (GroupBase& group : groups) {
    group.name = side_name(group.side);
  }
}

void Battle::lose_touch(UnitId id) {
  const Stand& stand = units[id];
  // Hand to hand is simultaneous, so one fight's result lets nobody off another.
  if (phase == Phase::melee || !stand.in_view()) {
    return;
  }
  for (Stand& each : units) {
    each.turn.contact = each.turn.contact && each.side() == stand.side();
    if (each.turn.against == id) {
      each.turn.against.reset();
    }
  }
}

void Battle::end_unseen_fights() {
  for (const UnitId id : units.ids()) {
    if (units[id].unseen()) {
      release(id);
      units[id].plight = Plight::none;
      units[id].defeat.reset();
    }
  }
}

}  // namespace volley::war1812
