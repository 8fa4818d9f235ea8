#pragma once

#include "rulesets/brigade/rules/stages.hpp"
#include "volley/solo/doctrine.hpp"
#include "volley/solo/worth.hpp"

namespace volley::brigade {

/// What a sharp side weighs, short of a loss.
enum class Setback { level };
constexpr auto names(Setback /*unused*/) { return named("level"); }

/// How troops behave when the referee plays them. It is ours, not the author's.
struct Tactics {
  static constexpr std::string_view topic = "tactics";

  enum class Rally { all, running, none };
  friend constexpr auto names(Rally /*unused*/) { return named("all", "running", "none"); }

  /// How near a unit comes before it does each. 0 is never.
  struct Habit {
    Inches fire_at = 0;
    Inches charge_at = 0;
  };

  Inches apart = 0;
  Inches deploy_at = 0;
  Rally rally = Rally::all;
  Stage attack_until = Stage::tired;
  int turns = 0;
  EnumMap<Formation, Habit> habits;
  Doctrine doctrine{};
  Worth<Setback> worth{};
  /// To a sharp side, so many failures cost a brigade half a stage.
  int half_a_stage = 1;

  static Tactics read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::brigade
