#pragma once

#include <span>

#include "rulesets/brigade/game/state.hpp"

namespace volley::brigade {

/// The most throws of a few dice that one command may make, since the log keeps every one.
inline constexpr std::int64_t most_throws = 40'000;
/// Refuses a command that could pass that limit. `cure` is a sentence.
void check_throws(const Tables& tables, std::int64_t throws, std::string_view cure);
/// The most that a unit can throw in one turn, saving throws included.
std::int64_t throws_a_turn(const Tables& tables);
/// The most saving throws that these brigades could owe on deploying.
std::int64_t throws_on_deploying(const Battle& battle, std::span<const GroupId> brigades);
/// Refuses a clash of which one turn could pass the limit on throws.
void check_turn(const Battle& battle);
/// Refuses to simulate so many turns, if the house rules' dice would make that slow.
void check_length(const Battle& battle, int turns);

}  // namespace volley::brigade
