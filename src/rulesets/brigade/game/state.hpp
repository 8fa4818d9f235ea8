#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/brigade/rules/act.hpp"
#include "rulesets/brigade/rules/throws.hpp"
#include "volley/game/forces.hpp"
#include "volley/game/game.hpp"

namespace volley::brigade {

enum class Level { steady, mob, running };
constexpr auto names(Level /*unused*/) { return named("steady", "mob", "running"); }

struct Unit : UnitBase {
  /// What it has done this turn.
  struct Turn {
    bool ordered = false;
    bool moved = false;
    bool fired = false;
    bool fought = false;
    /// It passed the check to close, and may start a melee.
    bool contact = false;
    /// Its brigade has just deployed.
    bool may_form = false;
    /// Inches thrown for a move whose distances have not been given.
    std::optional<int> thrown{};
    /// That move, if it was made from the distance that the game knew.
    std::optional<Leg> reckoned{};
    /// It began to run in this turn. Moves come before fire and melee, so it need not go until the next.
    bool broke = false;
    /// How it stood for its first melee. Melee is simultaneous, so it stands the same for the others.
    std::optional<Formation> fights_as{};
    /// The unit that it started a melee with.
    std::optional<UnitId> charged{};

    [[nodiscard]] bool acted() const { return moved || fired || fought; }
  };

  /// Kept while it is a mob, for when it rallies.
  Formation formation = Formation::march_column;
  Level level = Level::steady;
  /// Its standing order to move: advance, enter combat or retreat.
  std::optional<Order> order{};
  bool firing = false;
  /// The unit that it is in melee with. One that has several attackers names one, and they all name it.
  std::optional<UnitId> enemy{};
  /// Inches behind the middle of the field, as far as the typed distances tell.
  Inches depth = 0;
  /// Its distance from the enemy when that was last given. Until then `depth` is only a guess, for `auto`.
  std::optional<Inches> measured{};
  Turn turn{};

  [[nodiscard]] Formation stands_as() const { return level == Level::steady ? formation : Formation::mob; }
  /// Which way it moves, if it does.
  [[nodiscard]] std::optional<Order> course() const { return level == Level::running ? Order::retreat : order; }
};

struct Brigade : GroupBase {
  Stage stage = Stage::entering;
  /// Those that count towards its next saving throw.
  int failures = 0;
  int all_failures = 0;
  /// The stage that a melee of this turn shifted it from, which holds for the turn's other melees.
  std::optional<Stage> fights_as{};

  /// The shifts of stage that would rout it: 3 until it tires.
  [[nodiscard]] int morale() const {
    return static_cast<int>(Stage::routed) - static_cast<int>(std::max(stage, Stage::fresh));
  }
};

/// Why a unit may not do something, if it may not.
struct Bar {
  /// Follows its name. `{}` stands for `inches`.
  std::string_view why{};
  /// `{0}` stands for its short name, and `{1}` for the formation in `needs`.
  std::string_view cure{};
  /// The order or rally that the cure names, which its stage or its turn may rule out.
  std::optional<Act> needs{};
  Inches inches = 0;

  explicit operator bool() const { return !why.empty(); }
  [[nodiscard]] std::string reason() const { return formatted(fmt::runtime(why), inches); }
};

inline constexpr std::string_view nearer_cure = "Choose a nearer target. A unit must stop firing to move closer.";

/// The books of a game. `fields.cpp` lists what is saved.
class Battle final : public GameOf<Battle>, public Forces<Unit, Brigade> {
 public:
  explicit Battle(const Rulebook& book) : GameOf(book), tables(&book.get<Tables>()) {}

  const Tables* tables;
  int turn = 1;
  /// The players go on after the battle is decided.
  bool play_on = false;

  [[nodiscard]] Stage stage_of(UnitId unit) const { return group_of(unit).stage; }
  /// A routed battery leaves its guns behind.
  [[nodiscard]] bool left_guns(UnitId unit) const {
    return units[unit].formation == Formation::artillery && stage_of(unit) == Stage::routed;
  }
  [[nodiscard]] Troops troops(UnitId unit) const;
  /// As it stood before the results of this turn's melees.
  [[nodiscard]] Troops fighter(UnitId unit) const;
  [[nodiscard]] std::optional<int> next_save(GroupId brigade) const;

  /// No two sides have a brigade left that is not routed, and no melee is left that could change that.
  [[nodiscard]] bool decided() const;
  [[nodiscard]] bool over() const { return !play_on && decided(); }
  [[nodiscard]] std::optional<SideId> winner() const;

  /// Its stage has a number for its blows in melee.
  [[nodiscard]] bool can_strike(UnitId unit) const;

  // What the turn waits for.
  [[nodiscard]] bool must_run(UnitId unit) const;
  /// It has closed with the enemy, or has yet to fight the enemy that it names.
  [[nodiscard]] bool must_fight(UnitId unit) const;

  // Distances: see `distances.cpp`.

  /// The depth of the foremost unit that is not on this side.
  [[nodiscard]] Inches enemy_front(SideId side) const;
  [[nodiscard]] Inches distance(UnitId unit) const;
  /// Its distance from the enemy, if the players have given enough to tell.
  [[nodiscard]] std::optional<Inches> known_distance(UnitId unit) const;
  /// As far as the game knows, the two are at least this far apart.
  [[nodiscard]] Inches least_range(UnitId unit, UnitId target) const;
  /// Between two enemies on the line. Empty unless it has both their distances, or if the players measured otherwise.
  [[nodiscard]] std::optional<Inches> distance(UnitId one, UnitId other) const override;
  /// What the players measured between two units, if neither has moved since.
  [[nodiscard]] std::optional<Inches> measured_range(UnitId unit, UnitId target) const;
  [[nodiscard]] std::optional<UnitId> last_target(UnitId unit) const;
  /// Between the first side and its nearest enemy.
  [[nodiscard]] Inches gap() const;
  void place(UnitId unit, Inches from_enemy) { place(unit, from_enemy, enemy_front(side_of(unit))); }
  /// For one who has the `enemy_front` already.
  void place(UnitId unit, Inches from_enemy, Inches front);
  /// Brings two enemies within a range that was measured between them.
  void place_within(UnitId unit, UnitId target, Inches range);
  /// Puts every unit in one of two lines, and leaves the melees as they are.
  void line_up(Inches apart);
  /// The same, but it parts any melee.
  void place_all(Inches apart);
  void forget_distances();

  // What a unit's own state forbids. The dashes in the tables are another matter: see `Act`.
  [[nodiscard]] Bar bars_order(UnitId unit, Order order) const;
  [[nodiscard]] Bar bars_rally(UnitId unit) const;
  [[nodiscard]] Bar bars_move(UnitId unit) const;
  [[nodiscard]] Bar bars_fire(UnitId unit) const;
  /// With no `range` typed, what the game knows decides.
  [[nodiscard]] Bar bars_shot(UnitId unit, UnitId target, std::optional<Inches> range) const;
  [[nodiscard]] Bar bars_friend(UnitId unit, UnitId target) const;
  [[nodiscard]] Bar bars_melee(UnitId unit, UnitId target) const;
  [[nodiscard]] Bar bars_forming(UnitId unit, Formation wanted) const;
  /// Why an order could gain a unit nothing. Empty if it could. `formation` is for an order to change it.
  [[nodiscard]] std::string_view needless_order(UnitId id, Order order, Formation formation) const;

  // Each enters a result in the books, and makes any saving throw that falls due: see `results.cpp`.
  void deploy(GroupId brigade, Dice& dice);
  /// `formation` is for an order to change it.
  void after_order(UnitId unit, Order order, Formation formation, bool passed, Dice& dice);
  void after_rally(UnitId unit, bool passed, Dice& dice);
  void after_move(UnitId unit, const Move& how, const MoveResult& result, Dice& dice);
  void after_fire(UnitId unit, UnitId target, const FireResult& result, Dice& dice);
  void after_melee(UnitId unit, UnitId target, const MeleeResult& result, Dice& dice);
  void after_failed_check(UnitId unit, Dice& dice);
  void after_save(GroupId brigade, Stage stage, Dice& dice);
  void next_turn(Dice& dice);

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
  [[nodiscard]] Returns returns(const View& view) const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] std::vector<Due> due(const View& view) const override;
  [[nodiscard]] Document status(const View& view) const override;

 private:
  [[nodiscard]] Bar bars_any_order(UnitId unit) const;
  [[nodiscard]] Bar bars_by_melee(UnitId unit) const;
  [[nodiscard]] Bar bars_closing(UnitId unit) const;
  /// The first side with a brigade that is not routed.
  [[nodiscard]] std::optional<SideId> standing_side() const;
  void after_lost_blow(UnitId unit, Dice& dice);
  /// Those that had closed with this unit's side, and now touch nobody, have no melee to start.
  void break_contact(UnitId unit);
  void forget_all_ranges();
  void count_failure(GroupId brigade, Dice& dice);
  void throw_save(GroupId brigade, int failures, Dice& dice);
  /// Takes from a unit whatever its level and its brigade's stage no longer allow.
  void conform(Unit& unit);
  /// Ends the melees of running units, once this turn's blows are struck.
  void mend_melees();
};

}  // namespace volley::brigade
