// One act asked of the units named in a command, be they one unit or whole brigades.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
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
  /// How the tables see a unit.
  Troops (Battle::*troops)(int unit) const = &Battle::troops;
  /// Its cell in the tables, for an act that some stages forbid.
  std::function<Act(int unit)> act{};
  std::function<Bar(int unit)> bar{};
  /// A unit named only through its brigade is not put to a throw that could gain nothing. Says why.
  std::function<std::string_view(int unit)> needless{};
  /// The act for one unit, as `troops` in the tables. Its summary follows the unit's name: "rallied".
  std::function<Action(int unit, Troops troops)> ask;
  Keep keep = Keep::least;
  /// Ends the summary.
  std::string_view hint{};
};

/// Checks the deed against each unit's state. One that is named is refused if it may not act; a brigade's are left
/// out, so long as any may.
Action ask_deed(Battle& battle, Arguments& args, const Deed& deed);

/// The units named on one side, with each brigade's in its place, and none twice.
std::vector<int> named_units(const Battle& battle, Words& words);
void object_to(const Battle& battle, Arguments& args, int unit, const Bar& bar);
void object_if_over(const Battle& battle, Arguments& args);
/// "b1 (fresh line)".
std::string with_name(const Troops& troops);

/// The most throws of a few dice that one command may make, since the log keeps every one.
inline constexpr std::int64_t most_throws = 40'000;
/// Refuses a command that could pass that limit. `cure` is a sentence.
void check_throws(const Tables& tables, std::int64_t throws, std::string_view cure);
/// The most that a unit can throw in one turn, saving throws included.
std::int64_t throws_a_turn(const Tables& tables);
/// The most saving throws that these brigades could owe on deploying.
std::int64_t throws_on_deploying(const Battle& battle, std::span<const int> brigades);

extern const Verb play_orders_verb, play_rally_verb, play_morale_verb, play_shift_verb, deploy_verb, next_verb;
extern const Verb play_move_verb, play_fire_verb, play_melee_verb;

}  // namespace volley::brigade
