#pragma once

#include <optional>
#include <string_view>

#include "rulesets/skirmish/rules/men.hpp"
#include "volley/referee/loser.hpp"
#include "volley/tables/modifier_table.hpp"

namespace volley::skirmish {

enum class MeleeTag { sword, bayonet, killer, exhausted, wounds };
constexpr auto names(MeleeTag /*unused*/) { return named("sword", "bayonet", "killer", "exhausted", "wounds"); }

struct MeleeTables {
  static constexpr std::string_view topic = "melee";

  Expression die;
  Expression stagger;
  ModifierTable<MeleeTag> modifiers;

  static MeleeTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Fighter {
  /// Labels his throws.
  std::string_view name;
  Body body{};
  /// His wounds and exhaustion are taken from `body`, round by round.
  Tags<MeleeTag> tags{};
  int umpire = 0;
  /// Stands in for the wear of `body` in a single round, if he has another fight at the same moment.
  std::optional<Wear> opening{};
};

struct MeleeResult {
  Loser loser = Loser::none;
  Harm harm = Harm::none;
  int stagger = 0;
  /// The two men afterwards.
  Body attacker{};
  Body defender{};

  auto operator<=>(const MeleeResult&) const = default;
};

/// `tags` with these wounds and this exhaustion.
Tags<MeleeTag> worn(Tags<MeleeTag> tags, Wear wear);

MeleeResult fight_round(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice);

/// Round after round until a man is dead. The result is the last round's.
MeleeResult fight_to_finish(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice);

}  // namespace volley::skirmish
