// Stopping a game that its rules have not ended.

#include "volley/core/refusal.hpp"
#include "volley/game/status.hpp"
#include "volley/referee/game_verbs.hpp"

namespace volley {
namespace {

Action close_game(Game& game, std::string heading, Closing closing, std::int64_t time) {
  if (const Overview now = overview_of(game); now.outcome != GameOutcome::playing) {
    forbid("The game is over already. {}", now.ending);
  }
  return bookkeeping(std::move(heading), [&game, closing, time](Dice& /*dice*/) {
    game.closing = closing;
    game.after_closing(time);
    return Narrative().headline(Narrative::Weight::final, "{}",
                                closing.conceded ? "The game is conceded" : "The game is ended");
  });
}

struct Concede {
  static constexpr VerbInfo info = {.name = "concede", .in_game = {"a side gives up the game", "concede french"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.rest("SIDE", "who gives up"); }

  static Action play(Game& game, Arguments& args) {
    const Directory& names = args.directory();
    const std::string typed = args.own.rest();
    const SideId side = typed.empty() && game.is_solo() ? first_side : names.side_named(typed);
    if (game.is_solo() && side != first_side) {
      forbid("This is a game for one, so only its player can concede it. Type just \"concede\".");
    }
    if (names.sides.size() > 2) {
      forbid(R"(There are {} sides, so this would leave no one winner. Type "remove" and the side, or "end".)",
             names.sides.size());
    }
    return close_game(game, "concede, " + names.sides[side], {side}, args.now);
  }
};

struct Draw {
  static constexpr VerbInfo info = {.name = "end", .in_game = {"stop the game now, with no winner", "end"}};

  static Action play(Game& game, Arguments& args) { return close_game(game, "end of the game", {}, args.now); }
};

}  // namespace

constexpr Verb concede_verb = verb_of<Concede>;
constexpr Verb draw_verb = verb_of<Draw>;

}  // namespace volley
