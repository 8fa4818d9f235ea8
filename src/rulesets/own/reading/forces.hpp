// Forces as they are written: in a roster, or under `[[side]]` in the game's own file.
#pragma once

#include <string>
#include <vector>

#include "rulesets/own/rules/definition.hpp"
#include "volley/core/archive.hpp"
#include "volley/tables/reader.hpp"

namespace volley::own {

/// A unit's own value of a trait. It goes by names, so that it keeps its meaning under a corrected file.
struct Held {
  std::string trait;
  int number = 0;
  /// For a choice.
  std::string word{};

  void archive(Archive& a) { a("trait", trait)("number", number)("word", word); }
};

Held held_value(const Trait& trait, int value);

struct UnitRow {
  std::string name;
  std::string short_name{};
  int count = 1;
  /// Its type comes first.
  std::vector<Held> held{};
};

struct GroupRow {
  std::string name;
  std::vector<UnitRow> units{};
};

struct SideRow {
  std::string name;
  std::vector<GroupRow> groups{};
};

/// Whether a roster may give it, and `set` change it.
bool is_a_units_own(const Trait& trait);

std::vector<SideRow> read_forces(const Reader& sides, const Definition& game);
/// For a file that lists none: two sides, each with one of every type.
std::vector<SideRow> usual_forces(const Definition& game);
std::string as_roster(const std::vector<SideRow>& sides, const Definition& game);

/// What each side's short names begin with.
std::array<std::string, 2> letters_of(const std::vector<SideRow>& sides);

}  // namespace volley::own
