// What cards, orders and searches do to a saved game.
#pragma once

#include <optional>
#include <span>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

/// A card, with all that is thrown when it is drawn.
struct Draw {
  Event event{};
  /// Given if the card tests the road taken at a fork.
  std::optional<bool> wrong_road{};
};

/// Draws one if none is given, and makes its throws as they count for this force. Changes nothing.
Draw draw_card(const Campaign& game, std::optional<Card> card, Dice& dice);
/// Takes the card from the deck, and carries it out.
void play_card(const Scene& scene, const Draw& draw);
/// For a player with a real deck, who has not named the card that is due.
void ask_for_card(Campaign& game);

void obey_orders(const Scene& scene, int thrown);

/// Unless the column may not stop, or has no road left to go.
void offer_search(Campaign& game);
/// What the force itself brings to a search.
Tags<SearchTag> search_tags(const Campaign& game);
/// A brawl falls on the `searchers`, or with none on any of the rank and file.
void take_finds(const Scene& scene, const SearchResult& result, std::span<const UnitId> searchers = {});

}  // namespace volley::retreat
