// Mustering the forces, naming them, and keeping them in a saved game.

#include <algorithm>
#include <set>
#include <stdexcept>

#include "rulesets/brigade/battle.hpp"
#include "rulesets/brigade/tactics.hpp"

namespace volley::brigade {
namespace {

constexpr int most_brigades = 100;
/// A name this narrow needs no short one.
constexpr std::size_t short_width = 3;
constexpr std::string_view alphabet = "abcdefghijklmnopqrstuvwxyz";

std::string read_name(const Reader& name) {
  std::string text(trim(name.text()));
  if (text.empty()) {
    name.reject("a name cannot be empty.");
  }
  return text;
}

std::vector<Reader> some(const Reader& list, std::string_view what, std::size_t most) {
  std::vector<Reader> items = list.list();
  if (items.empty() || items.size() > most) {
    list.reject(fmt::format("list at least one {}, and no more than the limit of {}.", what, most));
  }
  return items;
}

/// One line of a brigade's `units`, which may stand for several.
void muster_units(const Reader& entry, int brigade, std::vector<Unit>& units) {
  const std::optional<Reader> name = entry.find("name");
  const int count = entry.number_or("count", 1, 1, static_cast<int>(limits::units));
  if (units.size() + count > limits::units) {
    entry.reject(fmt::format("this takes the roster past the limit of {} units.", limits::units));
  }
  Unit unit = {.brigade = brigade, .formation = entry.choice_or("formation", Formation::march_column)};
  if (unit.formation == Formation::mob) {
    unit.formation = Formation::line;
    unit.level = Level::mob;
  }
  for (int number = 1; number <= count; ++number) {
    if (name) {
      unit.name = count == 1
                      ? read_name(*name)
                      : fmt::format("{0}{1}{2}", read_name(*name), width(read_name(*name)) == 1 ? "" : "-", number);
    }
    units.push_back(unit);
  }
}

/// Hands out short names that nothing else has.
class ShortNames {
 public:
  void reserve(const std::string& name) { taken_.insert(fold(name)); }

  /// A letter of the brigade's name if one is free, else any letter, else `z` and two more.
  std::string for_brigade(const std::string& name) {
    for (const char letter : fold(name) + std::string(alphabet)) {
      if (alphabet.find(letter) != std::string_view::npos && taken_.emplace(1, letter).second) {
        return {letter};
      }
    }
    std::string letters;
    for (std::size_t index = 0; letters.empty() || !taken_.insert(letters).second; ++index) {
      letters = std::string(1 + (index / alphabet.size()), 'z') + alphabet[index % alphabet.size()];
    }
    return letters;
  }

  std::string for_unit(const std::string& letters, int& number) {
    while (!taken_.insert(fold(letters) + std::to_string(number)).second) {
      ++number;
    }
    return letters + std::to_string(number);
  }

 private:
  std::set<std::string> taken_;
};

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
      brigade.short_name = names.for_brigade(brigade.name);
    }
    const std::string& letters = brigade.handle();
    int number = 0;
    for (const int member : battle.members(index)) {
      Unit& unit = battle.units[member];
      ++number;
      if (unit.name.empty()) {
        unit.name = names.for_unit(letters, number);
      } else if (width(unit.name) > short_width) {
        unit.short_name = names.for_unit(letters, number);
      }
    }
  }
}

bool is_place(int index, const auto& list) { return index >= 0 && index < std::ssize(list); }

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  for (const Reader& entry : some(roster["brigades"], "brigade", most_brigades)) {
    Brigade brigade = {.name = read_name(entry["name"]),
                       .stage = entry.choice_or("stage", Stage::entering),
                       .failures = entry.number_or("failures", 0, 0)};
    if (const std::optional<Reader> letters = entry.find("short")) {
      brigade.short_name = read_name(*letters);
    }
    const std::optional<Reader> named_side = entry.find("side");
    const std::string side = named_side ? read_name(*named_side) : brigade.name;
    brigade.side = static_cast<int>(std::ranges::find(sides, fold(side), fold) - sides.begin());
    if (brigade.side == std::ssize(sides)) {
      sides.push_back(side);
    }
    for (const Reader& line : some(entry["units"], "unit", limits::units)) {
      muster_units(line, static_cast<int>(brigades.size()), units);
    }
    brigades.push_back(std::move(brigade));
  }
  give_short_names(*this);
  const std::optional<Reader> apart = roster.find("apart");
  place_all(apart ? apart->inches() : book->get<Tactics>().apart);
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
  a("firing", firing)("enemy", enemy)("depth", depth)("turn", turn);
}

void Brigade::archive(Archive& a) {
  a("name", name)("short", short_name)("side", side)("stage", stage)("failures", failures);
  a("all_failures", all_failures);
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
