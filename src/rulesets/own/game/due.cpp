#include <algorithm>
#include <map>

#include "rulesets/own/game/battle.hpp"
#include "rulesets/own/game/ending.hpp"
#include "rulesets/own/game/objections.hpp"
#include "rulesets/own/rules/resolve.hpp"

namespace volley::own {
namespace {

/// So that a great game with many verbs is still listed at once.
constexpr std::size_t most_tried = 5'000;

bool needs_words(const Definition& game, const Procedure& verb) {
  for (TraitId id = 0; id < game.traits.size(); ++id) {
    if (game.traits[id].is_needed && (verb.parts[0].reads[id] || verb.parts[1].reads[id])) {
      return true;
    }
  }
  return false;
}

/// What the unit could do with nothing more to be measured or named: at its last target, if the verb has one.
std::optional<Due> act_due(const Battle& game, const Procedure& verb, UnitId actor, std::optional<UnitId> target) {
  const Unit& unit = game.units[actor];
  Situation situation = {&game.rules(), &verb, {unit.now}};
  std::string command = formatted("{} {}", verb.name, unit.typed());
  std::optional<Inches> range;
  if (verb.has_two_sides()) {
    if (!target || against_target(game, verb, actor, *target)) {
      return std::nullopt;
    }
    situation.troops[1] = game.units[*target].now;
    command += ' ' + game.units[*target].typed();
    range = game.sightings.range(unit.name, game.units[*target].name);
  }
  situation.range = range.value_or(0);
  try {
    return (verb.takes_range && !range) || !why_forbidden(situation).empty() ? std::nullopt
                                                                             : std::optional(Due{command});
  } catch (const Refusal&) {
    // A number is past the limit, which the command itself would say.
    return std::nullopt;
  }
}

IdList<UnitId, std::optional<UnitId>> last_targets(const Battle& game) {
  std::map<std::string_view, UnitId> by_name;
  for (const UnitId id : game.units.ids()) {
    by_name.emplace(game.units[id].name, id);
  }
  IdList<UnitId, std::optional<UnitId>> targets;
  for (const Unit& unit : game.units) {
    const std::string* name = game.sightings.target_of(unit.name);
    const auto found = name != nullptr ? by_name.find(*name) : by_name.end();
    targets.add(found != by_name.end() ? std::optional(found->second) : std::nullopt);
  }
  return targets;
}

}  // namespace

std::vector<Due> Battle::due(const View& /*view*/) const {
  std::vector<Due> all;
  if (ending_of(*this)) {
    return all;
  }
  if (!debts.empty()) {
    for (const UnitId id : debts[0].among) {
      all.push_back({.command = "choose " + units[id].typed(), .compulsory = true, .answers = true});
    }
    return all;
  }
  const IdList<UnitId, std::optional<UnitId>> targets = last_targets(*this);
  std::size_t tried = 0;
  for (const Procedure& verb : rules().verbs) {
    if (!is_time_for(verb) || needs_words(rules(), verb)) {
      continue;
    }
    for (const UnitId id : units.ids()) {
      if (against_actor(*this, verb, id) || ++tried > most_tried) {
        continue;
      }
      if (std::optional<Due> act = act_due(*this, verb, id, targets[id])) {
        all.push_back(std::move(*act));
      }
    }
  }
  all.push_back({.command = "next", .usual = true});
  return all;
}

}  // namespace volley::own
