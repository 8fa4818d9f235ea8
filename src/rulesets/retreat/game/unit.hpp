#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "rulesets/retreat/rules/kit.hpp"
#include "rulesets/retreat/rules/morale.hpp"
#include "rulesets/retreat/rules/ranks.hpp"
#include "volley/game/forces.hpp"

namespace volley::retreat {

enum class Role { men, officer, commander };
constexpr auto names(Role /*unused*/) { return named("men", "officer", "commander"); }

enum class Heart { steady, routing, fled, surrendered };
constexpr auto names(Heart /*unused*/) { return named("steady", "routing", "fled", "surrendered"); }

/// A unit's part in the open fight.
struct Activity {
  Heart heart = Heart::steady;
  int chips = 0;
  /// These four are for this turn. `closing` holds from a move until the unit does anything else.
  int moves = 0;
  bool fired = false;
  bool closing = false;
  /// The referee has played it.
  bool played = false;
  /// Chips of loading still needed.
  int loading = 0;
  /// Empty pistols for each man, beside the last one, which `loading` is for.
  int spares_fired = 0;
  bool has_routed = false;
  /// An officer is attached.
  bool led = false;
  /// It has fought `contact` this turn.
  bool fought = false;
  /// The unit that it is fighting hand to hand. A charger holds its target, and the target the first of its chargers,
  /// so every melee is held by at least one of its two units.
  std::optional<UnitId> contact{};
  /// The unit that the referee has brought it up to, while the player decides on closing fire. See `charge_target`.
  std::optional<UnitId> charging{};
  /// Inches along the line that `auto` plays on, from where the nearest French stood, towards the Russians.
  int position = 0;
  /// That is where its figures stand, since a card or the referee put them there. Otherwise it is an estimate.
  bool placed = false;
  /// For an officer, the unit that he is attached to.
  std::optional<UnitId> leads{};

  [[nodiscard]] bool loaded() const { return loading == 0 && spares_fired == 0; }

  void fields(Fields& f);
};

/// The start of a name that the game gives out, and of its short form.
struct Stem {
  std::string_view name;
  std::string_view short_name;
  /// A roster has it, and not the game.
  bool of_roster = false;
};

struct Unit : NamedTroops {
  Troops troops = Troops::french;
  Role role = Role::men;
  Kit kit{};
  /// The men that a gun needs to pull it.
  int pullers = 0;
  /// The most men on foot that it has been made up with.
  int mustered = 0;
  std::optional<Activity> action{};
  Body body{};
  /// For the French, places in `Ledger::regiments`: its own, and that of each man drafted into it from another.
  int regiment = 0;
  std::vector<int> drafted{};

  [[nodiscard]] bool french() const { return troops == Troops::french; }
  [[nodiscard]] SideId side() const { return french() ? first_side : second_side; }
  [[nodiscard]] bool officer() const { return role != Role::men; }
  [[nodiscard]] bool rides() const { return !body.men.empty() && body.men.mounted() == body.men.size(); }
  /// Still on the table in a fight.
  [[nodiscard]] bool present() const { return action && !body.men.empty() && action->heart <= Heart::routing; }
  /// French, and not lost in the open fight.
  [[nodiscard]] bool with_column() const { return french() && (!action || present()); }
  [[nodiscard]] bool steady() const { return action && !body.men.empty() && action->heart == Heart::steady; }
  [[nodiscard]] bool routing() const { return action && action->heart == Heart::routing; }
  /// Killed, dying or wounded in this fight.
  [[nodiscard]] int down() const { return body.killed + body.men.wounded(); }

  /// On foot now, or killed in this fight.
  [[nodiscard]] int on_foot_at_start() const { return body.men.size() - body.men.mounted() + body.killed; }
  /// Foot have one chip to move and one to fire. Riders and officers spend theirs as they like.
  [[nodiscard]] bool is_foot() const { return !officer() && !rides(); }

  /// Call it whenever the unit gains men.
  void count_muster() { mustered = std::max(mustered, on_foot_at_start()); }
};

}  // namespace volley::retreat
