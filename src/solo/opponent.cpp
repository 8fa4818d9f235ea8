#include "volley/solo/opponent.hpp"

#include <limits>

#include "solo/foresight.hpp"
#include "solo/leaning.hpp"

namespace volley {
namespace {

using Aim = Intent::Aim;

/// In one entry of a saved game, which has to hold every die.
constexpr int most_commands = 20'000;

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
  if (!sight.foe || keeps_still(sight, stance, staff_->doctrine())) {
    return false;
  }
  const SideOrders& orders = sitting_.briefing.of(side);
  // An attack that the rules have ordered goes in, even if a sharp side would rather stand.
  const bool is_overruled = sight.must_attack && is_to_stand(stance) && stance != orders.stance;
  Leaning leaning(sight, sight.habits_suit_stance || is_overruled ? Stance::usual : stance, staff_->doctrine());
  Done done = Done::cannot;
  const auto try_to = [&](bool wanted, Aim aim, UnitId foe) {
    if (wanted && done == Done::cannot) {
      done = staff_->pursue(unit, {aim, foe, leaning.advance});
    }
  };
  try_to(leaning.leaves, Aim::withdraw, *sight.foe);
  try_to(leaning.rallies, Aim::rally, *sight.foe);
  try_to(sight.routing, Aim::run, *sight.foe);

  if (orders.skill == Skill::sharp && done == Done::cannot && Foresight::is_quick_enough(staff_->units())) {
    // Troops that are to stand do not go out for a small gain, and an order to charge stands however it looks.
    const bool is_free = stance == Stance::usual || stance == Stance::advance;
    const bool may_charge = leaning.charges || (is_free && !leaning.leaves && !sight.is_gun);
    const auto targets = [&](bool wanted, Aim aim) {
      return wanted ? staff_->targets(unit, aim, tactician_->most_targets) : std::vector<UnitId>();
    };
    const std::vector<UnitId> shots = targets(leaning.fires, Aim::fire);
    const std::vector<UnitId> charges = targets(may_charge, Aim::charge);
    if (const std::optional<Intent> best =
            Foresight(*tactician_, sitting_, side, staff_->units(), choices_).best_blow(unit, shots, charges)) {
      try_to(true, best->aim, best->foe);
    }
    leaning.charges = leaning.charges && (charges.empty() || !is_free);
  }

  try_to(leaning.fires, Aim::fire, *sight.foe);
  try_to(leaning.charges, Aim::charge, *sight.foe);
  try_to(leaning.draws_steel, Aim::draw_steel, *sight.foe);
  try_to(leaning.makes_ready, Aim::make_ready, *sight.foe);
  try_to(leaning.advance > 0, Aim::advance, *sight.foe);
  try_to(leaning.halts, Aim::halt, *sight.foe);
  return done == Done::acted;
}

}  // namespace volley
