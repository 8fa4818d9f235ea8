#pragma once

#include <string_view>

#include "volley/dice/dice.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

enum class Gait { foot, mounted, hauled, wounded };
constexpr auto names(Gait /*unused*/) { return named("foot", "mounted", "hauled", "wounded"); }

struct MoveTables {
  static constexpr std::string_view topic = "move";

  EnumMap<Gait, Expression> dice;
  int a_puller_short = 0;
  ModifierTable<> modifiers;
  Expression surprise;

  static MoveTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Move {
  Gait gait = Gait::foot;
  bool half = false;
  int pullers_short = 0;
  Modifiers modifiers{};
};

/// In inches.
int throw_move(const MoveTables& tables, const Move& move, Dice& dice);

enum class First { french, both };
constexpr auto names(First /*unused*/) { return named("french", "both"); }

/// The French act first only if they throw higher.
First throw_surprise(const MoveTables& tables, int french_umpire, int russian_umpire, Dice& dice);

constexpr std::string_view tell_surprise(First first) {
  return first == First::french ? "They have not seen you: the French act first." : "They see you: both sides act.";
}

}  // namespace volley::retreat
