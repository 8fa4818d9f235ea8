// Beginning a game, and moving its turn on.

#include "rulesets/1812/game/turn.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/1812/game/telling.hpp"

namespace volley::war1812 {
namespace {

void throw_for_actions(Battle& battle, Dice& dice) {
  const Strength army = battle.strength(battle.acting());
  if (army.lost + army.captured > 0 && army.stands > battle.tables().large_over) {
    dice.ruling("army-size");
  }
  battle.actions = throw_actions(battle.tables(), army.stands, actions_label(battle, battle.acting()), dice);
}

/// Whether the army's dice for actions show it to be larger than it looks.
bool dice_betray_size(const Battle& battle, SideId army) {
  const int most = battle.tables().large_over;
  return battle.strength(army).stands > most && battle.strength(army, {.players = true}).stands <= most;
}

}  // namespace

ThrowOff throw_off_for(const Battle& battle, std::string_view what) {
  return {formatted("{}, {}", what, battle.side_name(first_side)),
          formatted("{}, {}", what, battle.side_name(second_side))};
}

ThrowOff throw_off_for(const Battle& battle, Phase phase) {
  return throw_off_for(battle, phase == Phase::first_moves ? "initiative" : "first fire");
}

std::string actions_label(const Battle& battle, SideId army) { return "actions, " + battle.side_name(army); }

Phase phase_after(Phase phase) {
  return phase == Phase::melee ? Phase::first_moves : static_cast<Phase>(static_cast<int>(phase) + 1);
}

void enter(Battle& battle, Phase phase, Narrative& told) {
  if (phase == Phase::first_moves || battle.phase == Phase::setup) {
    start_turn(battle, told);
  }
  battle.phase = phase;
  battle.actions.reset();
}

void start_turn(Battle& battle, Narrative& told) {
  if (!told.is_mute()) {
    told.end_turn(battle.overview().progress());
  }
  battle.turn = std::min(battle.turn + 1, limits::repeats);
  for (Army& army : battle.sides) {
    army.general_fell_last_turn = std::exchange(army.general_fell, false);
  }
  for (Stand& stand : battle.units) {
    stand.bombarded = stand.turn.shelled;
    stand.turn = {};
  }
}

void go_on(Battle& battle, std::optional<Phase> skip_to, Dice& dice, Narrative& told) {
  bool thrown_off = false;
  if (is_last_step(battle)) {
    dice.ruling("simultaneous");
    battle.ended = true;
  } else if (skip_to || !battle.moving() || battle.actions) {
    if (battle.actions > 0) {
      dice.note("{} not used.", counted(*battle.actions, "action"));
    }
    if (skip_to && opens_with_a_throw(battle.phase)) {
      dice.note("{} had not yet {}.", battle.side_name(opponent_of(battle.acting())),
                battle.moving() ? "moved" : "shot");
    }
    enter(battle, skip_to.value_or(phase_after(battle.phase)), told);
    thrown_off = opens_with_a_throw(battle.phase);
  }
  if (thrown_off) {
    battle.initiative = throw_off(battle.tables(), throw_off_for(battle, battle.phase), dice);
  }
  if (battle.moving()) {
    throw_for_actions(battle, dice);
  }
  tell_turn(battle, thrown_off, told);
}

void tell_turn(const Battle& battle, bool thrown_off, Narrative& told) {
  if (told.is_mute()) {
    return;
  }
  if (battle.actions && dice_betray_size(battle, battle.acting())) {
    told.hide_working();
  }
  if (battle.ended) {
    told.routine("The fighting is over.");
    return;
  }
  told.routine("Turn {}.", battle.turn);
  if (thrown_off) {
    told.routine("{} goes to {}.", battle.shooting() ? "First fire" : "The initiative",
                 battle.side_name(battle.initiative));
  }
  tell_awaited(battle, told);
}

Narrative tell_opening(const Battle& battle) {
  Narrative told(tell_weather(battle.weather, battle.visibility()));
  const Awaited now = awaited(battle);
  return battle.ended ? told : told.fact("{}", now.fact).hint("{}", now.hint);
}

Narrative Battle::begin(Dice& dice) {
  if (!weather_given) {
    weather = throw_weather(tables(), dice);
  }
  if (!attacker_given) {
    attacker = throw_off(tables(), throw_off_for(*this, "attack"), dice);
  }
  Narrative told = tell_opening(*this);
  if (letters_of(*this, first_side) != "a" || letters_of(*this, second_side) != "b") {
    told.hint("Short names start with {} for {}, and {} for {}.", letters_of(*this, first_side), side_name(first_side),
              letters_of(*this, second_side), side_name(second_side));
  }
  return told;
}

}  // namespace volley::war1812
