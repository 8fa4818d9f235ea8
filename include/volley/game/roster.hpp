// What the rosters of all rule sets share.
#pragma once

#include <cstddef>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "volley/game/game.hpp"
#include "volley/tables/reader.hpp"
#include "volley/words/arguments.hpp"
#include "volley/words/directory.hpp"

namespace volley {

/// Any short line of text is a name, since reports escape it. Control characters are refused.
std::string read_name(const Reader& written);
std::string read_name_or(const Reader& table, std::string_view key, std::string_view otherwise = {});
/// For what has no short name, and so must be typed whole among other words.
std::string read_typed_name(const Reader& written);

/// Why a folded name could not be used in a command: "is also a word of these rules". Empty if it could.
std::string_view against_name(const std::string& folded, FunctionRef<bool(const std::string&)> is_a_word);
/// A name that is typed in mid-game. Refuses one that a roster could not give, or that is taken.
std::string new_name(const Arguments& args, std::string_view typed);

/// A list that must have something in it. `what` is one of its items: "unit".
std::vector<Reader> at_least_one(const Reader& list, std::string_view what);

/// Reads each of the rows, so that a mistake in one does not hide those in the next.
void read_each(const std::vector<Reader>& rows, FunctionRef<void(const Reader&)> read);

/// Refuses the `row` that brings a game to this `total`, if that is too many. `what` is plural: "stands".
void check_limit(const Reader& row, std::size_t total, std::string_view what, std::size_t most = limits::units);
/// The `count` of a row that may stand for several units, in a game that has some `already`.
int read_count(const Reader& row, std::size_t already, std::string_view what);
/// The name of one of a row's `count` units: "Foot-2", or "Foot" if it is the only one. An empty name stays empty.
std::string copy_name(std::string_view name, int number, int count, std::string_view between = "-");

/// Each reads those of the fields that a roster may give, where the row has them.
void read_fields(const Reader& row, const Fields& fields);
void read_unit_fields(const Reader& row, Game& game, UnitId id);
void read_group_fields(const Reader& row, Game& game, GroupId id);

/// Hands out short names, or the letters that start them, that nothing else has.
class ShortNames {
 public:
  ShortNames() = default;
  /// With every name and short name of a game taken.
  explicit ShortNames(const Directory& names);

  void reserve(const std::string& name);

  /// The fewest first letters of a name that are free, or else its `letter`.
  std::string initials(std::string_view name);
  /// A plain letter of the name if one is free, else any letter, else `za`, `zb` and so on.
  std::string letter(std::string_view name);
  /// The letters and the first free number from `number` on, which is left at that.
  std::string numbered(const std::string& letters, int& number);
  /// The next free name of the same series: "f9" after "f1", or "Guard 2" after "Guard" with a space `between`.
  std::string next_after(const std::string& name, std::string_view between);

 private:
  bool take(const std::string& name);

  std::set<std::string> taken_;
};

}  // namespace volley
