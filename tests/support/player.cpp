#include "support/player.hpp"

#include <algorithm>
#include <deque>

#include "support/paths.hpp"
#include "support/volley.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::test {
namespace {

std::deque<Player>& players() {
  static std::deque<Player> all;
  return all;
}

}  // namespace

std::span<const RuleSet* const> conforming() {
  static std::deque<Referee> own_games;
  static const std::vector<const RuleSet*> all = [] {
    std::vector<const RuleSet*> found(rule_sets().begin(), rule_sets().end());
    for (const std::string_view name : example_games) {
      Source file = {example_game(name), read_file(example_game(name))};
      file.is_game = true;
      found.push_back(&own_games.emplace_back(own_game_rules, std::vector{file}).rules());
    }
    return found;
  }();
  return all;
}

bool enter(const Player& player) noexcept {
  players().push_back(player);
  return true;
}

const Player* player_of(std::string_view rules) {
  const auto found = std::ranges::find(players(), rules, &Player::rules);
  return found == players().end() ? nullptr : &*found;
}

}  // namespace volley::test
