#pragma once

#include <optional>
#include <string_view>

#include "rulesets/skirmish/rules/men.hpp"
#include "rulesets/skirmish/rules/morale.hpp"
#include "volley/tables/bands.hpp"
#include "volley/tables/modifier_table.hpp"

namespace volley::skirmish {

enum class Weapon { musket, rifle };
constexpr auto names(Weapon /*unused*/) { return named("musket", "rifle"); }

enum class FirerTag { crack_shot, rested, bayonet, wounds, exhausted };
constexpr auto names(FirerTag /*unused*/) { return named("crack-shot", "rested", "bayonet", "wounds", "exhausted"); }

enum class TargetTag { soft_cover, hard_cover };
constexpr auto names(TargetTag /*unused*/) { return named("soft-cover", "hard-cover"); }

struct FireTables {
  static constexpr std::string_view topic = "fire";

  struct ForWeapon {
    Expression die;
    int reload_turns = 0;
    Bands<int> needs;
  };

  int always_misses = 0;
  EnumMap<Weapon, ForWeapon> weapons{};
  ModifierTable<FirerTag> firer;
  ModifierTable<TargetTag> target;

  static FireTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Shot {
  Weapon weapon = Weapon::musket;
  Inches range = 0;
  Tags<FirerTag> firer{};
  Tags<TargetTag> cover{};
  int umpire = 0;
};

struct Target {
  Body body{};
  /// Given if he tests when missed.
  std::optional<Nerve> nerve{};
  /// A man within an inch of him.
  std::optional<Body> bystander{};
};

/// What a close miss did.
enum class Stray { none, missed, shrugged, wounded, killed };
constexpr auto names(Stray /*unused*/) { return named("none", "missed", "shrugged", "wounded", "killed"); }

struct FireResult {
  Harm harm = Harm::none;
  /// Empty if no ball went his way.
  std::optional<Harm> bystander_harm{};
  bool cowers = false;
  /// The two men afterwards.
  Body target{};
  Body bystander{};

  [[nodiscard]] bool hit() const { return harm != Harm::none; }
  /// `Stray` lists each `Harm` one place later.
  [[nodiscard]] Stray stray() const {
    return bystander_harm ? static_cast<Stray>(static_cast<int>(*bystander_harm) + 1) : Stray::none;
  }
};

/// Forbids a shot out of range.
Need need_to_hit(const FireTables& tables, const Shot& shot);
/// Whether the shot is in range and some face of the die would hit.
bool can_hit(const FireTables& tables, const Shot& shot);

FireResult fire(const Rulebook& book, const Shot& shot, const Target& target, Dice& dice);

}  // namespace volley::skirmish
