#pragma once

#include <string_view>

#include "rulesets/1812/rules/stands.hpp"

namespace volley::war1812 {

/// What lowers a stand's own throw.
enum class Trouble { flanked, flank_charged, general_lost, caught_in_open, cavalry_near, rocketed, ties };
constexpr auto names(Trouble /*unused*/) {
  return named("flanked", "flank-charged", "general-lost", "caught-in-open", "cavalry-near", "rocketed", "ties");
}

/// What lowers its enemy's.
enum class Advantage { supports, defences, home_ground, general, shaman, famous_general };
constexpr auto names(Advantage /*unused*/) {
  return named("supports", "defences", "home-ground", "general", "shaman", "famous-general");
}

struct MeleeTables {
  static constexpr std::string_view topic = "melee";

  ModifierTable<Trouble> own;
  EnemyTable<Advantage> enemy;

  static MeleeTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Fighter {
  int figures = 0;
  bool gunners = false;
  bool blocked = false;
  bool last_stand = false;
  Tags<Trouble> troubles{};
  Tags<Advantage> advantages{};
  int umpire = 0;
};

struct Melee {
  Fighter attacker{};
  Fighter defender{};
  /// Both stay after every tie.
  bool to_finish = false;
};

enum class Outcome { tie, recoil, locked, destroyed };
constexpr auto names(Outcome /*unused*/) { return named("tie", "recoil", "locked", "destroyed"); }

struct MeleeResult {
  Loser loser = Loser::none;
  Outcome outcome = Outcome::tie;
  /// Destroyed only because it cannot recoil.
  bool cornered = false;
  bool gun_captured = false;

  auto operator<=>(const MeleeResult&) const = default;
};

/// One round, or the last round of a fight to the finish.
MeleeResult fight(const Rulebook& book, const Melee& melee, Dice& dice);

}  // namespace volley::war1812
