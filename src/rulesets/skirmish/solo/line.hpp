#pragma once

#include <array>
#include <optional>
#include <vector>

#include "rulesets/skirmish/game/state.hpp"

namespace volley::skirmish {

/// Where the men stand when the referee has no table to look at: on a line, the two sides facing each other.
class Line {
 public:
  /// Men never come nearer than this, but by a charge.
  static constexpr Inches arms_length = 1;

  /// Rounded, so that a man who walks up to the edge of a band is in it.
  static Inches measured(Inches inches);

  Line(const Skirmish& game, Inches apart);

  [[nodiscard]] Inches range(int man, int enemy) const;
  [[nodiscard]] Inches ahead(int man) const { return ahead_[man]; }
  [[nodiscard]] bool has_moved(int man) const { return moved_[man] != 0; }
  /// Between two men of one side.
  [[nodiscard]] bool within(int man, int friend_of_his, Inches inches) const;
  /// A man's response test, with the leaders and bugles that are near him.
  [[nodiscard]] Nerve nerve(int man, bool to_attack) const;

  /// Backwards if negative.
  void advance(int man, Inches inches);
  void close_with(int man, int enemy) { advance(man, apart_ - ahead_[man] - ahead_[enemy]); }

  /// Ranks each side from the front, for the two calls below.
  void survey();
  [[nodiscard]] std::optional<int> nearest_enemy(int man) const;
  /// An enemy whom `suits` accepts. Successive men are given different ones, from the front backwards.
  std::optional<int> share_out(int man, FunctionRef<bool(int)> suits);

 private:
  const Skirmish* game_;
  Inches apart_;
  /// From each man's own starting line.
  std::vector<Inches> ahead_;
  std::vector<char> moved_;
  std::vector<int> leaders_;
  std::array<std::vector<int>, 2> ranked_;
  std::array<std::size_t, 2> next_pick_{};
};

}  // namespace volley::skirmish
