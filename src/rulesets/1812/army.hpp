// The rules for an army as a whole: weather, initiative, actions and breaking.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "volley/dice/dice.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::war1812 {

enum class Weather { fair, cloudy, fog, storm };
constexpr auto names(Weather /*unused*/) { return named("fair", "cloudy", "fog", "storm"); }

/// The two armies, in the order that they throw.
enum class Party { first, second };
constexpr auto names(Party /*unused*/) { return named("first", "second"); }

constexpr Party enemy_of(Party party) { return party == Party::first ? Party::second : Party::first; }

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
  RollTable<Weather> weather;
  /// In inches, where there is a limit.
  EnumMap<Weather, std::optional<int>> visibility{};

  static ArmyTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

Weather throw_weather(const ArmyTables& tables, Dice& dice);

/// The higher throw wins, and a tie is thrown again. `labels` name the two throws.
Party throw_off(const ArmyTables& tables, const EnumMap<Party, std::string_view>& labels, Dice& dice);

int throw_actions(const ArmyTables& tables, int stands, Dice& dice);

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

}  // namespace volley::war1812
