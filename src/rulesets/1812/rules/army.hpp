// The rules for an army as a whole: weather, initiative, actions and breaking.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "volley/core/ids.hpp"
#include "volley/dice/dice.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::war1812 {

enum class Weather { fair, cloudy, fog, storm };
constexpr auto names(Weather /*unused*/) { return named("fair", "cloudy", "fog", "storm"); }

/// The two armies, in the order that they throw, as results and saved games call them.
inline constexpr auto side_words = named("first", "second");

struct ArmyTables {
  static constexpr std::string_view topic = "army";

  int usual_stands = 0;
  Expression initiative;
  Expression actions;
  int large_over = 0;
  Expression large_actions;
  int break_share = 1;
  int break_plus = 0;
  int captured_counts = 0;
  Inches quadrant = 0;
  int quick = 0;
  Inches base_depth = 0;
  RollTable<Weather> weather;
  /// In inches, where there is a limit.
  EnumMap<Weather, std::optional<int>> visibility{};

  static ArmyTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

Weather throw_weather(const ArmyTables& tables, Dice& dice);

/// What the working calls the two throws of a throw-off: "initiative, British".
struct ThrowOff {
  std::string first = "first side";
  std::string second = "second side";
};

/// The higher throw wins, and a tie is thrown again.
SideId throw_off(const ArmyTables& tables, const ThrowOff& labels, Dice& dice);

int throw_actions(const ArmyTables& tables, int stands, std::string_view label, Dice& dice);

struct Strength {
  int stands = 0;
  int lost = 0;
  int captured = 0;
};

struct Morale {
  int losses = 0;
  int breaks_at = 1;

  [[nodiscard]] bool broken() const { return losses >= breaks_at; }
};

Morale morale_of(const ArmyTables& tables, const Strength& army);
/// The same, showing the sums.
Morale reckon_morale(const ArmyTables& tables, const Strength& army, Dice& dice);

}  // namespace volley::war1812
