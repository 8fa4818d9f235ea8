#include "rulesets/powder/command.hpp"

#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

constexpr Tag initiative = {"initiative", "one segment on its own initiative, with no command check"};
constexpr int initiative_segments = 1;

/// A group has a bonus only if all of it does, and a penalty if any of it does.
Tags<OrderTag> supplied_tags(const Battle& battle, const std::vector<int>& units) {
  Tags<OrderTag> tags;
  bool all_quick = true;
  for (const int id : units) {
    const Regiment& regiment = battle.regiments[id];
    const Unit& unit = regiment.unit;
    all_quick = all_quick && (regiment.fast || unit.formation == Formation::column);
    tags.set(!regiment.fast             ? OrderTag::column
             : unit.arm == Arm::cavalry ? OrderTag::light_cavalry
                                        : OrderTag::horse_artillery);
    tags.set(OrderTag::disordered, tags.has(OrderTag::disordered) || unit.disordered);
    tags.set(OrderTag::shaken, tags.has(OrderTag::shaken) || unit.shaken());
  }
  if (!all_quick) {
    tags.set(OrderTag::column, false).set(OrderTag::light_cavalry, false).set(OrderTag::horse_artillery, false);
  }
  return tags;
}

}  // namespace

void command_words(const Rulebook& book, Vocabulary& words) {
  words.add(initiative).umpire("the rating");
  // The units supply the rest, and "column" here would be mistaken for a formation to take.
  const auto& rows = book.get<OrderTables>().modifiers.rows();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row == static_cast<std::size_t>(OrderTag::follow_me) || row >= count_of<OrderTag>) {
      words.add(rows[row]);
    }
  }
}

Command read_command(const Battle& battle, Arguments& args, std::vector<int> units) {
  if (units.empty() || args.own.has(initiative)) {
    return {std::move(units)};
  }
  const int number = battle.regiments[units[0]].division;
  if (std::ranges::any_of(units, [&](int id) { return battle.regiments[id].division != number; })) {
    refuse("These units are of different divisions. Give each division its own order.");
  }
  const Division& division = battle.divisions[number];
  if (division.failed) {
    args.forbid_unless_forced("{} has failed an order, and gives no more in this turn.", division.name);
  }
  const auto& modifiers = battle.book().get<OrderTables>().modifiers;
  const Tags<OrderTag> supplied = supplied_tags(battle, units);
  Tags<OrderTag> tags = args.own.tags(modifiers, supplied);
  // A typed "column" is the formation to take, which the units do not have when the check is thrown.
  tags.set(OrderTag::column, supplied.has(OrderTag::column));
  const bool follow_me = tags.has(OrderTag::follow_me);
  if (follow_me && (units.size() > 1 || division.followed)) {
    args.forbid_unless_forced("The commander of {} can join only one unit in a turn.", division.name);
  }
  return {std::move(units), Order{division.rating, modifiers.apply(tags).umpire(args.own.umpire())}, follow_me};
}

OrderResult throw_for(const OrderTables& tables, const Command& command, Dice& dice) {
  if (!command.order) {
    dice.ruling("initiative");
    return {.segments = initiative_segments};
  }
  if (command.units.size() > 1) {
    dice.ruling("group-order");
  }
  return check_command(tables, *command.order, dice);
}

void give(Battle& battle, const Command& command, const OrderResult& result) {
  if (command.units.empty()) {
    return;
  }
  for (const int id : command.units) {
    Doings& doings = battle.regiments[id].doings;
    doings.ordered = true;
    doings.segments = result.segments;
    doings.spent = 0;
    doings.itemised = false;
  }
  Division& division = battle.divisions[battle.regiments[command.units[0]].division];
  division.followed = division.followed || command.follow_me;
  division.failed = division.failed || result.failed;
}

void tell_failure(const Battle& battle, const Command& command, const OrderResult& result, Narrative& told) {
  if (result.failed) {
    told.fact("{} gives no more orders this turn.", battle.divisions[battle.regiments[command.units[0]].division].name);
  }
}

void check_mover(const Battle& battle, Arguments& args, int id) {
  check_standing(battle, args, id);
  check_own_turn(battle, args, id);
  check_free(battle, args, id);
}

void check_uncharged(const Regiment& regiment, Arguments& args) {
  if (regiment.doings.has_charged()) {
    args.forbid_unless_forced("{} has charged or fought in this turn already.", regiment.name);
  }
}

Inches pace_of(const OrderTables& tables, const Regiment& regiment) {
  return regiment.fast && regiment.unit.arm == Arm::artillery ? tables.horse_artillery_pace
                                                              : tables.pace[regiment.unit.arm];
}

}  // namespace volley::powder
