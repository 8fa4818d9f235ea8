#include "rulesets/brigade/solo/sight.hpp"

#include <limits>

namespace volley::brigade {
namespace {

constexpr Inches any_range = std::numeric_limits<Inches>::max();
/// Not 0, which is the distance of every unit that is level with a melee.
constexpr Inches no_range = -1;

bool is_rallied(const Tactics& tactics, Level level) {
  return tactics.rally == Tactics::Rally::all || (tactics.rally == Tactics::Rally::running && level == Level::running);
}

}  // namespace

Sight sight_for_deploying(const Tactics& tactics) {
  // An entering brigade can neither halt nor turn back, so one that is to stand deploys at once.
  return {.reach = any_range,
          .habits = {.fires_within = tactics.deploy_at, .charges_within = no_range, .advances = true}};
}

Sight sight_for_orders(const Battle& battle, const Tactics& tactics, UnitId id, Stance stance) {
  const Unit& unit = battle.units[id];
  const Stage stage = battle.stage_of(id);
  const Formation formation = unit.stands_as();
  Sight sight = {.reach = battle.tables->range(formation),
                 .shaken = unit.level != Level::steady,
                 .habits = {.charges_within = no_range, .rallies = is_rallied(tactics, unit.level)}};
  if (stage == Stage::entering) {
    sight.habits.advances = true;
    return sight;
  }
  if (stage == Stage::routed) {
    // Only a rout makes troops leave, and then nobody stops to rally.
    sight.losses = 100;
    sight.habits = {.charges_within = no_range, .leaves_at = 100};
    return sight;
  }
  const Tactics::Habit& habit = tactics.habits[formation];
  const bool is_bold = stage <= tactics.attack_until;
  // Under other orders, guns go by their habits like the rest.
  sight.is_gun = formation == Formation::artillery && (stance == Stance::bombard || stance == Stance::charge);
  sight.habits.advances = is_bold;
  sight.habits.fires_within = is_bold ? habit.fire_at : sight.reach;
  sight.habits.charges_within = is_bold && habit.charge_at > 0 ? habit.charge_at : no_range;
  sight.is_firing = unit.firing;
  sight.is_charging = unit.order == Order::enter_combat && !unit.firing;
  return sight;
}

}  // namespace volley::brigade
