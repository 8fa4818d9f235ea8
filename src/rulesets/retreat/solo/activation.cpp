// What one unit does when the referee plays it.

#include <algorithm>
#include <limits>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/fire.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/melee.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/report.hpp"
#include "rulesets/retreat/solo/player.hpp"
#include "rulesets/retreat/solo/tactics.hpp"

namespace volley::retreat {
namespace {

class Activation {
 public:
  Activation(const Scene& scene, Unit& unit)
      : scene_(scene),
        game_(scene.game),
        unit_(unit),
        tables_(scene.tables<TacticsTables>()),
        habits_(tables_.habits[unit.kit.is_gun() ? Troops::gunners : unit.troops]) {}

  Played play() {
    if (!unit_.french() && has_had_enough()) {
      break_contact(game_, unit_);
      unit_.action->heart = Heart::fled;
      unit_.action->chips = 0;
      scene_.routine("{} has had enough, and leaves.", unit_.name);
      return Played::left;
    }
    bool acted = unit_.routing() && rally_or_run();
    while (unit_.steady() && unit_.action->chips > 0 && spend_a_chip()) {
      acted = true;
    }
    return acted ? Played::acted : Played::idle;
  }

 private:
  [[nodiscard]] bool has_had_enough() const {
    const Strength side = strength_of(game_, false);
    return side.out * 100 >= side.men * habits_.leaves_at;
  }

  bool rally_or_run() {
    if (unit_.action->moves > 0) {
      return false;
    }
    const auto shelters = [&](const Unit& other) {
      return other.french() == unit_.french() && other.steady() && (other.officer() || lead_of(other) > lead_of(unit_));
    };
    if (std::ranges::any_of(game_.units, shelters)) {
      rally(scene_, unit_);
      return true;
    }
    scene_.dice.section("{} routs on", unit_.name);
    const int inches = throw_move_for(game_, unit_, {}, scene_.dice);
    make_move(game_, unit_, -inches);
    const Unit* foe = nearest_foe(game_, unit_);
    const bool gone = foe != nullptr && gap_between(unit_, *foe) >= tables_.out_of_sight;
    unit_.action->heart = gone ? Heart::fled : Heart::routing;
    scene_.routine("{} routs {}\"{}.", unit_.name, inches, gone ? ", out of sight" : "");
    if (gone) {
      scene_.story("{} runs out of sight.", unit_.name);
    }
    return true;
  }

  [[nodiscard]] bool advances() const {
    const Fight& fight = *game_.fight;
    if (unit_.french()) {
      return habits_.advances && (!fight.attacked || fight.turn > tables_.french_stand);
    }
    return habits_.advances || fight.attacked;
  }

  bool spend_a_chip() {
    if (const std::optional<UnitId> contact = unit_.action->contact) {
      close_with(game_.units[*contact]);
      return true;
    }
    Unit* foe = nearest_foe(game_, unit_);
    if (foe == nullptr) {
      return false;
    }
    const int gap = gap_between(unit_, *foe);
    const Weapon weapon = usual_weapon(game_, unit_);
    const bool armed = has_ammunition(game_, unit_, weapon) && unit_.body.men.able() > 0;
    const bool in_range =
        armed && gap <= habits_.fires_within && scene_.tables<FireTables>().bands[weapon].reaches(gap);
    const bool rushes = would_surrender(game_, unit_);
    if (in_range && !rushes && !foe->action->contact && !why_not_fire(game_, unit_, weapon)) {
      fire_on(*foe, weapon);
      return true;
    }
    const bool mobile = !unit_.kit.is_gun() && unit_.body.men.fit() > 0 && !why_not_move(unit_);
    if (mobile && (rushes || gap <= habits_.charges_within || (!armed && advances()))) {
      move_on(*foe, true);
      return true;
    }
    if (armed && unit_.action->loading > 0) {
      load(scene_, unit_);
      return true;
    }
    if (mobile && !in_range && advances()) {
      move_on(*foe, false);
      return true;
    }
    return false;
  }

  void move_on(Unit& foe, bool charges) {
    const int close = scene_.tables<FightTables>().close;
    const int gap = gap_between(unit_, foe);
    scene_.dice.section("{} moves on {}, {}\" off", unit_.name, foe.name, gap);
    const int thrown = throw_move_for(game_, unit_, {}, scene_.dice);
    const int inches = std::clamp(gap - (charges ? 0 : close + 1), 0, thrown);
    make_move(game_, unit_, 0);
    const int from = unit_.action->position;
    move_to(game_, unit_, foe.action->position > from ? from + inches : from - inches);
    unit_.action->placed = unit_.action->placed && foe.action->placed;
    if (charges && gap - inches <= close) {
      scene_.routine("{} charges {}\" into {}.", unit_.name, gap, foe.name);
      close_with(foe);
    } else {
      scene_.routine("{} moves {}\" towards {}, to {}\".", unit_.name, inches, foe.name, gap - inches);
    }
  }

  void close_with(Unit& foe) {
    if (would_surrender(game_, unit_)) {
      accept_surrender(scene_, unit_);
      return;
    }
    const Charge charge = charge_of(game_, unit_, foe);
    if (!charge.charging) {
      scene_.routine("{} fights on with {}.", unit_.name, foe.name);
    }
    settle_charge(scene_, unit_, foe, charge, fight_units(scene_.game.book(), charge, scene_.dice));
  }

  /// Canister goes on through the nearest units, until it has covered as many men as it usually does.
  void fire_on(Unit& foe, Weapon weapon) {
    const int range = gap_between(unit_, foe);
    Shot shot = aim(game_, unit_, weapon, range, foe);
    discharge(scene_, unit_, shot);
    shoot_at(foe, shot);
    int exposed = weapon == Weapon::canister ? scene_.tables<FireTables>().usual_men[weapon] - shot.men : 0;
    for (auto other = game_.units.begin(); exposed > 0 && other != game_.units.end(); ++other) {
      if (&*other != &foe && other->french() != unit_.french() && other->steady() && !other->action->contact &&
          gap_between(unit_, *other) == range) {
        shot.men = std::min(exposed, other->body.men.size());
        exposed -= shot.men;
        shoot_at(*other, shot);
      }
    }
    check_attack(scene_);
  }

  void shoot_at(Unit& foe, const Shot& shot) {
    scene_.dice.section("{} fires at {}, {}\"", unit_.name, foe.name, shot.range);
    const FireResult result = fire_at(scene_.game.book(), shot, target_of(game_, foe), scene_.dice);
    if (scene_.telling()) {
      scene_.routine("{} fires at {}, {}\" off. {}", unit_.name, foe.name, shot.range,
                     tell_casualties(result.casualties));
      report_shot(scene_, unit_, foe, shot, result);
    }
    suffer(scene_, foe, result);
  }

  const Scene& scene_;
  Campaign& game_;
  Unit& unit_;
  const TacticsTables& tables_;
  const TacticsTables::Habits& habits_;
};

}  // namespace

Unit* nearest_foe(Campaign& game, const Unit& unit) {
  // Officers and the unarmed keep behind the rest, and a unit already in a melee is left to those who are fighting it.
  constexpr int behind = 100'000;
  constexpr int taken = 3;
  Unit* nearest = nullptr;
  int least = std::numeric_limits<int>::max();
  int ties = 0;
  const int place = index_of(game.id_of(unit));
  for (Unit& foe : game.units) {
    if (foe.french() == unit.french() || !foe.steady()) {
      continue;
    }
    const int gap =
        gap_between(unit, foe) + (foe.officer() || foe.kit.unarmed() ? behind : 0) + (foe.action->contact ? taken : 0);
    if (gap < least) {
      nearest = &foe;
      least = gap;
      ties = 1;
    } else if (gap == least) {
      // Units side by side share out foes who are equally near.
      ++ties;
      nearest = place % ties == 0 ? &foe : nearest;
    }
  }
  return nearest;
}

Played activate(const Scene& scene, Unit& unit) {
  if (!unit.present() || unit.action->chips == 0 || unit.action->played) {
    return Played::idle;
  }
  unit.action->played = true;
  return Activation(scene, unit).play();
}

}  // namespace volley::retreat
