// Looking at the cards that are gone.

#include <algorithm>

#include "rulesets/retreat/verbs/verbs.hpp"

namespace volley::retreat {
namespace {

/// "Hearts: 4H, QH." Empty if none of the suit is gone.
std::string tell_gone(const Deck& deck, Suit suit) {
  std::vector<std::string> codes;
  for (int place = 0; place < Deck::full; ++place) {
    const Card card = {std::min(place, Card::joker)};
    if (card.suit() == suit && ((deck.left >> place) & 1U) == 0) {
      codes.push_back(card.code());
    }
  }
  return codes.empty() ? "" : formatted("{}: {}.", capitalised(name_of(suit)), join(codes));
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
