// Looking at the cards that are gone.

#include <bit>

#include "rulesets/retreat/verbs/verbs.hpp"

namespace volley::retreat {
namespace {

/// "Hearts: 4, 10, Q." Empty if none of the suit is gone.
std::string tell_gone(const Deck& deck, Suit suit) {
  std::vector<std::string> ranks;
  for (Card card; card.place < Card::joker; ++card.place) {
    if (card.suit() == suit && !deck.holds(card)) {
      ranks.push_back(card.code());
      ranks.back().pop_back();
    }
  }
  if (const int jokers = Deck::full - Card::joker - std::popcount(deck.left >> Card::joker);
      suit == Suit::jokers && jokers > 0) {
    ranks.emplace_back(jokers == 1 ? "one" : "both");
  }
  return ranks.empty() ? "" : formatted("{}: {}.", capitalised(name_of(suit)), join(ranks));
}

struct CardsVerb {
  static constexpr VerbInfo info = {.name = "cards", .in_game = {"show which cards have been drawn", "cards"}};

  static Action play(const Campaign& game, Arguments& /*args*/) {
    Narrative told;
    told.fact("{} gone, {} left.", counted(Deck::full - game.deck.size(), "card"), game.deck.size());
    for (const Suit suit : all_of<Suit>) {
      told.line().fact("{}", tell_gone(game.deck, suit));
    }
    return looking("the cards gone", told);
  }
};

}  // namespace

constexpr Verb cards_verb = verb_of<CardsVerb, Campaign>;

}  // namespace volley::retreat
