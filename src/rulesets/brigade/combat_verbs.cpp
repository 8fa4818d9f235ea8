// Moving, firing and fighting in a saved game.

#include <algorithm>
#include <cmath>

#include "rulesets/brigade/account.hpp"
#include "rulesets/brigade/deed.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

/// The move that the typed distances mean for one unit.
Move move_of(const Battle& battle, int unit, Move how) {
  const Unit& own = battle.units[unit];
  how.order = own.course().value_or(battle.stage_of(unit) == Stage::routed ? Order::retreat : Order::advance);
  if (how.to && *how.to != *how.from) {
    how.order = *how.to == 0 ? Order::enter_combat : *how.to < *how.from ? Order::advance : Order::retreat;
  } else if (how.from && !how.to && own.turn.thrown) {
    how.to = destination(*battle.tables, how.order, *how.from, *own.turn.thrown);
  }
  return how;
}

Bar bars_distances(const Battle& battle, int unit, const Move& how) {
  const Unit& own = battle.units[unit];
  // Distances may follow the throw, in a command of their own.
  const bool follows_throw = how.from && own.turn.thrown && own.course() && !own.enemy && !own.turn.fought;
  if (const Bar bar = follows_throw ? Bar() : battle.bars_move(unit); bar || !how.to) {
    return bar;
  }
  if (own.course() == Order::retreat && *how.to < *how.from) {
    return {"is going to the rear", "to= cannot be less than from=."};
  }
  if (own.course() != Order::retreat && *how.to > *how.from) {
    return {"has no order to retreat", "Give it one: orders {0} retreat."};
  }
  if (*how.to == 0 && own.course() != Order::enter_combat) {
    return {"has no order to enter combat", "Stop short of the enemy, or give it one: orders {0} enter-combat."};
  }
  if (own.turn.thrown && rounded(std::abs(*how.from - *how.to)) > *own.turn.thrown) {
    return {"did not throw enough to go so far", "Leave out to=, and it moves as far as it threw."};
  }
  return {};
}

Question play_move(Battle& battle, Said& said) {
  const Move typed = read_move(said.own);
  Modifiers modifiers;
  bool unchecked = false;
  for (const int unit : named_units(battle, said.own)) {
    unchecked = unchecked || (!typed.from && battle.stage_of(unit) != Stage::entering &&
                              battle.units[unit].course().value_or(Order::retreat) != Order::retreat);
    if (modifiers.items().empty()) {
      modifiers = move_modifiers(*battle.tables, battle.stage_of(unit), move_of(battle, unit, typed), said.own);
    }
  }
  const std::string from = typed.from ? fmt::format(" from {}\"", *typed.from) : "";
  const auto ask = [=, &battle](int unit, Troops troops) {
    const Move how = move_of(battle, unit, typed);
    troops.modifiers = modifiers;
    Question asked = tracked(
        fmt::format("move{}, {}", from, described(battle, unit)),
        [=, &battle](Dice& dice) { return move(*battle.tables, troops, how, dice); },
        [how](const MoveResult& result, Record& record) { move_fields(result, how.from.has_value(), record); },
        [=, &battle](const MoveResult& result, Dice& dice) {
          if (how.from) {
            battle.place(unit, *how.from);
          }
          battle.after_move(unit, how, result, dice);
          return tell_march(how, result);
        });
    asked.stakes = move_stakes(how);
    return asked;
  };
  return ask_deed(battle, said,
                  {.heading = "move" + from,
                   .bar = [&battle, typed](int unit) { return bars_distances(battle, unit, typed); },
                   .ask = ask,
                   .keep = Deed::Keep::greatest,
                   .reminder = unchecked ? "If a critical distance is reached, type the move again with from=N." : ""});
}

/// Each named unit's target, by its place in the game. Those after `vs` are taken in turn, but a melee keeps its pair.
std::vector<int> pair_off(const Battle& battle, Said& said, const std::vector<int>& targets) {
  std::vector<int> target_of(battle.units.size());
  const std::vector<int> units = named_units(battle, said.own);
  // One brigade may face a larger one, but a lone unit must be told its target.
  const std::size_t named = units.size() == 1 ? targets.size() : said.other.units().size();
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

Question play_fire(Battle& battle, Said& said) {
  const std::vector<int> targets = named_units(battle, said.other);
  if (targets.empty()) {
    refuse("Name the target too, after the firer. \"status\" lists the names.");
  }
  const std::vector<int> target_of = pair_off(battle, said, targets);
  const std::optional<Inches> range = said.own.range();
  const auto too_far = [&battle, range](int unit) {
    return out_of_range(*battle.tables, battle.units[unit].stands_as(), range);
  };
  const std::vector<int> firers = named_units(battle, said.own);
  if (!firers.empty() && std::ranges::none_of(firers, &std::string::empty, too_far)) {
    forbid("{}", too_far(firers.front()));
  }
  const auto bar = [=, &battle](int unit) {
    const Bar own = too_far(unit).empty() ? battle.bars_fire(unit) : Bar{"is out of range", "Move closer."};
    return own ? own : bars_friend(battle, unit, target_of[unit]);
  };
  const std::string heading = range ? fmt::format("fire at {}\"", *range) : "fire";
  const auto ask = [=, &battle, shot = shot_modifiers(*battle.tables, said), check = said.other.umpire()](
                       int unit, Troops firer) {
    const int target = target_of[unit];
    Troops fired_on = battle.troops(target);
    firer.modifiers = shot;
    fired_on.modifiers.umpire(check);
    Question asked = tracked(
        fmt::format("{}, {} on {}", heading, described(battle, unit), described(battle, target)),
        [=, &battle](Dice& dice) { return fire(*battle.tables, firer, fired_on, dice); }, fire_fields,
        [=, &battle](const FireResult& result, Dice& dice) {
          if (range && *range < battle.distance(unit)) {
            battle.place(unit, *range);
          }
          battle.after_fire(unit, target, result, dice);
          return tell_shot(battle.units[target], result);
        });
    asked.stakes = fire_stakes(true);
    return asked;
  };
  return ask_deed(battle, said,
                  {.heading = heading,
                   .act = [&battle](int unit) { return Act{Act::Kind::fire, battle.units[unit].stands_as()}; },
                   .bar = bar,
                   .ask = ask,
                   .keep = Deed::Keep::greatest});
}

/// With no target named, each unit fights the enemy that it is in melee with. One that has none is its own target.
std::vector<int> melee_targets(const Battle& battle, Said& said) {
  if (const std::vector<int> targets = named_units(battle, said.other); !targets.empty()) {
    return pair_off(battle, said, targets);
  }
  std::vector<int> target_of;
  target_of.reserve(battle.units.size());
  for (const Unit& unit : battle.units) {
    target_of.push_back(unit.enemy.value_or(static_cast<int>(target_of.size())));
  }
  for (const int unit : named_units(battle, said.own)) {
    if (target_of[unit] == unit && (said.force || said.odds || battle.units[unit].turn.contact)) {
      refuse("{} is in no melee yet. Name the enemy too, after it.", battle.units[unit].name);
    }
  }
  return target_of;
}

Question play_melee(Battle& battle, Said& said) {
  const std::vector<int> target_of = melee_targets(battle, said);
  const auto bar = [&battle, target_of](int unit) {
    const Bar own = battle.bars_melee(unit, target_of[unit]);
    return own ? own : bars_friend(battle, unit, target_of[unit]);
  };
  const auto ask = [&battle, target_of, blow = blow_modifiers(*battle.tables, said.own),
                    reply = blow_modifiers(*battle.tables, said.other)](int unit, Troops attacker) {
    const int target = target_of[unit];
    Troops defender = battle.troops(target);
    attacker.modifiers = blow;
    defender.modifiers = reply;
    Question asked = tracked(
        fmt::format("melee, {} vs {}", described(battle, unit), described(battle, target)),
        [=, &battle](Dice& dice) { return melee(*battle.tables, attacker, defender, dice); }, melee_fields,
        [=, &battle](const MeleeResult& result, Dice& dice) {
          battle.after_melee(unit, target, result, dice);
          return tell_blows(battle.units[target], result);
        });
    asked.stakes = melee_stakes();
    return asked;
  };
  return ask_deed(battle, said,
                  {.heading = "melee",
                   .act = [&battle](int unit) { return Act{Act::Kind::melee, battle.units[unit].stands_as()}; },
                   .bar = bar,
                   .ask = ask,
                   .keep = Deed::Keep::greatest});
}

}  // namespace

constexpr Verb play_move_verb = {
    .name = "move",
    .about = "move as ordered; with distances, check at each critical one",
    .examples = "move blue\nmove b1 from=25\nmove b1 from=25 to=18",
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
