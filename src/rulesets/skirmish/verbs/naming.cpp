#include "rulesets/skirmish/verbs/naming.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/game/status.hpp"

namespace volley::skirmish {

std::vector<UnitId> select_men(const Skirmish& game, Arguments& args, std::string_view what,
                               FunctionRef<Hindrance(UnitId)> hindrance, FunctionRef<Hindrance(UnitId)> lasting) {
  const bool all_wait = args.odds && std::ranges::none_of(units_named(args, args.own), &Hindrance::empty, hindrance);
  const auto excuse = [&](UnitId id) {
    if (args.odds && (all_wait || is_named(args.own, id)) && game.on_table(id)) {
      return objection_of(game, id, lasting ? lasting(id) : "");
    }
    return objection_of(game, id, hindrance(id));
  };
  const auto objection = [&](UnitId id) { return is_named(args.own, id) ? excuse(id) : Objection(); };
  return select(args, what, objection, excuse);
}

bool is_named(Words& words, UnitId id) {
  return std::ranges::any_of(words.names(),
                             [&](const Name* name) { return name->unit == id && is_outright(words, *name); });
}

bool is_outright(const Words& words, const Name& name) {
  return std::ranges::find(words.all, &name, &Words::Typed::name)->outright;
}

std::string names_typed(Words& words) {
  constexpr std::size_t most_named = 8;
  std::vector<std::string> names;
  for (const Name* name : names_apart(words)) {
    names.emplace_back(name->full);
  }
  return names.size() <= most_named ? join(names) : listed_briefly(names, most_named);
}

std::vector<GroupId> squads_named(const Skirmish& game, Words& words) {
  std::vector<GroupId> squads;
  for (const Name* name : names_apart(words)) {
    if (name->unit) {
      refuse("{} is one man, and this is for whole squads. Name {} instead.", name->full,
             game.groups[*name->group].name);
    }
    squads.push_back(*name->group);
  }
  return squads;
}

void check_enemy(const Skirmish& game, Arguments& args, UnitId id, UnitId enemy) {
  if (id == enemy) {
    refuse("{} is named on both sides. Name an enemy after \"vs\".", game.units[id].name);
  }
  args.forbid_unless_forced(against_friends(game, id, enemy));
}

}  // namespace volley::skirmish
