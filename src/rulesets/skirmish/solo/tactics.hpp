#pragma once

#include <string_view>

#include "rulesets/skirmish/rules/fire.hpp"
#include "volley/solo/doctrine.hpp"
#include "volley/solo/worth.hpp"

namespace volley::skirmish {

enum class Tactic { hold, advance, assault };
constexpr auto names(Tactic /*unused*/) { return named("hold", "advance", "assault"); }

/// What a sharp side weighs, short of a loss.
enum class Setback { wounds, lost_turn };
constexpr auto names(Setback /*unused*/) { return named("wounds", "lost-turn"); }

/// How the referee plays a squad. None of it is in the published rules.
struct TacticsTables {
  static constexpr std::string_view topic = "tactics";

  struct Row {
    EnumMap<Weapon, Inches> fire_within{};
    Inches charge_within = 0;
    Inches steel_within = 0;
    bool advances = false;
    bool reloads = false;
    int rest_under = 0;
    int leave_at_percent = 0;
  };

  Inches apart = 0;
  int turns = 0;
  EnumMap<Tactic, Row> rows{};
  Doctrine doctrine{};
  Worth<Setback> worth{};

  static TacticsTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::skirmish
