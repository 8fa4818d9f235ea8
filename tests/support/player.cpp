#include "support/player.hpp"

#include <algorithm>
#include <deque>

namespace volley::test {
namespace {

std::deque<Player>& players() {
  static std::deque<Player> all;
  return all;
}

}  // namespace

bool enter(const Player& player) noexcept {
  players().push_back(player);
  return true;
}

const Player* player_of(std::string_view rules) {
  const auto found = std::ranges::find(players(), rules, &Player::rules);
  return found == players().end() ? nullptr : &*found;
}

}  // namespace volley::test
