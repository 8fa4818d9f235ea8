#include "volley/solo/opponent.hpp"

#include <algorithm>
#include <limits>

#include "solo/foresight.hpp"

namespace volley {
namespace {

using Aim = Intent::Aim;

/// In one entry of a saved game, which has to hold every die.
constexpr int most_commands = 20'000;

/// A unit's habits, as its side's orders change them.
Habits under(Stance stance, const Sight& sight) {
  Habits habits = sight.habits;
  const bool fights = sight.reach > 0 || habits.charges_within > 0 || habits.advances;
  if (stance == Stance::hold || (stance == Stance::bombard && !sight.is_gun)) {
    habits.fires_within = habits.advances ? sight.reach : habits.fires_within;
    habits.charges_within = 0;
    habits.advances = false;
  } else if (stance != Stance::usual && stance != Stance::withdraw) {
    habits.advances = fights;
  }
  if (stance == Stance::charge && fights) {
    habits.charges_within = std::numeric_limits<Inches>::max();
  }
  return habits;
}

/// What a unit makes of what it sees.
struct Leaning {
  bool leaves = false;
  bool rallies = false;
  bool fires = false;
  bool charges = false;
  bool makes_ready = false;
  /// How far it would advance.
  Inches advance = 0;

  Leaning(const Sight& sight, Stance stance) {
    const Habits habits = under(stance, sight);
    leaves = stance == Stance::withdraw || sight.losses >= habits.leaves_at;
    rallies = sight.shaken && habits.rallies;
    const Inches firing_range = sight.is_gun ? sight.reach : std::min(sight.reach, habits.fires_within);
    fires = sight.reach > 0 && sight.gap <= (sight.shot_is_free ? sight.reach : firing_range);
    charges = !leaves && !sight.is_gun && (sight.gap <= habits.charges_within || (sight.reach == 0 && habits.advances));
    const bool presses_on = stance == Stance::charge && charges;
    makes_ready = !leaves && !presses_on && sight.reach > 0 && (sight.gap <= firing_range || sight.unloaded);
    if (!leaves && habits.advances) {
      const Inches stop = presses_on ? 0 : std::max(firing_range, habits.charges_within);
      advance = sight.gap - std::max(stop, DistanceLine::arms_length);
    }
  }
};

}  // namespace

Opponent::Opponent(const Tactician& tactician, const Sitting& sitting)
    : tactician_(&tactician), sitting_(sitting), staff_(tactician.staff(sitting)) {}

int Opponent::play(std::optional<Inches> range) {
  staff_->take_post(range);
  const int turns = play_turns(staff_->most_turns(), std::numeric_limits<std::int64_t>::max());
  if (sitting_.minutes.typed() > 0) {
    sitting_.dice.ruling("tactics");
  }
  if (at_limit_) {
    sitting_.minutes.aside()
        .routine("The referee stopped at the limit of {} commands in one.", most_commands)
        .hint(R"(Type "auto" to play on.)");
  } else if (!sitting_.briefing.side) {
    staff_->finish();
  }
  return turns;
}

int Opponent::play_turns(int most, std::int64_t most_choices) {
  int turns = 1;
  while (!staff_->decided() && staff_->play_step(*this) && !staff_->decided()) {
    if (!staff_->step_ends_turn()) {
      staff_->go_on();
      continue;
    }
    at_limit_ = sitting_.dice.recording() && sitting_.minutes.typed() >= most_commands;
    if (at_limit_ || choices_ >= most_choices || (turns == most && !sitting_.briefing.side)) {
      break;
    }
    const int ended = staff_->turn();
    staff_->go_on();
    sitting_.minutes.end_turn(ended);
    stances_ = {};
    turns += staff_->decided() ? 0 : 1;
  }
  sitting_.minutes.end_turn(staff_->turn());
  return turns;
}

Stance Opponent::stance_of(SideId side) {
  const SideOrders& orders = sitting_.briefing.of(side);
  if (orders.skill == Skill::plain || orders.stance != Stance::usual) {
    return orders.stance;
  }
  std::optional<Stance>& chosen = stances_[index_of(side)];
  if (!chosen) {
    chosen = Foresight(*tactician_, sitting_, side, staff_->units(), choices_ + staff_->turn()).best_stance();
  }
  return *chosen;
}

bool Opponent::command(SideId side, UnitId unit) {
  ++choices_;
  const Stance stance = stance_of(side);
  const Sight sight = staff_->look(unit, stance);
  if (!sight.foe) {
    return false;
  }
  Leaning leaning(sight, sight.habits_suit_stance ? Stance::usual : stance);
  Done done = Done::cannot;
  const auto try_to = [&](bool wanted, Aim aim, UnitId foe) {
    if (wanted && done == Done::cannot) {
      done = staff_->pursue(unit, {aim, foe, leaning.advance});
    }
  };
  try_to(leaning.leaves, Aim::withdraw, *sight.foe);
  try_to(leaning.rallies, Aim::rally, *sight.foe);

  const SideOrders& orders = sitting_.briefing.of(side);
  if (orders.skill == Skill::sharp && done == Done::cannot && Foresight::is_quick_enough(staff_->units())) {
    // Troops that are to stand do not go out for a small gain, and an order to charge stands however it looks.
    const bool is_free = stance == Stance::usual || stance == Stance::advance;
    const bool may_charge = leaning.charges || (is_free && !leaning.leaves && !sight.is_gun);
    const std::vector<UnitId> shots = leaning.fires ? staff_->targets(unit, Aim::fire) : std::vector<UnitId>();
    const std::vector<UnitId> charges = may_charge ? staff_->targets(unit, Aim::charge) : std::vector<UnitId>();
    if (const std::optional<Intent> best =
            Foresight(*tactician_, sitting_, side, staff_->units(), choices_).best_blow(unit, shots, charges)) {
      try_to(true, best->aim, best->foe);
    }
    leaning.charges = leaning.charges && (charges.empty() || !is_free);
  }

  try_to(leaning.fires, Aim::fire, *sight.foe);
  try_to(leaning.charges, Aim::charge, *sight.foe);
  try_to(leaning.makes_ready, Aim::make_ready, *sight.foe);
  try_to(leaning.advance > 0, Aim::advance, *sight.foe);
  return done == Done::acted;
}

}  // namespace volley
