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

Card card_in_deck(const Campaign& game, std::string_view typed, Arguments& args) {
  const Card card = Card::parse(typed);
  if (!game.deck.holds(card)) {
    args.forbid_unless_forced({formatted("The {} has been drawn already.", card.name()), "Name another card."});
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
    scene.routine("No card falls due, so the {} stays in the deck.", card->name());
  }
  return marched;
}

std::string tell_march(const Campaign& game, const Marched& marched) {
  const std::string turns = marched.turns == 1 ? formatted("Turn {}", game.turn)
                                               : formatted("Turns {}-{}", game.turn - marched.turns + 1, game.turn);
  return formatted("{}: {}\" marched, {}\" in all.", turns, marched.inches, game.inches);
}

Action play_march(Retreat& retreat, Arguments& args) {
  const auto& tables = retreat.book().get<MarchTables>();
  retreat.check_unasked(args);
  const bool repeats = args.own.has(until);
  const Modifiers ground = tables.modifiers.apply(args.own.tags(tables.modifiers)).umpire(args.own.umpire());
  const std::optional<std::string> typed = args.own.text(card_word_ahead);
  const std::optional<Card> card = typed ? std::optional(card_in_deck(retreat.game, *typed, args)) : std::nullopt;
  Action asked = {.heading = with_words("march", args)};
  march_fields({}, asked.blank);
  asked.resolve = [=, &retreat](Dice& dice, Verdict& verdict) {
    Marched marched;
    const Narrative story =
        retreat.tell(dice, [&](const Scene& scene) { marched = march_on(scene, repeats, ground, card); });
    verdict.narrative.routine("{}", tell_march(retreat.game, marched)).line().add(story);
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

Action ask_for_card(Retreat& retreat, std::optional<Card> card) {
  Action asked = question(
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

Action play_event(Retreat& retreat, Arguments& args) {
  retreat.check_unasked(args, Ask::card);
  const std::string typed = args.own.rest();
  if (typed.empty() && retreat.game.deck.size() == 0) {
    forbid("The deck is empty: all {} cards have been drawn.", Deck::full);
  }
  return ask_for_card(retreat, typed.empty() ? std::nullopt : std::optional(card_in_deck(retreat.game, typed, args)));
}

/// The places of the French units that the words name.
std::vector<int> own_units(const Campaign& game, Words& words) {
  std::vector<int> places = words.units();
  for (const int place : places) {
    if (place >= first_cart) {
      refuse("{} is a cart. Name a unit.", game.carts[place - first_cart].name);
    }
    if (!game.units[place].french()) {
      refuse("{} is Russian. Name a French unit.", game.units[place].name);
    }
    if (game.units[place].body.men.empty()) {
      forbid("{} has no man left. Name another unit.", game.units[place].name);
    }
  }
  return places;
}

/// Those whom the player has named for a search: at most one of each.
struct Searchers {
  std::vector<int> group;
  std::vector<int> officer;
};

Searchers read_searchers(const Campaign& game, Words& words) {
  Searchers named;
  for (const int place : own_units(game, words)) {
    (game.units[place].officer() ? named.officer : named.group).push_back(place);
  }
  if (named.group.size() > 1 || named.officer.size() > 1) {
    forbid("One unit searches, under one officer. Name at most one of each.");
  }
  if (!named.officer.empty() && words.typed(name_of(SearchTag::no_officer))) {
    refuse("{} is an officer. Leave him out, or leave out no-officer.", game.units[named.officer[0]].name);
  }
  return named;
}

void tell_searchers(const Scene& scene, const Searchers& named) {
  for (const int place : named.group) {
    scene.fact("{} searches.", scene.game.units[place].name);
  }
  for (const int place : named.officer) {
    scene.fact("{} oversees the search.", scene.game.units[place].name);
  }
}

void game_search_words(const Rulebook& book, Vocabulary& words) {
  search_words(book, words.unit("the unit that searches, on which a brawl falls, and the officer who oversees it"));
}

Action ask_for_search(Retreat& retreat, std::string heading, Words& words) {
  Campaign& game = retreat.game;
  const auto& tables = retreat.book().get<SearchTables>();
  const Searchers named = read_searchers(game, words);
  const Modifiers modifiers =
      tables.modifiers.apply(words.tags(tables.modifiers, search_tags(game))).umpire(words.umpire());
  return with_search_stakes(tracked(
      std::move(heading), [&tables, modifiers](Dice& dice) { return throw_search(tables, modifiers, dice); },
      search_fields,
      [&retreat, &game, named](const SearchResult& result, Dice& dice) {
        return retreat.tell(dice, [&](const Scene& scene) {
          if (!game.pending.empty() && game.pending.front().ask == Ask::search) {
            game.pending.erase(game.pending.begin());
          }
          tell_searchers(scene, named);
          take_finds(scene, result, named.group);
        });
      }));
}

/// An answer, and the words that came with it.
struct Reply {
  std::optional<bool> yes;
  std::vector<std::string> more;
};

/// The answer itself may stand first or last.
Reply reply_in(const Campaign& game, Ask ask, const std::string& typed) {
  const auto answers = answers_to(ask);
  const auto meaning = [&](const std::string& spelling) -> std::optional<bool> {
    const std::string word = fold(spelling);
    if (word == "yes" || word == "y") {
      return can_agree(game, ask);
    }
    if (word == answers[0] || word == answers[1] || word == "no" || word == "n") {
      return word == answers[0];
    }
    return std::nullopt;
  };
  Reply reply;
  for (const std::string_view word : split(typed, ' ')) {
    reply.more.emplace_back(word);
  }
  if (meaning(reply.more.front())) {
    reply.yes = meaning(reply.more.front());
    reply.more.erase(reply.more.begin());
  } else if (meaning(reply.more.back())) {
    reply.yes = meaning(reply.more.back());
    reply.more.pop_back();
  }
  return reply;
}

Action choose_search(Retreat& retreat, const Arguments& args, const Reply& reply) {
  Vocabulary words;
  game_search_words(retreat.book(), words);
  Arguments more(words, reply.more, args, retreat.names());
  return ask_for_search(retreat, with_words("choose search", more), more.own);
}

Action choose_detached(Retreat& retreat, const Arguments& args, const Reply& reply) {
  const Campaign& game = retreat.game;
  const bool wounded = reply.yes.value_or(false);
  if (wounded && !can_agree(game, Ask::detach)) {
    forbid("You have no wounded to send. {}", retreat.how_to_answer());
  }
  Vocabulary words;
  words.unit("the units that the fit men come from");
  Arguments more(words, reply.more, args, retreat.names());
  const std::vector<int> places = own_units(game, more.own);
  const int wanted = game.pending.front().errand.men - (wounded ? 1 : 0);
  int there = 0;
  for (const int place : places) {
    there += game.units[place].body.men.size();
  }
  if (std::ssize(places) > wanted) {
    forbid("The order is for only {}. Name no more units than that.", counted(wanted, "fit man", "fit men"));
  }
  if (!places.empty() && there < wanted) {
    forbid("The order is for {}, and you have named only {}. Name another unit too.",
           counted(wanted, "fit man", "fit men"), there);
  }
  return retreat.command(with_words(wounded ? "choose wounded" : "choose fit", more),
                         [wounded, places](const Scene& scene) { answer(scene, wounded, places); });
}

Action play_choose(Retreat& retreat, Arguments& args) {
  retreat.check_on_road(args);
  if (retreat.game.pending.empty()) {
    forbid("No question waits for an answer. \"status\" says what comes next.");
  }
  const Ask ask = retreat.game.pending.front().ask;
  const std::string typed = args.own.rest();
  if (typed.empty()) {
    refuse("The answer is missing. {}", retreat.asking());
  }
  if (ask == Ask::card) {
    return ask_for_card(retreat, card_in_deck(retreat.game, typed, args));
  }
  // Names are read only here, and are not among the verb's words, since a unit may be called AD or QS.
  const Reply reply = reply_in(retreat.game, ask, typed);
  const bool understood = reply.yes || names_a_unit(reply.more, retreat.names());
  if (understood && ask == Ask::search && reply.yes.value_or(true)) {
    return choose_search(retreat, args, reply);
  }
  if (understood && ask == Ask::detach) {
    return choose_detached(retreat, args, reply);
  }
  if (!reply.yes || !reply.more.empty()) {
    refuse("\"{}\" is not an answer. {}", typed, retreat.asking());
  }
  const bool yes = *reply.yes;
  return retreat.command(formatted("choose {}", answers_to(ask)[yes ? 0 : 1]),
                         [yes](const Scene& scene) { answer(scene, yes); });
}

Action play_orders(Retreat& retreat, Arguments& args) {
  retreat.check_unasked(args);
  const auto& tables = retreat.book().get<OrderTables>();
  return tracked(
      "orders", [&tables](Dice& dice) { return throw_orders(tables, dice); }, order_fields,
      [&](int order, Dice& dice) {
        return retreat.tell(dice, [&](const Scene& scene) {
          scene.fact("{}", tables.orders.at(order).text);
          obey_orders(scene, order);
        });
      });
}

Action play_search(Retreat& retreat, Arguments& args) {
  const Campaign& game = retreat.game;
  retreat.check_unasked(args, Ask::search);
  if (game.keep_up > 0) {
    args.forbid_unless_forced("Your orders forbid a halt for {}.", counted(game.keep_up, "more turn"));
  }
  return ask_for_search(retreat, with_words("search", args), args.own);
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
    .examples = "choose wait\nchoose no\nchoose QS\nchoose search l1 no-officer\nchoose fit l1 dr",
    .words =
        [](const Rulebook& /*book*/, Vocabulary& words) {
          words.rest("ANSWER",
                     "one that the question offers, or yes or no; with your own deck, the card. Add units to say "
                     "who searches or who is detached");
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
                                   .examples = "search\nsearch l1 ad\nsearch no-officer",
                                   .words = game_search_words,
                                   .play = on<Retreat, play_search>,
                                   .without_units = true};

}  // namespace volley::retreat
