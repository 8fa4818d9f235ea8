#include "rulesets/powder/verbs/ordering.hpp"

#include <algorithm>
#include <map>

#include "rulesets/powder/verbs/words.hpp"
#include "volley/game/aim.hpp"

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

Ordering read_ordering(const Battle& battle, Arguments& args, std::vector<UnitId> units) {
  const Division& division = battle.group_of(units[0]);
  const auto& modifiers = battle.book().get<OrderTables>().modifiers;
  const Tags<OrderTag> supplied = supplied_tags(battle, units);
  Tags<OrderTag> tags = args.own.tags(modifiers, supplied);
  // A typed "column" is the formation to take, which the units do not have when the check is thrown.
  tags.set(OrderTag::column, supplied.has(OrderTag::column));
  const bool follow_me = tags.has(OrderTag::follow_me);
  if (follow_me && (units.size() > 1 || division.followed)) {
    args.forbid_unless_forced("The commander of {} can join only one unit in a turn.", division.name);
  }
  return {std::move(units), Order{division.rating, modifiers.apply(tags).umpire(args.own.umpire())}, follow_me,
          division.name};
}

/// "Morand (8 or less), then Reserve (10 or less)".
std::string needs_in_turn(const Orderings& orderings) {
  std::vector<std::string> parts;
  for (const Ordering& each : orderings) {
    parts.push_back(formatted("{} ({} or less)", each.division, each.order->rating + each.order->modifiers.total()));
  }
  return join(parts, ", then ");
}

OrderResult throw_for_one(const OrderTables& tables, const Ordering& ordering, Dice& dice) {
  if (!ordering.order) {
    dice.ruling("initiative");
    return {.segments = initiative_segments};
  }
  if (ordering.units.size() > 1) {
    dice.ruling("group-order");
  }
  return check_command(tables, *ordering.order, dice);
}

}  // namespace

void check_words(const Rulebook& book, Vocabulary& words) {
  words.umpire("the rating");
  // The units supply the rest, and "column" here would be mistaken for a formation to take.
  const auto& rows = book.get<OrderTables>().modifiers.rows();
  for (std::size_t row = 0; row < rows.size(); ++row) {
    if (row == static_cast<std::size_t>(OrderTag::follow_me) || row >= count_of<OrderTag>) {
      words.add(rows[row]);
    }
  }
}

void ordering_words(const Rulebook& book, Vocabulary& words) { check_words(book, words.add(initiative)); }

Objection against_moving_now(const Battle& battle, const Arguments& args, UnitId id, bool needs_order) {
  const bool needs_check = needs_order && !args.own.typed(initiative.name);
  return first_of({against_turn(battle, id), against_phase(battle, id, Phase::orders),
                   needs_check ? against_check(battle, id) : Objection()});
}

std::vector<UnitId> select_movers(const Battle& battle, Arguments& args, std::string_view what, UnitTest objection,
                                  UnitTest needless) {
  leave_out_side(args, opponent_of(battle.side));
  // For a whole division the turn is the cause, and not whatever else hinders its first unit.
  const std::vector<UnitId> named = units_named(args, args.own);
  if (named.size() > 1 && !args.force) {
    args.forbid_unless_forced(against_turn(battle, named[0]));
  }
  return select(args, what, objection, needless);
}

Orderings read_orderings(const Battle& battle, Arguments& args, const std::vector<UnitId>& units) {
  if (units.empty()) {
    return {};
  }
  if (args.own.has(initiative)) {
    return {{units}};
  }
  // The divisions throw in the order in which they were named.
  std::map<GroupId, std::size_t> places;
  std::vector<std::vector<UnitId>> divisions;
  for (const UnitId id : units) {
    const auto [found, is_new] = places.emplace(battle.units[id].group, divisions.size());
    (is_new ? divisions.emplace_back() : divisions[found->second]).push_back(id);
  }
  Orderings orderings;
  for (std::vector<UnitId>& members : divisions) {
    orderings.push_back(read_ordering(battle, args, std::move(members)));
  }
  return orderings;
}

Ordering plain_ordering(const Battle& battle, std::vector<UnitId> units) {
  const Division& division = battle.group_of(units[0]);
  const Order order = {division.rating, battle.book().get<OrderTables>().modifiers.apply(supplied_tags(battle, units))};
  return {std::move(units), order, false, division.name};
}

OrderResults throw_for(const OrderTables& tables, const Orderings& orderings, Dice& dice) {
  const bool several = orderings.size() > 1;
  if (several && dice.recording()) {
    dice.together({"command"}, static_cast<int>(orderings.size()), "{}", needs_in_turn(orderings));
  }
  OrderResults results;
  for (const Ordering& ordering : orderings) {
    if (several) {
      dice.section("{}", ordering.division);
    }
    results.push_back(throw_for_one(tables, ordering, dice));
  }
  return results;
}

std::optional<OrderResult> result_for(UnitId id, const Orderings& orderings, const OrderResults& results) {
  for (std::size_t place = 0; place < orderings.size(); ++place) {
    if (std::ranges::count(orderings[place].units, id) > 0) {
      return results[place];
    }
  }
  return std::nullopt;
}

void give(Battle& battle, const Ordering& ordering, const OrderResult& result) {
  for (const UnitId id : ordering.units) {
    Doings& doings = battle.units[id].doings;
    doings.ordered = true;
    doings.segments = result.segments;
    doings.spent = 0;
    doings.itemised = false;
    // Guns cannot move until they limber, and a rally gives no segments.
    if (result.segments > 0 && battle.units[id].unit.formation != Formation::unlimbered) {
      forget_ranges(battle, id);
    }
  }
  Division& division = battle.group_of(ordering.units[0]);
  division.followed = division.followed || ordering.follow_me;
  division.failed = division.failed || result.failed;
}

void give_all(Battle& battle, const Orderings& orderings, const OrderResults& results, Narrative& told) {
  for (std::size_t place = 0; place < orderings.size(); ++place) {
    give(battle, orderings[place], results[place]);
    tell_order(orderings, place, results[place], "", told);
  }
}

void tell_failures(const Orderings& orderings, const OrderResults& results, Narrative& told) {
  for (std::size_t place = 0; place < orderings.size(); ++place) {
    if (results[place].failed) {
      told.routine("{} gives no more orders this turn.", orderings[place].division);
      told.story("An order from {} went astray.", orderings[place].division);
    }
  }
}

OrderResult worst_of(const OrderResults& results) {
  if (results.empty()) {
    return {};
  }
  return {std::ranges::min(results, {}, &OrderResult::segments).segments,
          std::ranges::any_of(results, &OrderResult::failed)};
}

Stake failure_at_stake(const Orderings& orderings) {
  return {"failed", orderings.size() > 1 ? "that any order fails" : "that the order fails"};
}

void order_fields(const OrderResult& result, Record& record) {
  record.add("segments", result.segments);
  record.add("failed", result.failed);
}

void tell_order(const Orderings& orderings, std::size_t place, const OrderResult& result, std::string_view moves,
                Narrative& told) {
  if (told.is_mute()) {
    return;
  }
  const std::string given = formatted("{}{}{}", counted(result.segments, "segment"), moves.empty() ? "" : ": ", moves);
  const std::string& division = orderings[place].division;
  const bool several = orderings.size() > 1;
  if (result.failed) {
    told.routine("The order{} fails, for {}.", several ? " of " + division : "", given);
  } else {
    told.routine("{}{}.", several ? division + " has " : "", given);
  }
}

void recall_declaring(std::string_view what, Dice& dice) {
  dice.note("{} must have been declared before the command check.", what);
}

}  // namespace volley::powder
