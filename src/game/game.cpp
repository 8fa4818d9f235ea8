#include "volley/game/game.hpp"

#include "volley/core/refusal.hpp"
#include "volley/words/naming.hpp"

namespace volley {

void Game::add_unit(UnitId /*like*/, const std::string& /*name*/, const std::string& /*short_name*/) {
  refuse("No unit can be added to this game.");
}

void Game::remove_unit(UnitId /*id*/) { refuse("No unit can be taken out of this game."); }

Viewer Game::viewer(std::string_view typed) const {
  const Directory names = directory();
  std::vector<std::string> known = names.sides.all;
  std::vector<SideId> sides(names.sides.ids().begin(), names.sides.ids().end());
  for (const Name* name : names.all()) {
    // An army may be the one group of its side, under the same name.
    if (const std::optional<SideId> side = names.side_of(*name); side && name->full != names.sides[*side]) {
      known.push_back(name->full);
      sides.push_back(*side);
    }
  }
  std::optional<SideId> side = names.find_side(typed);
  if (const Name* whole = names.find(typed); !side && whole != nullptr) {
    side = names.side_of(*whole);
  }
  if (const std::optional<std::size_t> place = side ? std::nullopt : name_meant(typed, known)) {
    side = sides[*place];
  }
  if (!side) {
    refuse("\"{}\" is no side or commander of this game. The sides are {}.", typed, listed(names.sides.all));
  }
  return {names.sides[*side], {names.sides[*side]}};
}

std::optional<Document> Game::dossier(std::string_view /*typed*/, std::int64_t /*now*/) const { return std::nullopt; }

Returns Game::returns(const View& /*view*/) const { return {}; }

}  // namespace volley
