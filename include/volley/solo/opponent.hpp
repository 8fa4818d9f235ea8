#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

#include "volley/solo/staff.hpp"

namespace volley {

/// The referee as a player. It makes the choices for every rule set, and leaves the rest to a `Staff`.
class Opponent {
 public:
  Opponent(const Tactician& tactician, const Sitting& sitting);

  [[nodiscard]] Staff& staff() const { return *staff_; }

  /// Takes post and plays: to the end if it holds both sides, and otherwise until the player is wanted. Returns how
  /// many turns it had a part in.
  int play(std::optional<Inches> range = {});
  /// For a play-out: only the turns themselves, and no more than so many, or than it takes to make so many choices.
  int play_turns(int most, std::int64_t most_choices);

  /// For a staff: chooses what the unit does next, and has it done. Says whether that took a command.
  bool command(SideId side, UnitId unit);
  /// How many choices it has made, as a measure of its work.
  [[nodiscard]] std::int64_t choices() const { return choices_; }

 private:
  Stance stance_of(SideId side);

  const Tactician* tactician_;
  Sitting sitting_;
  std::unique_ptr<Staff> staff_;
  /// What a `sharp` side has settled on for this turn.
  std::array<std::optional<Stance>, 2> stances_{};
  std::int64_t choices_ = 0;
  bool at_limit_ = false;
};

}  // namespace volley
