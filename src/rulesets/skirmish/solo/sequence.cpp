#include "rulesets/skirmish/solo/sequence.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/skirmish/game/due.hpp"

namespace volley::skirmish {
namespace {

/// The earliest phase that is still open after this verb, which is one of the `closing_verbs` or empty.
Phase phase_opened_by(std::string_view verb) {
  if (verb.empty()) {
    return Phase::shooting;
  }
  if (verb == "move" || verb == "charge" || verb == "orders") {
    return Phase::movement;
  }
  return verb == "melee" || verb == "next" ? Phase::melee : Phase::actions;
}

/// Whether a man could still take his turn in this phase, which is not the hand to hand.
bool has_part_in(const Skirmish& game, UnitId id, Phase phase) {
  if (phase == Phase::shooting) {
    return cannot_shoot(game, id).empty();
  }
  if (phase == Phase::movement) {
    return cannot_move(game, id, false).empty();
  }
  return game.units[id].doings.activity == Activity::nothing && cannot_attack(game, id).empty();
}

}  // namespace

void Sequence::play(Opponent& opponent) {
  opponent_ = &opponent;
  name_witnesses();
  if (!briefing_->side) {
    play_both_sides();
    return;
  }
  leave_if_beaten();
  if (briefing_->finishing && briefing_->closing_verb.empty()) {
    play_out_of_turn(*briefing_->side);
  } else {
    answer(*briefing_->side);
  }
}

void Sequence::begin_asking(Choice choice) {
  asked_ = choice;
  lookout_->survey();
}

void Sequence::play_both_sides() {
  if (!game_->initiative && game_->phase <= Phase::movement) {
    orderly_->initiative();
  }
  const SideId first = game_->initiative.value_or(first_side);
  const std::array order = {first, opponent_of(first)};
  if (game_->phase == Phase::shooting) {
    begin_asking(Choice::shot);
    std::array next = {UnitId{}, UnitId{}};
    while (index_of(next[0]) < game_->units.size() || index_of(next[1]) < game_->units.size()) {
      shoot_once(order[0], next[0]);
      shoot_once(order[1], next[1]);
    }
  }
  for (const Phase phase : {Phase::movement, Phase::actions}) {
    for (const SideId side : order) {
      move_or_act(side, phase);
    }
  }
  fight();
  leave_if_beaten();
}

void Sequence::play_out_of_turn(SideId side) {
  const Phase phase = std::exchange(game_->phase, Phase::shooting);
  shoot(side, game_->units.size());
  move_or_act(side, Phase::movement);
  move_or_act(side, Phase::actions);
  game_->phase = phase;
}

void Sequence::answer(SideId side) {
  const SideId player = opponent_of(side);
  const Phase opened = std::max(game_->phase, phase_opened_by(briefing_->closing_verb));
  const auto player_has_done = [&](Phase phase) {
    return opened > phase || count_men(player, [&](UnitId id) { return has_part_in(*game_, id, phase); }) == 0;
  };
  const auto has_shot = [&](UnitId id) { return game_->units[id].doings.activity == Activity::shot; };
  const auto has_tested = [&](UnitId id) { return game_->units[id].doings.response != Response::untested; };
  const bool goes_first = game_->initiative == side;

  const int shots_owed = count_men(player, has_shot) - count_men(side, has_shot) + (goes_first ? 1 : 0);
  shoot(side, shots_owed);
  if (!player_has_done(Phase::shooting)) {
    return;
  }
  shoot(side, game_->units.size());
  const bool had_its_move = goes_first && count_men(player, has_tested) > 0 && count_men(side, has_tested) > 0;
  if (!had_its_move && (goes_first || player_has_done(Phase::movement))) {
    move_or_act(side, Phase::movement);
  }
  if (!player_has_done(Phase::movement)) {
    return;
  }
  move_or_act(side, Phase::actions);
  // Not for a closing verb: a man who has just been charged may want to fix his bayonet.
  if (!briefing_->finishing && player_has_done(Phase::actions)) {
    fight();
    leave_if_beaten();
  }
}

int Sequence::count_men(SideId side, FunctionRef<bool(UnitId)> counts) const {
  return static_cast<int>(
      std::ranges::count_if(game_->units.ids(), [&](UnitId id) { return game_->side_of(id) == side && counts(id); }));
}

bool Sequence::shoot_once(SideId side, UnitId& next) {
  while (index_of(next) < game_->units.size()) {
    const UnitId id = std::exchange(next, UnitId{index_of(next) + 1});
    if (game_->side_of(id) == side && holds(id) && has_part_in(*game_, id, Phase::shooting) &&
        opponent_->command(side, id)) {
      name_witnesses();
      return true;
    }
  }
  return false;
}

void Sequence::shoot(SideId side, int most) {
  // A death may give a target to a man who had none, so they are asked until none shoots.
  for (bool again = game_->phase == Phase::shooting; again && most > 0;) {
    again = false;
    begin_asking(Choice::shot);
    for (UnitId next{}; most > 0 && shoot_once(side, next); --most) {
      again = true;
    }
  }
}

void Sequence::move_or_act(SideId side, Phase phase) {
  if (game_->phase > phase || !may_go_on()) {
    return;
  }
  begin_asking(phase == Phase::movement ? Choice::move : Choice::action);
  for (const UnitId id : game_->units.ids()) {
    if (game_->side_of(id) == side && holds(id) && has_part_in(*game_, id, phase) &&
        (phase == Phase::actions || !game_->in_contact(id))) {
      opponent_->command(side, id);
    }
  }
  orderly_->send();
}

void Sequence::fight() {
  // A copy, since each fight may end contacts.
  for (const Pair contact : std::vector(game_->contacts)) {
    const std::optional<Pair> due = fight_due(*game_, contact);
    if (due && holds(due->attacker) && may_go_on()) {
      orderly_->melee(*due);
      name_witnesses();
    }
  }
}

void Sequence::leave_if_beaten() {
  begin_asking(Choice::leaving);
  spokesmen_.all.assign(game_->groups.size(), std::nullopt);
  for (const UnitId id : game_->units.ids()) {
    if (game_->on_table(id) && holds(id)) {
      spokesmen_[game_->units[id].group] = id;
    }
  }
  for (const UnitId id : game_->units.ids()) {
    if (game_->on_table(id) && !holds(id)) {
      spokesmen_[game_->units[id].group].reset();
    }
  }
  for (const std::optional<UnitId> id : spokesmen_) {
    if (id) {
      opponent_->command(game_->side_of(*id), *id);
    }
  }
  orderly_->send();
}

void Sequence::name_witnesses() {
  while (!game_->fallen.empty() && briefing_->holds(game_->side_of(game_->fallen.front())) && !game_->over()) {
    orderly_->witness(lookout_->witnesses_of(game_->fallen.front()));
  }
}

}  // namespace volley::skirmish
