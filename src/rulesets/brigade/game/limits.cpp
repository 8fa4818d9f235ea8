#include "rulesets/brigade/game/limits.hpp"

#include <iterator>

#include "volley/core/refusal.hpp"

namespace volley::brigade {

void check_throws(const Tables& tables, std::int64_t throws, std::string_view cure) {
  const std::int64_t most = most_throws / tables.throw_weight;
  if (throws > most) {
    refuse("That could take {}, and with these dice the limit for one command is {}. {}", counted(throws, "throw"),
           most, cure);
  }
}

std::int64_t throws_a_turn(const Tables& tables) {
  // An order and its saving throw; a move, the check to close and one saving throw; a melee's blows, checks and saves.
  return 2 + 3 + 6 + std::ssize(tables.critical_distances);
}

std::int64_t throws_on_deploying(const Battle& battle, std::span<const GroupId> brigades) {
  std::int64_t throws = 0;
  for (const GroupId index : brigades) {
    const Brigade& brigade = battle.groups[index];
    throws += brigade.stage == Stage::entering ? brigade.failures : 0;
  }
  return throws;
}

void check_turn(const Battle& battle) {
  std::vector<GroupId> all;
  std::ranges::copy(battle.groups.ids(), std::back_inserter(all));
  check_throws(*battle.tables, (battle.units.size() * throws_a_turn(*battle.tables)) + throws_on_deploying(battle, all),
               "Use fewer units or failures, or fewer dice in the house rules.");
}

void check_length(const Battle& battle, int turns) {
  constexpr std::int64_t most_unit_turns = 100'000;
  const std::int64_t most = most_unit_turns / (battle.units.size() * battle.tables->throw_weight);
  if (turns > most) {
    refuse(
        "With {} and these dice, the limit for a simulated battle is {}, not {}. Lower tactics.turns in a house file.",
        counted(battle.units.size(), "unit"), counted(most, "turn"), turns);
  }
}

}  // namespace volley::brigade
