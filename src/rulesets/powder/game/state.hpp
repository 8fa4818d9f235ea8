// A game of two armies, which take turns to order, fire and fight. `fields.cpp` lists what is saved.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/powder/rules/fire.hpp"
#include "rulesets/powder/rules/melee.hpp"
#include "rulesets/powder/rules/orders.hpp"
#include "rulesets/powder/rules/victory.hpp"
#include "volley/game/forces.hpp"
#include "volley/game/game.hpp"

namespace volley::powder {

/// The parts of a division's turn. Its first shot ends its orders, and its first melee its fire.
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
};

/// How a unit stands in its melee.
struct Footing {
  bool charging = false;
  bool flanked = false;
  /// The foes on its flank or rear. Empty if the players have not said which they are.
  std::vector<UnitId> flankers{};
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
};

struct Regiment : UnitBase {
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

  [[nodiscard]] bool gone() const { return destroyed; }
  [[nodiscard]] Tags<BreakTag> nerve() const { return Tags<BreakTag>().set(BreakTag::shelled, doings.shelled); }
};

struct Division : GroupBase {
  int rating = 0;
  /// In this turn: an order has failed; the commander has joined a unit.
  bool failed = false;
  bool followed = false;
  Phase phase = Phase::orders;
};

struct Army : SideBase {
  /// Points entered by hand.
  int objectives = 0;
  /// What was made of its name, if the roster gave no nation. It is only for `begin` to tell, and is not saved.
  std::optional<Nation> guessed_nation{};

  /// Its name in the keys of `set`, where `=` would start the value.
  [[nodiscard]] std::string key() const { return join(split(fold(name), '='), ""); }
};

/// Two units in contact.
struct Melee {
  UnitId attacker{};
  UnitId defender{};
  /// In this turn.
  bool fought = false;
  /// The unit that won their last round.
  std::optional<UnitId> winner{};
  /// The defender has given closing fire at the attacker.
  bool fired_on = false;

  [[nodiscard]] bool holds(UnitId regiment) const { return attacker == regiment || defender == regiment; }
  [[nodiscard]] bool holds(UnitId one, UnitId other) const { return holds(one) && holds(other); }
  [[nodiscard]] UnitId foe_of(UnitId regiment) const { return attacker == regiment ? defender : attacker; }
};

using BothPoints = std::array<Points, 2>;

inline constexpr int most_objectives = 1'000'000;

class Battle final : public GameOf<Battle>, public Forces<Regiment, Division, Army> {
 public:
  explicit Battle(const Rulebook& book) : GameOf(book) {}

  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] Directory directory() const override;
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

  [[nodiscard]] std::vector<UnitId> foes_of(UnitId regiment) const;
  [[nodiscard]] bool locked(UnitId regiment) const {
    return std::ranges::any_of(melees, [regiment](const Melee& each) { return each.holds(regiment); });
  }
  /// Inches a segment.
  [[nodiscard]] Inches pace(UnitId regiment) const;
  /// The foes that it has yet to fight in this turn.
  [[nodiscard]] std::vector<UnitId> foes_due(UnitId regiment) const;
  /// Those of them that have just charged it.
  [[nodiscard]] std::vector<UnitId> chargers_of(UnitId regiment) const;
  /// Its bout, as it stands for a new contact with `charger` (which may be itself).
  [[nodiscard]] Bout bout_on_contact(UnitId regiment, UnitId charger) const;
  [[nodiscard]] Melee* melee_of(UnitId one, UnitId other);
  [[nodiscard]] const Melee* melee_of(UnitId one, UnitId other) const;
  [[nodiscard]] bool won_last(UnitId regiment) const {
    return std::ranges::count(melees, regiment, &Melee::winner) > 0;
  }
  /// "f1 vs r2".
  [[nodiscard]] std::string pair_in(const Melee& melee) const {
    return formatted("{} vs {}", units[melee.attacker].typed(), units[melee.defender].typed());
  }
  /// The pairs that have not yet fought in this turn.
  [[nodiscard]] std::vector<std::string> melees_due() const;

  /// A side's nation is that of most of its units. The rest are allies, and keep their own.
  [[nodiscard]] Nation nation_of(SideId of_side) const;
  [[nodiscard]] Points points(SideId of_side) const;
  [[nodiscard]] BothPoints both_points() const { return {points(first_side), points(second_side)}; }
  /// "France 3, Russia 1.5".
  [[nodiscard]] std::string score() const;
  [[nodiscard]] bool wiped_out(SideId of_side) const;
  [[nodiscard]] bool over() const {
    return called || turn > last_turn || wiped_out(first_side) || wiped_out(second_side);
  }
  /// Who would win if the game ended now.
  [[nodiscard]] std::optional<SideId> leader() const;
  [[nodiscard]] std::string ending() const;

  /// The unit's division goes on to this phase, if it is that side's turn.
  void reach(UnitId regiment, Phase next);
  /// Puts every division of the side whose turn it is in one phase.
  void start_phase(Phase next);
  /// Puts two units in contact, the first of them charging.
  void engage(UnitId charger, UnitId target, bool flank);
  /// Takes a unit out of all its melees.
  void disengage(UnitId regiment);
  void part(UnitId one, UnitId other);
  /// Brings a unit's footing into line with the foes that it has left, and carries out its fate if none is due.
  void settle(UnitId regiment);
  /// Carries out its fate now.
  void give_way(UnitId regiment);
  /// Marks unsaved hits and the result of any break test on a unit.
  void suffer(UnitId regiment, int unsaved, std::optional<Break> test);

  std::vector<Melee> melees;
  int turn = 1;
  int last_turn = 0;
  /// Whose turn it is.
  SideId side{};
  /// The furthest that any of its divisions has gone.
  Phase phase = Phase::orders;
  /// The side is going again, in a turn that is not counted.
  bool free_turn = false;
  /// The players have ended the game.
  bool called = false;
};

}  // namespace volley::powder
