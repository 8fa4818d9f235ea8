#pragma once

#include <initializer_list>
#include <optional>

#include "volley/core/document.hpp"
#include "volley/core/names.hpp"
#include "volley/game/side_orders.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// Something that the rules let troops do, or leave undone.
enum class Practice {
  closing_fire,
  /// A column forms line to fire.
  form_line,
  /// A unit with several foes shares its dice evenly. Otherwise the first to fight it gets them all.
  share_dice,
  /// A unit that has a shot from cover neither advances nor charges.
  keep_cover,
  /// It charges at the quick, if a plain move falls short.
  quick,
  reserves,
  last_stand,
  /// These two are after a tie.
  leave_stronger_foe,
  leave_last_stand,
  /// A unit that is firing or charging keeps at it, whatever its habits.
  keep_on,
  /// Troops who are told to charge deploy in column.
  columns,
  /// Troops who are told to charge only advance, until a move could reach.
  approach,
  /// A man who is within his range, but has no shot from there, goes nearer.
  walk_on,
  /// A unit of the front rank gets an officer.
  officers,
  /// Troops do not stop to fire on an enemy who would surrender if they reached him.
  rush
};
constexpr auto names(Practice /*unused*/) {
  return named("closing-fire", "form-line", "share-dice", "keep-cover", "quick", "reserves", "last-stand",
               "leave-stronger-foe", "leave-last-stand", "keep-on", "columns", "approach", "walk-on", "officers",
               "rush");
}

/// Enemies whom troops may leave alone while there is any other.
enum class Avoided { guns, leaders, unarmed, charged, fleeing };
constexpr auto names(Avoided /*unused*/) { return named("guns", "leaders", "unarmed", "charged", "fleeing"); }

/// What a unit can tell of an enemy.
struct Looks {
  /// Its guns stand ready for whoever goes at them.
  bool guns = false;
  bool leader = false;
  bool unarmed = false;
  /// Friends have charged it, and there is no room for more.
  bool charged = false;
  bool fleeing = false;
};

/// Of the men or units whose losses a unit feels.
struct Toll {
  int all = 0;
  int lost = 0;
  int fled = 0;
};

/// A round that neither side has won.
struct Tie {
  int figures = 0;
  int enemy_figures = 0;
  bool against_last_stand = false;
};

/// How all the troops of a game choose, beside the `Habits` of each kind. A staff brings the facts, and this has the
/// answer. All its values are ours, and a rule set reads those that its game has a use for.
struct Doctrine {
  /// Empty where the game has no such thing.
  EnumMap<Practice, std::optional<bool>> practices{};
  EnumMap<Avoided, std::optional<bool>> avoided{};
  /// An enemy who is in a melee counts as so much farther off.
  int melee_inches = 0;
  /// The most friends who join in one unit's shot or fight.
  int supports = 0;
  /// A gun that has a shot does not limber for so short a move.
  Inches gun_stays_for = 0;
  /// Those who have fled count as losses, up to so many for each hundred who are lost.
  int fled_count = 0;
  /// Hidden troops lie low until an enemy is this near, or this turn has come.
  Inches ambush_within = 0;
  int ambush_until = 0;
  /// Turns for which troops await an attack, and for which they leave the work to a gun that cannot be answered.
  int awaits_attack = 0;
  int gun_first = 0;

  /// Reads the tables `practices` and `avoids`, which have just these keys.
  static Doctrine read(const Reader& tactics, std::initializer_list<Practice> practices,
                       std::initializer_list<Avoided> avoided = {});
  /// Those two tables.
  void print(Document& page) const;

  [[nodiscard]] bool follows(Practice practice) const { return practices[practice].value_or(false); }

  [[nodiscard]] bool avoids(const Looks& foe) const {
    const auto shuns = [&](Avoided kind) { return avoided[kind].value_or(false); };
    return (foe.guns && shuns(Avoided::guns)) || (foe.leader && shuns(Avoided::leaders)) ||
           (foe.unarmed && shuns(Avoided::unarmed)) || (foe.charged && shuns(Avoided::charged)) ||
           (foe.fleeing && shuns(Avoided::fleeing));
  }

  /// In a hundred. A fright alone is no loss.
  [[nodiscard]] int share_lost(const Toll& toll) const;
  [[nodiscard]] bool has_room(int supporting) const { return supporting < supports; }
  /// For one of a unit's several melees in a turn.
  [[nodiscard]] int share_of_dice(int dice, int foes, bool has_fought) const;
  [[nodiscard]] bool falls_back(const Tie& tie, Stance stance) const;
  [[nodiscard]] bool brings_on_reserves(Stance stance) const;
  [[nodiscard]] bool waits_for_attack(int turn) const { return turn <= awaits_attack; }
  [[nodiscard]] bool waits_for_gun(int turn) const { return turn <= gun_first; }
  /// Whether a gun would rather fire than go so far forward.
  [[nodiscard]] bool stays_to_fire(Inches advance) const { return advance > 0 && advance <= gun_stays_for; }
  /// Whether a charge that no move could bring home is to begin as an advance.
  [[nodiscard]] bool approaches(Stance stance) const { return stance == Stance::charge && follows(Practice::approach); }
};

}  // namespace volley
