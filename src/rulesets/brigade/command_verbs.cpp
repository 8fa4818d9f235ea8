// Commanding a brigade in a saved game: deploying, orders, rallies, checks and the turn.

#include <algorithm>
#include <ranges>

#include "rulesets/brigade/account.hpp"
#include "rulesets/brigade/deed.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

constexpr auto drills = named("line", "column", "square");

void unit_words(const Rulebook& /*book*/, Vocabulary& words) {
  words.unit("a unit, or a brigade for all its units").umpire("each throw");
}

std::optional<Formation> read_formation(Words& words) {
  const std::optional<std::size_t> drill = words.choice(drills);
  return drill ? from_name<Formation>(drills[*drill]) : std::nullopt;
}

/// A test that each unit passes or fails: `rule(troops, dice)`, then `apply(unit, passed, dice)` for the summary.
template <class Rule, class Apply>
auto test_of(const Battle& battle, Arguments& args, const std::string& what, Rule rule, Apply apply) {
  return [=, &battle, umpire = args.own.umpire()](int unit, Troops troops) {
    troops.modifiers.umpire(umpire);
    return tracked(
               formatted("{}, {}", what, with_name(battle.troops(unit))),
               [=](Dice& dice) { return rule(troops, dice); }, passed_fields,
               [=](bool passed, Dice& dice) { return apply(unit, passed, dice); })
        .at_stake("passed", "of passing");
  };
}

std::string_view needless_order(const Unit& unit, Stage stage, Order order, Formation formation) {
  // In a rout only a new order to retreat stops a unit's fire.
  if (unit.firing && stage == Stage::routed) {
    return "";
  }
  switch (order) {
    case Order::open_fire:
      return unit.firing ? "is firing already" : "";
    case Order::stop_fire:
      return unit.firing || unit.order ? "" : "is not firing";
    case Order::change_formation:
      return unit.formation == formation ? "has that formation already" : "";
    default:
      return unit.order == order ? "has that order already" : "";
  }
}

Action play_orders(Battle& battle, Arguments& args) {
  const std::optional<Formation> typed = read_formation(args.own);
  const Order order = typed ? args.own.choice<Order>().value_or(Order::change_formation) : required_order(args.own);
  if (typed && order != Order::change_formation) {
    refuse("A unit has one order a turn, and forming {} is one. Leave out \"{}\" or \"{}\".", name_of(*typed),
           name_of(*typed), name_of(order));
  }
  if (!typed && order == Order::change_formation) {
    refuse("Say which formation: {}.", listed(drills, "or"));
  }
  const Formation formation = typed.value_or(Formation::line);
  const std::string what =
      typed ? formatted("order to form {}", name_of(formation)) : formatted("{} order", name_of(order));
  return ask_deed(battle, args,
                  {.heading = what,
                   .act = [order](int /*unit*/) { return Act{.kind = Act::Kind::order, .order = order}; },
                   .bar = [&battle, order](int unit) { return battle.bars_order(unit, order); },
                   .needless =
                       [=, &battle](int unit) {
                         return needless_order(battle.units[unit], battle.stage_of(unit), order, formation);
                       },
                   .ask = test_of(
                       battle, args, what,
                       [&battle, order](const Troops& troops, Dice& dice) {
                         return give_order(*battle.tables, troops, order, dice);
                       },
                       [=, &battle](int unit, bool passed, Dice& dice) {
                         battle.after_order(unit, order, formation, passed, dice);
                         return tell_order(battle.units[unit], order, passed);
                       })});
}

Action play_rally(Battle& battle, Arguments& args) {
  return ask_deed(battle, args,
                  {.heading = "rally",
                   .act = [](int /*unit*/) { return Act{Act::Kind::rally}; },
                   .bar = [&battle](int unit) { return battle.bars_rally(unit); },
                   .ask = test_of(
                       battle, args, "rally",
                       [&battle](const Troops& troops, Dice& dice) { return rally(*battle.tables, troops, dice); },
                       [&battle](int unit, bool passed, Dice& dice) {
                         battle.after_rally(unit, passed, dice);
                         return tell_rally(passed);
                       })});
}

Action play_morale(Battle& battle, Arguments& args) {
  return ask_deed(
      battle, args,
      {.heading = "morale check",
       .ask = test_of(
           battle, args, "morale check",
           [&battle](const Troops& troops, Dice& dice) { return check_morale(*battle.tables, troops, dice); },
           [&battle](int unit, bool passed, Dice& dice) {
             if (!passed) {
               battle.after_failed_check(unit, dice);
             }
             return std::string(passed ? "held" : "failed");
           })});
}

Action play_shift(Battle& battle, Arguments& args) {
  const int id = args.own.unit("the brigade");
  const std::optional<int> brigade = battle.brigade_named(id);
  if (!brigade) {
    refuse("A saving throw is the whole brigade's. Type: shift {}", battle.brigades[battle.units[id].brigade].name);
  }
  const Brigade& own = battle.brigades[*brigade];
  if (!battle.next_save(*brigade)) {
    forbid("{}", Act{Act::Kind::save}.dash(*battle.tables, own.stage));
  }
  object_if_over(battle, args);
  if (!args.odds) {
    args.forbid_unless_forced("No saving throw is due for {}: the next is thrown unasked, at failure {}.", own.name,
                              *battle.next_save(*brigade));
  }
  const Troops troops = {.stage = own.stage, .modifiers = Modifiers().umpire(args.own.umpire())};
  Action asked = tracked(
      formatted("saving throw, {} ({})", own.name, name_of(own.stage)),
      [&battle, troops](Dice& dice) { return saving_throw(*battle.tables, troops, dice); }, stage_fields,
      [&battle, index = *brigade](Stage stage, Dice& dice) {
        const Battle before = battle;
        battle.after_save(index, stage, dice);
        Narrative told;
        if (stage == before.brigades[index].stage) {
          told.fact("{}: still {}.", leading(battle.brigades[index].name), name_of(stage));
        }
        tell_changes(before, battle, told);
        return told;
      });
  asked.stakes = shift_stakes(own.stage);
  return asked;
}

struct Deployment {
  std::vector<int> brigades;
  /// The units that take `formation`.
  std::vector<int> units;
  std::optional<Formation> formation;
  /// They were named one by one, and so have had their choice.
  bool spends_choice = false;
};

Deployment read_deployment(const Battle& battle, Arguments& args) {
  Deployment plan = {.formation = read_formation(args.own)};
  std::vector<int> foot;
  for (const int id : args.own.units()) {
    const std::optional<int> brigade = battle.brigade_named(id);
    if (!brigade) {
      plan.units.push_back(id);
      continue;
    }
    const Brigade& own = battle.brigades[*brigade];
    if (own.stage == Stage::entering) {
      plan.brigades.push_back(*brigade);
    } else if (!plan.formation) {
      const bool drills_now = battle.tables->stages[own.stage].orders[Order::change_formation].has_value();
      args.forbid_unless_forced(
          {.why = formatted("{} deployed already.", leading(own.name)),
           .cure = drills_now ? formatted("For a formation, type such as: orders {} square.", own.handle()) : ""});
    }
    std::ranges::copy_if(battle.members(*brigade), std::back_inserter(foot),
                         [&](int unit) { return battle.units[unit].formation != Formation::artillery; });
  }
  if (args.own.units().empty() || (!plan.units.empty() && !plan.formation)) {
    refuse("Name a brigade to deploy, or units and their formation: {}.", listed(drills, "or"));
  }
  plan.spends_choice = !plan.units.empty();
  if (plan.units.empty() && plan.formation) {
    plan.units = foot;
  }
  for (const int unit : plan.units) {
    const bool deploying = std::ranges::count(plan.brigades, battle.units[unit].brigade) > 0;
    if (!deploying || battle.units[unit].formation == Formation::artillery) {
      object_to(battle, args, unit, battle.bars_forming(unit));
    }
  }
  return plan;
}

Action play_deploy(Battle& battle, Arguments& args) {
  object_if_over(battle, args);
  const Deployment plan = read_deployment(battle, args);
  check_throws(*battle.tables, throws_on_deploying(battle, plan.brigades),
               "Deploy fewer brigades at once, or set fewer failures.");
  return bookkeeping(with_words("deploy", args), [&battle, plan](Dice& dice) {
    const Battle before = battle;
    for (const int brigade : plan.brigades) {
      battle.deploy(brigade, dice);
    }
    for (const int unit : plan.units) {
      battle.units[unit].formation = *plan.formation;
      if (plan.spends_choice) {
        battle.units[unit].turn.may_form = false;
      }
    }
    Story formed;
    for (int unit = 0; unit < std::ssize(battle.units); ++unit) {
      const Unit& own = battle.units[unit];
      if (std::ranges::count(plan.units, unit) + std::ranges::count(plan.brigades, own.brigade) > 0) {
        formed.add(own.name, formatted("{} {}", own.level == Level::steady ? "deployed as" : "will rally as",
                                       name_of(own.formation)));
      }
    }
    Narrative told(formed.text());
    tell_changes(before, battle, told);
    return told.empty() ? told.routine("Nothing changes.") : told;
  });
}

/// A command for the first thing that the turn waits for. Moves come before melees.
std::string first_due(const Battle& battle) {
  const auto all = std::views::iota(0, static_cast<int>(battle.units.size()));
  if (const auto runner = std::ranges::find_if(all, [&](int unit) { return battle.must_run(unit); });
      runner != all.end()) {
    return formatted("Start with: move {}.", battle.units[*runner].handle());
  }
  const auto fighter = std::ranges::find_if(all, [&](int unit) { return battle.must_fight(unit); });
  if (fighter == all.end()) {
    return {};
  }
  const Unit& own = battle.units[*fighter];
  if (!own.enemy) {
    return formatted("Start with: melee {} and the name of its enemy.", own.handle());
  }
  const Troops stands = battle.fighter(*fighter);
  const std::string& enemy = battle.units[*own.enemy].handle();
  if (!Act{Act::Kind::melee, stands.formation}.score(*battle.tables, stands.stage)) {
    return formatted("Start with: melee {} {}.", enemy, own.handle());
  }
  return formatted("Start with: melee {} {}.", own.handle(), enemy);
}

Action play_next(Battle& battle, Arguments& args) {
  object_if_over(battle, args);
  const std::vector<std::string> runs = runs_due(battle);
  const std::vector<std::string> melees = melees_due(battle);
  std::vector<std::string> awaited;
  Narrative passed_over;
  if (!runs.empty()) {
    awaited.push_back(formatted("Still to run in this turn: {}.", join(runs)));
    passed_over.fact("Did not run: {}.", join(runs));
  }
  if (!melees.empty()) {
    awaited.push_back(formatted("Melee is still to be fought in this turn: {}.", join(melees)));
    passed_over.fact("Not fought: {}.", join(melees));
  }
  args.forbid_unless_forced({.why = join(awaited, " "), .cure = first_due(battle)});
  return bookkeeping(formatted("end of turn {}", battle.turn), [&battle, passed_over](Dice& dice) {
    battle.next_turn(dice);
    Narrative told = passed_over;
    told.routine("Turn {}.", battle.turn);
    if (battle.over()) {
      return told;
    }
    const std::string due = tell_due(battle);
    if (due.empty()) {
      told.routine("{}", nothing_due).hint("{}", nothing_due_hint);
    }
    return told.routine("{}", due);
  });
}

}  // namespace

constexpr Verb play_orders_verb = {.name = "orders",
                                   .about = "give one order to a unit, or to each unit of a brigade",
                                   .examples = "orders blue advance\norders b1 b2 open-fire\norders b3 square",
                                   .words =
                                       [](const Rulebook& book, Vocabulary& words) {
                                         unit_words(book, words);
                                         words.choice<Order>("order").choice("the formation to change to", drills);
                                       },
                                   .play = on<Battle, play_orders>};

constexpr Verb play_rally_verb = {.name = "rally",
                                  .about = "use a unit's order to win back one morale level",
                                  .examples = "rally b1\nrally blue",
                                  .words = unit_words,
                                  .play = on<Battle, play_rally>};

constexpr Verb play_morale_verb = {.name = "morale",
                                   .about = "a unit checks as if it were hit",
                                   .examples = "morale b1",
                                   .words = unit_words,
                                   .play = on<Battle, play_morale>};

constexpr Verb play_shift_verb = {
    .name = "shift",
    .about = "an extra saving throw, by the umpire's order",
    .examples = "shift blue --force",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the brigade").umpire("the throw"); },
    .play = on<Battle, play_shift>};

constexpr Verb deploy_verb = {.name = "deploy",
                              .about = "take a brigade from entering to fresh, with a free formation for each unit",
                              .examples = "deploy blue\ndeploy red column\ndeploy b1 b2 square",
                              .words =
                                  [](const Rulebook& /*book*/, Vocabulary& words) {
                                    words.unit("the brigade; or units, to choose their formation in that turn");
                                    words.choice("formation; march columns form line unless you say", drills);
                                  },
                              .play = on<Battle, play_deploy>};

constexpr Verb next_verb = {.name = "next",
                            .about = "start the next turn, once all have run and fought",
                            .examples = "next",
                            .play = on<Battle, play_next>};

}  // namespace volley::brigade
