// The verbs with no saved game: the words give each unit's stage and formation.

#include "rulesets/brigade/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

constexpr auto marching_orders = named("advance", "enter-combat", "retreat");

Vocabulary& stage_words(Vocabulary& words) { return words.choice("stage", Stage::fresh); }
Vocabulary& troop_words(Vocabulary& words) { return stage_words(words.choice("formation", Formation::line)); }

/// A formation makes no difference to a test, but it is a true thing to say of the unit.
void test_words(const Rulebook& /*book*/, Vocabulary& words) {
  stage_words(words).choice<Formation>("formation (no effect)").umpire("the throw");
}

Stage read_stage(Words& words) { return words.choice<Stage>().value_or(Stage::fresh); }

Troops read_troops(Words& words, std::string_view name = {}) {
  return {.name = name, .stage = read_stage(words), .formation = words.choice<Formation>().value_or(Formation::line)};
}

Troops read_tester(Words& words) {
  return {.stage = read_stage(words), .modifiers = Modifiers().umpire(words.umpire())};
}

void require(const Tables& tables, const Act& act, Stage stage) {
  if (!act.score(tables, stage)) {
    forbid("{}", act.dash(tables, stage));
  }
}

template <class Rule>
Action ask_test(std::string_view what, Stage stage, Rule rule, std::string_view if_passed, std::string_view if_failed) {
  return question(formatted("{}, {}", what, name_of(stage)), std::move(rule), passed_fields,
                  [=](bool passed) {
                    return passed ? formatted("Passed: {}.", if_passed)
                                  : formatted("Failed: {}. Count a failure against the brigade.", if_failed);
                  })
      .at_stake("passed", "of passing");
}

Action ask_morale(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<Tables>();
  const Troops unit = read_tester(args.own);
  return ask_test(
      "morale check", unit.stage, [&tables, unit](Dice& dice) { return check_morale(tables, unit, dice); },
      "the unit holds", "a formed unit becomes a mob, and a mob runs");
}

Action ask_rally(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<Tables>();
  const Troops unit = read_tester(args.own);
  require(tables, {Act::Kind::rally}, unit.stage);
  return ask_test(
      "rally", unit.stage, [&tables, unit](Dice& dice) { return rally(tables, unit, dice); },
      "a running unit stops, or a mob forms up", "the unit does not rally");
}

Action ask_orders(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<Tables>();
  const Order order = required_order(args.own);
  const Troops unit = read_tester(args.own);
  require(tables, {.kind = Act::Kind::order, .order = order}, unit.stage);
  return ask_test(
      formatted("{} order", name_of(order)), unit.stage,
      [&tables, unit, order](Dice& dice) { return give_order(tables, unit, order, dice); }, "the unit obeys",
      "the unit carries on as before");
}

Action ask_shift(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<Tables>();
  const Troops brigade = read_tester(args.own);
  require(tables, {Act::Kind::save}, brigade.stage);
  Action asked = question(
      formatted("saving throw, {}", name_of(brigade.stage)),
      [&tables, brigade](Dice& dice) { return saving_throw(tables, brigade, dice); }, stage_fields,
      [before = brigade.stage](Stage after) {
        return formatted("The brigade {} {}{}.", after == before ? "stays" : "is now", name_of(after),
                         after == Stage::routed ? ", and has lost" : "");
      });
  asked.stakes = shift_stakes(brigade.stage);
  return asked;
}

std::string tell_fire(const FireResult& result) {
  switch (result.morale) {
    case Check::passed:
      return "A hit, but the target passes its morale check.";
    case Check::failed:
      return "A hit, and the target fails its check: it becomes a mob, or runs if it is one. Count a failure against "
             "its brigade.";
    case Check::none:
      break;
  }
  return result.hit ? "A hit: the target must check morale." : "A miss.";
}

Action ask_fire(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<Tables>();
  Troops firer = read_troops(args.own);
  firer.modifiers = shot_modifiers(tables, args);
  std::optional<Troops> target;
  if (const std::optional<Stage> stage = args.other.choice<Stage>()) {
    target = {.name = "target", .stage = *stage, .modifiers = Modifiers().umpire(args.other.umpire())};
  }
  require(tables, {Act::Kind::fire, firer.formation}, firer.stage);
  const std::optional<Inches> range = args.own.range();
  if (const std::string reason = out_of_range(tables, firer.formation, range); !reason.empty()) {
    forbid("{} Move closer.", reason);
  }
  Action asked = question(
      formatted("fire by {}{}{}", described(firer), range ? formatted(" at {}\"", *range) : "",
                target ? formatted(", on {} troops", name_of(target->stage)) : ""),
      [&tables, firer, target](Dice& dice) {
        if (firer.stage == Stage::routed) {
          dice.ruling("routed");
          dice.note("A routed unit may fire only if it was firing already.");
        }
        return fire(tables, firer, target, dice);
      },
      fire_fields, tell_fire);
  asked.stakes = fire_stakes(target.has_value());
  return asked;
}

std::string tell_melee(const MeleeResult& result) {
  const auto fate = [](Check check) {
    return check == Check::none ? "is not hit" : check == Check::passed ? "is hit but holds" : "is hit and fails";
  };
  if (!result.attacker_scores && !result.defender_scores) {
    return "Neither side is hit.";
  }
  const bool failure = result.attacker_morale == Check::failed || result.defender_morale == Check::failed;
  return formatted(
      "The defender {}; the attacker {}.{}", fate(result.defender_morale), fate(result.attacker_morale),
      failure ? " A unit that fails becomes a mob, or runs if it is one, and its brigade counts a failure." : "");
}

Action ask_melee(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<Tables>();
  Troops attacker = read_troops(args.own, "attacker");
  Troops defender = read_troops(args.other, "defender");
  attacker.modifiers = blow_modifiers(tables, args.own);
  defender.modifiers = blow_modifiers(tables, args.other);
  require(tables, {Act::Kind::melee, attacker.formation}, attacker.stage);
  Action asked = question(
      formatted("melee, {} vs {}", described(attacker), described(defender)),
      [&tables, attacker, defender](Dice& dice) { return melee(tables, attacker, defender, dice); }, melee_fields,
      tell_melee);
  asked.stakes = melee_stakes();
  return asked;
}

Order read_direction(Words& words, Stage stage, const Move& how) {
  const std::optional<std::size_t> typed = how.from && !how.to ? words.choice(marching_orders) : std::nullopt;
  if (typed) {
    return *from_name<Order>(marching_orders[*typed]);
  }
  if (how.to) {
    return *how.to == 0 ? Order::enter_combat : *how.to < *how.from ? Order::advance : Order::retreat;
  }
  return stage == Stage::routed ? Order::retreat : Order::advance;
}

Action ask_move(const Rulebook& book, Arguments& args) {
  const auto& tables = book.get<Tables>();
  Troops unit = read_troops(args.own);
  Move how = read_move(args.own);
  require_start(how);
  how.order = read_direction(args.own, unit.stage, how);
  unit.modifiers = move_modifiers(tables, unit.stage, how, args.own);
  const bool routed = unit.stage == Stage::routed;
  if (routed && how.order != Order::retreat) {
    forbid("A routed unit moves only to the rear, away from the enemy.");
  }
  if (how.order == Order::enter_combat) {
    require(tables, {Act::Kind::melee, unit.formation}, unit.stage);
  }
  const std::string_view limits = !routed                                  ? ""
                                  : unit.formation == Formation::artillery ? ", to the rear and without its guns"
                                                                           : ", to the rear";
  Action asked = question(
      formatted("move by {}{}", described(unit), how.from ? formatted(" from {}\"", *how.from) : ""),
      [&tables, unit, how](Dice& dice) { return move(tables, unit, how, dice); },
      [how](const MoveResult& result, Record& record) { move_fields(result, how.from.has_value(), record); },
      [limits](const MoveResult& result) {
        if (result.inches == 0 && !result.distance) {
          return std::string("The unit does not move.");
        }
        return formatted("The unit moved {}{}.{}", tell_move(result), limits,
                         result.halted ? " Count a failure against the brigade." : "");
      });
  asked.stakes = move_stakes(how);
  return asked;
}

}  // namespace

constexpr Verb fire_verb = {.name = "fire",
                            .about = "a unit fires; then the target's check, if you give its stage",
                            .examples = "fire 15 line vs tired\nfire 45 artillery cowed\nfire square tired +1 vs fresh",
                            .words =
                                [](const Rulebook& book, Vocabulary& words) {
                                  troop_words(words).other().choice<Stage>("the target's stage");
                                  words.choice<Formation>("its formation (no effect)");
                                  fire_modifier_words(book.get<Tables>(), words);
                                },
                            .ask = ask_fire};

constexpr Verb melee_verb = {
    .name = "melee",
    .about = "one turn of melee, with the checks that its hits force",
    .examples = "melee column vs line tired\nmelee square cowed vs mob entering",
    .words = [](const Rulebook& book,
                Vocabulary& words) { melee_modifier_words(book.get<Tables>(), troop_words(words.both())); },
    .ask = ask_melee};

constexpr Verb morale_verb = {.name = "morale",
                              .about = "a unit's morale check",
                              .examples = "morale\nmorale tired +1",
                              .words = test_words,
                              .ask = ask_morale};

constexpr Verb rally_verb = {.name = "rally",
                             .about = "stop a running unit, or form up a mob",
                             .examples = "rally\nrally cowed",
                             .words = test_words,
                             .ask = ask_rally};

constexpr Verb orders_verb = {
    .name = "orders",
    .about = "see whether a unit obeys an order",
    .examples = "orders advance\norders open-fire tired",
    .words = [](const Rulebook& book, Vocabulary& words) { test_words(book, words.choice<Order>("order")); },
    .ask = ask_orders};

constexpr Verb move_verb = {
    .name = "move",
    .about = "how far a unit moves; with distances, its critical checks too",
    .examples = "move column tired\nmove line from=24 to=18\nmove column enter-combat from=6",
    .words =
        [](const Rulebook& /*book*/, Vocabulary& words) {
          move_words(troop_words(words).choice("order, with from=", marching_orders, "advance"));
        },
    .ask = ask_move};

constexpr Verb shift_verb = {
    .name = "shift",
    .about = "a brigade's saving throw against the next stage",
    .examples = "shift\nshift cowed",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { stage_words(words).umpire("the throw"); },
    .ask = ask_shift};

}  // namespace volley::brigade
