// Orders, changes of formation and charges in a saved game.

#include <cmath>

#include "rulesets/powder/command.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

constexpr Tag into_flank = {"flank", "into the target's flank or rear"};

/// Only the players know what was said before an order's dice were thrown.
void recall_declaring(std::string_view what, Dice& dice) {
  dice.note("{} must have been declared before the command check.", what);
}

/// `f1 f2 up to 12", f3 up to 18"`.
std::string tell_moves(const Battle& battle, const std::vector<int>& units, int segments) {
  std::vector<std::string> parts;
  std::string last;
  for (const int id : units) {
    const Regiment& regiment = battle.regiments[id];
    const std::string move =
        regiment.unit.formation == Formation::unlimbered
            ? "must limber to move"
            : formatted("up to {:g}\"", segments * pace_of(battle.book().get<OrderTables>(), regiment));
    if (move == last) {
      parts.back().insert(parts.back().size() - move.size(), regiment.short_name + ' ');
    } else {
      parts.push_back(formatted("{} {}", units.size() == 1 ? regiment.name : regiment.short_name, move));
    }
    last = move;
  }
  return join(parts);
}

Action play_orders(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  const std::vector<int> units = units_named(battle, args.own, "the unit or division to order", [&](int id) {
    const Doings& doings = battle.regiments[id].doings;
    return !doings.ordered && !doings.has_charged() && !battle.locked(id);
  });
  for (const int id : units) {
    check_mover(battle, args, id);
    if (battle.regiments[id].doings.ordered) {
      args.forbid_unless_forced("{} has had its order for this turn.", battle.regiments[id].name);
    } else {
      check_uncharged(battle.regiments[id], args);
    }
  }
  check_phase(battle, args, Phase::orders);
  const Command command = read_command(battle, args, units);
  return tracked(
             formatted("{} {}", command.order ? "order to" : "initiative move by", battle.names_of_units(units)),
             [&battle, command](Dice& dice) { return throw_for(battle.book().get<OrderTables>(), command, dice); },
             order_fields,
             [&battle, command](const OrderResult& result, Dice& /*dice*/) {
               give(battle, command, result);
               Narrative told;
               tell_order(result, tell_moves(battle, command.units, result.segments), told);
               tell_failure(battle, command, result, told);
               return told;
             })
      .at_stake("failed", "that the order fails");
}

void change_formation(const OrderTables& tables, Regiment& regiment, Formation formation, Narrative& told) {
  Doings& doings = regiment.doings;
  doings.spent = std::min(doings.spent + tables.cost(regiment.unit.formation, formation), doings.segments);
  regiment.unit.formation = formation;
  const std::string left = formatted(", with {} left", counted(doings.segments - doings.spent, "segment"));
  told.fact("{} is {}{}{}.", regiment.name, regiment.unit.arm == Arm::artillery ? "" : "in ", name_of(formation),
            doings.ordered ? left : "");
}

/// `command` holds those of the `units` that needed an order for it.
Narrative mark_forming(Battle& battle, const Command& command, const std::vector<int>& units, Formation formation,
                       const OrderResult& result) {
  const auto& tables = battle.book().get<OrderTables>();
  Narrative told;
  give(battle, command, result);
  if (!command.units.empty()) {
    tell_order(result, "", told);
  }
  for (const int id : units) {
    Regiment& regiment = battle.regiments[id];
    const bool ordered_now = std::ranges::count(command.units, id) > 0;
    regiment.doings.itemised = regiment.doings.itemised || ordered_now;
    if (ordered_now && !regiment.doings.can_spend(tables.cost(regiment.unit.formation, formation))) {
      told.fact("{} has too few segments to change formation.", regiment.name);
    } else {
      change_formation(tables, regiment, formation, told);
    }
  }
  tell_failure(battle, command, result, told);
  return told;
}

Action play_form(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  const auto& tables = battle.book().get<OrderTables>();
  const std::optional<Formation> formation = args.own.choice<Formation>();
  if (!formation) {
    refuse("The formation is missing. Add {}.", listed(names_of<Formation>, "or"));
  }
  const std::vector<int> units = units_named(battle, args.own, "the unit or division to form", [&](int id) {
    const Unit& unit = battle.regiments[id].unit;
    const Doings& doings = battle.regiments[id].doings;
    const int cost = tables.cost(unit.formation, *formation);
    const bool affords = cost == 0 || (doings.can_spend(cost) && !doings.has_charged());
    return can_form(unit.arm, *formation) && unit.formation != formation && !battle.locked(id) && affords;
  });
  std::vector<int> unordered;
  for (const int id : units) {
    const Regiment& regiment = battle.regiments[id];
    if (!can_form(regiment.unit.arm, *formation)) {
      forbid("{} is {}, which has no formation but {}.", regiment.name, name_of(regiment.unit.arm),
             formations_of(regiment.unit.arm));
    }
    if (regiment.unit.formation == formation) {
      forbid("{} has that formation already. Give another.", regiment.name);
    }
    check_mover(battle, args, id);
    const int cost = tables.cost(regiment.unit.formation, *formation);
    check_segments(regiment, args, cost);
    if (cost > 0) {
      check_uncharged(regiment, args);
    }
    if (!regiment.doings.ordered && cost > 0) {
      unordered.push_back(id);
    }
  }
  check_phase(battle, args, Phase::orders);
  const Command command = read_command(battle, args, unordered);
  const OrderResult standing = {.segments = battle.regiments[units[0]].doings.segments};
  return tracked(
             formatted("form {}, {}", name_of(*formation), battle.names_of_units(units)),
             [&tables, command, standing](Dice& dice) {
               return command.units.empty() ? standing : throw_for(tables, command, dice);
             },
             order_fields,
             [&battle, command, units, formation](const OrderResult& result, Dice& dice) {
               if (command.units.size() < units.size() && formation != Formation::line &&
                   formation != Formation::column) {
                 recall_declaring("This change", dice);
               }
               return mark_forming(battle, command, units, *formation, result);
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

/// The segments that a charge takes, of those that the unit has `left`.
int segments_to_charge(std::optional<Inches> range, Inches pace, int left) {
  if (!range || *range >= left * pace) {
    return left;
  }
  return std::max(static_cast<int>(std::ceil(*range / pace)), 1);
}

void tell_contact(const Battle& battle, int charger, int target, Narrative& told) {
  const Regiment& charging = battle.regiments[charger];
  const Regiment& charged = battle.regiments[target];
  told.fact("{} charges {}.", charging.name, charged.name);
  const bool several = battle.foes_of(target).size() > 1;
  if (battle.locked(charger) && has_volley(battle, target) && !against_closing_fire(battle, target, charger)) {
    told.hint("For closing fire, type \"fire {}{}\".", charged.short_name, several ? ' ' + charging.short_name : "");
  }
  if (several) {
    told.hint("In melee, share out the dice of {} with attacks=N.", charged.name);
  }
}

Action play_charge(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  const auto& tables = battle.book().get<OrderTables>();
  const int charger = unit_named(battle, args.own, "the charger");
  const int target = unit_named(battle, args.other, "the target");
  check_enemies(battle, args, charger, target);
  check_standing(battle, args, target);
  check_charge(battle, args, charger);
  const Regiment& regiment = battle.regiments[charger];
  const Doings doings = regiment.doings;
  // The sheet gives a second charge no order and no distance.
  const bool second = doings.charges == Charges::second_due;
  if (!second) {
    check_phase(battle, args, Phase::orders);
  }
  const Command command =
      read_command(battle, args, doings.ordered || second ? std::vector<int>() : std::vector{charger});
  const std::optional<Inches> range = second ? std::nullopt : args.own.range();
  const bool flank = args.own.has(into_flank);
  const Inches pace = pace_of(tables, regiment);

  const auto rule = [&tables, command, doings, range, second, pace](Dice& dice) {
    const OrderResult order = command.units.empty() ? OrderResult{doings.segments} : throw_for(tables, command, dice);
    const Inches reach = (order.segments - doings.spent) * pace;
    return ChargeResult{order, reach, range ? *range <= reach : second || command.units.empty() || reach > 0};
  };
  const auto apply = [&battle, command, charger, target, flank, second, range, pace](const ChargeResult& result,
                                                                                     Dice& dice) {
    if (command.units.empty() && !second) {
      recall_declaring("A charge", dice);
    }
    Narrative told;
    give(battle, command, result.order);
    if (!command.units.empty()) {
      tell_order(result.order, "", told);
    }
    Regiment& moved = battle.regiments[charger];
    moved.doings.spent += segments_to_charge(range, pace, moved.doings.segments - moved.doings.spent);
    moved.doings.itemised = moved.doings.itemised || !command.units.empty();
    if (result.contact) {
      battle.engage(charger, target, flank);
      tell_contact(battle, charger, target, told);
    } else {
      moved.doings.charges = Charges::used;
      told.fact("{} moves {:g}\" and falls short.", moved.name, result.reach);
    }
    tell_failure(battle, command, result.order, told);
    return told;
  };
  return tracked(formatted("charge, {} at {}{}{}", regiment.name, flank ? "the flank of " : "",
                           battle.regiments[target].name, range ? formatted(", {}\" away", *range) : ""),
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
