// What a verb is resolved on, and the values of its phrases there.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/own/rules/definition.hpp"

namespace volley::own {

struct Situation {
  const Definition* game = nullptr;
  const Procedure* verb = nullptr;
  /// For several units, the first one's values, with the flags of them all.
  std::array<Troops, 2> troops{};
  /// As they began. Empty for troops that are only described, which began as their type does.
  std::array<Troops, 2> mustered{};
  /// Each unit of a side that has several, and what to call it.
  std::array<std::vector<Troops>, 2> members{};
  std::array<std::vector<std::string>, 2> member_names{};
  Inches range = 0;
  std::array<int, 2> umpire{};
  bool to_finish = false;
  /// The caller wants to know how the tracks end, even in the odds.
  bool keeps_tracks = false;

  [[nodiscard]] int start_of(Side side, TraitId id) const {
    return mustered[side].empty() ? game->traits[id].usual[troops[side][type_trait]] : mustered[side][id];
  }
};

using Cells = std::vector<int>;

/// Before any step: each cell that follows a trait has its value.
Cells first_cells(const Situation& situation);

/// Gives phrases their values, as the cells stand.
class Scope {
 public:
  Scope(const Situation& situation, const Cells& cells) : situation_(&situation), cells_(&cells) {}

  /// The same, but one of a side's several units stands for that side.
  [[nodiscard]] Scope of_member(Side side, const Troops& member) const;

  /// Nobody, for the loser of a tie.
  [[nodiscard]] std::optional<Side> side_of(Whose whose) const;
  [[nodiscard]] int trait(Side side, TraitId id) const;
  [[nodiscard]] bool is_out(Side side) const;

  /// What is nobody's is 0.
  [[nodiscard]] double value(const Operand& operand) const { return find(operand).value_or(0); }
  [[nodiscard]] double value(const Amount& amount) const;
  /// Refuses one past the limit.
  [[nodiscard]] int whole(const Amount& amount) const;
  [[nodiscard]] bool holds(const Condition& condition) const;
  /// What a modifier that does not multiply adds: 0 if it does not apply.
  [[nodiscard]] double added_by(const Modifier& modifier) const;
  [[nodiscard]] Modifiers sum(const std::vector<Modifier>& modifiers) const;

  /// With the value after each name: "hits 5 - saves 2".
  [[nodiscard]] std::string shown(const Operand& operand) const;
  [[nodiscard]] std::string shown(const Amount& amount) const;
  [[nodiscard]] std::string shown(const Condition& condition) const;

 private:
  [[nodiscard]] std::optional<double> find(const Operand& operand) const;
  [[nodiscard]] bool holds(const Condition::Clause& clause) const;

  const Situation* situation_;
  const Cells* cells_;
  const Troops* member_ = nullptr;
  Side member_side_ = 0;
};

/// Refuses a number that is past the limit.
int within_limit(double number);

/// ">=", as in a condition.
std::string_view sign_of(Relation relation);

}  // namespace volley::own
