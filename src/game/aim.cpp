#include "volley/game/aim.hpp"

#include <algorithm>
#include <set>

#include "volley/game/select.hpp"
#include "volley/game/story.hpp"

namespace volley {
namespace {

std::string names_of_firers(const Directory& names, std::span<const UnitId> firers) {
  std::vector<std::string> all;
  for (const UnitId firer : firers) {
    all.push_back(firers.size() == 1 ? names[firer].full : names[firer].handle());
  }
  return listed(in_runs(all));
}

}  // namespace

std::optional<Inches> known_range(const Game& game, const Name& unit, const Name& target) {
  const std::optional<Inches> kept = target.unit ? game.distance(*unit.unit, *target.unit) : std::nullopt;
  return kept ? kept : game.sightings.range(unit.full, target.full);
}

void recall_target(const Game& game, Arguments& args) {
  const Directory& names = args.directory();
  const std::vector<UnitId> firers = units_named(args, args.own);
  if (firers.empty() || std::ranges::any_of(args.other.all, &Words::Typed::name)) {
    return;
  }
  std::set<std::string> targets;
  for (const UnitId firer : firers) {
    if (const std::string* last = game.sightings.target_of(names[firer].full)) {
      targets.insert(*last);
    }
  }
  const Name* target = targets.size() == 1 ? names.find(*targets.begin()) : nullptr;
  // A house file's word takes the place of a unit's name, and may have been meant as the target.
  const auto is_also_name = [&](const Words::Typed& typed) {
    return typed.name == nullptr && names.find(typed.word->name) != nullptr;
  };
  const bool in_doubt =
      std::ranges::any_of(args.own.all, is_also_name) || std::ranges::any_of(args.other.all, is_also_name);
  if (in_doubt || target == nullptr || target->gone || names.units_of(*target).empty()) {
    const std::string who = names_of_firers(names, firers);
    throw Question(formatted("Name the target of {}. \"status\" lists the names.", who), "Target of " + who,
                   Question::target);
  }
  args.add_target(*target);
  args.remark(formatted("The target is {} again.", target->full));
}

Inches range_of_shot(const Game& game, Arguments& args, std::span<const UnitId> firers, const Name& target) {
  const Directory& names = args.directory();
  std::optional<Inches> range = args.own.range();
  if (!range) {
    std::set<std::optional<Inches>> known;
    for (const UnitId firer : firers) {
      known.insert(known_range(game, names[firer], target));
    }
    if (known.size() != 1 || !*known.begin()) {
      throw missing_range(game.ruler(), formatted("from {} to {}", names_of_firers(names, firers), target.full));
    }
    range = *known.begin();
    args.remark(formatted("The game has the range as {}.", range_text(*range, game.ruler())));
  }
  for (const UnitId firer : firers) {
    args.shots.push_back({&names[firer], &target, range});
  }
  return *range;
}

void note_target(Arguments& args, std::span<const UnitId> firers, const Name& target) {
  for (const UnitId firer : firers) {
    args.shots.push_back({&args.directory()[firer], &target, std::nullopt});
  }
}

void forget_ranges(Game& game, UnitId moved) {
  const auto has_range = [](const Sightings::Sighting& each) { return each.range.has_value(); };
  if (std::ranges::none_of(game.sightings.all(), has_range)) {
    return;
  }
  const Directory names = game.directory();
  game.sightings.moved(names[moved].full);
  if (const std::optional<GroupId> group = names[moved].group) {
    game.sightings.moved(names[*group].full);
  }
}

}  // namespace volley
