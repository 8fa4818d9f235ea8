// Mustering the forces, naming them, and keeping them in a saved game.

#include "volley/game/roster.hpp"

#include <algorithm>
#include <stdexcept>

#include "rulesets/brigade/battle.hpp"
#include "rulesets/brigade/tactics.hpp"

namespace volley::brigade {
namespace {

constexpr std::size_t most_brigades = 100;
/// A name this narrow needs no short one.
constexpr std::size_t short_width = 3;

/// One line of a brigade's `units`, which may stand for several.
void muster_units(const Reader& entry, int brigade, std::vector<Unit>& units) {
  const std::string name = read_name_or(entry, "name");
  const int count = read_count(entry, units.size(), "units");
  Unit unit = {.brigade = brigade, .formation = entry.choice_or("formation", Formation::march_column)};
  if (unit.formation == Formation::mob) {
    unit.formation = Formation::line;
    unit.level = Level::mob;
  }
  for (int number = 1; number <= count; ++number) {
    unit.name = name.empty() ? name : copy_name(name, number, count, width(name) == 1 ? "" : "-");
    units.push_back(unit);
  }
}

void give_short_names(Battle& battle) {
  ShortNames names;
  for (const Unit& unit : battle.units) {
    names.reserve(unit.name);
  }
  for (const Brigade& brigade : battle.brigades) {
    names.reserve(brigade.name);
    names.reserve(brigade.short_name);
  }
  for (int index = 0; index < std::ssize(battle.brigades); ++index) {
    Brigade& brigade = battle.brigades[index];
    if (brigade.short_name.empty() && width(brigade.name) > 1) {
      brigade.short_name = names.letter(brigade.name);
    }
    const std::string& letters = brigade.handle();
    int number = 0;
    for (const int member : battle.members(index)) {
      Unit& unit = battle.units[member];
      ++number;
      if (unit.name.empty()) {
        unit.name = names.numbered(letters, number);
      } else if (width(unit.name) > short_width) {
        unit.short_name = names.numbered(letters, number);
      }
    }
  }
}

bool is_place(int index, const auto& list) { return index >= 0 && index < std::ssize(list); }

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  for (const Reader& entry : at_least_one(roster["brigades"], "brigade")) {
    check_limit(entry, brigades.size() + 1, "brigades", most_brigades);
    Brigade brigade = {.name = read_name(entry["name"]),
                       .stage = entry.choice_or("stage", Stage::entering),
                       .failures = entry.number_or("failures", 0, 0)};
    brigade.short_name = read_name_or(entry, "short");
    const std::string side = read_name_or(entry, "side", brigade.name);
    brigade.side = static_cast<int>(std::ranges::find(sides, fold(side), fold) - sides.begin());
    if (brigade.side == std::ssize(sides)) {
      sides.push_back(side);
    }
    for (const Reader& line : at_least_one(entry["units"], "unit")) {
      muster_units(line, static_cast<int>(brigades.size()), units);
    }
    brigades.push_back(std::move(brigade));
  }
  give_short_names(*this);
  const std::optional<Reader> apart = roster.find("apart");
  place_all(apart ? apart->inches() : book().get<Tactics>().apart);
  if (!apart) {
    forget_distances();
  }
  after_set();
}

std::vector<UnitName> Battle::names() const {
  std::vector<UnitName> all;
  all.reserve(units.size() + brigades.size());
  for (const Unit& unit : units) {
    all.push_back({unit.name, unit.short_name, static_cast<int>(all.size())});
  }
  for (const Brigade& brigade : brigades) {
    all.push_back({brigade.name, brigade.short_name, static_cast<int>(all.size())});
  }
  return all;
}

std::optional<int> Battle::brigade_named(int id) const {
  return is_place(id, units) ? std::nullopt : std::optional(id - static_cast<int>(units.size()));
}

void Unit::archive(Archive& a) {
  a("name", name)("short", short_name)("brigade", brigade)("formation", formation)("level", level)("order", order);
  a("firing", firing)("enemy", enemy)("depth", depth)("measured", measured)("turn", turn);
}

void Brigade::archive(Archive& a) {
  a("name", name)("short", short_name)("side", side)("stage", stage)("failures", failures);
  a("all_failures", all_failures)("fights_as", fights_as);
}

void Battle::archive(Archive& a) {
  a("turn", turn)("play_on", play_on)("sides", sides)("brigades", brigades)("units", units);
  const auto has_side = [&](const Brigade& brigade) { return is_place(brigade.side, sides); };
  const auto has_brigade = [&](const Unit& unit) {
    return is_place(unit.brigade, brigades) && is_place(unit.enemy.value_or(0), units);
  };
  if (units.empty() || !std::ranges::all_of(brigades, has_side) || !std::ranges::all_of(units, has_brigade)) {
    throw std::invalid_argument("its units, brigades and sides do not match");
  }
}

}  // namespace volley::brigade
