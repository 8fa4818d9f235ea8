// Playing a card.

#include <memory>

#include "rulesets/retreat/game/events.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

struct EventVerb {
  static constexpr VerbInfo info = {
      .name = "event",
      .alone = {"draw a card, or resolve the one you name", "event\nevent QS\nevent ten of spades"},
      .in_game = {"play a card of the game's deck without marching", "event\nevent QS"},
      .without_units = true};
  static constexpr Tag allow = {"allow", "at the three of diamonds, let the men attack the village"};
  struct Request {
    const Rulebook* book;
    /// Empty if one is to be drawn.
    std::optional<Card> card{};
    const Campaign* game = nullptr;
    /// With no game: the men may attack the village; and the one deck that the cards of a series come from.
    bool allowed = false;
    std::shared_ptr<Deck> series{};
  };
  using Result = Draw;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.rest("CARD", "a card of your own: QS, 10h, q♠, queen of spades, joker");
    if (!words.in_game()) {
      words.add(allow);
    }
  }

  static Draw rule(const Rulebook& book, const Request& request, Dice& dice) {
    if (request.game != nullptr) {
      return draw_card(*request.game, request.card, dice);
    }
    const Deck deck = request.series ? *request.series : Deck();
    Draw draw = {throw_card(book, request.card ? *request.card : deck.pick(dice), dice)};
    if (request.allowed) {
      throw_way(happening_of(book, draw.event.card), draw.event, dice);
    }
    if (request.series) {
      request.series->remove(draw.event.card);
    }
    return draw;
  }

  static void fields(const Request& /*request*/, const Draw& draw, Record& record) {
    const Event& event = draw.event;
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

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.card ? "event, " + request.card->code() : "event",
            {{"enemy", "of an enemy"}, {"morale", "of a change to morale"}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    if (const std::string typed = args.own.rest(); !typed.empty()) {
      const Card card = Card::parse(typed);
      return {.book = &book,
              .card = card,
              .allowed = happening_of(book, card).effect == Effect::village && args.own.has(allow)};
    }
    if (args.series > Deck::full) {
      forbid("The deck holds {} cards, so {} different ones cannot be drawn. Add --tally to use a full deck each time.",
             Deck::full, args.series);
    }
    return {.book = &book, .series = args.series > 1 ? std::make_shared<Deck>() : nullptr};
  }

  static void tell(const Request& request, const Draw& draw, Narrative& told) {
    const Event& event = draw.event;
    const Happening& card = happening_of(*request.book, event.card);
    told = tell_event(*request.book, event);
    if (event.morale != 0) {
      told.fact("Morale {:+}.", event.morale);
    }
    if (const int reward = event.way ? card.ways[*event.way].reward : card.reward; reward != 0) {
      told.fact("Morale {:+} if you {}.", reward, reward > 0 ? "stop" : "leave them");
    }
    if (card.effect == Effect::village && !event.way) {
      told.hint("To let them, type: event {} allow", event.card.code());
    }
  }

  static Action play(Campaign& game, Arguments& args) {
    check_unasked(game, args, Ask::card);
    if (const std::string typed = args.own.rest(); !typed.empty()) {
      return card_action(game, card_in_deck(game, typed, args), args);
    }
    if (game.deck.size() == 0) {
      forbid("The deck is empty: all {} cards have been drawn.", Deck::full);
    }
    return game.own_deck && !args.odds ? ask_player(game) : card_action(game, std::nullopt, args);
  }

  /// Nothing is thrown until a player with a real deck has named the card.
  static Action ask_player(Campaign& game) {
    const auto ask = [&game](Dice& dice, Narrative& told) {
      told = play_scene(game, dice, [&](const Scene& /*scene*/) { ask_for_card(game); });
      return Draw{};
    };
    return with_result("event", ask, [](const Draw& none, Record& record) {
      fields({}, none, record);
      record.fields.front().value = {};
    });
  }
};

}  // namespace

Action card_action(Campaign& game, std::optional<Card> card, const Arguments& args) {
  const auto apply = [&game](const EventVerb::Request& /*request*/, const Draw& draw, Dice& dice, Narrative& told) {
    told = play_scene(game, dice, [&](const Scene& scene) { play_card(scene, draw); });
  };
  return by_rule<EventVerb>(game.book(), {&game.book(), card, &game}, args, apply);
}

constexpr Verb event_verb = verb_of<EventVerb, Campaign>;

}  // namespace volley::retreat
