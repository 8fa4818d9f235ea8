#pragma once

#include <string_view>

#include "volley/core/ids.hpp"
#include "volley/dice/dice.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::skirmish {

enum class MoveTag { fox, running, obstacle, uphill, wounded, brush };
constexpr auto names(MoveTag /*unused*/) { return named("fox", "running", "obstacle", "uphill", "wounded", "brush"); }

struct MoveTables {
  static constexpr std::string_view topic = "move";

  int inches = 0;
  Expression initiative;
  ModifierTable<MoveTag> modifiers;

  static MoveTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// How far a man may go this turn.
int allowance(const MoveTables& tables, const Tags<MoveTag>& tags);
/// The same, with its sum in the working.
int show_allowance(const MoveTables& tables, const Tags<MoveTag>& tags, Dice& dice);

/// Only a house file's dice can tie so often.
inline constexpr int most_initiative_throws = 200;

/// Which side chooses who moves first. A tie is thrown again.
SideId throw_initiative(const MoveTables& tables, std::string_view first, std::string_view second, Dice& dice);

}  // namespace volley::skirmish
