// The state of a saved game. Its archived keys are a file format.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/powder/fire.hpp"
#include "rulesets/powder/victory.hpp"
#include "volley/game/game.hpp"

namespace volley::powder {

/// The parts of a side's turn. The first shot ends its orders, and the first melee its fire.
enum class Phase { orders, fire, melee };
constexpr auto names(Phase /*unused*/) { return named("orders", "fire", "melee"); }

/// A unit may charge once a turn, if it has not fought. Cavalry that wins a melee earns one more.
enum class Charges { unused, used, second_due, second_used };
constexpr auto names(Charges /*unused*/) { return named("unused", "used", "second-due", "second-used"); }

/// What a unit has done and suffered in this side's turn.
struct Doings {
  bool ordered = false;
  /// Given by its order, and spent of those on changing formation.
  int segments = 0;
  int spent = 0;
  /// Its order was thrown for a change of formation or a charge, so it used only what it `spent`.
  bool itemised = false;
  int volleys = 0;
  Charges charges = Charges::unused;
  bool shelled = false;

  [[nodiscard]] bool has_charged() const { return charges != Charges::unused; }
  /// A unit with no order yet can still be given one.
  [[nodiscard]] bool can_spend(int cost) const { return !ordered || spent + cost <= segments; }
  void use_charge() { charges = charges >= Charges::second_due ? Charges::second_used : Charges::used; }
  void archive(Archive& a) {
    a("ordered", ordered)("segments", segments)("spent", spent)("volleys", volleys)("charges", charges);
    a("shelled", shelled)("itemised", itemised);
  }
};

/// How a unit stands in its melee.
struct Footing {
  bool charging = false;
  bool flanked = false;
  /// The foes on its flank or rear. Empty if the players have not said which they are.
  std::vector<int> flankers{};

  void archive(Archive& a) { a("charging", charging)("flanked", flanked)("flankers", flankers); }
};

/// What this turn's rounds of melee have done to a unit. They are simultaneous, so none of it may tell on another.
struct Bout {
  bool fought = false;
  /// Already marked on the unit.
  int hits = 0;
  bool flanked = false;
  bool won = false;
  /// Its worst break test, which waits until it has fought every foe.
  Break fate = Break::holds;
  bool retired = false;

  void archive(Archive& a) {
    a("fought", fought)("hits", hits)("flanked", flanked)("won", won)("fate", fate)("retired", retired);
  }
};

struct Regiment {
  std::string name;
  std::string short_name;
  int division = 0;
  Unit unit{};
  Weapon weapon = Weapon::musket;
  Grade grade = Grade::regular;
  /// Light cavalry or horse artillery.
  bool fast = false;
  /// The enemy has scored for shaking it.
  bool was_shaken = false;
  /// The roster or the umpire gave its stamina, which then does not follow its nation.
  bool own_stamina = false;
  bool destroyed = false;
  Doings doings{};
  Footing footing{};
  Bout bout{};

  [[nodiscard]] Tags<BreakTag> nerve() const { return Tags<BreakTag>().set(BreakTag::shelled, doings.shelled); }
  void archive(Archive& a);
};

struct Division {
  std::string name;
  std::string short_name;
  int side = 0;
  int rating = 0;
  /// In this turn: an order has failed; the commander has joined a unit.
  bool failed = false;
  bool followed = false;

  void archive(Archive& a) {
    a("name", name)("short", short_name)("side", side)("rating", rating)("failed", failed)("followed", followed);
  }
};

struct Army {
  std::string name;
  /// Points entered by hand.
  int objectives = 0;
  /// What was made of its name, if the roster gave no nation. It is only for `begin` to tell, and is not saved.
  std::optional<Nation> guessed_nation{};

  /// Its name in the keys of `set`, where `=` would start the value.
  [[nodiscard]] std::string key() const { return join(split(fold(name), '='), ""); }
  void archive(Archive& a) { a("name", name)("objectives", objectives); }
};

/// Two units in contact.
struct Melee {
  int attacker = 0;
  int defender = 0;
  /// In this turn.
  bool fought = false;
  /// The unit that won their last round.
  std::optional<int> winner{};
  /// The defender has given closing fire at the attacker.
  bool fired_on = false;

  [[nodiscard]] bool holds(int regiment) const { return attacker == regiment || defender == regiment; }
  [[nodiscard]] int foe_of(int regiment) const { return attacker == regiment ? defender : attacker; }
  void archive(Archive& a) {
    a("attacker", attacker)("defender", defender)("fought", fought)("winner", winner)("fired_on", fired_on);
  }
};

inline constexpr int most_objectives = 1'000'000;

/// In `names`, the regiments are numbered first and the divisions after them.
class Battle final : public GameOf<Battle> {
 public:
  explicit Battle(const Rulebook& book) : GameOf(book) {}

  void archive(Archive& a) override;
  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] std::vector<UnitName> names() const override;
  [[nodiscard]] Overview overview() const override;
  [[nodiscard]] Document status(const View& view) const override;
  [[nodiscard]] Tree state(const View& view) const override;
  void settings(std::optional<int> named, std::int64_t now, Settings& settings) override;
  void after_set() override;

  [[nodiscard]] int size() const { return static_cast<int>(regiments.size()); }
  [[nodiscard]] int side_of(int regiment) const { return divisions[regiments[regiment].division].side; }
  /// Refuses a name that is neither side's.
  [[nodiscard]] int side_named(std::string_view name) const;
  [[nodiscard]] std::vector<int> foes_of(int regiment) const;
  [[nodiscard]] bool locked(int regiment) const { return !foes_of(regiment).empty(); }
  /// The foes that it has yet to fight in this turn.
  [[nodiscard]] std::vector<int> foes_due(int regiment) const;
  /// Those of them that have just charged it.
  [[nodiscard]] std::vector<int> chargers_of(int regiment) const;
  /// Its bout, as it stands for a new contact with `charger` (which may be itself).
  [[nodiscard]] Bout bout_on_contact(int regiment, int charger) const;
  [[nodiscard]] Melee* melee_of(int one, int other);
  [[nodiscard]] bool won_last(int regiment) const { return std::ranges::count(melees, regiment, &Melee::winner) > 0; }
  /// "Ligne 1 and Jagers 2".
  [[nodiscard]] std::string names_of_units(const std::vector<int>& ids) const;
  /// The melees not yet fought in this turn, as "f1 vs r2".
  [[nodiscard]] std::vector<std::string> melees_due() const;

  [[nodiscard]] Points points(int of_side) const;
  /// "France 3, Russia 1.5".
  [[nodiscard]] std::string score() const;
  [[nodiscard]] bool wiped_out(int of_side) const;
  [[nodiscard]] bool over() const { return called || turn > last_turn || wiped_out(0) || wiped_out(1); }
  /// Who would win if the game ended now.
  [[nodiscard]] std::optional<int> leader() const;
  [[nodiscard]] std::string ending() const;

  void reach(Phase next) { phase = std::max(phase, next); }
  /// Puts two units in contact, the first of them charging.
  void engage(int charger, int target, bool flank);
  /// Takes a unit out of all its melees.
  void disengage(int regiment);
  void part(int one, int other);
  /// Brings a unit's footing into line with the foes that it has left, and carries out its fate if none is due.
  void settle(int regiment);
  /// Carries out its fate now.
  void give_way(int regiment);
  /// Marks unsaved hits and the result of any break test on a unit.
  void suffer(int regiment, int unsaved, std::optional<Break> test);

  std::array<Army, 2> armies{};
  std::vector<Division> divisions;
  std::vector<Regiment> regiments;
  std::vector<Melee> melees;
  int turn = 1;
  int last_turn = 0;
  /// Whose turn it is.
  int side = 0;
  Phase phase = Phase::orders;
  /// The side is going again, in a turn that is not counted.
  bool free_turn = false;
  /// The players have ended the game.
  bool called = false;
};

}  // namespace volley::powder
