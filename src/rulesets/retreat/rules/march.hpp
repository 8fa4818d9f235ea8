#pragma once

#include <string_view>

#include "rulesets/retreat/rules/kit.hpp"
#include "volley/dice/dice.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

enum class Joiners { strays, guard, poles };
constexpr auto names(Joiners /*unused*/) { return named("strays", "guard", "poles"); }

struct MarchTables {
  static constexpr std::string_view topic = "march";
  static constexpr int most_faces = 20;

  struct Newcomers {
    Kit kit;
    int rounds = 0;
    Expression come;
  };

  Expression die;
  int card_on = 0;
  int morale = 0;
  int goal = 0;
  int rounds_each = 0;
  Expression wood_line;
  int abandoned_a_point = 1;
  ModifierTable<> modifiers;

  int wounded_pace = 0;
  int vehicle_pace = 0;
  int a_puller_short = 0;
  int coin_pace = 0;
  Expression straggler_pace;

  Expression fork_die;
  int fork_turns = 0;
  Expression wheel_die;
  int wheel_need = 0;
  int shadow_leaves_on = 0;
  int shadow_charges_on = 0;
  Expression shadow_with;
  int room_a_puller = 0;
  EnumMap<Joiners, Newcomers> joiners;

  static MarchTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct MarchDice {
  int total = 0;
  bool draws = false;
};

MarchDice throw_march(const MarchTables& tables, Dice& dice);

}  // namespace volley::retreat
