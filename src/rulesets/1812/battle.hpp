#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/1812/stand.hpp"
#include "volley/game/game.hpp"

namespace volley::war1812 {

/// The steps of a turn, after setting up. `first` and `second` go by the last throw for initiative.
enum class Phase { setup, first_moves, second_moves, first_fires, second_fires, melee };
constexpr auto names(Phase /*unused*/) {
  return named("setup", "first-moves", "second-moves", "first-fires", "second-fires", "melee");
}

struct Army {
  std::string name;
  bool general_fell = false;
  bool general_fell_last_turn = false;

  void archive(Archive& a) {
    a("name", name)("general_fell", general_fell)("general_fell_last_turn", general_fell_last_turn);
  }
};

/// What the game waits for.
struct Due {
  std::string fact;
  /// What to type. Empty once the game is over.
  std::string hint{};
};

/// A saved game. A stand's number is its place in `stands`, and the two armies' numbers follow the last stand's.
class Battle final : public GameOf<Battle> {
 public:
  explicit Battle(const Rulebook& book) : GameOf(book) {}

  int turn = 0;
  Phase phase = Phase::setup;
  /// These two are empty only before `begin`.
  std::optional<Weather> weather;
  std::optional<Party> attacker;
  Party initiative = Party::first;
  /// Left to the army that is moving, once it has thrown for them.
  std::optional<int> actions;
  bool ended = false;
  EnumMap<Party, Army> armies;
  std::vector<Stand> stands;

  void archive(Archive& a) override;
  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] std::vector<UnitName> names() const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] Document status(const View& view) const override;
  [[nodiscard]] Tree state(const View& view) const override;
  void settings(std::optional<int> unit, std::int64_t now, Settings& settings) override;
  void after_set() override { reckon(); }

  [[nodiscard]] const ArmyTables& tables() const { return book().get<ArmyTables>(); }
  [[nodiscard]] int number_of(const Stand& stand) const { return static_cast<int>(&stand - stands.data()); }
  /// Empty for a stand's number.
  [[nodiscard]] std::optional<Party> army_numbered(int number) const;
  [[nodiscard]] std::optional<Party> army_named(std::string_view name) const;

  [[nodiscard]] bool moving() const { return phase == Phase::first_moves || phase == Phase::second_moves; }
  [[nodiscard]] bool shooting() const { return phase == Phase::first_fires || phase == Phase::second_fires; }
  /// Whose step it is, while moving or shooting.
  [[nodiscard]] Party acting() const;
  [[nodiscard]] std::optional<int> visibility() const { return tables().visibility[weather.value()]; }
  [[nodiscard]] Strength strength(Party army) const;
  /// Without the stands that are unseen.
  [[nodiscard]] Strength known_strength(Party army) const;
  [[nodiscard]] Morale morale(Party army) const { return morale_of(tables(), strength(army)); }
  [[nodiscard]] bool any_broken() const { return morale(Party::first).broken() || morale(Party::second).broken(); }
  [[nodiscard]] int figures(const Stand& stand) const;
  /// The artillery stand whose gun this one serves, if any.
  [[nodiscard]] std::optional<int> gun_served_by(const Stand& crew) const;
  /// The first stand in this plight, or null.
  [[nodiscard]] const Stand* first_in(Plight plight) const;
  /// Whether it is locked or in contact, and must still fight this turn.
  [[nodiscard]] bool owes_a_fight(const Stand& stand) const;

  /// "British: 3 losses, breaking at 5." The break point betrays an army's size, so the players are not told it.
  [[nodiscard]] std::string tell_losses(Party army, const View& view) const;
  [[nodiscard]] Due due() const;

  void start_turn();
  void lock(Stand& one, Stand& other, int ties);
  /// Ends its fight, for its foe too.
  void release(Stand& stand);
  /// It leaves its gun, if it serves one, in the hands of `holder`.
  void leave_gun(const Stand& crew, Party holder);
  /// It has moved or fallen. The game has no map, so it can no longer tell which enemies are in contact.
  void lose_touch(const Stand& stand);
  /// A general's fall is felt by his army.
  void take_off(Stand& stand, Fate fate);
  /// Clears what cannot hold for stands off the field, and sees whether the game is over. Follows every change.
  void reckon();

 private:
  /// Only a stand on the table is in a fight, so that nothing public refers to one that is unseen.
  void end_unseen_fights();
};

}  // namespace volley::war1812
