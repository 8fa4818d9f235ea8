#include "rulesets/brigade/deed.hpp"

#include <algorithm>

#include "rulesets/brigade/account.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

bool has_dash(const Battle& battle, const Deed& deed, int unit) {
  return deed.act && !deed.act(unit).score(*battle.tables, battle.stage_of(unit));
}

Bar bar_of(const Deed& deed, int unit) { return deed.bar ? deed.bar(unit) : Bar(); }

/// Why a unit of a brigade takes no part. Empty if it does.
std::string_view excuse(const Battle& battle, const Deed& deed, int unit) {
  return has_dash(battle, deed, unit) ? "may not in this stage" : bar_of(deed, unit).why;
}

void raise_objections(const Battle& battle, Said& said, const Deed& deed, int unit) {
  if (has_dash(battle, deed, unit)) {
    const Act act = deed.act(unit);
    const Stage stage = battle.stage_of(unit);
    const Stage nearest = act.nearest(*battle.tables, stage);
    const std::string& brigade = battle.brigades[battle.units[unit].brigade].name;
    said.object("{} is {}. {}{}", battle.units[unit].name, name_of(stage), act.dash(*battle.tables, stage),
                said.force                 ? fmt::format(" The number for {} is used.", name_of(nearest))
                : stage == Stage::entering ? fmt::format(" First type: deploy {}.", brigade)
                                           : "");
  }
  // A player weighs a shot or a charge before ordering it.
  if (!said.odds) {
    object_to(battle, said, unit, bar_of(deed, unit));
  }
}

Question ask_unit(const Battle& battle, const Deed& deed, int unit) {
  Troops troops = battle.troops(unit);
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
      names.back() += fmt::format(" ({})", name_of(stage_of(ids[place])));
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
    const std::string_view why = forced ? "" : battle.over() ? "is too late" : excuse(battle, deed, unit);
    if (!why.empty()) {
      account.add(battle.units[unit].name, "could no longer act");
      continue;
    }
    Verdict own;
    ask_unit(battle, deed, unit).resolve(dice, own);
    keep_fields(verdict.record, own.record, deed.keep);
    account.add(battle.units[unit].name, own.narrative.text());
  }
  verdict.narrative = sentences({account.text(), tell_changes(before, battle), std::string(deed.reminder)});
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

void object_to(const Battle& battle, Said& said, int unit, const Bar& bar) {
  const Unit& own = battle.units[unit];
  if (bar && said.force) {
    said.object("{} {}.", own.name, bar.why);
  } else if (bar) {
    said.object("{} {}. {}", own.name, bar.why, fmt::format(fmt::runtime(bar.cure), own.handle()));
  }
}

void object_if_over(const Battle& battle, Said& said) {
  if (battle.over()) {
    said.object("{} To fight out the retreat, type: set play-on=yes.", tell_ending(battle));
  }
}

std::string described(const Battle& battle, int unit) {
  return fmt::format("{} ({})", battle.units[unit].name, described(battle.troops(unit)));
}

Question ask_deed(Battle& battle, Said& said, const Deed& deed) {
  const std::vector<int> ids = said.own.units();
  const std::vector<int> all = named_units(battle, said.own);
  if (all.empty()) {
    refuse("Name a unit or a brigade. \"status\" lists the names.");
  }
  object_if_over(battle, said);
  std::vector<int> units;
  Story left_out;
  for (const int unit : all) {
    const bool named = std::ranges::count(ids, unit) > 0;
    const std::string_view barred = named || said.force ? "" : excuse(battle, deed, unit);
    const std::string_view why = named || !barred.empty() || !deed.needless ? barred : deed.needless(unit);
    if (why.empty()) {
      raise_objections(battle, said, deed, unit);
      units.push_back(unit);
    } else {
      left_out.add(battle.units[unit].name, why, fmt::format("(each {})", why));
    }
  }
  if (units.empty()) {
    raise_objections(battle, said, deed, all.front());
    said.object("No unit is left to do it. {}", left_out.text());
    units = all;
    left_out = {};
  }

  Question asked = ask_unit(battle, deed, units.front());
  if (units.size() > 1) {
    asked.heading = fmt::format("{}, {}", deed.heading, names_and_stages(battle, ids));
    asked.chances = [](Dice& /*dice*/, Record& /*record*/) {
      refuse("Odds are for one unit at a time. Name just one.");
    };
  }
  asked.resolve = [&battle, deed, units, absent = left_out.text(), forced = said.force](Dice& dice, Verdict& verdict) {
    if (!absent.empty()) {
      dice.note("Left out: {}", absent);
    }
    resolve_each(battle, deed, units, forced, dice, verdict);
  };
  return asked;
}

}  // namespace volley::brigade
