#pragma once

#include <optional>
#include <string_view>

#include "rulesets/powder/rules/morale.hpp"
#include "volley/referee/loser.hpp"

namespace volley::powder {

enum class MeleeTag { charging, won_last, flanked };
constexpr auto names(MeleeTag /*unused*/) { return named("charging", "won-last", "flanked"); }

struct MeleeTables {
  static constexpr std::string_view topic = "melee";

  int need = 0;
  int shaken_or_disordered = 0;
  ModifierTable<MeleeTag> to_hit;
  ModifierTable<> result;
  int infantry_column = 0;
  int cavalry_on_column = 0;
  int cavalry_on_line = 0;
  int on_artillery = 0;
  int square_on_cavalry = 0;

  static MeleeTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Fighter {
  Unit unit;
  Tags<MeleeTag> tags{};
  /// Its cover and supports.
  Modifiers position{};
  Tags<BreakTag> nerve{};
  int umpire = 0;
};

struct MeleeResult {
  struct Part {
    /// The unsaved hits that it caused.
    int hits = 0;
    std::optional<Break> test{};

    auto operator<=>(const Part&) const = default;
  };

  Part attacker{};
  Part defender{};
  Loser loser = Loser::none;

  auto operator<=>(const MeleeResult&) const = default;
};

/// One round.
MeleeResult fight(const Rulebook& book, const Fighter& attacker, const Fighter& defender, Dice& dice);

}  // namespace volley::powder
