// The event deck: what each card says, and the throws that it calls for.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/retreat/rules/morale.hpp"
#include "rulesets/retreat/rules/move.hpp"
#include "volley/dice/deck.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

/// What a card does to a saved game, beside changing morale and bringing an enemy.
enum class Effect {
  nothing,
  join,
  shelter,
  fork,
  cart,
  fall_out,
  wounded_die,
  work,
  stores,
  await_guard,
  await_poles,
  village,
  wounded_join,
  stragglers,
  die,
  run_off,
  rear_vanish,
  lead_vanish,
  exhausted,
  shadow,
  wheel,
  courier
};
constexpr auto names(Effect /*unused*/) {
  return named("nothing", "join", "shelter", "fork", "cart", "fall-out", "wounded-die", "work", "stores", "await-guard",
               "await-poles", "village", "wounded-join", "stragglers", "die", "run-off", "rear-vanish", "lead-vanish",
               "exhausted", "shadow", "wheel", "courier");
}

/// What a card may throw for. Those before `side` are result fields, and those after it are the enemy.
/// `distance` is to an enemy, and `away` to friends.
enum class Quantity {
  distance,
  away,
  men,
  wounded,
  turns,
  pullers,
  rounds,
  shot,
  food,
  side,
  regulars,
  cossacks,
  peasants,
  hussars,
  gunners
};
constexpr auto names(Quantity /*unused*/) {
  return named("distance", "away", "men", "wounded", "turns", "pullers", "rounds", "shot", "food", "side", "regulars",
               "cossacks", "peasants", "hussars", "gunners");
}

enum class Flank { left, right };
constexpr auto names(Flank /*unused*/) { return named("left", "right"); }

enum class Bearing { front, rear, flank };
constexpr auto names(Bearing /*unused*/) { return named("front", "rear", "flank"); }

/// The most of one kind of enemy that a card or a roster may bring.
inline constexpr int most_enemy = 200;

/// How an enemy is met. Shares are in a hundred.
struct Encounter {
  Bearing from = Bearing::front;
  bool attacks = false;
  bool surprise = false;
  /// The share of riders who have dismounted.
  int on_foot = 0;
  /// The share of peasants who have muskets.
  int muskets = 0;
  /// They all run once this share is down or routed.
  int run_at = 100;
  /// They surrender if they are reached within this many turns.
  int turn_out = 0;

  static Encounter read(const Reader& table);
};

/// A card, or one of the ways that it can turn out.
struct Happening {
  struct Roll {
    Quantity quantity;
    Expression dice;
  };

  std::string text;
  /// For the battle report: a chapter's name for the card, and for the end of its work. Either may be empty.
  std::string title{};
  std::string done{};
  Effect effect = Effect::nothing;
  int morale = 0;
  /// The change to morale that hangs on the player's choice.
  int reward = 0;
  bool search = false;
  std::vector<Roll> rolls;
  std::optional<Encounter> enemy;
  /// Either for an even throw and an odd one, or for the rows of `table`.
  std::vector<Happening> ways;
  RollTable<std::size_t> table;
};

struct SuitTables {
  std::vector<Happening> happenings;
  /// For each rank, its place in `happenings`.
  std::array<std::size_t, Card::ranks> places{};

  static SuitTables read(const Reader& file, Suit suit);
  void print(Document& page, Detail detail, Suit suit) const;
};

/// A topic a suit, so that one card does not pay for reading the whole deck.
template <Suit Of>
struct SuitTopic : SuitTables {
  static constexpr std::string_view topic = name_of(Of);

  static SuitTopic read(const Reader& file) { return {SuitTables::read(file, Of)}; }
  void print(Document& page, Detail detail) const { SuitTables::print(page, detail, Of); }
};

const Happening& happening_of(const Rulebook& book, Card card);

/// A card with its throws made.
struct Event {
  Card card{};
  /// The change that needs no choice.
  int morale = 0;
  int enemy = 0;
  EnumMap<Quantity, int> thrown{};
  std::optional<Flank> side{};
  /// Which of the card's `ways` it took.
  std::optional<std::size_t> way{};
  std::optional<First> first{};
  /// A courier's.
  int order = 0;

  auto operator<=>(const Event&) const = default;
};

/// Sorts throws for the odds, where only odd or even counts.
inline constexpr auto odd = [](int total) { return total % 2; };

/// Makes the throws in the order of the card's text.
Event throw_card(const Rulebook& book, Card card, Dice& dice);
/// Throws for the way that a card turns out. A card that first asks the player leaves this until they agree.
void throw_way(const Happening& card, Event& event, Dice& dice);

/// The card's text with its numbers, and nothing of morale.
std::string tell_happening(const Rulebook& book, const Event& event);
/// The same after the card's name.
std::string tell_event(const Rulebook& book, const Event& event);
/// A text with `{men}` and the like filled in.
std::string fill_in(std::string_view text, const Event& event);

}  // namespace volley::retreat
