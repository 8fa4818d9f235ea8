#include <memory>

#include "rulesets/retreat/orders.hpp"
#include "rulesets/retreat/road_verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr Tag allow = {"allow", "at the three of diamonds, let the men attack the village"};

Narrative tell_card(const Rulebook& book, const Event& event) {
  const Happening& card = happening_of(book, event.card);
  Narrative told(tell_event(book, event));
  if (event.morale != 0) {
    told.fact("Morale {:+}.", event.morale);
  }
  if (const int reward = event.way ? card.ways[*event.way].reward : card.reward; reward != 0) {
    told.fact("Morale {:+} if you {}.", reward, reward > 0 ? "stop" : "leave them");
  }
  if (card.deed == Deed::village && !event.way) {
    told.hint("To let them, type: event {} allow", event.card.code());
  }
  return told;
}

Action ask_named(const Rulebook& book, Card card, Words& words) {
  const Happening& happening = happening_of(book, card);
  const bool allowed = happening.deed == Deed::village && words.has(allow);
  return question(
      "event, " + card.code(),
      [&book, &happening, card, allowed](Dice& dice) {
        Event event = throw_card(book, card, dice);
        if (allowed) {
          throw_way(happening, event, dice);
        }
        return event;
      },
      event_fields, [&book](const Event& event) { return tell_card(book, event); });
}

Action ask_event(const Rulebook& book, Arguments& args) {
  if (const std::string typed = args.own.rest(); !typed.empty()) {
    return with_event_stakes(ask_named(book, Card::parse(typed), args.own));
  }
  if (args.series > Deck::full) {
    forbid("The deck holds {} cards, so {} different ones cannot be drawn. Add --tally to use a full deck each time.",
           Deck::full, args.series);
  }
  // The cards of a series come from one deck.
  const std::shared_ptr<Deck> shared = args.series > 1 ? std::make_shared<Deck>() : nullptr;
  return with_event_stakes(question(
      "event",
      [&book, shared](Dice& dice) {
        const Event event = throw_card(book, (shared ? *shared : Deck()).pick(dice), dice);
        if (shared) {
          shared->remove(event.card);
        }
        return event;
      },
      event_fields, [&book](const Event& event) { return tell_card(book, event); }));
}

Action ask_orders(const Rulebook& book, Arguments& /*args*/) {
  const auto& tables = book.get<OrderTables>();
  return question(
      "orders", [&tables](Dice& dice) { return throw_orders(tables, dice); }, order_fields,
      [&tables](int order) { return tables.orders.at(order).text; });
}

}  // namespace

void card_word(const Rulebook& /*book*/, Vocabulary& words) {
  words.rest("CARD", "a card of your own: QS, 10h, q♠, queen of spades, joker");
}

void event_fields(const Event& event, Record& record) {
  record.add("card", Value(event.card.code(), event.card.place));
  record.add("morale", event.morale);
  record.add("enemy", event.enemy);
  for (const Quantity quantity : all_of<Quantity>) {
    if (quantity < Quantity::side) {
      record.add(name_of(quantity), event.thrown[quantity]);
    }
  }
  record.add("side", event.side);
  record.add("first", event.first);
  record.add("order", event.order);
}

Action with_event_stakes(Action asked) {
  return std::move(asked).at_stake("enemy", "of an enemy").at_stake("morale", "of a change to morale");
}

void order_fields(const int& order, Record& record) { record.add("order", order); }

constexpr Verb event_verb = {.name = "event",
                             .about = "draw a card, or resolve the one you name",
                             .examples = "event\nevent QS\nevent ten of spades",
                             .words =
                                 [](const Rulebook& book, Vocabulary& words) {
                                   card_word(book, words);
                                   words.add(allow);
                                 },
                             .ask = ask_event};

constexpr Verb orders_verb = {
    .name = "orders", .about = "throw for a courier's orders", .examples = "orders", .ask = ask_orders};

}  // namespace volley::retreat
