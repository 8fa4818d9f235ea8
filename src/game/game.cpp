#include "volley/game/game.hpp"

#include "volley/core/refusal.hpp"

namespace volley {

void Game::add_unit(UnitId /*like*/, const std::string& /*name*/, const std::string& /*short_name*/) {
  refuse("No unit can be added to this game.");
}

void Game::remove_unit(UnitId /*id*/) { refuse("No unit can be taken out of this game."); }

}  // namespace volley
