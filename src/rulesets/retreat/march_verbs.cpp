#include <algorithm>

#include "rulesets/retreat/events.hpp"
#include "rulesets/retreat/game_verbs.hpp"
#include "rulesets/retreat/march.hpp"
#include "rulesets/retreat/orders.hpp"
#include "rulesets/retreat/retreat.hpp"
#include "rulesets/retreat/road_verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr Tag until = {"until", "march on until a card falls due or an enemy appears"};
constexpr Text card_word_ahead = {"card", "your own card, should one fall due: card=QS"};

/// With house rules a card might never fall due.
constexpr int most_turns = 1'000;

Card card_in_deck(const Campaign& game, std::string_view typed, Said& said) {
  const Card card = Card::parse(typed);
  if (!game.deck.holds(card)) {
    said.object("The {} has been drawn already. Name another card.", card.name());
  }
  return card;
}

void march_fields(const Marched& marched, Record& record) {
  const Event event = marched.event.value_or(Event{});
  record.add("card_due", marched.card_due);
  record.add("moved", marched.inches);
  record.add_without_odds("turns", marched.turns);
  record.add_without_odds("card", marched.event ? Value(event.card.code(), event.card.place) : Value());
  record.add_without_odds("morale", event.morale);
  record.add_without_odds("enemy", event.enemy);
  record.add_without_odds("distance", event.thrown[Quantity::distance]);
}

Marched march_on(const Scene& scene, bool repeats, const Modifiers& ground, std::optional<Card> card) {
  const Campaign& game = scene.game;
  Marched marched;
  do {
    if (repeats) {
      scene.dice.section("Turn {}", game.turn + 1);
    }
    march_turn(scene, ground, card, marched);
  } while (repeats && !marched.card_due && !game.fight && marched.turns < most_turns &&
           ending_of(scene.book, game) == Ending::playing);
  if (card && !marched.card_due) {
    scene.tell("No card falls due, so the {} stays in the deck.", card->name());
  }
  return marched;
}

std::string tell_march(const Campaign& game, const Marched& marched) {
  const std::string turns = marched.turns == 1 ? fmt::format("Turn {}", game.turn)
                                               : fmt::format("Turns {}-{}", game.turn - marched.turns + 1, game.turn);
  return fmt::format("{}: {}\" marched, {}\" in all.", turns, marched.inches, game.inches);
}

Question play_march(Retreat& retreat, Said& said) {
  const auto& tables = retreat.book().get<MarchTables>();
  retreat.check_unasked(said);
  const bool repeats = said.own.has(until);
  const Modifiers ground = tables.modifiers.apply(said.own.tags(tables.modifiers)).umpire(said.own.umpire());
  const std::optional<std::string> typed = said.own.text(card_word_ahead);
  const std::optional<Card> card = typed ? std::optional(card_in_deck(retreat.game, *typed, said)) : std::nullopt;
  Question asked = {.heading = with_words("march", said)};
  march_fields({}, asked.blank);
  asked.resolve = [=, &retreat](Dice& dice, Verdict& verdict) {
    Marched marched;
    const std::string story =
        retreat.tell(dice, [&](const Scene& scene) { marched = march_on(scene, repeats, ground, card); });
    verdict.narrative = tell_march(retreat.game, marched) + (story.empty() || story[0] == '\n' ? "" : "\n") + story;
    march_fields(marched, verdict.record);
  };
  if (!repeats) {
    // On a copy whose player holds the deck, so that the turn stops short of the card.
    asked.chances = [ground, &retreat](Dice& dice, Record& record) {
      Campaign game = retreat.game;
      game.own_deck = true;
      game.shadow = 0;
      march_fields(march_on({retreat.book(), game, dice}, false, ground, std::nullopt), record);
    };
  }
  return std::move(asked).at_stake("card_due", "of a card");
}

Question ask_for_card(Retreat& retreat, std::optional<Card> card) {
  Question asked = question(
      card ? "event, " + card->code() : "event",
      [&retreat, card](Dice& dice) {
        return throw_card_for(retreat.book(), retreat.game, card ? *card : retreat.game.deck.pick(dice), dice);
      },
      event_fields, [](const Event& /*event*/) { return std::string(); });
  asked.resolve = [&retreat, card](Dice& dice, Verdict& verdict) {
    std::optional<Event> event;
    verdict.narrative = retreat.tell(dice, [&](const Scene& scene) { event = next_card(scene, card); });
    event_fields(event.value_or(Event{}), verdict.record);
    if (!event) {
      verdict.record.fields.front().value = {};
    }
  };
  return with_event_stakes(std::move(asked));
}

Question play_event(Retreat& retreat, Said& said) {
  retreat.check_unasked(said, Ask::card);
  const std::string typed = said.own.rest();
  if (typed.empty() && retreat.game.deck.size() == 0) {
    forbid("The deck is empty: all {} cards have been drawn.", Deck::full);
  }
  return ask_for_card(retreat, typed.empty() ? std::nullopt : std::optional(card_in_deck(retreat.game, typed, said)));
}

Question play_choose(Retreat& retreat, Said& said) {
  retreat.check_on_road(said);
  if (retreat.game.pending.empty()) {
    forbid("No question waits for an answer. \"status\" says what comes next.");
  }
  const Ask ask = retreat.game.pending.front().ask;
  const std::string typed = said.own.rest();
  if (typed.empty()) {
    refuse("The answer is missing. {}", retreat.asking());
  }
  if (ask == Ask::card) {
    return ask_for_card(retreat, card_in_deck(retreat.game, typed, said));
  }
  const std::string word = fold(typed);
  const auto answers = answers_to(ask);
  const bool yes = word == answers[0] || word == "yes" || word == "y";
  if (!yes && word != answers[1] && word != "no" && word != "n") {
    refuse("\"{}\" is not an answer. {}", typed, retreat.asking());
  }
  return retreat.command(fmt::format("choose {}", answers[yes ? 0 : 1]),
                         [yes](const Scene& scene) { answer(scene, yes); });
}

Question play_orders(Retreat& retreat, Said& said) {
  retreat.check_unasked(said);
  const auto& tables = retreat.book().get<OrderTables>();
  return tracked(
      "orders", [&tables](Dice& dice) { return throw_orders(tables, dice); }, order_fields,
      [&](int order, Dice& dice) {
        return retreat.tell(dice, [&](const Scene& scene) {
          scene.tell("{}", tables.orders.at(order).text);
          obey_orders(scene, order);
        });
      });
}

Question play_search(Retreat& retreat, Said& said) {
  Campaign& game = retreat.game;
  retreat.check_unasked(said, Ask::search);
  if (game.keep_up > 0) {
    said.object("Your orders forbid a halt for {}.", counted(game.keep_up, "more turn"));
  }
  const auto& tables = retreat.book().get<SearchTables>();
  const Modifiers modifiers =
      tables.modifiers.apply(said.own.tags(tables.modifiers, search_tags(game))).umpire(said.own.umpire());
  return with_search_stakes(tracked(
      with_words("search", said), [&tables, modifiers](Dice& dice) { return throw_search(tables, modifiers, dice); },
      search_fields,
      [&](const SearchResult& result, Dice& dice) {
        if (!game.pending.empty() && game.pending.front().ask == Ask::search) {
          game.pending.erase(game.pending.begin());
        }
        return retreat.tell(dice, [&](const Scene& scene) { take_finds(scene, result); });
      }));
}

}  // namespace

constexpr Verb march_verb = {
    .name = "march",
    .about = "one turn on the road, with its card",
    .examples = "march\nmarch until\nmarch rough card=QS",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          words.add(until).add(book.get<MarchTables>().modifiers).add(card_word_ahead).umpire("the inches");
        },
    .play = on<Retreat, play_march>};

constexpr Verb choose_verb = {
    .name = "choose",
    .about = "answer the question that a card has left",
    .examples = "choose wait\nchoose no\nchoose QS",
    .words =
        [](const Rulebook& /*book*/, Vocabulary& words) {
          words.rest("ANSWER", "one that the question offers, or yes or no; with your own deck, the card");
        },
    .play = on<Retreat, play_choose>};

constexpr Verb game_event_verb = {.name = "event",
                                  .about = "play a card of the game's deck without marching",
                                  .examples = "event\nevent QS",
                                  .words = card_word,
                                  .play = on<Retreat, play_event>,
                                  .without_units = true};

constexpr Verb game_orders_verb = {.name = "orders",
                                   .about = "throw for a courier's orders, and carry them out",
                                   .examples = "orders",
                                   .play = on<Retreat, play_orders>,
                                   .without_units = true};

constexpr Verb game_search_verb = {.name = "search",
                                   .about = "halt the column to search, and keep what is found",
                                   .examples = "search\nsearch no-officer",
                                   .words = search_words,
                                   .play = on<Retreat, play_search>,
                                   .without_units = true};

}  // namespace volley::retreat
