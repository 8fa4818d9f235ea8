// What cards, orders, searches and the player's answers do to a saved game.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rulesets/retreat/campaign.hpp"

namespace volley::retreat {

/// The card's throws, as they count for this force. Changes nothing.
Event throw_card_for(const Rulebook& book, const Campaign& game, Card card, Dice& dice);
/// Takes the card from the deck, drawing one if none is given, and carries it out.
Event play_card(const Scene& scene, std::optional<Card> card);
/// The same, except that a player with a real deck who has not named a card is asked for it.
std::optional<Event> next_card(const Scene& scene, std::optional<Card> card);

void obey_orders(const Scene& scene, int thrown);

/// Unless the column may not stop, or has no road left to go.
void offer_search(Campaign& game);
/// What the force itself brings to a search.
Tags<SearchTag> search_tags(const Campaign& game);
/// A brawl falls on the `searchers`, given by their places, or with none on any of the rank and file.
void take_finds(const Scene& scene, const SearchResult& result, std::span<const int> searchers = {});

/// The two answers to a question, the one that means yes first. Not for `Ask::card`.
std::array<std::string_view, 2> answers_to(Ask ask);
std::string question_of(const Rulebook& book, const Campaign& game, const Pending& pending);
/// False where the answer that means yes is not open: a wounded man cannot be sent if there is none.
bool can_agree(const Campaign& game, Ask ask);
/// Settles the first question. Men to be detached come from the `named` units, or with none from the rear.
void answer(const Scene& scene, bool yes, std::span<const int> named = {});

}  // namespace volley::retreat
