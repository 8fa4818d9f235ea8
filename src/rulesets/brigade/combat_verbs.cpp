// Moving, firing and fighting in a saved game.

#include <algorithm>
#include <cmath>

#include "rulesets/brigade/account.hpp"
#include "rulesets/brigade/deed.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

constexpr std::string_view nearer_cure = "Choose a nearer target. A unit must stop firing to move closer.";

/// Where a unit's move of this turn starts, if the game knows.
std::optional<Inches> start_of(const Battle& battle, int unit) {
  const Unit::Turn& turn = battle.units[unit].turn;
  if (turn.reckoned) {
    return turn.reckoned->from;
  }
  const std::optional<Inches> known = turn.thrown ? std::nullopt : battle.known_distance(unit);
  return known <= limits::table_number ? known : std::nullopt;
}

Order heading_between(Inches from, Inches to) {
  if (to == 0) {
    return Order::enter_combat;
  }
  return to < from ? Order::advance : Order::retreat;
}

/// The move that the typed distances, or else the known ones, mean for one unit.
Move move_of(const Battle& battle, int unit, const Move& typed) {
  const Unit& own = battle.units[unit];
  Move how = typed;
  how.order = own.course().value_or(battle.stage_of(unit) == Stage::routed ? Order::retreat : Order::advance);
  if (!typed.from && !typed.to) {
    // A second throw, which the umpire has allowed, goes on from where the first ended.
    how.from = own.turn.reckoned ? battle.known_distance(unit) : start_of(battle, unit);
    return how;
  }
  how.from = typed.from ? typed.from : start_of(battle, unit);
  require_start(how);
  how.dared = own.turn.reckoned;
  if (how.to && *how.to != *how.from) {
    how.order = heading_between(*how.from, *how.to);
  } else if (!how.to && own.turn.thrown) {
    how.to = destination(*battle.tables, how.order, *how.from, *own.turn.thrown);
  }
  return how;
}

/// Whether a unit may go between two measured distances.
Bar bars_leg(const Battle& battle, int unit, Leg leg) {
  const Unit& own = battle.units[unit];
  const Inches inches = rounded(std::abs(leg.from - leg.to));
  const Inches greatest = greatest_move(*battle.tables, battle.troops(unit));
  if (own.course() == Order::retreat && (leg.to < leg.from || (own.level == Level::running && inches == 0))) {
    return {"is going to the rear", "It must end farther from the enemy than it starts."};
  }
  if (own.course() != Order::retreat && leg.to > leg.from) {
    return {"has no order to retreat", "Give it one: orders {0} retreat.",
            Act{.kind = Act::Kind::order, .order = Order::retreat}};
  }
  if (leg.to == 0 && own.course() != Order::enter_combat) {
    return {"has no order to enter combat", "Stop short of the enemy."};
  }
  if (own.turn.thrown && inches > *own.turn.thrown) {
    return {"did not throw enough to go so far", "Leave out to=, and it moves as far as it threw."};
  }
  if (!own.turn.thrown && inches > greatest) {
    return {.why = "cannot go so far: its greatest move is {}\"",
            .cure = "Measure it again, or leave out to= to throw for the move.",
            .inches = greatest};
  }
  return {};
}

Bar bars_distances(const Battle& battle, int unit, const Move& typed) {
  const Unit& own = battle.units[unit];
  // Distances may follow the throw, in a command of their own. One that starts where the move ended is a second move.
  const std::optional<Leg>& made = own.turn.reckoned;
  const bool moves_again = made && made->to != made->from && typed.from == made->to;
  const bool follows_throw =
      (typed.from || typed.to) && own.turn.thrown && !moves_again && own.course() && !own.enemy && !own.turn.fought;
  if (const Bar bar = follows_throw ? Bar() : battle.bars_move(unit); bar || !typed.to) {
    return bar;
  }
  return bars_leg(battle, unit, {.from = move_of(battle, unit, typed).from.value_or(0), .to = *typed.to});
}

/// The players' tape overrules the game, but they should know if that spares a unit a check.
void note_leap(const Battle& battle, int unit, Inches from, Dice& dice) {
  const std::optional<Inches> known = start_of(battle, unit);
  if (known && from > 0 && is_critical(*battle.tables, battle.stage_of(unit), *known, from)) {
    dice.note("The game had {} at {}\". It starts at {}\" as measured.", battle.units[unit].name, *known, from);
  }
}

void enter_move(Battle& battle, int unit, const Move& typed, const Move& how, const MoveResult& result, Dice& dice) {
  if (typed.from) {
    note_leap(battle, unit, *typed.from, dice);
  }
  if (typed.from || typed.to) {
    battle.place(unit, how.from.value_or(0));
  }
  battle.after_move(unit, how, result, dice);
  if (typed.from || !how.from) {
    return;
  }
  dice.ruling("distances");
  if (!typed.to && !result.halted) {
    // The players may still measure it for themselves.
    battle.units[unit].turn.thrown = result.thrown;
    battle.units[unit].turn.reckoned = Leg{.from = *how.from, .to = result.distance.value_or(0)};
  }
}

std::string move_heading(const Move& how) { return how.from ? formatted("move from {}\"", *how.from) : "move"; }

Action play_move(Battle& battle, Arguments& args) {
  const Move typed = read_move(args.own);
  Modifiers modifiers;
  bool measured = false;
  bool unchecked = false;
  for (const int unit : named_units(battle, args.own)) {
    const Move how = move_of(battle, unit, typed);
    const bool closes = how.order != Order::retreat && battle.stage_of(unit) != Stage::entering;
    measured = measured || how.from;
    unchecked = unchecked || (!how.from && closes && !battle.bars_move(unit));
    if (modifiers.items().empty()) {
      modifiers = move_modifiers(*battle.tables, battle.stage_of(unit), how, args.own);
    }
  }
  const auto ask = [=, &battle](int unit, Troops troops) {
    const Move how = move_of(battle, unit, typed);
    troops.modifiers = modifiers;
    Action asked = tracked(
        formatted("{}, {}", move_heading(how), with_name(troops)),
        [=, &battle](Dice& dice) { return move(*battle.tables, troops, how, dice); },
        [measured](const MoveResult& result, Record& record) { move_fields(result, measured, record); },
        [=, &battle](const MoveResult& result, Dice& dice) {
          enter_move(battle, unit, typed, how, result, dice);
          return tell_march(how, result);
        });
    asked.stakes = move_stakes(how);
    return asked;
  };
  return ask_deed(battle, args,
                  {.heading = move_heading(typed),
                   .bar = [&battle, typed](int unit) { return bars_distances(battle, unit, typed); },
                   .ask = ask,
                   .keep = Deed::Keep::greatest,
                   .hint = unchecked ? "If a critical distance is reached, type the move again with from=N." : ""});
}

/// Each named unit's target, by its place in the game. Those after `vs` are taken in turn, but a melee keeps its pair.
std::vector<int> pair_off(const Battle& battle, Arguments& args, const std::vector<int>& targets) {
  std::vector<int> target_of(battle.units.size());
  const std::vector<int> units = named_units(battle, args.own);
  // One brigade may face a larger one, but a lone unit must be told its target.
  const std::size_t named = units.size() == 1 ? targets.size() : args.other.units().size();
  if (!units.empty() && units.size() < named) {
    refuse("{} cannot attack {} at once. Name one target for each.", counted(std::ssize(units), "unit"), named);
  }
  for (std::size_t place = 0; place < units.size(); ++place) {
    const int unit = units[place];
    const std::optional<int> enemy = battle.units[unit].enemy;
    target_of[unit] = enemy && std::ranges::count(targets, *enemy) > 0 ? *enemy : targets[place % targets.size()];
    if (target_of[unit] == unit) {
      refuse("{} cannot attack itself. Name an enemy.", battle.units[unit].name);
    }
  }
  return target_of;
}

Bar bars_friend(const Battle& battle, int unit, int target) {
  return battle.side_of(unit) == battle.side_of(target) ? Bar{"is on the same side as its target", "Name an enemy."}
                                                        : Bar();
}

/// With no range typed, the distances that the game knows decide.
Bar bars_shot(const Battle& battle, int unit, int target, std::optional<Inches> range) {
  const Inches reach = battle.tables->range(battle.units[unit].stands_as());
  if (range > reach) {
    return {"is out of range", nearer_cure};
  }
  if (const Bar bar = battle.bars_fire(unit)) {
    return bar;
  }
  if (const Inches known = range ? 0 : battle.least_range(unit, target); known > reach) {
    return {.why = "is out of range, at {}\" or more from its target",
            .cure = "If the target is nearer than that, give the range.",
            .inches = known};
  }
  return bars_friend(battle, unit, target);
}

Action play_fire(Battle& battle, Arguments& args) {
  const std::vector<int> targets = named_units(battle, args.other);
  if (targets.empty()) {
    refuse("Name the target too, after the firer. \"status\" lists the names.");
  }
  const std::vector<int> target_of = pair_off(battle, args, targets);
  const std::optional<Inches> range = args.own.range();
  const auto too_far = [&battle, range](int unit) {
    return out_of_range(*battle.tables, battle.units[unit].stands_as(), range);
  };
  const std::vector<int> firers = named_units(battle, args.own);
  if (!firers.empty() && std::ranges::none_of(firers, &std::string::empty, too_far)) {
    forbid("{} {}", too_far(firers.front()), nearer_cure);
  }
  const auto bar = [=, &battle](int unit) { return bars_shot(battle, unit, target_of[unit], range); };
  const std::string heading = range ? formatted("fire at {}\"", *range) : "fire";
  const auto ask = [=, &battle, shot = shot_modifiers(*battle.tables, args), check = args.other.umpire()](
                       int unit, Troops firer) {
    const int target = target_of[unit];
    Troops fired_on = battle.troops(target);
    firer.modifiers = shot;
    fired_on.modifiers.umpire(check);
    Action asked = tracked(
        formatted("{}, {} on {}", heading, with_name(battle.troops(unit)), with_name(fired_on)),
        [=, &battle](Dice& dice) { return fire(*battle.tables, firer, fired_on, dice); }, fire_fields,
        [=, &battle](const FireResult& result, Dice& dice) {
          if (range) {
            battle.place_within(unit, target, *range);
          }
          battle.after_fire(unit, target, result, dice);
          return tell_shot(battle.units[target], result);
        });
    asked.stakes = fire_stakes(true);
    return asked;
  };
  return ask_deed(battle, args,
                  {.heading = heading,
                   .act = [&battle](int unit) { return Act{Act::Kind::fire, battle.units[unit].stands_as()}; },
                   .bar = bar,
                   .ask = ask,
                   .keep = Deed::Keep::greatest});
}

/// The enemy that a unit has yet to fight this turn, or else the one that it names.
std::optional<int> next_enemy(const Battle& battle, int unit) {
  for (int other = 0; battle.units[unit].turn.fought && other < std::ssize(battle.units); ++other) {
    if (battle.units[other].enemy == unit && battle.must_fight(other)) {
      return other;
    }
  }
  return battle.units[unit].enemy;
}

/// With no target named, each unit fights the enemy that it is in melee with. One that has none is its own target.
std::vector<int> melee_targets(const Battle& battle, Arguments& args) {
  if (const std::vector<int> targets = named_units(battle, args.other); !targets.empty()) {
    return pair_off(battle, args, targets);
  }
  std::vector<int> target_of;
  target_of.reserve(battle.units.size());
  for (int unit = 0; unit < std::ssize(battle.units); ++unit) {
    target_of.push_back(next_enemy(battle, unit).value_or(unit));
  }
  for (const int unit : named_units(battle, args.own)) {
    if (target_of[unit] == unit && (args.force || args.odds || battle.must_fight(unit))) {
      refuse("{} is in no melee yet. Name the enemy too, after it.", battle.units[unit].name);
    }
  }
  return target_of;
}

Action play_melee(Battle& battle, Arguments& args) {
  const std::vector<int> target_of = melee_targets(battle, args);
  const auto bar = [&battle, target_of](int unit) {
    const Bar own = battle.bars_melee(unit, target_of[unit]);
    return own ? own : bars_friend(battle, unit, target_of[unit]);
  };
  // One that was charged as it charged has had its fight, unless it is named.
  const auto needless = [&battle, target_of, forced = args.force](int unit) {
    const bool starts = battle.units[target_of[unit]].enemy != unit;
    return !forced && starts && battle.units[unit].turn.fought ? "has fought this turn" : "";
  };
  const auto ask = [&battle, target_of, blow = blow_modifiers(*battle.tables, args.own),
                    reply = blow_modifiers(*battle.tables, args.other)](int unit, Troops attacker) {
    const int target = target_of[unit];
    Troops defender = battle.fighter(target);
    attacker.modifiers = blow;
    defender.modifiers = reply;
    Action asked = tracked(
        formatted("melee, {} vs {}", with_name(battle.fighter(unit)), with_name(defender)),
        [=, &battle](Dice& dice) { return melee(*battle.tables, attacker, defender, dice); }, melee_fields,
        [=, &battle](const MeleeResult& result, Dice& dice) {
          battle.after_melee(unit, target, result, dice);
          return tell_blows(battle.units[target], result);
        });
    asked.stakes = melee_stakes();
    return asked;
  };
  return ask_deed(battle, args,
                  {.heading = "melee",
                   .troops = &Battle::fighter,
                   .act = [&battle](int unit) { return Act{Act::Kind::melee, battle.fighter(unit).formation}; },
                   .bar = bar,
                   .needless = needless,
                   .ask = ask,
                   .keep = Deed::Keep::greatest});
}

}  // namespace

constexpr Verb play_move_verb = {
    .name = "move",
    .about = "move as ordered, with a check at each critical distance",
    .examples = "move blue\nmove b1 from=25\nmove b1 from=24 to=18",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { move_words(words.unit("a unit, or a brigade")); },
    .play = on<Battle, play_move>};

constexpr Verb play_fire_verb = {.name = "fire",
                                 .about = "a firing unit shoots, and its target checks if hit",
                                 .examples = "fire b1 r1 15\nfire b1 b2 vs r4\nfire blue red 18",
                                 .words =
                                     [](const Rulebook& book, Vocabulary& words) {
                                       words.unit("who fires").other().unit("the target; several are taken in turn");
                                       fire_modifier_words(book.get<Tables>(), words);
                                     },
                                 .play = on<Battle, play_fire>};

constexpr Verb play_melee_verb = {.name = "melee",
                                  .about = "a unit in contact fights for a turn",
                                  .examples = "melee b1 r1\nmelee b1\nmelee blue",
                                  .words =
                                      [](const Rulebook& book, Vocabulary& words) {
                                        words.unit("the attacker").other().unit("its enemy, unless they are in melee");
                                        melee_modifier_words(book.get<Tables>(), words);
                                      },
                                  .play = on<Battle, play_melee>};

}  // namespace volley::brigade
