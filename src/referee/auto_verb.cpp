#include <algorithm>

#include "volley/dice/roller.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"
#include "volley/referee/solo_verbs.hpp"
#include "volley/solo/opponent.hpp"
#include "volley/solo/orders_typed.hpp"

namespace volley {
namespace {

constexpr Tag enemy_word = {"enemy", "play only the other side, for this turn"};

struct Troops {
  /// Empty for a whole battle.
  std::optional<SideId> side{};
  std::vector<UnitId> units{};
};

/// Whether a side's own name was typed, as that of a group which holds all its units.
bool names_whole_side(const Troops& troops, Arguments& args) {
  const Directory& names = args.directory();
  const auto is_side = [&](const Name* name) { return name->full == names.sides[*troops.side]; };
  const auto is_left_out = [&](const Name& unit) {
    return !unit.gone && names.side_of(unit) == troops.side && !std::ranges::binary_search(troops.units, *unit.unit);
  };
  return troops.side && std::ranges::any_of(args.own.names(), is_side) &&
         std::ranges::none_of(names.units(), is_left_out);
}

Troops troops_named(const Tactician& tactician, const Game& game, Arguments& args) {
  const Directory& names = args.directory();
  Troops troops = {.units = units_named(args, args.own)};
  const bool is_enemy = args.own.has(enemy_word);
  if (troops.units.empty() && args.own.typed("NAME")) {
    forbid("None of those is left in the game.");
  }
  for (const UnitId unit : troops.units) {
    const std::optional<SideId> side = names.side_of(names[unit]);
    if (std::exchange(troops.side, side).value_or(*side) != side) {
      refuse("Name troops of one side. With no name, \"auto\" plays both sides to the end.");
    }
  }
  const SideId enemy = opponent_of(players_side(game));
  if (is_enemy && troops.side.value_or(enemy) != enemy) {
    refuse("\"enemy\" and the names of your own troops cannot both hold. Give one of them.");
  }
  if (is_enemy && !troops.side) {
    troops = {enemy, tactician.enemy != nullptr ? tactician.enemy(game) : std::vector<UnitId>()};
  }
  std::ranges::sort(troops.units);
  // The heading would list them, and some may be a secret.
  if (names_whole_side(troops, args)) {
    troops.units.clear();
  }
  return troops;
}

std::string heading_of(const Directory& names, const Briefing& briefing, std::optional<Inches> range) {
  std::vector<std::string> units;
  units.reserve(briefing.units.size());
  for (const UnitId unit : briefing.units) {
    units.push_back(names[unit].handle());
  }
  const std::string sides = describe_sides(names, briefing, range);
  if (!briefing.side) {
    return "the referee plays " + sides;
  }
  return formatted("the referee plays a turn for {}{}", units.empty() ? "" : listed_briefly(units) + ", of ", sides);
}

/// For a "what if", which keeps no minutes: "Winner France, turns 8."
Narrative in_brief(const Record& record) {
  std::vector<std::string> parts;
  for (const Record::Field& field : record.fields) {
    const bool is_none = field.value.kind == Value::Kind::null;
    parts.push_back(formatted("{} {}", join(split(field.name, '_'), " "), is_none ? "none" : field.value.bare()));
  }
  return capitalised(join(parts)) + '.';
}

Record blank_of(const Tactician& tactician, const Game& game, const Briefing& briefing) {
  Generator generator;
  Roller dice(generator);
  Minutes minutes(dice);
  const std::unique_ptr<Game> copy = game.copy();
  Record blank;
  tactician.staff({*copy, dice, minutes, briefing})->fields(0, blank);
  return blank;
}

}  // namespace

void auto_words(const Tactician& tactician, const Rulebook& book, Vocabulary& words) {
  battle_words(tactician, book, words.add(enemy_word).unit("play only these troops, for this turn"));
}

Action play_auto(const Tactician& tactician, Game& game, Arguments& args) {
  check_can_play(tactician, game, args);
  Troops troops = troops_named(tactician, game, args);
  Briefing briefing = read_briefing(game, args, troops.side.value_or(players_side(game)));
  briefing.side = troops.side;
  briefing.units = std::move(troops.units);
  briefing.finishing = true;
  if (args.odds && std::ranges::count(briefing.orders, Skill::sharp, &SideOrders::skill) > 0) {
    refuse(R"(A sharp side thinks too long for --odds or -n. Type "simulate" with the same words.)");
  }
  const std::optional<Inches> range = args.own.range();
  Action action = {{heading_of(args.directory(), briefing, range)}};
  action.blank = blank_of(tactician, game, briefing);
  action.brief = true;
  const Minutes::Detail told = briefing.side ? Minutes::Detail::each_command : Minutes::Detail::each_turn;
  const Minutes::Detail detail = args.odds ? Minutes::Detail::none : told;
  action.resolve = [&tactician, &game, briefing, range, detail](Dice& dice, Verdict& verdict) {
    Minutes minutes(dice, detail);
    Opponent opponent(tactician, {game, dice, minutes, briefing});
    const int turns = opponent.play(range);
    if (briefing.side && minutes.typed() == 0) {
      minutes.aside().routine("They have nothing more to do now.");
    } else if (!briefing.side && !opponent.staff().decided()) {
      minutes.aside().fact("It is undecided after {}.", counted(turns, "turn"));
    }
    opponent.staff().fields(turns, verdict.record);
    verdict.narrative = detail == Minutes::Detail::none ? in_brief(verdict.record) : std::move(minutes).told();
  };
  return action;
}

}  // namespace volley
