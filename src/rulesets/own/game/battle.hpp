// The books of an own game: its units with their tracks, and how far the turn has gone. Positions stay on the table.
#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

#include "rulesets/own/reading/forces.hpp"
#include "rulesets/own/tables.hpp"
#include "volley/game/forces.hpp"
#include "volley/game/game.hpp"

namespace volley::own {

struct Unit : UnitBase {
  /// Its type, and then whatever it does not take from its type. A corrected file can so put the rest right.
  std::vector<Held> held{};
  /// The same as it was mustered.
  std::vector<Held> began{};
  /// The verbs that it has used in this turn.
  std::vector<std::string> done{};

  /// These two follow from `held`, and are not saved.
  Troops now{};
  bool is_out = false;

  [[nodiscard]] bool gone() const { return is_out; }
  [[nodiscard]] bool holds(const Trait& trait) const { return std::ranges::count(held, trait.name, &Held::trait) > 0; }
};

/// A change that the owner of several units has still to share out, a point at a time.
struct Debt {
  std::vector<UnitId> among{};
  std::string trait{};
  /// Under 0 for a loss.
  int points = 0;

  void fields(Fields& f) {
    f("among", among);
    f("trait", trait);
    f("points", points);
  }
};

class Battle final : public GameOf<Battle>, public Forces<Unit> {
 public:
  explicit Battle(const Rulebook& book) : GameOf(book), rules_(&definition_of(book)) {}

  void muster(const Reader& roster, bool own_deck) override;
  Narrative begin(Dice& dice) override;
  [[nodiscard]] Directory directory() const override { return directory_of_forces(); }
  [[nodiscard]] Ruler ruler() const override { return Ruler::unmarked; }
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

  [[nodiscard]] const Definition& rules() const { return *rules_; }

  /// The only way in which a unit's values change.
  void put(UnitId id, TraitId trait, int value);
  /// Works out what follows from `held`.
  void refresh(Unit& unit) const;
  [[nodiscard]] Troops as_mustered(const Unit& unit) const;
  /// The value that the change would leave the unit with.
  [[nodiscard]] int changed(const Unit& unit, const Change& change) const;
  [[nodiscard]] std::vector<UnitId> in_play(SideId side) const;
  /// Those that were added stand with their groups.
  [[nodiscard]] std::vector<UnitId> units_by_group() const;
  /// Takes units that are out off each debt, and drops those that nobody is left to pay.
  void tidy_debts();

  /// "turn 3, Blue, fire", with what the game has of these.
  [[nodiscard]] std::string moment() const;
  /// Whether the phase is right for it.
  [[nodiscard]] bool is_time_for(const Procedure& verb) const;

  /// It is one past the last, once a game of so many turns has ended.
  int turn = 1;
  /// Empty in a game with no phases.
  std::string phase;
  /// In a game whose sides take turns.
  SideId to_play = first_side;
  /// The first is the one that is asked about.
  std::vector<Debt> debts;

 private:
  const Definition* rules_;
};

}  // namespace volley::own
