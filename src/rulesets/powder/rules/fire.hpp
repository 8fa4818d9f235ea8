#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rulesets/powder/rules/morale.hpp"

namespace volley::powder {

enum class Weapon { musket, light_gun, heavy_gun };
constexpr auto names(Weapon /*unused*/) { return named("musket", "light-gun", "heavy-gun"); }

constexpr bool is_gun(Weapon weapon) { return weapon != Weapon::musket; }

struct FireTables {
  static constexpr std::string_view topic = "fire";

  struct Ranges {
    Inches short_range = 0;
    Inches long_range = 0;
    int save = 0;
  };

  /// How a nation's skirmishers tell on its musketry.
  struct Skill {
    int short_range = 0;
    int long_range = 0;
    int closing = 0;
  };

  int need = 0;
  Inches point_blank = 0;
  int column_dice = 0;
  int square_dice = 0;
  int square_most = 0;
  int flank_times = 0;
  EnumMap<Weapon, Ranges> weapons{};

  int shaken_or_disordered = 0;
  /// For one segment used, for two, and so on.
  std::vector<int> segments{};
  int point_blank_gun = 0;
  int unlimbered_target = 0;
  int massed_target = 0;
  EnumMap<Nation, Skill> nations{};
  ModifierTable<> firer_modifiers;
  ModifierTable<> target_modifiers;
  ModifierTable<> save_modifiers;

  /// Forbids a shot out of range.
  [[nodiscard]] Band band(Weapon weapon, Inches range) const;
  [[nodiscard]] int for_segments(int used) const;

  static FireTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

struct Shot {
  Unit firer;
  Weapon weapon = Weapon::musket;
  Band band = Band::short_range;
  int segments = 0;
  bool closing = false;
  bool flank = false;
  /// The house's and the umpire's.
  Modifiers modifiers{};
};

struct Target {
  Unit unit;
  /// Its hits are known, so it takes any break test.
  bool tests = false;
  Modifiers save{};
  Tags<BreakTag> nerve{};
};

struct FireResult {
  int hits = 0;
  int unsaved = 0;
  bool disordered = false;
  std::optional<Break> test{};

  auto operator<=>(const FireResult&) const = default;
};

/// What the firer's nation adds for the range, and for closing fire.
int musketry_bonus(const FireTables& tables, const Shot& shot);
int closing_bonus(const FireTables& tables, const Shot& shot);
/// The dice of a column or of one face of a square.
std::optional<int> formation_dice(const FireTables& tables, const Unit& firer);
int dice_to_throw(const Rulebook& book, const Shot& shot);

FireResult fire(const Rulebook& book, const Shot& shot, const Target& target, Dice& dice);

/// Whether this fire keeps a charging target from contact.
bool stops_charge(const Target& target, const FireResult& result);

}  // namespace volley::powder
