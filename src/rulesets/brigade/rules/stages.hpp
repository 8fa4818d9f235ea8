#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "volley/core/names.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::brigade {

enum class Stage { entering, fresh, tired, cowed, routed };
constexpr auto names(Stage /*unused*/) { return named("entering", "fresh", "tired", "cowed", "routed"); }

enum class Formation { line, column, square, mob, artillery, march_column };
constexpr auto names(Formation /*unused*/) {
  return named("line", "column", "square", "mob", "artillery", "march-column");
}

/// Those that every stage has a row for.
inline constexpr std::array fighting_formations = {Formation::line, Formation::column, Formation::square,
                                                   Formation::mob, Formation::artillery};

enum class Order { retreat, open_fire, change_formation, stop_fire, advance, enter_combat };
constexpr auto names(Order /*unused*/) {
  return named("retreat", "open-fire", "change-formation", "stop-fire", "advance", "enter-combat");
}

/// What the dice must equal or beat. Empty for a dash in the table.
using Score = std::optional<int>;

struct StageTable {
  EnumMap<Formation, Expression> move;
  EnumMap<Order, Score> orders;
  EnumMap<Formation, Score> fire;
  EnumMap<Formation, Score> melee;
  int morale = 0;
  Score rally;
  /// Empty when entering or routed.
  Score save;
  std::vector<int> save_at;

  /// The count of failures, above this one, at which a saving throw next falls due.
  [[nodiscard]] std::optional<int> next_save(int failures) const;
};

struct Tables {
  static constexpr std::string_view topic = "stages";

  Expression dice;
  Inches musket_range = 0;
  Inches gun_range = 0;
  /// Farthest first, without contact.
  std::vector<Inches> critical_distances;
  Inches stop_short = 0;
  ModifierTable<> firer_modifiers;
  ModifierTable<> target_modifiers;
  ModifierTable<> melee_modifiers;
  bool save_keeps = true;
  bool count_restarts = true;
  bool orders_stand = true;
  EnumMap<Stage, StageTable> stages;
  /// For the limits on work: how many throws of a few dice the longest throw in these tables is worth.
  std::int64_t throw_weight = 1;

  [[nodiscard]] Inches range(Formation firer) const { return firer == Formation::artillery ? gun_range : musket_range; }

  static Tables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::brigade
