#pragma once

#include <string_view>

#include "rulesets/retreat/rules/hits.hpp"
#include "volley/dice/dice.hpp"
#include "volley/referee/loser.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

enum class MeleeTag { charging, bayonet, sword, wounded, officer, elite, mounted, second, unarmed };
constexpr auto names(MeleeTag /*unused*/) {
  return named("charging", "bayonet", "sword", "wounded", "officer", "elite", "mounted", "second", "unarmed");
}

struct MeleeTables {
  static constexpr std::string_view topic = "melee";

  Expression die;
  ModifierTable<MeleeTag> modifiers;

  static MeleeTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Fighter {
  Tags<MeleeTag> tags{};
  int umpire = 0;

  auto operator<=>(const Fighter&) const = default;
};

struct MeleeResult {
  Loser loser = Loser::none;
  int margin = 0;
  Harm harm = Harm::none;
  /// Of a dying man. Thrown aside.
  int turns_to_live = 0;

  auto operator<=>(const MeleeResult&) const = default;
};

/// One round. A wound is reported as a wound, whatever the man had before.
MeleeResult fight_round(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice);

/// Round after round until a man is dying or killed. The result is the last round's.
MeleeResult fight_to_finish(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice);

}  // namespace volley::retreat
