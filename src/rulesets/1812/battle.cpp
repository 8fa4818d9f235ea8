#include "rulesets/1812/battle.hpp"

#include <algorithm>
#include <utility>

namespace volley::war1812 {

void Battle::archive(Archive& a) {
  a("turn", turn)("phase", phase)("weather", weather)("attacker", attacker)("initiative", initiative);
  a("actions", actions)("ended", ended)("armies", armies)("stands", stands);
  if (a.loading()) {
    end_unseen_fights();
  }
}

std::vector<UnitName> Battle::names() const {
  std::vector<UnitName> all;
  all.reserve(stands.size() + count_of<Party>);
  for (const Stand& stand : stands) {
    all.push_back({stand.name, stand.short_name, number_of(stand)});
  }
  for (const Army& army : armies.values) {
    all.push_back({army.name, {}, static_cast<int>(all.size())});
  }
  return all;
}

std::optional<Party> Battle::army_numbered(int number) const {
  const int past = number - static_cast<int>(stands.size());
  return past < 0 ? std::nullopt : std::optional(static_cast<Party>(past));
}

std::optional<Party> Battle::army_named(std::string_view name) const {
  for (const Party army : all_of<Party>) {
    if (fold(armies[army].name) == fold(trim(name))) {
      return army;
    }
  }
  return std::nullopt;
}

Party Battle::acting() const {
  return phase == Phase::second_moves || phase == Phase::second_fires ? enemy_of(initiative) : initiative;
}

Strength Battle::strength(Party army) const {
  Strength counts;
  for (const Stand& stand : stands) {
    if (stand.army == army) {
      ++counts.stands;
      counts.lost += stand.fate == Fate::destroyed ? 1 : 0;
      counts.captured += stand.fate == Fate::captured ? 1 : 0;
    }
  }
  return counts;
}

Strength Battle::known_strength(Party army) const {
  Strength counts = strength(army);
  counts.stands -= static_cast<int>(
      std::ranges::count_if(stands, [&](const Stand& each) { return each.army == army && each.unseen(); }));
  return counts;
}

int Battle::figures(const Stand& stand) const {
  return stand.type == Troops::horse && stand.dismounted ? book().get<StandTables>().dismounted : stand.figures;
}

std::optional<int> Battle::gun_served_by(const Stand& crew) const {
  const auto found =
      std::ranges::find_if(stands, [&](const Stand& each) { return each.gun && each.gun->crew == number_of(crew); });
  return found == stands.end() ? std::nullopt : std::optional(number_of(*found));
}

const Stand* Battle::first_in(Plight plight) const {
  const auto found = std::ranges::find(stands, plight, &Stand::plight);
  return found == stands.end() ? nullptr : &*found;
}

bool Battle::owes_a_fight(const Stand& stand) const {
  if (stand.foe) {
    return !stand.turn.fought || !stands.at(*stand.foe).turn.fought;
  }
  return stand.in_view() && stand.turn.contact && !stand.turn.fought;
}

void Battle::start_turn() {
  turn = std::min(turn + 1, limits::repeats);
  phase = Phase::first_moves;
  actions.reset();
  for (Army& army : armies.values) {
    army.general_fell_last_turn = std::exchange(army.general_fell, false);
  }
  for (Stand& stand : stands) {
    stand.bombarded = stand.turn.shelled;
    stand.turn = {};
  }
}

void Battle::lock(Stand& one, Stand& other, int ties) {
  release(one);
  release(other);
  one.foe = number_of(other);
  other.foe = number_of(one);
  one.ties = other.ties = std::clamp(ties, 1, limits::figures);
}

void Battle::release(Stand& stand) {
  for (Stand* each : {stand.foe ? &stands.at(*stand.foe) : &stand, &stand}) {
    each->foe.reset();
    each->ties = 0;
    each->attacking = false;
    each->turn.may_fall_back = false;
  }
}

void Battle::leave_gun(const Stand& crew, Party holder) {
  if (const std::optional<int> served = gun_served_by(crew)) {
    Gun& gun = *stands[*served].gun;
    gun.crew.reset();
    gun.holder = holder;
    gun.cover = crew.cover;
  }
}

void Battle::lose_touch(const Stand& stand) {
  // Hand to hand is simultaneous, so one fight's result lets nobody off another.
  if (phase == Phase::melee || !stand.in_view()) {
    return;
  }
  for (Stand& each : stands) {
    each.turn.contact = each.turn.contact && each.army == stand.army;
  }
}

void Battle::take_off(Stand& stand, Fate fate) {
  const bool general_falls =
      stand.type == Troops::command && stand.fighting() && (fate == Fate::destroyed || fate == Fate::captured);
  lose_touch(stand);
  stand.fate = fate;
  if (!general_falls) {
    return;
  }
  armies[stand.army].general_fell = true;
  for (Stand& each : stands) {
    each.saw_general_fall = each.saw_general_fall || (each.army == stand.army && each.place != Place::reserve);
  }
}

void Battle::end_unseen_fights() {
  for (Stand& stand : stands) {
    if (stand.unseen()) {
      release(stand);
      stand.plight = Plight::none;
      stand.defeat.reset();
    }
  }
}

void Battle::reckon() {
  end_unseen_fights();
  for (Stand& stand : stands) {
    if (!stand.fighting()) {
      release(stand);
      stand.plight = Plight::none;
      stand.place = Place::table;
    }
    if (stand.plight != Plight::cornered) {
      stand.defeat.reset();
    }
    if (stand.gun && stand.gun->crew && !stands.at(*stand.gun->crew).fighting()) {
      leave_gun(stands[*stand.gun->crew], stand.gun->holder);
    }
  }
  turn = std::max(turn, phase == Phase::setup ? 0 : 1);
  if (!moving()) {
    actions.reset();
  }
  // Hand to hand is simultaneous, so there it is `next` that ends the game.
  ended = any_broken() && (ended || phase != Phase::melee);
}

}  // namespace volley::war1812
