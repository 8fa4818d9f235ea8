#pragma once

#include <string_view>

#include "rulesets/powder/rules/units.hpp"
#include "volley/dice/dice.hpp"
#include "volley/tables/modifier_table.hpp"

namespace volley::powder {

enum class Break { holds, retires, destroyed };
constexpr auto names(Break /*unused*/) { return named("holds", "retires", "destroyed"); }

/// Whether a unit leaves its ground, after a test or none.
constexpr bool gives_way(std::optional<Break> test) { return test && test != Break::holds; }

enum class Cause { shooting, melee };
constexpr auto names(Cause /*unused*/) { return named("shooting", "melee"); }

enum class BreakTag { shelled };
constexpr auto names(BreakTag /*unused*/) { return named("shelled"); }

struct MoraleTables {
  static constexpr std::string_view topic = "morale";

  int disordered = 0;
  int shaken = 0;
  int excess = 0;
  int flanked = 0;
  int ridden_down = 0;
  int beaten_guns = 0;
  ModifierTable<BreakTag> modifiers;
  EnumMap<Arm, EnumMap<Cause, RollTable<Break>>> charts{};

  static MoraleTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct BreakTest {
  /// With the hits that it has just taken.
  Unit unit;
  Cause cause = Cause::shooting;
  Tags<BreakTag> tags{};
  bool flanked = false;
  /// It lost a melee.
  bool defeated = false;
  bool ridden_down = false;
  int umpire = 0;
};

Break test_break(const MoraleTables& tables, const BreakTest& test, Dice& dice, std::string_view label = "break test");

}  // namespace volley::powder
