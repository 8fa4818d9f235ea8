#include "volley/game/status.hpp"
#include "volley/referee/solo_verbs.hpp"
#include "volley/solo/orders_typed.hpp"

namespace volley {
namespace {

constexpr Tag off_word = {"off", "take the side back"};

std::string tell_handover(const Game& game, const Directory& names) {
  return game.handover ? formatted("The referee plays {}.", game.handover->text(names)) : "You play both sides.";
}

Action take_back(Game& game, Arguments& args) {
  if (args.own.all.size() > 1) {
    refuse("\"solo off\" takes no other word.");
  }
  if (!game.handover) {
    forbid("The referee has no side to give back.");
  }
  return bookkeeping("solo off", [&game](Dice& /*dice*/) {
    game.handover.reset();
    return Narrative().routine("You play both sides.");
  });
}

SideId side_typed(const Game& game, Arguments& args) {
  const std::string typed = args.own.rest();
  if (typed.empty() && game.handover) {
    return game.handover->side;
  }
  return fold(typed) == "enemy" ? opponent_of(players_side(game)) : args.directory().side_named(typed);
}

}  // namespace

void solo_words(const Tactician& tactician, const Rulebook& book, Vocabulary& words) {
  words.rest("SIDE", "the referee's side, or \"enemy\" for the second").add(off_word);
  order_words(tactician, book, words.range("inches between the sides, to draw them up afresh"));
}

Action play_solo(const Tactician& tactician, Game& game, Arguments& args) {
  const Directory& names = args.directory();
  if (args.own.all.empty()) {
    Narrative told(tell_handover(game, names));
    return looking("solo", game.handover ? told : told.hint("To hand one over, type \"solo\" and its name."));
  }
  if (args.own.has(off_word)) {
    return take_back(game, args);
  }
  check_two_sides(names);
  args.forbid_unless_forced({overview_of(game).ending});
  Handover handover = {side_typed(game, args)};
  const bool is_known = game.handover && game.handover->side == handover.side;
  const std::optional<Inches> range = args.own.range();
  // A range alone only corrects the distance. Other words take the place of all the side's orders.
  handover.orders = read_orders(args.own);
  if (is_known && range && handover.orders.text().empty()) {
    handover.orders = game.handover->orders;
  }
  return bookkeeping("solo, " + names.sides[handover.side], [&tactician, &game, handover, range](Dice& dice) {
    game.handover = handover;
    Minutes minutes(dice, Minutes::Detail::each_command);
    minutes.aside().routine("{}", tell_handover(game, game.directory()));
    const Briefing briefing = briefing_of(handover);
    tactician.staff({game, dice, minutes, briefing})->take_post(range);
    return std::move(minutes).told();
  });
}

}  // namespace volley
