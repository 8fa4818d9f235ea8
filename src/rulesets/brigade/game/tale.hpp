#pragma once

#include <map>
#include <string>
#include <vector>

#include "rulesets/brigade/game/state.hpp"

namespace volley::brigade {

/// A game as the battle report tells it. Each act is noted here once the books have it.
/// The acts of a command are then told together, so that twenty throws make a sentence or two.
class Tale {
 public:
  explicit Tale(const Battle& battle);

  /// For an order that was obeyed.
  void order(UnitId unit, Order order);
  void move(UnitId unit, const Move& how, const MoveResult& result);
  void shot(UnitId unit, UnitId target);
  void melee(UnitId unit, UnitId target);

  /// Tells what was noted since the last call, and any other change of a unit's level or a brigade's stage.
  void end_phase();
  /// Ends the phase, and hands over all that was told. None of it is for the screen.
  Narrative finish();

 private:
  /// What one brigade's fire or blows did.
  struct Damage {
    std::vector<UnitId> by;
    std::vector<UnitId> mobs;
    std::vector<UnitId> flights;
  };

  struct Noted {
    std::vector<UnitId> opened_fire;
    std::vector<UnitId> formed;
    std::vector<UnitId> advanced;
    /// Of those that advanced, if the distances are known.
    std::optional<Inches> nearest;
    std::vector<UnitId> halted;
    std::vector<UnitId> charged;
    std::vector<UnitId> retreated;
    std::map<GroupId, Damage> by_fire;
    std::map<GroupId, Damage> by_blows;
    /// The melees in which nobody lost a level.
    std::vector<std::pair<UnitId, UnitId>> undecided;
  };

  /// Puts the victim's fall down to `unit`. False if he has not fallen.
  bool credit(std::map<GroupId, Damage>& damage, UnitId unit, UnitId victim);
  /// "b1 and b3", "6 units of blue", or "blue" for all of them.
  [[nodiscard]] std::string called(std::vector<UnitId> units) const;
  /// A sentence about these units, if there are any.
  void tell(const std::vector<UnitId>& units, std::string_view did);

  void tell_deployments();
  void tell_orders();
  void tell_moves();
  void tell_damage(std::string_view lead, const std::map<GroupId, Damage>& damage);
  void tell_melees();
  void tell_other_levels();
  void tell_stage(GroupId brigade);
  void name_chapter(const std::vector<UnitId>& mobs, const std::vector<UnitId>& flights);

  const Battle* battle_;
  /// As last noted or told.
  IdList<UnitId, Level> levels_;
  IdList<GroupId, Stage> stages_;
  IdList<GroupId, std::size_t> sizes_;
  Noted noted_;
  Narrative told_;
};

}  // namespace volley::brigade
