// What a unit sees when the referee has to choose for it.
#pragma once

#include "rulesets/retreat/rules/fire.hpp"
#include "rulesets/retreat/solo/sides.hpp"
#include "rulesets/retreat/solo/tactics.hpp"
#include "volley/solo/staff.hpp"

namespace volley::retreat {

class Lookout {
 public:
  Lookout(const Campaign& game, const Sides& sides);

  /// All but the losses of its side.
  [[nodiscard]] Sight look(const Unit& unit) const;
  [[nodiscard]] std::vector<UnitId> targets(const Unit& unit, Intent::Aim aim, std::size_t most) const;
  /// Its usual one, but ball where canister would fall short or the tactics prefer it.
  [[nodiscard]] Weapon weapon_for(const Unit& unit, int gap) const;
  /// The killed, wounded and taken are lost.
  [[nodiscard]] Toll toll_of(SideId side) const;

 private:
  [[nodiscard]] const Habits& habits_of(const Unit& unit) const;
  /// How far its weapon carries, or 0 if it has nothing or nobody to fire.
  [[nodiscard]] Inches carry(const Unit& unit) const;
  /// The same, but a gun keeps its few rounds for the range that its habits give.
  [[nodiscard]] Inches reach(const Unit& unit) const;
  /// The Russian unit is coming on, or could fire on the French one.
  [[nodiscard]] bool threatens(const Unit& russian, const Unit& french) const;
  /// The French gun can fire on an enemy who stays put and cannot answer.
  [[nodiscard]] bool gun_has_free_shot() const;

  const Campaign* game_;
  const Sides* sides_;
  const TacticsTables* tactics_ = &game_->tables<TacticsTables>();
  const FireTables* fire_ = &game_->tables<FireTables>();
  EnumMap<Weapon, Inches> farthest_{};
};

}  // namespace volley::retreat
