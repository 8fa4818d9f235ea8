#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "rulesets/powder/rules/units.hpp"
#include "volley/dice/dice.hpp"
#include "volley/tables/modifier_table.hpp"

namespace volley::powder {

enum class OrderTag { column, light_cavalry, horse_artillery, follow_me, disordered, shaken };
constexpr auto names(OrderTag /*unused*/) {
  return named("column", "light-cavalry", "horse-artillery", "follow-me", "disordered", "shaken");
}

inline constexpr int best_rating = 100;
inline constexpr int most_segments = 20;

struct OrderTables {
  static constexpr std::string_view topic = "orders";

  Expression dice;
  int rating = 0;
  /// How far under the rating a throw must be for one segment, for two, and so on.
  std::vector<int> under_by{};
  int failed_segments = 0;
  ModifierTable<OrderTag> modifiers;

  /// Inches a segment.
  EnumMap<Arm, Inches> pace{};
  Inches horse_artillery_pace = 0;
  Inches commander_pace = 0;
  int formation_cost = 0;
  int facing_cost = 0;
  int column_to_line_cost = 0;
  /// The hits that a rally takes off, and those that it always leaves.
  int rally_hits = 0;
  int rally_leaves = 0;

  [[nodiscard]] int rallied_off(int hits) const { return std::clamp(hits - rally_leaves, 0, rally_hits); }
  [[nodiscard]] int cost(Formation from, Formation to) const {
    return from == Formation::column && to == Formation::line ? column_to_line_cost : formation_cost;
  }

  static OrderTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Order {
  int rating = 0;
  Modifiers modifiers{};
};

struct OrderResult {
  int segments = 0;
  bool failed = false;
};

OrderResult check_command(const OrderTables& tables, const Order& order, Dice& dice);

}  // namespace volley::powder
