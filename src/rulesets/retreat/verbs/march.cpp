#include "rulesets/retreat/game/march.hpp"

#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

/// With house rules a card might never fall due.
constexpr int most_turns_marched = 1'000;

struct MarchPlan {
  /// Turn after turn, until a card falls due or an enemy appears.
  bool until = false;
  Modifiers ground;
  /// The player's own, should one fall due.
  std::optional<Card> card{};
};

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

Marched march_on(const Scene& scene, const MarchPlan& plan) {
  const Campaign& game = scene.game;
  Marched marched;
  do {
    if (plan.until) {
      scene.dice.section("Turn {}", game.turn + 1);
    }
    march_turn(scene, plan.ground, plan.card, marched);
  } while (plan.until && !marched.card_due && !game.fight && marched.turns < most_turns_marched && !game.over());
  if (plan.card && !marched.card_due) {
    scene.routine("No card falls due, so the {} stays in the deck.", plan.card->name());
  }
  return marched;
}

std::string tell_march(const Campaign& game, const Marched& marched) {
  const std::string turns = marched.turns == 1 ? formatted("Turn {}", game.turn)
                                               : formatted("Turns {}-{}", game.turn - marched.turns + 1, game.turn);
  return formatted("{}: {}\" marched, {}\" in all.", turns, marched.inches, game.inches);
}

struct MarchVerb {
  static constexpr VerbInfo info = {
      .name = "march", .in_game = {"one turn on the road, with its card", "march\nmarch until\nmarch rough QS"}};
  static constexpr Tag until = {"until", "march on until a card falls due or an enemy appears"};
  static constexpr Text card = {"card", "your own card, should one fall due: card=QS"};

  static void words(const Rulebook& book, Vocabulary& words) {
    words.add(until).add(book.get<MarchTables>().modifiers).add(card).umpire("the inches");
    words.rest("CARD", "the same as card=, such as QS, 10h or queen of spades");
  }

  static std::optional<std::string> typed_card(const Campaign& game, Words& words) {
    std::optional<std::string> keyed = words.text(card);
    std::string bare = words.rest();
    if (bare.empty()) {
      return keyed;
    }
    std::vector<std::string_view> known = {until.name};
    for (const ModifierRows::Row& row : game.tables<MarchTables>().modifiers.rows()) {
      known.emplace_back(row.word);
    }
    if (const std::string near = did_you_mean(fold(bare), known); !near.empty()) {
      refuse("Unknown word \"{}\".{}", bare, near);
    }
    if (keyed) {
      refuse(R"("card={}" and "{}" cannot both hold. Name one card.)", *keyed, bare);
    }
    return bare;
  }

  static Action play(Campaign& game, Arguments& args) {
    check_unasked(game, args);
    const auto& modifiers = game.tables<MarchTables>().modifiers;
    MarchPlan plan = {args.own.has(until), modifiers.apply(args.own.tags(modifiers)).umpire(args.own.umpire())};
    if (const std::optional<std::string> typed = typed_card(game, args.own)) {
      plan.card = card_in_deck(game, *typed, args);
    }
    const auto march = [&game, plan](Dice& dice, Narrative& told) {
      Teller teller(game);
      const Marched marched = march_on(teller.scene(dice), plan);
      told.routine("{}", tell_march(game, marched)).line().add(teller.finish(dice));
      return marched;
    };
    Action action = with_result(with_words("march", args), march, march_fields);
    action.stakes = {{"card_due", "of a card"}};
    if (!plan.until) {
      // The same turn, on a copy whose player holds the deck, so that it stops short of the card.
      action.chances = [&game, ground = plan.ground](Dice& dice, Record& record) {
        Campaign copy = game;
        copy.own_deck = true;
        copy.shadow = 0;
        march_fields(march_on({copy, dice}, {.ground = ground}), record);
      };
    }
    return action;
  }
};

}  // namespace

constexpr Verb march_verb = verb_of<MarchVerb, Campaign>;

}  // namespace volley::retreat
