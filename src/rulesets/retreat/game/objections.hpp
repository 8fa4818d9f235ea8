// What the state of a game forbids. The verbs, the list of what is due and `auto` all ask here.
#pragma once

#include <optional>
#include <string_view>

#include "rulesets/retreat/game/state.hpp"
#include "rulesets/retreat/rules/fire.hpp"
#include "volley/words/arguments.hpp"

namespace volley::retreat {

/// Why a unit may not do something. It holds no made text, since `auto` asks at every chip.
struct Hindrance {
  /// Completes "grenadiers-1 ...". Empty if the unit may.
  std::string_view why{};
  /// What to type instead, with {} for the unit.
  std::string_view cure{};
  /// A new turn or a load will cure it, so a player may still ask the odds.
  bool untimely = false;

  explicit operator bool() const { return !why.empty(); }
};

Objection objection_of(const Unit& unit, const Hindrance& hindrance);

/// The unit has left the table.
Hindrance why_absent(const Unit& unit);
Hindrance why_not_act(const Unit& unit);
Hindrance why_not_move(const Unit& unit);
Hindrance why_not_load(const Unit& unit);
Hindrance why_not_fire(const Campaign& game, const Unit& unit, Weapon weapon);
Hindrance why_not_fight(const Campaign& game, const Unit& attacker, const Unit& defender);
Hindrance why_not_pass(const Unit& unit);
Hindrance why_not_rally(const Campaign& game, const Unit& unit);

/// The unit has yet to fight this turn's round with the one that it holds in contact.
bool owes_round(const Campaign& game, const Unit& unit);
/// The unit is routing, and can run but has not done so this turn.
bool owes_rout(const Unit& unit);

/// Objects once the game is over.
void check_playing(const Campaign& game, Arguments& args);
/// That, and during a fight.
void check_on_road(const Campaign& game, Arguments& args);
/// Those, and while a question other than `answered` waits.
void check_unasked(const Campaign& game, Arguments& args, std::optional<Ask> answered = {});
/// Like `check_on_road`, but the umpire cannot pass over a fight. `what` completes "Units ... on the march".
void check_between_fights(const Campaign& game, Arguments& args, std::string_view what);
/// Forbids what needs a fight when none is open.
void check_fight(const Campaign& game, Arguments& args);

}  // namespace volley::retreat
