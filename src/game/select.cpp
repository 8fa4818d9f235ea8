#include "volley/game/select.hpp"

#include <algorithm>
#include <set>

#include "volley/core/refusal.hpp"
#include "volley/game/story.hpp"

namespace volley {
namespace {

struct Sifted {
  std::vector<UnitId> units;
  Story left_out;
};

/// Leaves out each of `all` that is not named outright and has an `excuse`.
Sifted sift(const std::vector<UnitId>& all, const std::set<UnitId>& outright, UnitTest excuse) {
  Sifted sifted;
  for (const UnitId unit : all) {
    const Objection found = outright.contains(unit) ? Objection() : excuse(unit);
    if (!found) {
      sifted.units.push_back(unit);
    } else if (found.who.empty()) {
      sifted.left_out.add(found.why);
    } else {
      sifted.left_out.add(found.who, found.why, formatted("(each {})", found.why));
    }
  }
  return sifted;
}

/// Where none of `all` may act, the first one's reason need not be that of the rest.
Objection with_other_reasons(Objection first, const std::vector<UnitId>& all, UnitTest objection) {
  std::set<std::string> told = {first.why};
  const auto other_reason = [&](UnitId unit) {
    const Objection found = objection(unit);
    const bool is_told = found.who.empty() ? !told.insert(found.why).second : found.why == first.why;
    return is_told ? Objection() : found;
  };
  if (const std::string rest = sift(all, {}, other_reason).left_out.text(); !rest.empty()) {
    first.cure += formatted("{}As for the rest: {}", first.cure.empty() ? "" : " ", rest);
  }
  return first;
}

[[noreturn]] void refuse_none(std::string_view what) { refuse("Name {}. \"status\" lists the names.", what); }

}  // namespace

std::vector<UnitId> units_named(const Arguments& args, Words& words) {
  std::vector<UnitId> units;
  std::set<UnitId> seen;
  for (const Name* name : words.names()) {
    const std::vector<UnitId> members = args.directory().units_of(*name);
    if (members.empty()) {
      forbid("{} has no units left. Name another.", name->full);
    }
    for (const UnitId unit : members) {
      if (seen.insert(unit).second) {
        units.push_back(unit);
      }
    }
  }
  return units;
}

std::vector<const Name*> names_apart(Words& words) {
  std::vector<const Name*> names = words.names();
  std::set<GroupId> groups;
  for (const Name* name : names) {
    if (!name->unit) {
      groups.insert(*name->group);
    }
  }
  std::erase_if(names, [&](const Name* name) { return name->unit && name->group && groups.contains(*name->group); });
  return names;
}

UnitId unit_named(const Arguments& args, Words& words, std::string_view what) {
  const std::vector<UnitId> units = units_named(args, words);
  if (units.empty()) {
    refuse_none(what);
  }
  if (units.size() > 1) {
    std::vector<std::string> choices;
    choices.reserve(units.size());
    for (const UnitId unit : units) {
      choices.push_back(args.directory()[unit].handle());
    }
    refuse("Name one unit as {}, not {}: {}.", what, units.size(), listed(in_runs(choices), "or"));
  }
  return units[0];
}

std::vector<UnitId> select(Arguments& args, std::string_view what, UnitTest objection, UnitTest needless) {
  std::vector<UnitId> all = units_named(args, args.own);
  if (all.empty()) {
    refuse_none(what);
  }
  std::set<UnitId> outright;
  for (const Words::Typed& typed : args.own.all) {
    if (typed.name != nullptr && typed.name->unit && typed.outright) {
      outright.insert(*typed.name->unit);
    }
  }
  bool in_good_time = true;
  const auto excuse = [&](UnitId unit) {
    Objection found = args.force ? Objection() : objection(unit);
    if (found && (in_good_time || !found.untimely)) {
      return found;
    }
    return needless ? needless(unit) : Objection();
  };
  Sifted sifted = sift(all, outright, excuse);
  if (sifted.units.empty() && args.odds) {
    in_good_time = false;
    sifted = sift(all, outright, excuse);
  }

  const bool nobody_left = sifted.units.empty();
  for (const UnitId unit : nobody_left ? all : sifted.units) {
    const Objection found = objection(unit);
    const bool stops_all = nobody_left && found && !args.force && !(found.untimely && args.odds);
    args.forbid_unless_forced(stops_all ? with_other_reasons(found, all, objection) : found);
  }
  const std::string left_out = sifted.left_out.text();
  if (nobody_left) {
    args.forbid_unless_forced("No unit is left to do it. Left out: {}", left_out);
    return all;
  }
  if (!left_out.empty()) {
    args.remark("Left out: " + left_out);
  }
  return sifted.units;
}

}  // namespace volley
