// A battle between two armies. `fields.cpp` lists what is saved.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rulesets/1812/game/stand.hpp"
#include "rulesets/1812/rules/army.hpp"
#include "volley/game/game.hpp"

namespace volley::war1812 {

/// The steps of a turn, after setting up. `first` and `second` go by the last throw for initiative.
enum class Phase { setup, first_moves, second_moves, first_fires, second_fires, melee };
constexpr auto names(Phase /*unused*/) {
  return named("setup", "first-moves", "second-moves", "first-fires", "second-fires", "melee");
}

struct Army : SideBase {
  bool general_fell = false;
  bool general_fell_last_turn = false;
  /// Only on a copy that has been through `forget_unseen`: how many stands it is taken to have.
  std::optional<int> supposed_stands{};
};

class Battle final : public GameOf<Battle>, public Forces<Stand, GroupBase, Army> {
 public:
  explicit Battle(const Rulebook& book) : GameOf(book) { groups.all = {{{}, first_side}, {{}, second_side}}; }

  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] Directory directory() const override { return directory_of_forces(); }
  void fields(Fields& f) override;
  void unit_fields(UnitId id, Fields& f) override;
  void group_fields(GroupId id, Fields& f) override;
  void after_load() override;
  void after_set() override;
  void add_unit(UnitId like, const std::string& name, const std::string& short_name) override;
  void remove_unit(UnitId id) override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] std::vector<Due> due(const View& view) const override;
  [[nodiscard]] Document status(const View& view) const override;
  [[nodiscard]] Returns returns(const View& view) const override;

  [[nodiscard]] const ArmyTables& tables() const { return book().get<ArmyTables>(); }
  [[nodiscard]] bool moving() const { return phase == Phase::first_moves || phase == Phase::second_moves; }
  [[nodiscard]] bool shooting() const { return phase == Phase::first_fires || phase == Phase::second_fires; }
  /// Whose step it is, while moving or shooting.
  [[nodiscard]] SideId acting() const;
  [[nodiscard]] std::optional<int> visibility() const { return tables().visibility[weather]; }
  /// An unseen stand is known only to the umpire and its own army.
  [[nodiscard]] bool shows(const Stand& stand, const View& view) const {
    return !stand.unseen() || view.sees(side_name(stand.side()));
  }
  /// Counts only the stands that the view shows.
  [[nodiscard]] Strength strength(SideId army, const View& view = {}) const;
  /// Any view but the umpire's and the army's own has the least break point that fits what it shows.
  [[nodiscard]] Morale morale(SideId army, const View& view = {}) const;
  [[nodiscard]] bool any_broken() const { return morale(first_side).broken() || morale(second_side).broken(); }
  [[nodiscard]] std::optional<SideId> winner() const;
  [[nodiscard]] int figures(UnitId id) const;
  /// The artillery stand whose gun this one serves, if any.
  [[nodiscard]] std::optional<UnitId> gun_served_by(UnitId crew) const;
  /// To the players, a gun with an unseen crew looks abandoned.
  [[nodiscard]] std::optional<UnitId> crew_of(const Gun& gun, const View& view) const;
  /// The first stand in this plight, if any.
  [[nodiscard]] std::optional<UnitId> first_in(Plight plight) const;
  /// Whether a stand is locked or in contact, and must still fight this turn.
  [[nodiscard]] bool owes_a_fight(UnitId id) const;

  void lock(UnitId one, UnitId other, int ties);
  /// Ends a stand's fight, for its foe too.
  void release(UnitId id);
  /// The crew leaves its gun, if it serves one, in the hands of `holder`.
  void leave_gun(UnitId crew, SideId holder);
  /// Gives the gun of `owner` a new crew, or none.
  void man_gun(UnitId owner, std::optional<UnitId> crew);
  /// Once a stand is a secret, no remembered shot may name it.
  void put(UnitId id, Place place);
  /// The stand has moved, and is out of its cover and its fight.
  void give_ground(UnitId id);
  /// The same, by a base depth.
  void recoil(UnitId id);
  /// A general's fall is felt by his army.
  void take_off(UnitId id, Fate fate);
  /// Clears what cannot hold for stands off the field, and sees whether the game is over. Follows every change.
  void reckon();
  /// Makes a copy into the game that the army's enemy takes it to be. Ids do not change, and it cannot be saved.
  void forget_unseen(SideId army);

  int turn = 0;
  Phase phase = Phase::setup;
  Weather weather = Weather::fair;
  SideId attacker{};
  SideId initiative{};
  /// Left to the army that is moving, once it has thrown for them.
  std::optional<int> actions;
  bool ended = false;
  /// The roster gave it, so `begin` does not throw for it. These two are not saved.
  bool weather_given = false;
  bool attacker_given = false;

 private:
  /// Each army's one group has the army's name.
  void name_groups();
  /// The stand has moved or fallen. The game has no map, so it can no longer tell which enemies are in contact.
  void lose_touch(UnitId id);
  /// Sets each stand's `last_gun`.
  void find_crews();
  /// Only a stand on the table is in a fight, so that nothing public refers to one that is unseen.
  void end_unseen_fights();
};

}  // namespace volley::war1812
