// What the referee's play of a fight has come to.
#pragma once

#include <optional>
#include <span>
#include <string>

#include "rulesets/retreat/game/fight.hpp"
#include "volley/solo/simulation.hpp"

namespace volley::retreat {

/// It counts from when it is made, and outlasts the fight.
class Outcome {
 public:
  explicit Outcome(const Campaign& game);

  /// Just before the fight is closed.
  void settle(std::optional<SideId> winner);

  [[nodiscard]] Standing standing() const;
  /// The fields of `auto`.
  void list(bool whole_fight, Record& record) const;
  /// Once it is settled.
  [[nodiscard]] Run run() const;

 private:
  const Campaign* game_;
  Standing before_;
  int morale_;
  int lost_;
  int prisoners_;
  Standing at_end_;
  int last_turn_ = 0;
  std::optional<SideId> winner_;
};

/// The screen's line for a turn of `auto`, from the units as they were `before` it. Empty if nothing has changed.
/// It is not made from headlines, as in other games, since those would name the whole fight's chapter in the report.
std::string tell_turn(const Campaign& game, std::span<const Unit> before);

inline constexpr auto fight_measures = named("turns", "morale", "losses", "french_down", "russians_down");

}  // namespace volley::retreat
