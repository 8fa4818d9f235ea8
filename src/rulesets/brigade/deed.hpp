// One act asked of the units named in a command, be they one unit or whole brigades.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/brigade/battle.hpp"
#include "rulesets/brigade/words.hpp"

namespace volley::brigade {

struct Deed {
  /// With several units, each result field holds the least or the greatest of their values.
  enum class Keep { least, greatest };

  /// Heads a command to several units: "advance order".
  std::string heading;
  /// Its cell in the tables, for an act that some stages forbid.
  std::function<Act(int unit)> act{};
  std::function<Bar(int unit)> bar{};
  /// A unit named only through its brigade is not put to a throw that could gain nothing. Says why.
  std::function<std::string_view(int unit)> needless{};
  /// The act for one unit, as `troops` in the tables. Its summary follows the unit's name: "rallied".
  std::function<Question(int unit, Troops troops)> ask;
  Keep keep = Keep::least;
  /// Ends the summary.
  std::string_view reminder{};
};

/// Checks the deed against each unit's state. One that is named is refused if it may not act; a brigade's are left
/// out, so long as any may.
Question ask_deed(Battle& battle, Said& said, const Deed& deed);

/// The units named on one side, with each brigade's in its place, and none twice.
std::vector<int> named_units(const Battle& battle, Words& words);
void object_to(const Battle& battle, Said& said, int unit, const Bar& bar);
void object_if_over(const Battle& battle, Said& said);
/// "b1 (fresh line)".
std::string described(const Battle& battle, int unit);

extern const Verb play_orders_verb, play_rally_verb, play_morale_verb, play_shift_verb, deploy_verb, next_verb;
extern const Verb play_move_verb, play_fire_verb, play_melee_verb;

}  // namespace volley::brigade
