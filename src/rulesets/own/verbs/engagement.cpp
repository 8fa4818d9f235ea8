#include "rulesets/own/verbs/engagement.hpp"

#include <algorithm>

#include "rulesets/own/game/objections.hpp"
#include "rulesets/own/verbs/act.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"

namespace volley::own {
namespace {

std::string party_of(const Battle& game, const std::vector<UnitId>& units) {
  constexpr std::size_t most_named = 4;
  std::vector<std::string> names;
  names.reserve(units.size());
  for (const UnitId id : units) {
    names.push_back(game.units[id].name);
  }
  return listed_briefly(names, most_named);
}

/// Those that the verb reads of a side as a whole, and not unit by unit.
std::vector<TraitId> read_as_one(const Procedure& verb, Side side) {
  std::vector<TraitId> traits;
  for (const Instruction& step : verb.instructions) {
    const Figure* figure = std::get_if<Figure>(&step.does);
    const bool is_by_each = figure != nullptr && figure->adds_up && step.by.may_be(side);
    for (const Operand& operand : step.reads) {
      if (!is_by_each && operand.kind == Operand::Kind::trait && operand.whose.may_be(side)) {
        traits.push_back(operand.trait);
      }
    }
  }
  std::ranges::sort(traits);
  traits.erase(std::ranges::unique(traits).begin(), traits.end());
  return traits;
}

/// Several units have a flag if any has it, and otherwise the first speaks for them.
Troops as_one(const Situation& situation, Side side, Arguments& args) {
  const std::vector<Troops>& members = situation.members[side];
  Troops all = members[0];
  for (const TraitId id : read_as_one(*situation.verb, side)) {
    const Trait& trait = situation.game->traits[id];
    if (std::ranges::all_of(members, [&](const Troops& member) { return member[id] == members[0][id]; })) {
      continue;
    }
    if (trait.sort == Sort::flag) {
      all[id] = 1;
    } else {
      args.remark(formatted("The units differ in {}, and {} counts: it is that of {}, who is named first.",
                            spaced(trait.name), situation.game->shown(id, all[id]), situation.member_names[side][0]));
    }
  }
  return all;
}

void take_side(const Battle& game, Engagement& engagement, Side side, std::vector<UnitId> units, Arguments& args) {
  Situation& situation = engagement.situation;
  const Reads& reads = situation.verb->parts[side].reads;
  for (const UnitId id : units) {
    const Unit& unit = game.units[id];
    situation.members[side].push_back(as_typed(game.rules(), unit, reads, side == 0 ? args.own : args.other));
    situation.member_names[side].push_back(unit.name);
  }
  situation.mustered[side] = game.as_mustered(game.units[units[0]]);
  situation.troops[side] = as_one(situation, side, args);
  if (units.size() == 1) {
    situation.members[side].clear();
  } else if (situation.to_finish) {
    refuse("--finish is for one unit on each side. With several, type each round.");
  }
  engagement.parties[side] = party_of(game, units);
  engagement.units[side] = std::move(units);
}

std::vector<UnitId> read_targets(const Battle& game, const Procedure& verb, const std::vector<UnitId>& actors,
                                 Arguments& args) {
  std::vector<UnitId> targets = units_named(args, args.other);
  if (!verb.parts[1].adds_up || targets.empty()) {
    targets = {unit_named(args, args.other, "the " + spaced(verb.sides[1]))};
  }
  for (const UnitId target : targets) {
    if (std::ranges::count(actors, target) > 0) {
      refuse("{} is named on both sides. Name it on one.", game.units[target].name);
    }
    const auto objects = [&](UnitId actor) { return static_cast<bool>(against_target(game, verb, actor, target)); };
    if (const auto actor = std::ranges::find_if(actors, objects); actor != actors.end()) {
      args.forbid_unless_forced(against_target(game, verb, *actor, target));
    }
  }
  return targets;
}

Inches read_range(const Battle& game, const Procedure& verb, const std::vector<UnitId>& actors,
                  const std::vector<UnitId>& targets, Arguments& args) {
  if (targets.size() != 1 || verb.is_on_friends) {
    return verb.takes_range ? args.own.required_range(Ruler::unmarked) : 0;
  }
  const Name& target = args.directory()[targets[0]];
  if (verb.takes_range) {
    return range_of_shot(game, args, actors, target);
  }
  note_target(args, actors, target);
  return 0;
}

bool is_named_outright(UnitId unit, const Words& words) {
  return std::ranges::any_of(words.all, [&](const Words::Typed& typed) {
    return typed.name != nullptr && typed.outright && typed.name->unit == unit;
  });
}

/// A group stands for those of its units that the rules let act, unless that leaves nobody.
void leave_out_forbidden(std::vector<Engagement>& all, Arguments& args) {
  const auto is_allowed = [](const Engagement& each) { return why_forbidden(each.situation).empty(); };
  if (std::ranges::none_of(all, is_allowed)) {
    return;
  }
  std::vector<Engagement> kept;
  for (Engagement& each : all) {
    const UnitId actor = each.units[0][0];
    const std::string why = why_forbidden(each.situation);
    if (why.empty() || is_named_outright(actor, args.own)) {
      kept.push_back(std::move(each));
    } else {
      args.remark(formatted("Left out: {}. {}", each.parties[0], why));
    }
  }
  all = std::move(kept);
}

}  // namespace

Troops as_typed(const Definition& game, const Unit& unit, const Reads& reads, Words& words) {
  Troops troops = unit.now;
  const std::vector<TraitId> typed = lay_over(game, reads, words, troops);
  check_needed(game, reads, unit.name,
               [&](TraitId id) { return std::ranges::count(typed, id) > 0 || unit.holds(game.traits[id]); });
  return troops;
}

std::vector<Engagement> read_engagements(const Battle& game, Arguments& args) {
  Engagement pattern = {situation_of(game.rules(), args)};
  const Procedure& verb = *pattern.situation.verb;
  args.forbid_unless_forced(against_playing(game));
  args.forbid_unless_forced(against_phase(game, verb));
  const std::vector<UnitId> actors =
      select(args, "the " + spaced(verb.sides[0]), [&](UnitId id) { return against_actor(game, verb, id); });
  if (verb.has_two_sides()) {
    if (!verb.is_on_friends) {
      recall_target(game, args);
    }
    take_side(game, pattern, 1, read_targets(game, verb, actors, args), args);
  }
  pattern.situation.range = read_range(game, verb, actors, pattern.units[1], args);
  if (verb.parts[0].adds_up || actors.size() == 1) {
    take_side(game, pattern, 0, actors, args);
    return {std::move(pattern)};
  }
  if (args.finish || pattern.units[1].size() > 1) {
    refuse("Name one unit as the {}. Several can act in turn only on one {}, and without --finish.",
           spaced(verb.sides[0]), spaced(verb.sides.back()));
  }
  std::vector<Engagement> all(actors.size(), pattern);
  for (std::size_t place = 0; place < actors.size(); ++place) {
    take_side(game, all[place], 0, {actors[place]}, args);
  }
  leave_out_forbidden(all, args);
  return all;
}

}  // namespace volley::own
