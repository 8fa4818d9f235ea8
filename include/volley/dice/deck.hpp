#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/names.hpp"
#include "volley/dice/dice.hpp"

namespace volley {

enum class Suit { clubs, diamonds, hearts, spades, jokers };
constexpr auto names(Suit /*unused*/) { return named("clubs", "diamonds", "hearts", "spades", "jokers"); }

/// A playing card. The two jokers are one card that a deck holds twice.
struct Card {
  static constexpr int ranks = 13;
  static constexpr int joker = 4 * ranks;

  /// By suit, then from the two up to the ace.
  int place = 0;

  auto operator<=>(const Card&) const = default;

  [[nodiscard]] Suit suit() const { return static_cast<Suit>(place / ranks); }
  /// 0 for a two, 12 for an ace.
  [[nodiscard]] int rank() const { return place % ranks; }
  /// "QS", "10H", "JOKER".
  [[nodiscard]] std::string code() const;
  /// "queen of spades".
  [[nodiscard]] std::string name() const;

  /// Reads `QS`, `10h`, `q♠`, `queen of spades` or `joker`, and refuses anything else.
  static Card parse(std::string_view typed);
  /// Reads `2`, `10`, `Q` or `queen`.
  static std::optional<int> parse_rank(std::string_view typed);
};

/// The cards not yet drawn. They have no order, so neither odds nor a saved game can give the next one away.
struct Deck {
  static constexpr int full = Card::joker + 2;

  /// A bit for each card's place, and one more for the second joker.
  std::uint64_t left = (std::uint64_t{1} << full) - 1;

  [[nodiscard]] int size() const { return std::popcount(left); }
  [[nodiscard]] bool holds(Card card) const;
  /// In order, with the joker once.
  [[nodiscard]] std::vector<Card> cards() const;

  /// One at random, which stays in the deck until it is removed. Forbids a draw from an empty deck.
  Card pick(Dice& dice) const;
  void remove(Card card);
  void put_back(Card card);
};

}  // namespace volley
