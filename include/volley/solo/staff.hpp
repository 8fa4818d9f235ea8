// The referee's player has two halves. `Opponent` chooses what a unit does, by its `Habits` and the game's `Doctrine`,
// in the same way for every rule set. A rule set's `Staff` says whose turn it is to choose and what that unit sees, and
// puts to the `Doctrine` any question that the rules raise on the way. It carries a choice out with the rule and the
// bookkeeping of the verb that a player would type. It skips only the words, which would take many times as long; the
// conformance suite types them all, to show that the game accepts them and ends the same.
//
// A staff keeps nothing that matters between commands. It must be able to take a game up at any point, from the game's
// own state, since it is made afresh for each answer of `solo` and for each play-out of `sharp`.
#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <vector>

#include "volley/core/record.hpp"
#include "volley/game/game.hpp"
#include "volley/solo/doctrine.hpp"
#include "volley/solo/habits.hpp"
#include "volley/solo/minutes.hpp"
#include "volley/solo/simulation.hpp"
#include "volley/words/arguments.hpp"

namespace volley {

/// Which troops the referee holds, and how it is to play them.
struct Briefing {
  std::array<SideOrders, 2> orders{};
  /// With none it holds both, and plays to the end.
  std::optional<SideId> side{};
  /// Of that side, sorted. With none, all.
  std::vector<UnitId> units{};
  /// Its troops do all that they have left to do in this turn, without waiting for the player's to take turns with
  /// them.
  bool finishing = false;
  /// If they are `finishing` because the player has typed one of `Tactician::closing_verbs`, that verb.
  std::string_view closing_verb{};

  [[nodiscard]] const SideOrders& of(SideId which) const { return orders[index_of(which)]; }
  [[nodiscard]] bool holds(SideId which) const { return !side || side == which; }
  [[nodiscard]] bool holds(SideId which, UnitId unit) const {
    return holds(which) && (units.empty() || std::ranges::binary_search(units, unit));
  }
};

/// All that a staff works with, which outlives it.
struct Sitting {
  Game& game;
  Dice& dice;
  Minutes& minutes;
  const Briefing& briefing;
};

/// What a unit knows when it has to choose.
struct Sight {
  /// The enemy that it would go for in this step of the turn. With none, it does nothing.
  std::optional<UnitId> foe{};
  Inches gap = 0;
  /// The greatest range at which it could do harm. 0 if it has nothing to fire.
  Inches reach = 0;
  bool is_gun = false;
  /// A shot now would cost it nothing else, so any within reach is worth taking.
  bool shot_is_free = false;
  /// It must load before it can fire.
  bool unloaded = false;
  bool shaken = false;
  /// In a hundred, of those whose losses it feels. Troops who have only been frightened are no loss.
  int losses = 0;
  Habits habits{};
  /// The rule set has habits of its own for the stance, and these are they. The engine then leaves them as they are.
  bool habits_suit_stance = false;

  // What only some games know of.

  /// It can only rally or run.
  bool routing = false;
  /// By an order that still stands.
  bool is_firing = false;
  bool is_charging = false;
  bool has_shot_from_cover = false;
  /// It is within its range, and yet unloaded or unable to hit.
  bool has_no_shot = false;
  /// He has no bayonet fixed or sword drawn.
  bool lacks_steel = false;
  /// The rules send its side forward, unless the player calls that off.
  bool must_attack = false;
  bool foe_would_surrender = false;
  /// These three are causes to wait, for as many turns as the doctrine says. It is hidden, and its side has no loss.
  bool in_ambush = false;
  bool is_attacked = false;
  /// A gun of its side can fire on an enemy who stays put and cannot answer.
  bool gun_has_free_shot = false;
  int turn = 0;
  int endurance = 0;
};

/// What a unit is to do.
struct Intent {
  enum class Aim {
    /// Only a shot itself.
    fire,
    /// Whatever comes before a shot: loading, unlimbering, forming line, an order to fire.
    make_ready,
    draw_steel,
    charge,
    advance,
    /// It gives up any order to move.
    halt,
    rally,
    /// In rout.
    run,
    withdraw
  };

  Aim aim = Aim::fire;
  UnitId foe{};
  /// The most that it wants to advance.
  Inches inches = 0;
};

enum class Done {
  /// The rules do not allow it in this step, so the unit may try for something else.
  cannot,
  /// It is under way already, or has to wait for a later step. The unit tries for nothing else.
  nothing_needed,
  acted
};

class Opponent;

class Staff {
 public:
  Staff(const Sitting& sitting, const Doctrine& doctrine) : sitting_(sitting), doctrine_(&doctrine) {}
  virtual ~Staff() = default;

  [[nodiscard]] const Doctrine& doctrine() const { return *doctrine_; }

  /// Called first, but not in play-outs. The sides are `range` apart, if the player has said so. A staff that uses the
  /// game's `distance_line` draws it here.
  virtual void take_post(std::optional<Inches> range) = 0;

  /// Does all that the troops held have left to do in this step, calling `Opponent::command` for each choice, and
  /// types whatever is compulsory for them. True if the step is done and the player has no part in it, so that `go_on`
  /// may follow. It stops for any decision of the player's, with a hint in `Minutes::aside`. Called again with nothing
  /// changed, it does nothing.
  virtual bool play_step(Opponent& opponent) = 0;
  /// Types `next`.
  virtual void go_on() = 0;
  [[nodiscard]] virtual bool step_ends_turn() const { return true; }
  [[nodiscard]] virtual int turn() const = 0;
  [[nodiscard]] virtual int most_turns() const = 0;
  /// There is nothing more to play.
  [[nodiscard]] virtual bool decided() const = 0;
  /// Called last when both sides are held, but not in play-outs: once it is decided, or the turns have run out.
  virtual void finish() {}

  /// It changes nothing in the game, and sees no secret of the enemy's.
  virtual Sight look(UnitId unit, Stance stance) = 0;
  /// One command at most. It may be called outside `play_step`, on a copy of the game.
  virtual Done pursue(UnitId unit, const Intent& intent) = 0;

  // For `sharp`.

  /// Up to `most` enemies that the unit could fire on, or reach with a charge, by its very next command. The nearest
  /// come first.
  virtual std::vector<UnitId> targets(UnitId unit, Intent::Aim aim, std::size_t most) = 0;
  /// On a copy, after the unit's charge: fights what it has begun.
  virtual void follow_through(UnitId /*unit*/) {}
  /// On a copy: takes out whatever this side cannot see.
  virtual void forget_secrets(SideId /*seer*/) {}
  /// How many the game has, as a measure of what a copy costs.
  [[nodiscard]] virtual int units() const = 0;
  /// From 1 for a whole side down to 0 for a beaten one, counting every small harm at its `Worth`.
  [[nodiscard]] virtual double strength(SideId side) const = 0;
  /// Empty until it is decided, and for a draw.
  [[nodiscard]] virtual std::optional<SideId> winner() const = 0;

  // For results.

  /// In what the game counts.
  [[nodiscard]] virtual int losses(SideId side) const = 0;
  /// Of `auto`: `winner`, `turns`, `losses` and `enemy_losses`, unless a rule set has others.
  virtual void fields(int turns, Record& record) const;
  /// Of `simulate`, with `Tactician::measures`.
  [[nodiscard]] virtual Run run(int turns) const;
  [[nodiscard]] virtual std::string side_name(SideId side) const = 0;

 protected:
  [[nodiscard]] Dice& dice() const { return sitting_.dice; }
  [[nodiscard]] Minutes& minutes() const { return sitting_.minutes; }
  [[nodiscard]] const Briefing& briefing() const { return sitting_.briefing; }

 private:
  Sitting sitting_;
  const Doctrine* doctrine_;
};

inline constexpr auto usual_measures = named("turns", "losses", "enemy_losses");
inline constexpr auto usual_closing_verbs = named("next");

/// What a rule set gives, for the referee to play it.
struct Tactician {
  std::unique_ptr<Staff> (*staff)(const Sitting& sitting);
  /// Refuses a game that `auto` or `simulate` cannot play now.
  void (*check)(const Game& game, Arguments& args);
  /// Tags of its own, for either side. See `SideOrders::words`.
  void (*words)(const Rulebook& book, Vocabulary& words) = nullptr;
  /// Whom `auto enemy` plays, if not all the second side.
  std::vector<UnitId> (*enemy)(const Game& game) = nullptr;
  /// Before the player's command with one of these verbs, a `solo` side finishes its turn.
  NameList closing_verbs = usual_closing_verbs;
  NameList measures = usual_measures;
  /// A limit on the effort of a `sharp` side: how many targets it tries for one shot or charge.
  std::size_t most_targets = 6;
};

template <class Own>
std::unique_ptr<Staff> make_staff(const Sitting& sitting) {
  return std::make_unique<Own>(sitting);
}

}  // namespace volley
