#pragma once

#include "rulesets/skirmish/game/state.hpp"
#include "volley/solo/fronts.hpp"
#include "volley/solo/staff.hpp"

namespace volley::skirmish {

/// What a man would see on the table, worked out from the line of distances and his row of `TacticsTables`.
class Lookout {
 public:
  Lookout(Skirmish& game, const Briefing& briefing);

  /// Call it before each side's part of a phase.
  void survey();
  /// A death may bring men out of cover or contact.
  void note_death() { hopeless_.clear(); }
  /// It picks the row for the side's men, in all the calls that follow.
  void take_stance(SideId side, Stance stance);

  // What he knows as he chooses. These and the next two need a survey.
  Sight to_shoot(UnitId id);
  [[nodiscard]] Sight to_move(UnitId id) const;
  [[nodiscard]] Sight to_act(UnitId id) const;
  /// For his whole squad.
  [[nodiscard]] Sight to_leave(UnitId id) const;

  [[nodiscard]] std::vector<UnitId> worth_shooting(UnitId id, std::size_t most) const;
  [[nodiscard]] std::vector<UnitId> within_a_run(UnitId id, std::size_t most) const;
  /// He has a load to finish, and his hands free for it.
  [[nodiscard]] bool could_reload(UnitId id) const;

  [[nodiscard]] Shot shot(UnitId id, UnitId foe) const;
  /// With the leaders and bugles that are near him.
  [[nodiscard]] Nerve nerve(UnitId id, bool to_attack) const;
  [[nodiscard]] std::vector<UnitId> witnesses_of(UnitId officer) const;
  [[nodiscard]] Inches walk(UnitId id) const;
  /// Only a walk, if he is exhausted.
  [[nodiscard]] Inches run(UnitId id) const;

 private:
  /// All that decides whether a man has anybody to shoot at.
  struct Prospect {
    Inches depth = 0;
    SideId side{};
    Tactic tactic = Tactic::hold;
    Firearm firearm = Firearm::none;
    bool crack_shot = false;
    bool bayonet = false;
    bool exhausted = false;
    int wounds = 0;

    bool operator==(const Prospect&) const = default;
  };

  struct Roll {
    int men = 0;
    int dead = 0;
  };

  [[nodiscard]] Tactic tactic_of(UnitId id) const;
  [[nodiscard]] const TacticsTables::Row& row_of(UnitId id) const { return tactics_->rows[tactic_of(id)]; }
  [[nodiscard]] Inches firing_range(UnitId id) const { return row_of(id).fire_within[game_->units[id].weapon()]; }
  [[nodiscard]] std::optional<UnitId> nearest_enemy(UnitId id) const;
  /// Of the nearest enemy, and with no wish to do anything about him.
  [[nodiscard]] Sight glance(UnitId id) const;
  [[nodiscard]] bool could_hit(UnitId id, UnitId foe) const;
  [[nodiscard]] bool is_target(UnitId id, UnitId foe) const;
  [[nodiscard]] bool is_near(UnitId id, UnitId comrade, Inches inches) const;

  const Skirmish* game_;
  const Briefing* briefing_;
  const DistanceLine* line_ = &game_->distance_line;
  const TacticsTables* tactics_ = &game_->book().get<TacticsTables>();
  const FireTables* fire_ = &game_->book().get<FireTables>();
  Fronts fronts_;
  std::vector<UnitId> leaders_;
  /// For each side, what counts against a shot at a man in each cover, until he leaves his place.
  std::array<EnumMap<Cover, Tags<TargetTag>>, 2> covers_{};
  /// For each side. Empty while each squad follows its own.
  std::array<std::optional<Tactic>, 2> ordered_{};
  std::array<std::optional<UnitId>, 2> foremost_{};
  IdList<GroupId, Roll> rolls_;
  /// Searching the whole enemy line in vain is slow, so it is done once for all the men who are placed alike.
  std::vector<Prospect> hopeless_;
};

}  // namespace volley::skirmish
