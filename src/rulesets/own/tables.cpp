#include "rulesets/own/tables.hpp"

#include <algorithm>

#include "rulesets/own/offer.hpp"
#include "rulesets/own/reading/game.hpp"
#include "rulesets/own/sheet/sheet.hpp"

namespace volley::own {

GameTables GameTables::read(const Reader& file) {
  GameTables tables = {read_game(file)};
  if (file.has_mistakes()) {
    return tables;
  }
  const Definition& game = tables.game;
  for (const Trait& trait : game.traits) {
    tables.options.emplace_back(trait.options.begin(), trait.options.end());
  }
  tables.phases.assign(game.sequence.phases.begin(), game.sequence.phases.end());
  const auto is_strength = [](const Trait& track) {
    return track.counts_down && track.out_at && is_plural(track.name);
  };
  if (const auto found = std::ranges::find_if(game.traits, is_strength); found != game.traits.end()) {
    tables.strength = found - game.traits.begin();
    tables.strength_many = spaced(found->name);
    tables.strength_one = singular_of(tables.strength_many);
  }
  tables.offer = std::make_shared<const Offer>(game);
  return tables;
}

void GameTables::print(Document& page, Detail detail) const { print_sheet(game, page, detail); }

}  // namespace volley::own
