// What fire and hand to hand share: a stand's figures, and the opposed throw.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "volley/dice/dice.hpp"
#include "volley/referee/loser.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::war1812 {

enum class Troops { regulars, militia, warband, dragoons, artillery, command, horse };
constexpr auto names(Troops /*unused*/) {
  return named("regulars", "militia", "warband", "dragoons", "artillery", "command", "horse");
}

struct StandTables {
  static constexpr std::string_view topic = "stands";

  Expression die;
  int least_total = 0;
  int destroys_at = 0;
  int dismounted = 0;
  EnumMap<Troops, int> figures{};

  static StandTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// Words about one stand that change its enemy's throw. The working says whose they are: "-1 enemy general".
template <Named E>
class EnemyTable : public ModifierTable<E> {
 public:
  EnemyTable() = default;
  EnemyTable(const Reader& table, std::string_view whose) : ModifierTable<E>(table) {
    for (const ModifierRows::Row& row : this->rows()) {
      labels_.push_back(std::string(whose) + ' ' + row.word);
    }
  }

  [[nodiscard]] Modifiers against(const Tags<E>& tags) const {
    Modifiers modifiers;
    for (std::size_t row = 0; row < labels_.size(); ++row) {
      if (tags.counts[row] > 0 && !this->outdone(row, tags.counts)) {
        modifiers.add(labels_[row], this->rows()[row].value * tags.counts[row]);
      }
    }
    return modifiers;
  }

 private:
  std::vector<std::string> labels_;
};

struct Thrower {
  std::string_view label;
  Modifiers modifiers;
};

/// How two throws compare.
struct Opposed {
  /// `attacker` is whoever threw first.
  Loser loser = Loser::none;
  /// The winner's total is great enough to destroy.
  bool doubled = false;
};

/// Both throw, and the totals are compared.
Opposed throw_opposed(const StandTables& tables, const Thrower& first, const Thrower& second, Dice& dice);

}  // namespace volley::war1812
