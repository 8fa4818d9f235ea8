#pragma once

#include <algorithm>
#include <optional>
#include <string_view>

#include "volley/tables/rulebook.hpp"

namespace volley::powder {

enum class Arm { infantry, cavalry, artillery };
constexpr auto names(Arm /*unused*/) { return named("infantry", "cavalry", "artillery"); }

enum class Nation { french, russian, other };
constexpr auto names(Nation /*unused*/) { return named("french", "russian", "other"); }

enum class Formation { line, column, square, unlimbered, limbered };
constexpr auto names(Formation /*unused*/) { return named("line", "column", "square", "unlimbered", "limbered"); }

/// Guns are limbered or unlimbered, and only infantry forms square.
constexpr bool can_form(Arm arm, Formation formation) {
  const bool of_guns = formation == Formation::limbered || formation == Formation::unlimbered;
  return of_guns == (arm == Arm::artillery) && (formation != Formation::square || arm == Arm::infantry);
}

/// "line or column".
std::string formations_of(Arm arm);

/// Only guns have a point-blank band.
enum class Band { point_blank, short_range, long_range };
constexpr auto names(Band /*unused*/) { return named("point-blank", "short", "long"); }

/// A regiment or a battery, as the rules see it.
struct Unit {
  Arm arm = Arm::infantry;
  Nation nation = Nation::other;
  Formation formation = Formation::line;
  /// Empty for the usual number, which for a gun depends on the range.
  std::optional<int> shots{};
  int attacks = 0;
  int save = 0;
  int stamina = 1;
  int hits = 0;
  bool disordered = false;

  [[nodiscard]] bool shaken() const { return hits >= stamina; }
  [[nodiscard]] int excess() const { return std::max(hits - stamina, 0); }
  [[nodiscard]] bool is(Arm wanted, Formation formed) const { return arm == wanted && formation == formed; }

  [[nodiscard]] Unit after(int unsaved) const {
    Unit hurt = *this;
    hurt.hits += unsaved;
    return hurt;
  }
};

inline constexpr int worst_save = 20;

struct UnitTables {
  static constexpr std::string_view topic = "units";

  struct Values {
    int shots = 0;
    int attacks = 0;
    int save = 0;
    int stamina = 0;
    int russian_stamina = 0;
  };

  EnumMap<Arm, Values> values{};
  EnumMap<Band, int> gun_shots{};

  [[nodiscard]] Unit fresh(Arm arm, Nation nation) const;
  [[nodiscard]] int usual_shots(Arm arm, Band band) const {
    return arm == Arm::artillery ? gun_shots[band] : values[arm].shots;
  }

  static UnitTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

}  // namespace volley::powder
