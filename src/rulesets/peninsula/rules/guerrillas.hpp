#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "volley/dice/dice.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::peninsula {

/// The longest wait, ride or voyage: a day.
inline constexpr int most_minutes = 24 * 60;

struct GuerrillaTables {
  static constexpr std::string_view topic = "guerrillas";

  Expression ambush_die;
  int ambush_needs = 0;
  /// By the number of gendarme stands. The last holds for any more.
  std::vector<int> ambush_checks;

  Expression capture_die;
  int each_guerrilla = 0;
  int gendarme_cancels = 0;
  Expression minutes;

  static GuerrillaTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// Whether the guerrillas may act in the coming Allied phase.
bool spring_ambush(const GuerrillaTables& tables, int gendarmes, int umpire, Dice& dice);

/// One table on a dispatch's route.
struct Leg {
  std::string_view name;
  int guerrillas = 0;
  int gendarmes = 0;
};

struct Ride {
  bool french = true;
  std::vector<Leg> route{};
  /// The umpire's own figure for the delay.
  std::optional<int> minutes{};
  int umpire = 0;
};

struct RideResult {
  bool captured = false;
  int delay = 0;
};

RideResult carry_dispatch(const GuerrillaTables& tables, const Ride& ride, Dice& dice);

}  // namespace volley::peninsula
