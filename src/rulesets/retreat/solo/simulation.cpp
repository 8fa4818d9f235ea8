// Whole Retreats, or one fight, played by a policy through the same functions as the typed verbs.

#include <algorithm>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/events.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/solo/player.hpp"
#include "rulesets/retreat/solo/tactics.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

using Policy = TacticsTables::Policy;
using Commands = std::vector<std::string>;

constexpr Tag fight_word = {"fight", "only the open fight; the default when there is one", "span"};
constexpr Tag campaign_word = {"campaign", "the rest of the Retreat, even from within a fight", "span"};

/// With house rules a game might never end.
constexpr int most_turns = 10'000;

/// Makes the choices of a whole Retreat.
class Player {
 public:
  Player(const Scene& scene, const Policy& policy, Commands* commands)
      : scene_(scene), game_(scene.game), policy_(policy), commands_(commands) {}

  Ending play() {
    const int last_turn = game_.turn + most_turns;
    Ending ending = game_.ending();
    if (game_.own_deck && ending == Ending::playing) {
      type("set deck=referee");
      game_.own_deck = false;
    }
    for (; ending == Ending::playing && game_.turn < last_turn; ending = game_.ending()) {
      act();
    }
    return ending;
  }

 private:
  void type(std::string_view verb, std::string_view word = {}) {
    if (commands_ != nullptr) {
      commands_->push_back(std::string(verb).append(word));
    }
  }

  void act() {
    if (game_.fight) {
      type(policy_.fights ? "auto" : "end");
      if (policy_.fights) {
        play_fight(scene_);
      }
      end_fight(scene_);
      scattered_ = policy_.regroups;
    } else if (!game_.pending.empty()) {
      choose(game_.pending.front().ask);
    } else if (scattered_) {
      type("regroup");
      regroup(scene_);
      scattered_ = false;
    } else if (policy_.carts && !game_.carting && room_in_carts(game_) > 0) {
      type("load wounded");
      game_.carting = true;
    } else {
      type("march");
      Marched marched;
      march_turn(scene_, {}, std::nullopt, marched);
    }
  }

  void choose(Ask ask) {
    if (ask == Ask::card) {
      type("event");
      play_card(scene_, draw_card(game_, std::nullopt, scene_.dice));
      return;
    }
    const bool yes = policy_.agrees[ask] && can_agree(game_, ask);
    type("choose ", answers_to(ask)[yes ? 0 : 1]);
    answer(scene_, yes);
  }

  const Scene& scene_;
  Campaign& game_;
  const Policy& policy_;
  Commands* commands_;
  /// A fight has left units to regroup.
  bool scattered_ = false;
};

Run play_retreat(const Scene& scene, const Policy& policy, Commands* commands) {
  static constexpr auto endings = named("unfinished after 10,000 turns", "lost: morale broke", "lost: no fit man left",
                                        "won: marched the distance", "won: outlasted the deck");
  const Campaign& game = scene.game;
  const Ending ending = Player(scene, policy, commands).play();
  return {
      is_won(ending),
      std::string(endings[static_cast<std::size_t>(ending)]),
      {game.turn, game.inches, game.morale, men_lost(game), fit_men(game), game.fights, Deck::full - game.deck.size()}};
}

Run play_one_fight(const Scene& scene, Commands* commands) {
  const Campaign& game = scene.game;
  const int prisoners = game.prisoners;
  const int lost = men_lost(game);
  if (commands != nullptr) {
    commands->emplace_back("auto");
  }
  play_fight(scene);
  const int turns = game.fight->turn;
  const Strength french = strength_of(game, true);
  const Strength russians = strength_of(game, false);
  const bool won = is_won(game);
  end_fight(scene);
  const std::string_view victory =
      game.prisoners > prisoners ? "won: the Russians surrendered" : "won: the Russians fell or ran";
  const std::string_view failure =
      french.steady_units == 0 ? "lost: the French fell or ran" : "drawn: both sides drew off";
  return {won,
          std::string(won ? victory : failure),
          {turns, game.morale, men_lost(game) - lost, french.down, russians.down}};
}

Scene scene_of(Game& game, Dice& dice) { return {static_cast<Campaign&>(game), dice}; }

}  // namespace

void simulation_words(const Rulebook& book, Vocabulary& words) {
  const std::vector<Policy>& policies = book.get<TacticsTables>().policies;
  for (const Policy& policy : policies) {
    words.add(Tag{policy.name, policy.about, "policy"}, &policy == policies.data() ? "default" : "");
  }
  words.add(fight_word).add(campaign_word);
}

Simulation simulation(const Game& start, Arguments& args) {
  const auto& game = static_cast<const Campaign&>(start);
  if (game.over()) {
    forbid("{} There is nothing left to simulate.", tell_ending(game));
  }
  const bool fighting = game.fight || game.opening;
  if (args.own.has(fight_word) && !fighting) {
    forbid("No fight is open. Leave out \"fight\", or give a roster that has a [fight].");
  }
  if (!args.own.has(campaign_word) && fighting) {
    return {"one fight",
            "the French",
            {"turns", "morale", "losses", "french_down", "russians_down"},
            [](Game& copy, Dice& dice, Commands* commands) { return play_one_fight(scene_of(copy, dice), commands); }};
  }
  const std::vector<Policy>& policies = game.tables<TacticsTables>().policies;
  const auto typed = std::ranges::find_if(policies, [&](const Policy& each) { return args.own.has({each.name, ""}); });
  const Policy& policy = typed == policies.end() ? policies.front() : *typed;
  return {formatted("{}, {}", game.turn == 0 ? "whole Retreats" : "the rest of the Retreat", policy.name),
          "the French",
          {"turns", "inches", "morale", "losses", "fit", "fights", "cards"},
          [&policy](Game& copy, Dice& dice, Commands* commands) {
            return play_retreat(scene_of(copy, dice), policy, commands);
          }};
}

}  // namespace volley::retreat
