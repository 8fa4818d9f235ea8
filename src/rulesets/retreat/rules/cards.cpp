#include "rulesets/retreat/rules/cards.hpp"

#include <algorithm>
#include <span>

#include "rulesets/retreat/rules/orders.hpp"

namespace volley::retreat {
namespace {

const SuitTables& tables_of(const Rulebook& book, Suit suit) {
  switch (suit) {
    case Suit::clubs:
      return book.get<SuitTopic<Suit::clubs>>();
    case Suit::diamonds:
      return book.get<SuitTopic<Suit::diamonds>>();
    case Suit::hearts:
      return book.get<SuitTopic<Suit::hearts>>();
    case Suit::spades:
      return book.get<SuitTopic<Suit::spades>>();
    case Suit::jokers:
      break;
  }
  return book.get<SuitTopic<Suit::jokers>>();
}

bool is_enemy(const Happening::Roll& roll) { return roll.quantity > Quantity::side; }

void throw_quantity(const Happening::Roll& roll, bool last_enemy, Event& event, Dice& dice) {
  const std::string_view name = name_of(roll.quantity);
  if (roll.quantity == Quantity::side) {
    event.side = odd(dice.roll(name, roll.dice, {}, odd)) == 1 ? Flank::right : Flank::left;
    dice.reads("{}", name_of(*event.side));
    return;
  }
  int& value = event.thrown[roll.quantity];
  value = roll.dice.dice() == 0 ? static_cast<int>(roll.dice.lowest()) : dice.roll(name, roll.dice);
  if (!is_enemy(roll)) {
    dice.settle(name, value);
    return;
  }
  event.enemy += value;
  dice.forget(value);
  if (last_enemy) {
    dice.settle("enemy", event.enemy);
  }
}

/// The first `count` rolls, each as a stage after all those before it, so that the odds merge across them.
void throw_rolls(std::span<const Happening::Roll> rolls, std::size_t count, Event& event, Dice& dice) {
  if (count > 0) {
    const bool last_enemy = std::ranges::none_of(rolls.subspan(count), is_enemy);
    dice.stages(
        event, [&](Event& now) { throw_rolls(rolls, count - 1, now, dice); },
        [&](Event& now) { throw_quantity(rolls[count - 1], last_enemy, now, dice); });
  }
}

void throw_happening(const Happening& happening, Event& event, Dice& dice) {
  event.morale += happening.morale;
  throw_rolls(happening.rolls, happening.rolls.size(), event, dice);
}

}  // namespace

const Happening& happening_of(const Rulebook& book, Card card) {
  const SuitTables& tables = tables_of(book, card.suit());
  return tables.happenings[tables.places[card.rank()]];
}

void throw_way(const Happening& card, Event& event, Dice& dice) {
  if (card.table.rows.empty()) {
    event.way = odd(dice.roll("what happens", card.table.dice, {}, odd));
    dice.reads("{}", event.way == 1 ? "odd" : "even");
  } else {
    event.way = dice.look_up("what happens", card.table);
  }
  throw_happening(card.ways[*event.way], event, dice);
}

Event throw_card(const Rulebook& book, Card card, Dice& dice) {
  const Happening& happening = happening_of(book, card);
  Event event = {.card = card};
  throw_happening(happening, event, dice);
  if (!happening.ways.empty() && happening.effect != Effect::village) {
    throw_way(happening, event, dice);
  }
  if (happening.enemy && happening.enemy->turn_out > 0) {
    dice.ruling("battery");
  }
  if (happening.enemy && happening.enemy->run_at < 100) {
    dice.ruling("flank-attack");
  }
  if (happening.enemy && happening.enemy->surprise) {
    event.first = throw_surprise(book.get<MoveTables>(), 0, 0, dice);
  }
  if (happening.effect == Effect::courier || (event.way && happening.ways[*event.way].effect == Effect::courier)) {
    event.order = throw_orders(book.get<OrderTables>(), dice);
  }
  return event;
}

std::string fill_in(std::string_view text, const Event& event) {
  std::string filled;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    const std::size_t close = text.find('}', open);
    const Quantity quantity = *from_name<Quantity>(text.substr(open + 1, close - open - 1));
    filled.append(text.substr(0, open));
    filled.append(quantity == Quantity::side ? std::string(name_of(event.side.value_or(Flank::right)))
                                             : std::to_string(event.thrown[quantity]));
    text.remove_prefix(close + 1);
  }
  return filled.append(text);
}

std::string tell_happening(const Rulebook& book, const Event& event) {
  const Happening& card = happening_of(book, event.card);
  std::string text = fill_in(card.text, event);
  if (event.way) {
    text.append(" ").append(fill_in(card.ways[*event.way].text, event));
  }
  if (event.first) {
    text.append(" ").append(tell_surprise(*event.first));
  }
  if (event.order != 0) {
    text.append(" ").append(book.get<OrderTables>().orders.at(event.order).text);
  }
  return text;
}

std::string tell_event(const Rulebook& book, const Event& event) {
  return formatted("{}: {}", capitalised(event.card.name()), tell_happening(book, event));
}

}  // namespace volley::retreat
