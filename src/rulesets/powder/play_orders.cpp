// Orders, changes of formation and charges in a saved game.

#include "rulesets/powder/play.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

constexpr Tag initiative = {"initiative", "one segment on its own initiative, with no command check"};
constexpr Tag into_flank = {"flank", "into the target's flank or rear"};
constexpr int initiative_segments = 1;

/// One order, to some units of a division. With none, nothing is thrown.
struct Command {
  std::vector<int> units;
  /// Empty for an initiative move.
  std::optional<Order> order{};
  bool follow_me = false;
};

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

Command read_command(const Battle& battle, Said& said, std::vector<int> units) {
  if (units.empty() || said.own.has(initiative)) {
    return {std::move(units)};
  }
  const int number = battle.regiments[units[0]].division;
  if (std::ranges::any_of(units, [&](int id) { return battle.regiments[id].division != number; })) {
    refuse("These units are of different divisions. Give each division its own order.");
  }
  const Division& division = battle.divisions[number];
  if (division.failed) {
    said.object("{} has failed an order, and gives no more in this turn.", division.name);
  }
  const auto& modifiers = battle.book().get<OrderTables>().modifiers;
  const Tags<OrderTag> tags = said.own.tags(modifiers, supplied_tags(battle, units));
  const bool follow_me = tags.has(OrderTag::follow_me);
  if (follow_me && (units.size() > 1 || division.followed)) {
    said.object("The commander of {} can join only one unit in a turn.", division.name);
  }
  return {std::move(units), Order{division.rating, modifiers.apply(tags).umpire(said.own.umpire())}, follow_me};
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

/// Returns the sentence that a failure adds.
std::string give(Battle& battle, const Command& command, const OrderResult& result) {
  if (command.units.empty()) {
    return "";
  }
  for (const int id : command.units) {
    Doings& doings = battle.regiments[id].doings;
    doings.ordered = true;
    doings.segments = result.segments;
    doings.spent = 0;
  }
  Division& division = battle.divisions[battle.regiments[command.units[0]].division];
  division.followed = division.followed || command.follow_me;
  division.failed = division.failed || result.failed;
  return result.failed ? fmt::format(" {} gives no more orders this turn.", division.name) : "";
}

void check_mover(const Battle& battle, Said& said, int id) {
  check_standing(battle, said, id);
  check_own_turn(battle, said, id);
  check_free(battle, said, id);
}

void check_segments(const Regiment& regiment, Said& said, int cost) {
  if (regiment.doings.ordered && regiment.doings.spent + cost > regiment.doings.segments) {
    said.object("{} has spent the segments of its order.", regiment.name);
  }
}

Inches pace_of(const OrderTables& tables, const Regiment& regiment) {
  return regiment.fast && regiment.unit.arm == Arm::artillery ? tables.horse_artillery_pace
                                                              : tables.pace[regiment.unit.arm];
}

/// `: f1 f2 up to 12", f3 up to 18"`, or for one unit `: up to 12"`.
std::string tell_moves(const Battle& battle, const std::vector<int>& units, int segments) {
  std::vector<std::string> parts;
  std::string last;
  for (const int id : units) {
    const Regiment& regiment = battle.regiments[id];
    const std::string move =
        regiment.unit.formation == Formation::unlimbered
            ? "must limber to move"
            : fmt::format("up to {:g}\"", segments * pace_of(battle.book().get<OrderTables>(), regiment));
    if (move == last) {
      parts.back().insert(parts.back().size() - move.size(), regiment.short_name + ' ');
    } else {
      parts.push_back(fmt::format("{} {}", units.size() == 1 ? regiment.name : regiment.short_name, move));
    }
    last = move;
  }
  return join(parts);
}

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

Question play_orders(Battle& battle, Said& said) {
  check_playing(battle, said);
  const std::vector<int> units = units_named(battle, said.own, "the unit or division to order", [&](int id) {
    return !battle.regiments[id].doings.ordered && !battle.locked(id);
  });
  for (const int id : units) {
    check_mover(battle, said, id);
    if (battle.regiments[id].doings.ordered) {
      said.object("{} has had its order for this turn.", battle.regiments[id].name);
    }
  }
  check_phase(battle, said, Phase::orders);
  const Command command = read_command(battle, said, units);
  return tracked(
             fmt::format("{} {}", command.order ? "order to" : "initiative move by", battle.names_of_units(units)),
             [&battle, command](Dice& dice) { return throw_for(battle.book().get<OrderTables>(), command, dice); },
             order_fields,
             [&battle, command](const OrderResult& result, Dice& /*dice*/) {
               return fmt::format("{}: {}.{}", tell_order(result), tell_moves(battle, command.units, result.segments),
                                  give(battle, command, result));
             })
      .at_stake("failed", "that the order fails");
}

/// Returns the summary.
std::string change_formation(Battle& battle, const std::vector<int>& units, Formation formation) {
  std::vector<std::string> told;
  for (const int id : units) {
    Regiment& regiment = battle.regiments[id];
    Doings& doings = regiment.doings;
    const int cost = battle.book().get<OrderTables>().cost(regiment.unit.formation, formation);
    doings.spent = std::min(doings.spent + cost, doings.segments);
    regiment.unit.formation = formation;
    told.push_back(fmt::format(
        "{} is {}{}{}.", regiment.name, regiment.unit.arm == Arm::artillery ? "" : "in ", name_of(formation),
        doings.ordered ? fmt::format(", with {} left", counted(doings.segments - doings.spent, "segment")) : ""));
  }
  return join(told, " ");
}

Question play_form(Battle& battle, Said& said) {
  check_playing(battle, said);
  const auto& tables = battle.book().get<OrderTables>();
  const std::optional<Formation> formation = said.own.choice<Formation>();
  if (!formation) {
    refuse("The formation is missing. Add {}.", listed(names_of<Formation>, "or"));
  }
  const std::vector<int> units = units_named(battle, said.own, "the unit or division to form", [&](int id) {
    const Unit& unit = battle.regiments[id].unit;
    return can_form(unit.arm, *formation) && unit.formation != formation && !battle.locked(id);
  });
  std::vector<int> unordered;
  for (const int id : units) {
    const Regiment& regiment = battle.regiments[id];
    if (!can_form(regiment.unit.arm, *formation) || regiment.unit.formation == formation) {
      forbid("{} is {} {}. Give {}.", regiment.name, regiment.unit.formation == formation ? "already" : "never",
             name_of(*formation), "another formation, or name another unit");
    }
    check_mover(battle, said, id);
    const int cost = tables.cost(regiment.unit.formation, *formation);
    check_segments(regiment, said, cost);
    if (!regiment.doings.ordered && cost > 0) {
      unordered.push_back(id);
    }
  }
  check_phase(battle, said, Phase::orders);
  const Command command = read_command(battle, said, unordered);
  const OrderResult standing = {.segments = battle.regiments[units[0]].doings.segments};
  return tracked(
             fmt::format("form {}, {}", name_of(*formation), battle.names_of_units(units)),
             [&tables, command, standing](Dice& dice) {
               return command.units.empty() ? standing : throw_for(tables, command, dice);
             },
             order_fields,
             [&battle, command, units, formation](const OrderResult& result, Dice& /*dice*/) {
               const std::string failure = give(battle, command, result);
               const std::string order = command.units.empty() ? "" : tell_order(result) + ". ";
               const bool moves = result.segments > 0 || command.units.empty();
               return order + (moves ? change_formation(battle, units, *formation) : "Nothing changes.") + failure;
             })
      .at_stake("failed", "that the order fails");
}

struct ChargeResult {
  OrderResult order{};
  Inches reach = 0;
  bool contact = false;
};

void charge_fields(const ChargeResult& result, Record& record) {
  order_fields(result.order, record);
  record.add("contact", result.contact);
}

std::string tell_contact(const Battle& battle, int charger, int target) {
  const Regiment& charged = battle.regiments[target];
  const bool may_fire = battle.book().get<UnitTables>().usual_shots(charged.unit.arm, Band::short_range) > 0 &&
                        charged.unit.formation != Formation::limbered && battle.foes_of(target).size() == 1 &&
                        charged.doings.volleys == 0;
  return fmt::format("{} charges {}.{}", battle.regiments[charger].name, charged.name,
                     may_fire ? fmt::format(" For closing fire, type \"fire {}\".", charged.short_name) : "");
}

Question play_charge(Battle& battle, Said& said) {
  check_playing(battle, said);
  const auto& tables = battle.book().get<OrderTables>();
  const int charger = unit_named(battle, said.own, "the charger");
  const int target = unit_named(battle, said.other, "the target");
  check_enemies(battle, said, charger, target);
  check_standing(battle, said, target);
  check_charge(battle, said, charger);
  const Regiment& regiment = battle.regiments[charger];
  const Doings doings = regiment.doings;
  // The sheet gives a second charge no order and no distance.
  const bool second = doings.charges == Charges::second_due;
  if (!second) {
    check_phase(battle, said, Phase::orders);
    check_segments(regiment, said, 1);
  }
  const Command command =
      read_command(battle, said, doings.ordered || second ? std::vector<int>() : std::vector{charger});
  const std::optional<Inches> range = second ? std::nullopt : said.own.range();
  const bool flank = said.own.has(into_flank);

  const auto rule = [&tables, command, doings, range, second, pace = pace_of(tables, regiment)](Dice& dice) {
    const OrderResult order = command.units.empty() ? OrderResult{doings.segments} : throw_for(tables, command, dice);
    const Inches reach = (order.segments - doings.spent) * pace;
    return ChargeResult{order, reach, range ? *range <= reach : second || command.units.empty() || reach > 0};
  };
  const auto apply = [&battle, command, charger, target, flank](const ChargeResult& result, Dice& /*dice*/) {
    const std::string failure = give(battle, command, result.order);
    const std::string order = command.units.empty() ? "" : tell_order(result.order) + ". ";
    Regiment& moved = battle.regiments[charger];
    moved.doings.spent = moved.doings.segments;
    if (!result.contact) {
      moved.doings.charges = Charges::used;
      return fmt::format("{}{} moves {:g}\" and falls short.{}", order, moved.name, result.reach, failure);
    }
    battle.engage(charger, target, flank);
    return order + tell_contact(battle, charger, target) + failure;
  };
  return tracked(fmt::format("charge, {} at {}{}{}", regiment.name, flank ? "the flank of " : "",
                             battle.regiments[target].name, range ? fmt::format(", {}\" away", *range) : ""),
                 rule, charge_fields, apply)
      .at_stake("contact", "that the charge reaches");
}

}  // namespace

constexpr Verb play_orders_verb = {
    .name = "orders",
    .about = "one command check, for a unit, for several, or for all that a division has yet to order",
    .examples = "orders f1\norders morand\norders f2 follow-me\norders f3 initiative",
    .words = [](const Rulebook& book,
                Vocabulary& words) { command_words(book, words.unit("units, or their division")); },
    .play = on<Battle, play_orders>};

constexpr Verb form_verb = {
    .name = "form",
    .about = "change formation, with a command check if the unit has had no order",
    .examples = "form f1 square\nform f4 limbered\nform morand column",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          command_words(book, words.unit("units, or their division").choice<Formation>("the formation to take"));
        },
    .play = on<Battle, play_form>};

constexpr Verb charge_verb = {
    .name = "charge",
    .about = "charge, with a command check if the unit has had no order",
    .examples = "charge f1 r1 10\ncharge f5 r2 flank\ncharge f2 r1 4 initiative",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          words.unit("the charger").range("inches to the target; without it, the charge reaches").add(into_flank);
          command_words(book, words);
          words.other().unit("the target");
        },
    .play = on<Battle, play_charge>};

}  // namespace volley::powder
