#include "rulesets/brigade/solo/player.hpp"

#include <algorithm>
#include <iterator>

#include "rulesets/brigade/game/telling.hpp"

namespace volley::brigade {

Player::Player(Battle& battle, Dice& dice, Notes notes)
    : battle_(&battle), tables_(battle.tables), tactics_(&battle.book().get<Tactics>()), dice_(&dice), notes_(notes) {
  members_.all.resize(battle.groups.size());
  sides_.all.resize(battle.sides.size());
  dice.ruling("tactics");
  for (const UnitId unit : battle.units.ids()) {
    std::vector<UnitId>& side = sides_[battle.side_of(unit)];
    place_.add(side.size());
    side.push_back(unit);
    members_[battle.units[unit].group].push_back(unit);
  }
}

void Player::write(UnitId unit, FunctionRef<std::string()> typed, FunctionRef<std::string()> deed) {
  ++throws_;
  if (notes_.commands != nullptr) {
    notes_.commands->push_back(typed());
  }
  if (notes_.deeds != nullptr) {
    (*notes_.deeds)[unit].push_back(deed());
  }
}

Inches Player::distance(UnitId unit) const { return std::max(0.0, rounded(battle_->units[unit].depth + front_)); }

void Player::deploy(GroupId brigade) {
  const Brigade& own = battle_->groups[brigade];
  if (own.stage != Stage::entering || battle_->over()) {
    return;
  }
  front_ = battle_->enemy_front(own.side);
  if (std::ranges::any_of(members_[brigade], [&](UnitId unit) { return distance(unit) <= tactics_->deploy_at; })) {
    if (notes_.commands != nullptr) {
      notes_.commands->push_back("deploy " + own.handle());
    }
    battle_->deploy(brigade, *dice_);
  }
}

std::optional<Order> Player::choose_order(UnitId unit) const {
  const Unit& own = battle_->units[unit];
  const Stage stage = battle_->stage_of(unit);
  if (stage == Stage::entering || stage == Stage::routed) {
    return stage == Stage::entering ? Order::advance : Order::retreat;
  }
  if (own.order == Order::enter_combat && !own.firing) {
    return std::nullopt;
  }
  const Tactics::Habit& habit = tactics_->habits[own.stands_as()];
  const Inches away = distance(unit);
  const bool bold = stage <= tactics_->attack_until;
  const bool charges =
      bold && habit.charge_at > 0 && away <= habit.charge_at && table(unit).orders[Order::enter_combat];
  const bool stands_off = !bold || own.firing || (habit.fire_at > 0 && away <= habit.fire_at);
  if (!charges && stands_off && away <= tables_->range(own.stands_as())) {
    return own.firing ? std::nullopt : std::optional(Order::open_fire);
  }
  if (!bold) {
    return std::nullopt;
  }
  if (own.firing) {
    return Order::stop_fire;
  }
  return charges ? Order::enter_combat : Order::advance;
}

void Player::command(UnitId unit) {
  const Unit& own = battle_->units[unit];
  const bool wants_rally = tactics_->rally == Tactics::Rally::all ||
                           (tactics_->rally == Tactics::Rally::running && own.level == Level::running);
  if (wants_rally && battle_->stage_of(unit) != Stage::routed && table(unit).rally && !battle_->bars_rally(unit)) {
    const bool passed = rally(*tables_, battle_->troops(unit), *dice_);
    battle_->after_rally(unit, passed, *dice_);
    write(unit, [&] { return "rally " + own.handle(); }, [&] { return tell_rally(passed); });
    return;
  }
  const std::optional<Order> order = choose_order(unit);
  if (!order || order == own.order || !table(unit).orders[*order] || battle_->bars_order(unit, *order)) {
    return;
  }
  const bool passed = give_order(*tables_, battle_->troops(unit), *order, *dice_);
  battle_->after_order(unit, *order, own.formation, passed, *dice_);
  if (notes_.tale != nullptr && passed) {
    notes_.tale->order(unit, *order);
  }
  write(
      unit, [&] { return formatted("orders {} {}", own.handle(), name_of(*order)); },
      [&] { return tell_order(own, *order, passed); });
}

void Player::march(UnitId unit) {
  if (battle_->bars_move(unit)) {
    return;
  }
  const Unit& own = battle_->units[unit];
  Move how = {.order = *own.course()};
  // A move from farther off than can be typed crosses no critical distance.
  if (distance(unit) <= limits::table_number) {
    how.from = distance(unit);
  }
  const MoveResult result = move(*tables_, battle_->troops(unit), how, *dice_);
  battle_->after_move(unit, how, result, *dice_);
  if (notes_.tale != nullptr) {
    notes_.tale->move(unit, how, result);
  }
  write(
      unit, [&] { return formatted("move {}{}", own.handle(), how.from ? formatted(" from={}", *how.from) : ""); },
      [&] { return tell_march(how, result); });
}

std::optional<UnitId> Player::choose_target(UnitId unit, Inches reach) const {
  if (distance(unit) > reach) {
    return std::nullopt;
  }
  const std::vector<UnitId>& enemies = sides_[opponent_of(battle_->side_of(unit))];
  std::optional<UnitId> fugitive;
  for (std::size_t step = 0; step < enemies.size(); ++step) {
    const UnitId enemy = enemies[(place_[unit] + step) % enemies.size()];
    if (rounded(battle_->units[unit].depth + battle_->units[enemy].depth) > reach) {
      continue;
    }
    if (battle_->units[enemy].level != Level::running && battle_->stage_of(enemy) != Stage::routed) {
      return enemy;
    }
    fugitive = fugitive.value_or(enemy);
  }
  return fugitive;
}

void Player::shoot(UnitId unit) {
  const Unit& own = battle_->units[unit];
  if (battle_->bars_fire(unit) || !table(unit).fire[own.stands_as()]) {
    return;
  }
  const std::optional<UnitId> target = choose_target(unit, tables_->range(own.stands_as()));
  if (!target) {
    return;
  }
  const Unit& enemy = battle_->units[*target];
  const FireResult result = fire(*tables_, battle_->troops(unit), battle_->troops(*target), *dice_);
  throws_ += result.hit ? 1 : 0;
  battle_->after_fire(unit, *target, result, *dice_);
  if (notes_.tale != nullptr) {
    notes_.tale->shot(unit, *target);
  }
  write(
      unit,
      [&] {
        return formatted("fire {} {} {}", own.handle(), enemy.handle(),
                         std::max(0.0, rounded(own.depth + enemy.depth)));
      },
      [&] { return tell_shot(enemy, result); });
}

void Player::fight(UnitId unit) {
  const Unit& own = battle_->units[unit];
  if (own.turn.fought || (!own.enemy && !own.turn.contact)) {
    return;
  }
  const std::optional<UnitId> target = own.enemy ? own.enemy : choose_target(unit, distance(unit));
  const Troops attacker = battle_->fighter(unit);
  if (!target || battle_->bars_melee(unit, *target) || !tables_->stages[attacker.stage].melee[attacker.formation]) {
    return;
  }
  const Unit& enemy = battle_->units[*target];
  const MeleeResult result = melee(*tables_, attacker, battle_->fighter(*target), *dice_);
  // The reply, and both checks.
  throws_ += 3;
  battle_->after_melee(unit, *target, result, *dice_);
  if (notes_.tale != nullptr) {
    notes_.tale->melee(unit, *target);
  }
  write(
      unit, [&] { return formatted("melee {} {}", own.handle(), enemy.handle()); },
      [&] { return tell_blows(enemy, result); });
}

void Player::play_turn(std::span<const GroupId> brigades) {
  for (const GroupId brigade : brigades) {
    deploy(brigade);
  }
  for (const auto phase : {&Player::command, &Player::march, &Player::shoot, &Player::fight}) {
    if (notes_.tale != nullptr) {
      notes_.tale->end_phase();
    }
    for (const GroupId brigade : brigades) {
      front_ = battle_->enemy_front(battle_->groups[brigade].side);
      for (const UnitId unit : members_[brigade]) {
        if (battle_->over()) {
          return;
        }
        (this->*phase)(unit);
      }
    }
  }
}

int Player::play_out(FunctionRef<bool()> goes_on) {
  std::vector<GroupId> brigades;
  int played = 0;
  battle_->sightings.clear();
  while (!battle_->decided() && played < tactics_->turns) {
    if (played++ > 0) {
      if (notes_.tale != nullptr) {
        notes_.tale->end_turn();
      }
      battle_->next_turn(*dice_);
      if (notes_.commands != nullptr) {
        notes_.commands->emplace_back("next");
      }
    }
    // The sides take turns to go first in each phase, so that neither has the first volley every time.
    brigades.clear();
    std::ranges::copy(members_.ids(), std::back_inserter(brigades));
    if (battle_->turn % 2 == 0) {
      std::ranges::reverse(brigades);
    }
    dice_->section("Turn {}", battle_->turn);
    play_turn(brigades);
    if (goes_on && !goes_on()) {
      break;
    }
  }
  return played;
}

}  // namespace volley::brigade
