#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "volley/solo/staff.hpp"

namespace volley {

/// What makes a side `sharp`: it tries its choices on copies of the game. Those have dice of their own, whose seeds
/// come from a count of its choices, and lack whatever the side cannot see. So it learns nothing that a player could
/// not.
class Foresight {
 public:
  Foresight(const Tactician& tactician, const Sitting& sitting, SideId side, int units, std::int64_t count);

  /// Whether a game of so many units can be copied often enough to weigh a blow.
  static bool is_quick_enough(int units);

  /// By play-outs, against an enemy who plays as usual.
  [[nodiscard]] Stance best_stance();
  /// By the mean harm done and taken. A charge must look clearly worth while; with none that does, and no choice of
  /// shots, it is empty.
  [[nodiscard]] std::optional<Intent> best_blow(UnitId unit, std::span<const UnitId> shots,
                                                std::span<const UnitId> charges);

 private:
  class Trial;

  /// Readies `seen_` and `both_`.
  void look_ahead();
  /// Whether it is late, and nobody would come to harm if both sides stood still.
  [[nodiscard]] bool waits_in_vain() const;

  const Tactician* tactician_;
  Sitting sitting_;
  SideId side_;
  int units_;
  std::uint64_t seed_;
  /// The game as the side sees it.
  std::unique_ptr<Game> seen_;
  Briefing both_;
};

}  // namespace volley
