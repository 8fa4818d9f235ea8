#include "solo/leaning.hpp"

#include <algorithm>
#include <limits>

namespace volley {
namespace {

constexpr Inches any_range = std::numeric_limits<Inches>::max();

bool holds_its_ground(const Sight& sight, Stance stance) {
  return stance == Stance::hold || (stance == Stance::bombard && !sight.is_gun);
}

/// A unit's habits, as they are changed by how it stands.
Habits as_it_stands(const Sight& sight, Stance stance, const Doctrine& doctrine) {
  Habits habits = sight.habits;
  if (sight.has_shot_from_cover && doctrine.follows(Practice::keep_cover)) {
    habits.advances = false;
    habits.charges_within = 0;
  }
  if (sight.is_firing && doctrine.follows(Practice::keep_on)) {
    habits.fires_within = sight.reach;
  }
  if (sight.is_charging && doctrine.follows(Practice::keep_on)) {
    habits.charges_within = any_range;
  }
  if (sight.has_no_shot && doctrine.follows(Practice::walk_on)) {
    habits.fires_within = 0;
  }
  if (!is_to_stand(stance)) {
    const bool waits = (sight.is_attacked && doctrine.waits_for_attack(sight.turn)) ||
                       (sight.gun_has_free_shot && doctrine.waits_for_gun(sight.turn));
    habits.advances = (habits.advances && !waits) || (sight.must_attack && !sight.is_gun);
  }
  return habits;
}

/// And then by its side's orders.
void put_under(Stance stance, const Sight& sight, Inches reach, Habits& habits) {
  const bool fights = reach > 0 || habits.charges_within > 0 || habits.advances;
  if (holds_its_ground(sight, stance)) {
    habits.fires_within = habits.advances ? reach : habits.fires_within;
    habits.charges_within = 0;
    habits.advances = false;
  } else if (stance != Stance::usual && stance != Stance::withdraw) {
    habits.advances = fights;
  }
  if (stance == Stance::charge && fights) {
    habits.charges_within = any_range;
  }
}

}  // namespace

Leaning::Leaning(const Sight& sight, Stance stance, const Doctrine& doctrine) {
  Habits habits = as_it_stands(sight, stance, doctrine);
  const bool rushes =
      sight.foe_would_surrender && !sight.is_gun && !is_to_stand(stance) && doctrine.follows(Practice::rush);
  const Inches reach = rushes ? 0 : sight.reach;
  habits.advances = habits.advances || rushes;
  put_under(stance, sight, reach, habits);

  leaves = stance == Stance::withdraw || sight.losses >= habits.leaves_at;
  rallies = sight.shaken && habits.rallies;
  const Inches firing_range = sight.is_gun ? reach : std::min(reach, habits.fires_within);
  fires = reach > 0 && sight.gap <= (sight.shot_is_free ? reach : firing_range);
  if (leaves) {
    return;
  }
  charges = !sight.is_gun && (sight.gap <= habits.charges_within || (reach == 0 && habits.advances));
  draws_steel = sight.lacks_steel && sight.gap <= habits.steel_within;
  const bool presses_on = stance == Stance::charge && charges;
  makes_ready = !presses_on && reach > 0 && (sight.unloaded ? habits.reloads : sight.gap <= firing_range);
  if (habits.advances) {
    const Inches stop = presses_on ? 0 : std::max(firing_range, habits.charges_within);
    advance = sight.gap - std::max(stop, DistanceLine::arms_length);
  }
  halts = is_to_stand(stance);
}

bool keeps_still(const Sight& sight, Stance stance, const Doctrine& doctrine) {
  const bool lies_low = sight.in_ambush && (stance == Stance::usual || holds_its_ground(sight, stance)) &&
                        sight.gap > doctrine.ambush_within && sight.turn < doctrine.ambush_until;
  return lies_low || sight.endurance < sight.habits.rests_under;
}

}  // namespace volley
