#pragma once

#include <optional>
#include <string_view>

#include "rulesets/retreat/rules/hits.hpp"
#include "rulesets/retreat/rules/morale.hpp"
#include "volley/dice/dice.hpp"
#include "volley/tables/bands.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

enum class Weapon { musket, carbine, pistol, canister, ball };
constexpr auto names(Weapon /*unused*/) { return named("musket", "carbine", "pistol", "canister", "ball"); }

constexpr bool is_gun(Weapon weapon) { return weapon == Weapon::canister || weapon == Weapon::ball; }

enum class Calibre { four_pounder, eight_pounder };
constexpr auto names(Calibre /*unused*/) { return named("4pdr", "8pdr"); }

enum class VolleyDice { by_band, per_man, one };
constexpr auto names(VolleyDice /*unused*/) { return named("by-band", "per-man", "one"); }

struct FireTables {
  static constexpr std::string_view topic = "fire";

  struct Band {
    int need = 0;
    /// Volleys only.
    int dice = 0;
    /// Canister only.
    EnumMap<Calibre, Inches> width{};
  };

  VolleyDice volley_dice = VolleyDice::by_band;
  Expression die;
  Expression gun_die;
  int volley = 0;
  int a_man_short = 0;
  int always_hits = 0;
  EnumMap<Weapon, Bands<Band>> bands{};
  Bands<Band> single{};
  /// When the players do not say: the men firing, or for a gun the men exposed to it.
  EnumMap<Weapon, int> usual_men{};
  ModifierTable<> firer_modifiers;
  ModifierTable<> target_modifiers;

  static FireTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Shot {
  Weapon weapon = Weapon::musket;
  Inches range = 0;
  /// The men firing, or for a gun the men exposed to it.
  int men = 0;
  Modifiers modifiers{};
  /// Riders fire as single men, not in volleys.
  bool singly = false;
};

/// The hits scored. Forbids a shot out of range.
int shoot(const FireTables& tables, const Shot& shot, Dice& dice);
/// Before `shoot`: if the shot is several volleys, a player is asked for all their dice at once.
void announce_volleys(const FireTables& tables, const Shot& shot, Dice& dice);

/// A named unit's nerve, with what this action has done to its men.
Nerve shaken(const Rulebook& book, Nerve nerve, const Body& body);

struct Target {
  bool mounted = false;
  /// Given if it tests morale when hit.
  std::optional<Nerve> nerve{};
  /// A named unit's men, who say for themselves whether they ride and what they have lost.
  std::optional<Body> body{};
};

struct FireResult {
  Casualties casualties{};
  std::optional<Reaction> morale{};
  int inches = 0;

  auto operator<=>(const FireResult&) const = default;
};

/// The hits' effect, and then the target's morale: any hit makes it test, even a harmless one.
FireResult come_under_fire(const Rulebook& book, FunctionRef<int()> count_hits, const Target& target, Dice& dice);
FireResult fire_at(const Rulebook& book, const Shot& shot, const Target& target, Dice& dice);

}  // namespace volley::retreat
