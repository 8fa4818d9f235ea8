#include <algorithm>
#include <memory>

#include "rulesets/brigade/game/limits.hpp"
#include "rulesets/brigade/game/objections.hpp"
#include "rulesets/brigade/solo/player.hpp"
#include "volley/core/refusal.hpp"

namespace volley::brigade {
namespace {

/// For one simulated clash, its units times its turns. The greatest roster fits with the built-in tactics.
constexpr std::int64_t most_unit_turns = 100'000;

/// Refuses a clash of which one turn could pass the limit on throws.
void check_turn(const Battle& battle) {
  std::vector<GroupId> all;
  std::ranges::copy(battle.groups.ids(), std::back_inserter(all));
  check_throws(*battle.tables, (battle.units.size() * throws_a_turn(*battle.tables)) + throws_on_deploying(battle, all),
               "Use fewer units or failures, or fewer dice in the house rules.");
}

void check_length(const Battle& battle) {
  const int turns = battle.book().get<Tactics>().turns;
  const std::int64_t most = most_unit_turns / (battle.units.size() * battle.tables->throw_weight);
  if (turns > most) {
    refuse(
        "With {} and these dice, the limit for a simulated clash is {}, not {}. Lower tactics.turns in a house file.",
        counted(battle.units.size(), "unit"), counted(most, "turn"), turns);
  }
}

/// `endings` are each side's win, then a rout of both, then no decision.
Run measure(const Battle& battle, int turns, const std::array<std::string, 4>& endings) {
  std::array<int, 2> losses{};
  std::array<int, 2> morale{};
  std::array<int, 2> failures{};
  for (const UnitId unit : battle.units.ids()) {
    losses[index_of(battle.side_of(unit))] += battle.units[unit].level == Level::steady ? 0 : 1;
  }
  for (const Brigade& brigade : battle.groups) {
    morale[index_of(brigade.side)] += brigade.morale();
    failures[index_of(brigade.side)] += brigade.all_failures;
  }
  const std::optional<SideId> winner = battle.winner();
  const int undecided = battle.decided() ? 2 : 3;
  return {.won = winner == first_side,
          .ending = endings[winner ? index_of(*winner) : undecided],
          .measures = {turns, losses[0], morale[0], failures[0], losses[1], morale[1], failures[1]}};
}

}  // namespace

std::optional<Inches> check_clash(const Battle& battle, Arguments& args) {
  if (battle.sides.size() != 2) {
    forbid("The referee can play a clash of two sides, and this game has {}. Give each brigade a side in the roster.",
           battle.sides.size());
  }
  args.forbid_unless_forced(against_playing(battle));
  check_turn(battle);
  return args.own.range();
}

void simulation_words(const Rulebook& /*book*/, Vocabulary& words) {
  words.range("inches between the sides, to draw them up afresh");
}

Simulation simulation(const Game& game, Arguments& args) {
  const auto& start = static_cast<const Battle&>(game);
  const std::optional<Inches> apart = check_clash(start, args);
  check_length(start);
  const auto endings = std::make_shared<const std::array<std::string, 4>>(std::array<std::string, 4>{
      formatted("won: {} routed", start.sides[second_side]), formatted("lost: {} routed", start.sides[first_side]),
      "drawn: both routed", formatted("undecided after {}", counted(start.book().get<Tactics>().turns, "turn"))});
  return {.heading = formatted("{} against {}, from {}\" apart", start.sides[first_side], start.sides[second_side],
                               apart.value_or(start.gap())),
          .side = start.sides[first_side],
          .measures = {"turns", "losses", "morale", "failures", "enemy_losses", "enemy_morale", "enemy_failures"},
          .play = [apart, endings](Game& copy, Dice& dice, std::vector<std::string>* commands) {
            auto& battle = static_cast<Battle&>(copy);
            if (apart) {
              battle.place_all(*apart);
            }
            if (apart && commands != nullptr) {
              commands->push_back(formatted("set distance={}", *apart));
            }
            return measure(battle, Player(battle, dice, {.commands = commands}).play_out(), *endings);
          }};
}

}  // namespace volley::brigade
