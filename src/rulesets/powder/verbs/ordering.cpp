#include "rulesets/powder/verbs/ordering.hpp"

#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

constexpr Tag initiative = {"initiative", "one segment on its own initiative, with no command check"};
constexpr int initiative_segments = 1;

/// A group has a bonus only if all of it does, and a penalty if any of it does.
Tags<OrderTag> supplied_tags(const Battle& battle, const std::vector<UnitId>& units) {
  Tags<OrderTag> tags;
  bool all_quick = true;
  for (const UnitId id : units) {
    const Regiment& regiment = battle.units[id];
    const Unit& unit = regiment.unit;
    all_quick = all_quick && (regiment.fast || unit.formation == Formation::column);
    const OrderTag if_fast = unit.arm == Arm::cavalry ? OrderTag::light_cavalry : OrderTag::horse_artillery;
    tags.set(regiment.fast ? if_fast : OrderTag::column);
    tags.set(OrderTag::disordered, tags.has(OrderTag::disordered) || unit.disordered);
    tags.set(OrderTag::shaken, tags.has(OrderTag::shaken) || unit.shaken());
  }
  if (!all_quick) {
    tags.set(OrderTag::column, false).set(OrderTag::light_cavalry, false).set(OrderTag::horse_artillery, false);
  }
  return tags;
}

}  // namespace

void ordering_words(const Rulebook& book, Vocabulary& words) {
  words.add(initiative).umpire("the rating");
  // The units supply the rest, and "column" here would be mistaken for a formation to take.
  const auto& rows = book.get<OrderTables>().modifiers.rows();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row == static_cast<std::size_t>(OrderTag::follow_me) || row >= count_of<OrderTag>) {
      words.add(rows[row]);
    }
  }
}

Ordering read_ordering(const Battle& battle, Arguments& args, std::vector<UnitId> units) {
  if (units.empty() || args.own.has(initiative)) {
    return {std::move(units)};
  }
  const GroupId number = battle.units[units[0]].group;
  if (std::ranges::any_of(units, [&](UnitId id) { return battle.units[id].group != number; })) {
    refuse("These units are of different divisions. Give each division its own order.");
  }
  const Division& division = battle.groups[number];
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

OrderResult throw_for(const OrderTables& tables, const Ordering& ordering, Dice& dice) {
  if (!ordering.order) {
    dice.ruling("initiative");
    return {.segments = initiative_segments};
  }
  if (ordering.units.size() > 1) {
    dice.ruling("group-order");
  }
  return check_command(tables, *ordering.order, dice);
}

void give(Battle& battle, const Ordering& ordering, const OrderResult& result) {
  if (ordering.units.empty()) {
    return;
  }
  for (const UnitId id : ordering.units) {
    Doings& doings = battle.units[id].doings;
    doings.ordered = true;
    doings.segments = result.segments;
    doings.spent = 0;
    doings.itemised = false;
  }
  Division& division = battle.group_of(ordering.units[0]);
  division.followed = division.followed || ordering.follow_me;
  division.failed = division.failed || result.failed;
}

void tell_failure(const Battle& battle, const Ordering& ordering, const OrderResult& result, Narrative& told) {
  if (result.failed) {
    told.fact("{} gives no more orders this turn.", battle.group_of(ordering.units[0]).name);
  }
}

void order_fields(const OrderResult& result, Record& record) {
  record.add("segments", result.segments);
  record.add("failed", result.failed);
}

void tell_order(const OrderResult& result, std::string_view moves, Narrative& told) {
  const std::string given = formatted("{}{}{}", counted(result.segments, "segment"), moves.empty() ? "" : ": ", moves);
  if (result.failed) {
    told.fact("The order fails, for {}.", given);
  } else {
    told.routine("{}.", given);
  }
}

void recall_declaring(std::string_view what, Dice& dice) {
  dice.note("{} must have been declared before the command check.", what);
}

Inches pace_of(const OrderTables& tables, const Regiment& regiment) {
  return regiment.fast && regiment.unit.arm == Arm::artillery ? tables.horse_artillery_pace
                                                              : tables.pace[regiment.unit.arm];
}

}  // namespace volley::powder
