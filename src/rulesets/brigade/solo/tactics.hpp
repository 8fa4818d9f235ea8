#pragma once

#include "rulesets/brigade/rules/stages.hpp"

namespace volley::brigade {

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

  static Tactics read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::brigade
