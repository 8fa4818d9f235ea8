#pragma once

#include <optional>
#include <string_view>

#include "volley/dice/dice.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

enum class Troops { french, regulars, cossacks, peasants, hussars, gunners };
constexpr auto names(Troops /*unused*/) {
  return named("french", "regulars", "cossacks", "peasants", "hussars", "gunners");
}

constexpr bool ride(Troops troops) { return troops == Troops::cossacks || troops == Troops::hussars; }

enum class MoraleTag { officer, elite };
constexpr auto names(MoraleTag /*unused*/) { return named("officer", "elite"); }

enum class Reaction { steady, falls_back, routs, flees };
constexpr auto names(Reaction /*unused*/) { return named("steady", "falls-back", "routs", "flees"); }

struct MoraleTables {
  static constexpr std::string_view topic = "morale";

  Expression die;
  Need::Way way = Need::Way::under;
  EnumMap<Troops, int> base;
  int each_killed = 0;
  int each_wounded_group = 0;
  int wounded_group = 1;
  ModifierTable<MoraleTag> modifiers;
  Expression rout;
  RollTable<Reaction> panic;
  EnumMap<Reaction, Expression> panic_inches;

  static MoraleTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// A unit as its morale test sees it.
struct Nerve {
  int base = 0;
  /// In this action. The dying count as killed.
  int killed = 0;
  int wounded = 0;
  Tags<MoraleTag> tags{};
  /// A failure goes to the panic table.
  bool panic = false;
  int umpire = 0;
  /// For a unit with none but wounded men on foot: how far it goes, however it gives way.
  const Expression* limp = nullptr;
};

struct MoraleResult {
  int number = 0;
  bool passed = true;
  Reaction reaction = Reaction::steady;
  int inches = 0;

  auto operator<=>(const MoraleResult&) const = default;
};

/// Whether a result field holds how far the unit runs. If none does, the odds need not branch on it.
enum class Flight { counted, aside };

Need morale_need(const MoraleTables& tables, const Nerve& unit);
MoraleResult test_morale(const MoraleTables& tables, const Nerve& unit, Flight flight, Dice& dice);
/// The panic table by itself.
MoraleResult panic(const MoraleTables& tables, const Nerve& unit, int umpire, Flight flight, Dice& dice);

}  // namespace volley::retreat
