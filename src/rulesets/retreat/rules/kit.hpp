// What a unit's men carry.
#pragma once

#include <cstdint>

#include "volley/game/fields.hpp"
#include "volley/tables/reader.hpp"

namespace volley::retreat {

enum class Firearm { none, musket, carbine, pistol, gun };
constexpr auto names(Firearm /*unused*/) { return named("none", "musket", "carbine", "pistol", "gun"); }

/// Tools add nothing, but a man who has them is not unarmed.
enum class Blade { none, bayonet, sword, tools };
constexpr auto names(Blade /*unused*/) { return named("none", "bayonet", "sword", "tools"); }

struct Kit {
  static constexpr int most_pistols = 10;

  Firearm weapon = Firearm::musket;
  Blade blade = Blade::bayonet;
  bool elite = false;
  /// For each man. It is 1 for any other weapon.
  std::uint8_t pistols = 1;

  bool operator==(const Kit&) const = default;

  [[nodiscard]] bool uses_rounds() const { return weapon == Firearm::musket || weapon == Firearm::carbine; }
  [[nodiscard]] bool unarmed() const { return blade == Blade::none && (weapon == Firearm::none || is_gun()); }
  [[nodiscard]] bool is_gun() const { return weapon == Firearm::gun; }

  void fields(Fields& f);
  /// From a roster's row, or a table of troops.
  static Kit read(const Reader& table);
};

}  // namespace volley::retreat
