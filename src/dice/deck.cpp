#include "volley/dice/deck.hpp"

#include <algorithm>
#include <array>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr auto rank_codes = named("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A");
constexpr auto rank_names =
    named("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king", "ace");
constexpr std::string_view suit_codes = "CDHS";
constexpr std::array suit_spellings = {
    named("clubs", "club", "c", "♣", "♧"), named("diamonds", "diamond", "d", "♦", "♢"),
    named("hearts", "heart", "h", "♥", "♡"), named("spades", "spade", "s", "♠", "♤")};

/// The card's bit, or both of the jokers'.
std::uint64_t bits_of(Card card) { return std::uint64_t{card.place == Card::joker ? 3U : 1U} << card.place; }

std::uint64_t lowest_bit(std::uint64_t bits) { return bits & (~bits + 1); }

std::optional<int> rank_beside(std::string_view text, std::string_view suit) {
  if (text.ends_with(suit)) {
    text.remove_suffix(suit.size());
    return Card::parse_rank(text.ends_with("of") ? text.substr(0, text.size() - 2) : text);
  }
  return text.starts_with(suit) ? Card::parse_rank(text.substr(suit.size())) : std::nullopt;
}

}  // namespace

std::string Card::code() const {
  return place == joker ? "JOKER" : std::string(rank_codes[rank()]) + suit_codes[place / ranks];
}

std::string Card::name() const {
  return place == joker ? "joker" : formatted("{} of {}", rank_names[rank()], name_of(suit()));
}

std::optional<int> Card::parse_rank(std::string_view typed) {
  const std::string folded = fold(typed);
  const std::string_view word = folded == "t" ? "10" : std::string_view(folded);
  for (int rank = 0; rank < ranks; ++rank) {
    if (word == rank_names[rank] || word == fold(rank_codes[rank])) {
      return rank;
    }
  }
  return std::nullopt;
}

Card Card::parse(std::string_view typed) {
  std::string text = fold(typed);
  std::erase(text, '-');
  if (std::ranges::count(named("joker", "jokers", "redjoker", "blackjoker", "🃏"), text) > 0) {
    return {joker};
  }
  for (int suit = 0; suit < std::ssize(suit_spellings); ++suit) {
    for (const std::string_view spelling : suit_spellings[suit]) {
      if (const std::optional<int> rank = rank_beside(text, spelling)) {
        return {(suit * ranks) + *rank};
      }
    }
  }
  refuse("\"{}\" is not a card. Type one such as QS, 10h, queen of spades or joker.", typed);
}

bool Deck::holds(Card card) const { return (left & bits_of(card)) != 0; }

std::vector<Card> Deck::cards() const {
  std::vector<Card> all;
  for (int place = 0; place <= Card::joker; ++place) {
    if (holds({place})) {
      all.push_back({place});
    }
  }
  return all;
}

Card Deck::pick(Dice& dice) const {
  if (left == 0) {
    forbid("The deck is empty: all {} cards have been drawn.", full);
  }
  std::uint64_t bits = left;
  for (int skipped = dice.draw("card", size()); skipped > 0; --skipped) {
    bits ^= lowest_bit(bits);
  }
  const Card card = {std::min(std::countr_zero(bits), Card::joker)};
  if (dice.recording()) {
    dice.reads("{}", card.code());
  }
  return card;
}

void Deck::remove(Card card) { left ^= lowest_bit(left & bits_of(card)); }

void Deck::put_back(Card card) { left |= lowest_bit(~left & bits_of(card)); }

}  // namespace volley
