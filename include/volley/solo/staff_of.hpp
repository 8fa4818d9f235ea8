#pragma once

#include "volley/solo/fronts.hpp"
#include "volley/solo/staff.hpp"

namespace volley {

/// What the staff of a game with `Forces` derives from. Its `Tactics` have `turns` and a `doctrine`.
template <class Battle, class Tactics>
class StaffOf : public Staff {
 public:
  explicit StaffOf(const Sitting& sitting)
      : Staff(sitting, sitting.game.book().get<Tactics>().doctrine),
        battle_(static_cast<Battle&>(sitting.game)),
        tactics_(sitting.game.book().get<Tactics>()) {}

  [[nodiscard]] int turn() const override { return battle_.turn; }
  [[nodiscard]] int most_turns() const final { return tactics_.turns; }
  [[nodiscard]] int units() const override { return battle_.units.size(); }
  [[nodiscard]] std::string side_name(SideId side) const final { return battle_.side_name(side); }

 protected:
  [[nodiscard]] bool holds(UnitId id) const { return briefing().holds(battle_.side_of(id), id); }

  /// See `draw_line`.
  bool draw_up(std::optional<Inches> range, Inches usual) {
    return draw_line(battle_, [&](UnitId id) { return battle_.side_of(id); }, battle_.units.size(), range, usual);
  }

  Battle& battle_;
  const Tactics& tactics_;
};

}  // namespace volley
