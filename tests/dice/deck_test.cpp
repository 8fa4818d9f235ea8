#include "volley/dice/deck.hpp"

#include <doctest/doctest.h>

#include <map>

#include "volley/dice/roller.hpp"

namespace volley {

TEST_SUITE("deck") {
  TEST_CASE("a card is read as people write it") {
    for (const char* typed : {"QS", "qs", "q♠", "Q♠️", "♠Q", "SQ", "queen of spades", "Queen Spades", "q-s", "Q of S"}) {
      CAPTURE(typed);
      CHECK(Card::parse(typed).code() == "QS");
    }
    for (const char* typed : {"10h", "TH", "ten of hearts", "10 of hearts", "10♥", "10♡"}) {
      CAPTURE(typed);
      CHECK(Card::parse(typed).code() == "10H");
    }
    CHECK(Card::parse("six of clubs").code() == "6C");
    CHECK(Card::parse("seven of diamonds").code() == "7D");
    CHECK(Card::parse("Joker").code() == "JOKER");
    for (const char* typed : {"1X", "1S", "11H", "Q", "spades", "", "QS QH", "queen of"}) {
      CAPTURE(typed);
      CHECK_THROWS_AS(Card::parse(typed), Refusal);
    }
  }

  TEST_CASE("every card's code and name read back") {
    for (const Card card : Deck().cards()) {
      CHECK(Card::parse(card.code()) == card);
      CHECK(Card::parse(card.name()) == card);
    }
  }

  TEST_CASE("a deck gives each card once and the joker twice") {
    Generator generator = Generator::seeded(1);
    Roller dice(generator);
    Deck deck;
    std::map<std::string, int> seen;
    for (int draw = 0; draw < 54; ++draw) {
      const Card card = deck.pick(dice);
      deck.remove(card);
      ++seen[card.code()];
    }
    CHECK(seen.size() == 53);
    CHECK(seen["JOKER"] == 2);
    CHECK_THROWS_AS(deck.pick(dice), Refusal);
    for (int times = 0; times < 3; ++times) {
      deck.put_back({Card::joker});
      deck.put_back({0});
    }
    CHECK(deck.size() == 3);
  }
}

}  // namespace volley
