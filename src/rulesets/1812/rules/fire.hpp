#pragma once

#include <string_view>

#include "rulesets/1812/rules/stands.hpp"
#include "volley/tables/bands.hpp"

namespace volley::war1812 {

enum class Weapon { musket, rifle, bow, carbine, canister, shot, rocket };
constexpr auto names(Weapon /*unused*/) {
  return named("musket", "rifle", "bow", "carbine", "canister", "shot", "rocket");
}

constexpr bool is_gun(Weapon weapon) { return weapon >= Weapon::canister; }

enum class TargetRoll { figures, bare };
constexpr auto names(TargetRoll /*unused*/) { return named("figures", "bare"); }

/// What lowers either stand's own throw.
enum class Shaken { canister_losses, bombarded, ties, general_lost };
constexpr auto names(Shaken /*unused*/) { return named("canister-losses", "bombarded", "ties", "general-lost"); }

enum class Haste { rushing };
constexpr auto names(Haste /*unused*/) { return named("rushing"); }

enum class Crossfire { supports };
constexpr auto names(Crossfire /*unused*/) { return named("supports"); }

enum class Exposure { ambushed, flanked };
constexpr auto names(Exposure /*unused*/) { return named("ambushed", "flanked"); }

enum class Shelter { soft_cover, hard_cover, rushing };
constexpr auto names(Shelter /*unused*/) { return named("soft-cover", "hard-cover", "rushing"); }

struct FireTables {
  static constexpr std::string_view topic = "fire";

  struct Rocket {
    Expression die;
    int on_target = 0;
    Expression bearing;
    Expression distance;
  };

  TargetRoll target_roll = TargetRoll::figures;
  /// What each band adds to the shot.
  EnumMap<Weapon, Bands<int>> bands{};
  Rocket rocket;
  ModifierTable<Shaken> either;
  ModifierTable<Haste> shooter;
  EnemyTable<Crossfire> shooter_on_target;
  ModifierTable<Exposure> target;
  EnemyTable<Shelter> target_on_shooter;

  static FireTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Shooter {
  int figures = 0;
  Tags<Shaken> shaken{};
  Tags<Haste> haste{};
  Tags<Crossfire> crossfire{};
  int umpire = 0;
};

struct Target {
  int figures = 0;
  bool gunners = false;
  bool blocked = false;
  Tags<Shaken> shaken{};
  Tags<Exposure> exposure{};
  Tags<Shelter> shelter{};
  int umpire = 0;
};

struct Shot {
  Weapon weapon = Weapon::musket;
  Inches range = 0;
  /// A rocket that has already strayed, and come down on this target.
  bool stray = false;
  Shooter shooter{};
  Target target{};
};

enum class Effect { none, recoil, destroyed };
constexpr auto names(Effect /*unused*/) { return named("none", "recoil", "destroyed"); }

struct FireResult {
  Effect outcome = Effect::none;
  /// Destroyed only because it cannot recoil.
  bool cornered = false;
  bool gun_abandoned = false;
  bool strayed = false;
  /// Of a stray rocket. Thrown aside.
  int bearing = 0;
  int inches = 0;
};

/// Forbids a shot out of range.
FireResult fire(const Rulebook& book, const Shot& shot, Dice& dice);

}  // namespace volley::war1812
