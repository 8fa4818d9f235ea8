#include "rulesets/own/reading/forces.hpp"

#include <algorithm>

#include "volley/core/format.hpp"
#include "volley/core/tree.hpp"
#include "volley/game/roster.hpp"
#include "volley/tables/cells.hpp"

namespace volley::own {
namespace {

int read_trait_value(const Trait& trait, const Reader& cell) {
  if (trait.sort == Sort::number) {
    return cell.number(trait.least, trait.most);
  }
  const std::vector<std::string_view> options(trait.options.begin(), trait.options.end());
  return trait.sort == Sort::flag ? static_cast<int>(cell.flag()) : static_cast<int>(cell.one_of(options));
}

/// A unit that is named for its type need not say so twice.
int read_unit_type(const Reader& row, const std::string& name, const Definition& game) {
  if (const std::optional<Reader> type = row.find("type")) {
    return read_trait_value(game.traits[type_trait], *type);
  }
  const auto namesake = std::ranges::find(game.types(), fold(name));
  if (namesake == game.types().end() && game.types().size() > 1) {
    row.note(formatted("this unit needs a type: {}.", listed(game.types(), "or")));
  }
  return namesake == game.types().end() ? 0 : static_cast<int>(namesake - game.types().begin());
}

class ForceReader {
 public:
  explicit ForceReader(const Definition& game) : game_(&game) {}

  SideRow side(const Reader& row) {
    SideRow read = {read_typed_name(row["name"])};
    const std::optional<Reader> groups = row.find("group");
    if (!groups || row.find("units")) {
      read.groups.push_back({read.name, units(row)});
    }
    if (groups) {
      read_each(at_least_one(*groups, "group"),
                [&](const Reader& group) { read.groups.push_back({read_name(group["name"]), units(group)}); });
    }
    return read;
  }

 private:
  std::vector<UnitRow> units(const Reader& holder) {
    std::vector<UnitRow> all;
    read_each(at_least_one(holder["units"], "unit"), [&](const Reader& row) { all.push_back(unit(row)); });
    return all;
  }

  UnitRow unit(const Reader& row) {
    UnitRow read = {read_name_or(row, "name"), read_name_or(row, "short"), read_count(row, total_, "units")};
    total_ += read.count;
    const int type = read_unit_type(row, read.name, *game_);
    read.name = read.name.empty() ? capitalised(spaced(game_->types()[type])) : read.name;
    read.held.push_back(held_value(game_->traits[type_trait], type));
    for (const Trait& trait : game_->traits) {
      if (const std::optional<Reader> cell = is_a_units_own(trait) ? row.find(trait.name) : std::nullopt) {
        read.held.push_back(held_value(trait, read_trait_value(trait, *cell)));
      }
    }
    return read;
  }

  const Definition* game_;
  std::size_t total_ = 0;
};

/// A string of JSON is one of TOML too.
std::string in_quotes(std::string_view text) {
  std::string quoted;
  append_json(quoted, text);
  return quoted;
}

std::string as_roster_line(const UnitRow& unit, const Definition& game) {
  std::string line = "  { name = " + in_quotes(unit.name);
  line += unit.short_name.empty() ? "" : ", short = " + in_quotes(unit.short_name);
  line += unit.count == 1 ? "" : formatted(", count = {}", unit.count);
  for (const Held& held : unit.held) {
    const Sort sort = game.traits[*game.trait_named(held.trait)].sort;
    const bool is_bare = std::ranges::all_of(held.trait, [](unsigned char byte) { return byte < 0x80; });
    line += formatted(", {} = ", is_bare ? held.trait : in_quotes(held.trait));
    if (sort == Sort::flag) {
      line += held.number != 0 ? "true" : "false";
    } else {
      line += sort == Sort::choice ? in_quotes(held.word) : std::to_string(held.number);
    }
  }
  return line + " },\n";
}

}  // namespace

Held held_value(const Trait& trait, int value) {
  return trait.sort == Sort::choice ? Held{trait.name, 0, trait.options[value]} : Held{trait.name, value};
}

bool is_a_units_own(const Trait& trait) { return trait.origin != Trait::Origin::built_in && !trait.is_fixed(); }

std::vector<SideRow> read_forces(const Reader& sides, const Definition& game) {
  const std::vector<Reader> rows = sides.list();
  if (rows.size() != 2) {
    sides.note(sides.is_outlined() ? formatted("there must be two sides, not {}.", rows.size())
                                   : "there must be two sides, each starting with [[side]].");
  }
  ForceReader reader(game);
  std::vector<SideRow> read;
  read_each(rows, [&](const Reader& row) {
    read.push_back(reader.side(row));
    if (read.size() == 2 && fold(read[0].name) == fold(read[1].name)) {
      row["name"].note("each side needs a name of its own.");
    }
  });
  return read;
}

std::vector<SideRow> usual_forces(const Definition& game) {
  constexpr int of_the_only_type = 3;
  std::vector<SideRow> sides;
  for (const std::string name : {"Blue", "Red"}) {
    GroupRow group = {name};
    for (std::size_t type = 0; type < game.types().size(); ++type) {
      group.units.push_back({.name = formatted("{} {}", name, spaced(game.types()[type])),
                             .count = game.types().size() == 1 ? of_the_only_type : 1,
                             .held = {held_value(game.traits[type_trait], static_cast<int>(type))}});
    }
    sides.push_back({name, {group}});
  }
  return sides;
}

std::string as_roster(const std::vector<SideRow>& sides, const Definition& game) {
  std::string text = formatted("rules = {}\n", in_quotes(game.name));
  for (const SideRow& side : sides) {
    text += formatted("\n[[side]]\nname = {}\n", in_quotes(side.name));
    for (const GroupRow& group : side.groups) {
      text += formatted("\n[[side.group]]\nname = {}\nunits = [\n", in_quotes(group.name));
      for (const UnitRow& unit : group.units) {
        text += as_roster_line(unit, game);
      }
      text += "]\n";
    }
  }
  return text;
}

std::array<std::string, 2> letters_of(const std::vector<SideRow>& sides) {
  const std::array letters = {fold(sides[0].name).substr(0, 1), fold(sides[1].name).substr(0, 1)};
  // "d6" would be a die.
  const auto will_not_do = [](const std::string& letter) { return letter < "a" || letter > "z" || letter == "d"; };
  return letters[0] == letters[1] || std::ranges::any_of(letters, will_not_do) ? std::array<std::string, 2>{"a", "b"}
                                                                               : letters;
}

}  // namespace volley::own
