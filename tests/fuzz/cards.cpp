// A card's spellings: whatever is accepted is in the deck, and reads back from its code and its name.

#include "fuzz.hpp"
#include "volley/dice/deck.hpp"

using namespace volley;

void try_input(std::string_view input) {
  const Card card = Card::parse(input);
  expect(Deck().holds(card) && Card::parse(card.code()) == card && Card::parse(card.name()) == card);
}
