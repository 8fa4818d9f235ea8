#pragma once

#include "rulesets/1812/rules/stands.hpp"
#include "volley/solo/doctrine.hpp"
#include "volley/solo/habits.hpp"
#include "volley/solo/worth.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::war1812 {

/// What a stand may want an action for.
enum class Errand { crew, unlimber, charge, quick_charge, arrive, walk, limber };
constexpr auto names(Errand /*unused*/) {
  return named("crew", "unlimber", "charge", "quick-charge", "arrive", "walk", "limber");
}

/// What a sharp side weighs, short of a loss.
enum class Setback { idle_gun, canister_loss, general_lost };
constexpr auto names(Setback /*unused*/) { return named("idle-gun", "canister-loss", "general-lost"); }

struct Tactics {
  static constexpr std::string_view topic = "tactics";

  Inches apart = 0;
  Inches edge = 0;
  int turns = 0;
  Inches abreast = 0;
  EnumMap<Troops, Habits> troops{};
  Habits rifles{};
  /// The lowest get the army's actions first.
  EnumMap<Errand, int> precedence{};
  Doctrine doctrine{};
  Worth<Setback> worth{};

  static Tactics read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::war1812
