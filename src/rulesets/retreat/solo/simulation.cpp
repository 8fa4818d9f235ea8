// Whole Retreats, or one fight, played by a policy through the same functions as the typed verbs. The fights are
// the `Opponent`'s.

#include <algorithm>
#include <cstdint>
#include <limits>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/events.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/solo/clerk.hpp"
#include "rulesets/retreat/solo/staff.hpp"
#include "rulesets/retreat/solo/tactics.hpp"
#include "volley/core/refusal.hpp"
#include "volley/solo/opponent.hpp"
#include "volley/solo/orders_typed.hpp"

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
  Player(const Sitting& sitting, const Policy& policy)
      : sitting_(sitting), game_(static_cast<Campaign&>(sitting.game)), policy_(policy) {}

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
    sitting_.minutes.type([&] { return std::string(verb).append(word); });
  }

  void act() {
    if (game_.fight) {
      if (policy_.fights) {
        play_fight();
      } else {
        Clerk(sitting_).end();
      }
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
      march_turn(scene_, {}, std::nullopt, marched_);
    }
  }

  /// As a play-out, since nobody asks for its results.
  void play_fight() {
    Opponent opponent(tactician, sitting_);
    opponent.play_turns(opponent.staff().most_turns(), std::numeric_limits<std::int64_t>::max());
    opponent.staff().finish();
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

  Sitting sitting_;
  Campaign& game_;
  const Policy& policy_;
  Scene scene_{game_, sitting_.dice};
  /// Nobody reads it.
  Marched marched_;
  /// A fight has left units to regroup.
  bool scattered_ = false;
};

Run play_retreat(const Sitting& sitting, const Policy& policy) {
  static constexpr auto endings = named("unfinished after 10,000 turns", "lost: morale broke", "lost: no fit man left",
                                        "won: marched the distance", "won: outlasted the deck");
  const auto& game = static_cast<const Campaign&>(sitting.game);
  const Ending ending = Player(sitting, policy).play();
  return {
      is_won(ending),
      std::string(endings[static_cast<std::size_t>(ending)]),
      {game.turn, game.inches, game.morale, men_lost(game), fit_men(game), game.fights, Deck::full - game.deck.size()}};
}

Run play_one_fight(const Sitting& sitting) {
  Opponent opponent(tactician, sitting);
  const int turns = opponent.play();
  return opponent.staff().run(turns);
}

/// A house file's policy may have the name of an order, and is then only a policy.
Briefing orders_beside(const Policy& policy, const Campaign& game, Arguments& args) {
  const SideId side = players_side(game);
  Briefing briefing = read_briefing(game, args, side);
  SideOrders& own = briefing.orders[index_of(side)];
  own.stance = policy.name == name_of(own.stance) ? Stance::usual : own.stance;
  own.skill = policy.name == name_of(own.skill) ? Skill::plain : own.skill;
  return briefing;
}

/// ", French (sharp) against Russians". Empty if neither side has orders.
std::string tell_orders(const Directory& names, const Briefing& briefing) {
  const bool is_usual = briefing.of(first_side).text().empty() && briefing.of(second_side).text().empty();
  return is_usual ? "" : ", " + describe_sides(names, briefing, std::nullopt);
}

}  // namespace

void simulation_words(const Rulebook& book, Vocabulary& words) {
  const std::vector<Policy>& policies = book.get<TacticsTables>().policies;
  for (const Policy& policy : policies) {
    words.add(Tag{policy.name, policy.about, "policy"}, &policy == policies.data() ? "default" : "");
  }
  words.add(fight_word).add(campaign_word);
  order_words(tactician, book, words.both());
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
  const bool one_fight = !args.own.has(campaign_word) && fighting;
  const std::vector<Policy>& policies = game.tables<TacticsTables>().policies;
  const auto typed = std::ranges::find_if(policies, [&](const Policy& each) { return args.own.has({each.name, ""}); });
  const Policy& policy = typed == policies.end() ? policies.front() : *typed;
  const Briefing briefing = orders_beside(policy, game, args);
  const std::string orders = tell_orders(game.directory(), briefing);
  if (one_fight && typed != policies.end()) {
    args.remark(formatted(R"("{}" changes nothing in one fight. Add "campaign" to play on after it.)", policy.name));
  }
  const auto play = [&policy, briefing, one_fight](Game& copy, Dice& dice, Commands* commands) {
    Minutes minutes(dice, Minutes::Detail::none, commands);
    const Sitting sitting = {copy, dice, minutes, briefing};
    return one_fight ? play_one_fight(sitting) : play_retreat(sitting, policy);
  };
  if (one_fight) {
    return {"one fight" + orders, "the French", {tactician.measures.begin(), tactician.measures.end()}, play};
  }
  return {formatted("{}, {}{}", game.turn == 0 ? "whole Retreats" : "the rest of the Retreat", policy.name, orders),
          "the French",
          {"turns", "inches", "morale", "losses", "fit", "fights", "cards"},
          play};
}

}  // namespace volley::retreat
