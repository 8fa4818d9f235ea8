// The single resolutions. They change nothing, and each throws only on a cell of the tables that is no dash.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rulesets/brigade/rules/stages.hpp"
#include "volley/core/archive.hpp"
#include "volley/dice/dice.hpp"

namespace volley::brigade {

/// A unit as the tables see it.
struct Troops {
  /// Heads its lines of the working. May be empty.
  std::string_view name{};
  Stage stage = Stage::fresh;
  Formation formation = Formation::line;
  /// To its own roll.
  Modifiers modifiers{};
};

enum class Check { none, passed, failed };
constexpr auto names(Check /*unused*/) { return named("none", "passed", "failed"); }

struct FireResult {
  bool hit = false;
  Check morale = Check::none;
};

struct MeleeResult {
  bool attacker_scores = false;
  bool defender_scores = false;
  Check attacker_morale = Check::none;
  Check defender_morale = Check::none;
};

/// Inches from the enemy, before and after a move.
struct Leg {
  Inches from = 0;
  Inches to = 0;

  void archive(Archive& a) { a("from", from)("to", to); }
};

struct Move {
  /// Advance, enter combat or retreat.
  Order order = Order::advance;
  /// Inches from the enemy. Without `from` there are no critical distances; with `to`, the move is not thrown for.
  std::optional<Inches> from{};
  std::optional<Inches> to{};
  /// For a move that is measured again: the ground whose checks it has passed already.
  std::optional<Leg> dared{};
};

struct MoveResult {
  Inches inches = 0;
  /// From the enemy afterwards, if it was known before.
  std::optional<Inches> distance{};
  /// It failed a critical-distance check.
  bool halted = false;
  /// What the dice allowed, if it threw.
  std::optional<int> thrown{};
};

/// Of a line of the working: "b1 morale". Empty when no working is kept.
std::string label(const Troops& unit, std::string_view what, const Dice& dice);

bool check_morale(const Tables& tables, const Troops& unit, Dice& dice);
bool rally(const Tables& tables, const Troops& unit, Dice& dice);
bool give_order(const Tables& tables, const Troops& unit, Order order, Dice& dice);
/// The brigade's stage after its saving throw.
Stage saving_throw(const Tables& tables, const Troops& brigade, Dice& dice);

/// With no `target`, a hit is left for the players to check.
FireResult fire(const Tables& tables, const Troops& firer, const std::optional<Troops>& target, Dice& dice);
MeleeResult melee(const Tables& tables, const Troops& attacker, const Troops& defender, Dice& dice);

MoveResult move(const Tables& tables, const Troops& unit, const Move& how, Dice& dice);
/// The best that its dice can give.
Inches greatest_move(const Tables& tables, const Troops& unit);
/// Where a move of so many inches ends, if no check halts it.
Inches destination(const Tables& tables, Order order, Inches from, Inches inches);
/// Whether a move between these distances calls for any check.
bool is_critical(const Tables& tables, Stage stage, Inches from, Inches to);
/// To the hundredth, so that sums of typed fractions print as they would be written.
Inches rounded(Inches inches);

}  // namespace volley::brigade
