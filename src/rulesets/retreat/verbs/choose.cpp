#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/words/naming.hpp"

namespace volley::retreat {
namespace {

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

Action choose_detached(Campaign& game, const Arguments& args, const Reply& reply) {
  const bool wounded = reply.yes.value_or(false);
  if (wounded && !can_agree(game, Ask::detach)) {
    forbid("You have no wounded to send. {}", how_to_answer(game));
  }
  Vocabulary words;
  words.unit("the units that the fit men come from");
  Arguments more(words, reply.more, args, game.directory());
  const std::vector<UnitId> named = french_named(game, more);
  const int wanted = game.pending.front().errand.men - (wounded ? 1 : 0);
  if (std::ssize(named) > wanted) {
    forbid("The order is for only {}. Name no more units than that.", counted(wanted, "fit man", "fit men"));
  }
  if (const int there = men_in(game, named); !named.empty() && there < wanted) {
    forbid("The order is for {}, and you have named only {}. Name another unit too.",
           counted(wanted, "fit man", "fit men"), there);
  }
  return scene_action(game, with_words(wounded ? "choose wounded" : "choose fit", more),
                      [wounded, named](const Scene& scene) { answer(scene, wounded, named); });
}

struct ChooseVerb {
  static constexpr VerbInfo info = {
      .name = "choose",
      .in_game = {"answer the question that a card has left",
                  "choose wait\nchoose no\nchoose QS\nchoose search l1 no-officer\nchoose fit l1 dr"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.rest("ANSWER",
               "one that the question offers, or yes or no; with your own deck, the card. Add units to say "
               "who searches or who is detached");
  }

  static Action play(Campaign& game, Arguments& args) {
    check_on_road(game, args);
    if (game.pending.empty()) {
      forbid("No question waits for an answer. \"status\" says what comes next.");
    }
    const Ask ask = game.pending.front().ask;
    const std::string typed = args.own.rest();
    if (typed.empty()) {
      refuse("The answer is missing. {}", question_and_answers(game));
    }
    if (ask == Ask::card) {
      return card_action(game, card_in_deck(game, typed, args), args);
    }
    // Names are read only here, and are not among the verb's words, since a unit may be called AD or QS.
    const Reply reply = reply_in(game, ask, typed);
    const bool understood = reply.yes || names_a_unit(reply.more, args.directory());
    if (understood && ask == Ask::search && reply.yes.value_or(true)) {
      return chosen_search(game, reply.more, args);
    }
    if (understood && ask == Ask::detach) {
      return choose_detached(game, args, reply);
    }
    if (!reply.yes || !reply.more.empty()) {
      refuse("\"{}\" is not an answer. {}", typed, question_and_answers(game));
    }
    const bool yes = *reply.yes;
    return road_action(game, formatted("choose {}", answers_to(ask)[yes ? 0 : 1]),
                       [yes](const Scene& scene) { answer(scene, yes); });
  }
};

}  // namespace

constexpr Verb choose_verb = verb_of<ChooseVerb, Campaign>;

}  // namespace volley::retreat
