#include "rulesets/brigade/deed.hpp"

#include <algorithm>

#include "rulesets/brigade/account.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

Troops troops_of(const Battle& battle, const Deed& deed, int unit) { return (battle.*deed.troops)(unit); }

bool has_dash(const Battle& battle, const Deed& deed, int unit) {
  return deed.act && !deed.act(unit).score(*battle.tables, troops_of(battle, deed, unit).stage);
}

std::string deploy_first(const Battle& battle, int unit) {
  return formatted("First type: deploy {}.", battle.brigades[battle.units[unit].brigade].name);
}

/// A cure that names an order holds only if the unit can be given that order.
std::string cure_for(const Battle& battle, int unit, const Bar& bar) {
  const Unit& own = battle.units[unit];
  const Stage stage = battle.stage_of(unit);
  if (bar.needs && !bar.needs->score(*battle.tables, stage)) {
    return stage == Stage::entering ? deploy_first(battle, unit) : bar.needs->dash(*battle.tables, stage);
  }
  std::string cure = formatted(fmt::runtime(bar.cure), own.handle());
  if (bar.needs && (own.turn.ordered || own.turn.acted())) {
    cure += " That must wait for the next turn.";
  }
  return cure;
}

Bar bar_of(const Deed& deed, int unit) { return deed.bar ? deed.bar(unit) : Bar(); }

/// Why a unit of a brigade takes no part. Empty if it does.
std::string excuse(const Battle& battle, const Deed& deed, int unit) {
  return has_dash(battle, deed, unit) ? "may not in this stage" : bar_of(deed, unit).reason();
}

void raise_objections(const Battle& battle, Arguments& args, const Deed& deed, int unit) {
  if (has_dash(battle, deed, unit)) {
    const Act act = deed.act(unit);
    const Stage stage = troops_of(battle, deed, unit).stage;
    const Stage nearest = act.nearest(*battle.tables, stage);
    std::string why =
        formatted("{} is {}. {}", battle.units[unit].name, name_of(stage), act.dash(*battle.tables, stage));
    if (args.force) {
      why += formatted(" The number for {} is used.", name_of(nearest));
    }
    args.forbid_unless_forced({.why = why, .cure = stage == Stage::entering ? deploy_first(battle, unit) : ""});
  }
  // A player weighs a shot or a charge before ordering it.
  if (!args.odds) {
    object_to(battle, args, unit, bar_of(deed, unit));
  }
}

Action ask_unit(const Battle& battle, const Deed& deed, int unit) {
  Troops troops = troops_of(battle, deed, unit);
  if (deed.act) {
    troops.stage = deed.act(unit).nearest(*battle.tables, troops.stage);
  }
  return deed.ask(unit, std::move(troops));
}

/// "b1 and b2 (fresh)", "blue (fresh) and white (tired)".
std::string names_and_stages(const Battle& battle, const std::vector<int>& ids) {
  const auto stage_of = [&](int id) {
    const std::optional<int> brigade = battle.brigade_named(id);
    return brigade ? battle.brigades[*brigade].stage : battle.stage_of(id);
  };
  const std::vector<UnitName> known = battle.names();
  std::vector<std::string> names;
  for (std::size_t place = 0; place < ids.size(); ++place) {
    names.push_back(known[ids[place]].name);
    if (place + 1 == ids.size() || stage_of(ids[place + 1]) != stage_of(ids[place])) {
      names.back() += formatted(" ({})", name_of(stage_of(ids[place])));
    }
  }
  return listed(names);
}

void keep_fields(Record& kept, const Record& more, Deed::Keep keep) {
  if (kept.fields.empty()) {
    kept = more;
    return;
  }
  for (std::size_t index = 0; index < kept.fields.size(); ++index) {
    Value& value = kept.fields[index].value;
    const Value& other = more.fields[index].value;
    value = keep == Deed::Keep::least ? std::min(value, other) : std::max(value, other);
  }
}

/// Each unit acts on the state that the one before it left: a saving throw may have changed the stage.
void resolve_each(const Battle& battle, const Deed& deed, const std::vector<int>& units, bool forced, Dice& dice,
                  Verdict& verdict) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): the deed changes the battle by its own reference.
  const Battle before = battle;
  Story account;
  for (const int unit : units) {
    if (!forced && (battle.over() || !excuse(battle, deed, unit).empty())) {
      account.add(battle.units[unit].name, "could no longer act");
      continue;
    }
    Verdict own;
    ask_unit(battle, deed, unit).resolve(dice, own);
    keep_fields(verdict.record, own.record, deed.keep);
    account.add(battle.units[unit].name, own.narrative.text());
  }
  if (dice.recording()) {
    verdict.narrative.fact("{}", account.text());
    tell_changes(before, battle, verdict.narrative);
    verdict.narrative.hint("{}", deed.hint);
  }
}

}  // namespace

std::vector<int> named_units(const Battle& battle, Words& words) {
  std::vector<int> units;
  std::vector<bool> seen(battle.units.size());
  for (const int id : words.units()) {
    const std::optional<int> brigade = battle.brigade_named(id);
    for (const int unit : brigade ? battle.members(*brigade) : std::vector{id}) {
      if (!seen[unit]) {
        units.push_back(unit);
      }
      seen[unit] = true;
    }
  }
  return units;
}

void object_to(const Battle& battle, Arguments& args, int unit, const Bar& bar) {
  if (bar) {
    args.forbid_unless_forced(
        {.why = formatted("{} {}.", battle.units[unit].name, bar.reason()), .cure = cure_for(battle, unit, bar)});
  }
}

void object_if_over(const Battle& battle, Arguments& args) {
  if (battle.over()) {
    args.forbid_unless_forced({.why = tell_ending(battle), .cure = "To fight out the retreat, type: set play-on=yes."});
  }
}

std::string with_name(const Troops& troops) { return formatted("{} ({})", troops.name, described(troops)); }

void check_throws(const Tables& tables, std::int64_t throws, std::string_view cure) {
  const std::int64_t most = most_throws / tables.throw_weight;
  if (throws > most) {
    refuse("That could take {}, and with these dice the limit for one command is {}. {}", counted(throws, "throw"),
           most, cure);
  }
}

std::int64_t throws_a_turn(const Tables& tables) {
  // An order and its saving throw; a move, the check to close and one saving throw; a melee's blows, checks and saves.
  return 2 + 3 + 6 + std::ssize(tables.critical_distances);
}

std::int64_t throws_on_deploying(const Battle& battle, std::span<const int> brigades) {
  std::int64_t throws = 0;
  for (const int index : brigades) {
    const Brigade& brigade = battle.brigades[index];
    throws += brigade.stage == Stage::entering ? brigade.failures : 0;
  }
  return throws;
}

Action ask_deed(Battle& battle, Arguments& args, const Deed& deed) {
  const std::vector<int> ids = args.own.units();
  const std::vector<int> all = named_units(battle, args.own);
  if (all.empty()) {
    refuse("Name a unit or a brigade. \"status\" lists the names.");
  }
  object_if_over(battle, args);
  std::vector<int> units;
  Story left_out;
  for (const int unit : all) {
    const bool named = std::ranges::count(ids, unit) > 0;
    std::string why = named || args.force ? "" : excuse(battle, deed, unit);
    if (why.empty() && !named && deed.needless) {
      why = deed.needless(unit);
    }
    if (why.empty()) {
      raise_objections(battle, args, deed, unit);
      units.push_back(unit);
    } else {
      left_out.add(battle.units[unit].name, why, formatted("(each {})", why));
    }
  }
  if (units.empty()) {
    raise_objections(battle, args, deed, all.front());
    args.forbid_unless_forced("No unit is left to do it. {}", left_out.text());
    units = all;
    left_out = {};
  }
  if (!args.odds) {
    check_throws(*battle.tables, std::ssize(units) * throws_a_turn(*battle.tables),
                 "Name fewer units, or use fewer dice in the house rules.");
  }

  Action asked = ask_unit(battle, deed, units.front());
  if (units.size() > 1) {
    asked.heading = formatted("{}, {}", deed.heading, names_and_stages(battle, ids));
    asked.chances = [](Dice& /*dice*/, Record& /*record*/) {
      refuse("Odds are for one unit at a time. Name just one.");
    };
  }
  asked.resolve = [&battle, deed, units, absent = left_out.text(), forced = args.force](Dice& dice, Verdict& verdict) {
    if (!absent.empty()) {
      dice.note("Left out: {}", absent);
    }
    resolve_each(battle, deed, units, forced, dice, verdict);
  };
  return asked;
}

}  // namespace volley::brigade
