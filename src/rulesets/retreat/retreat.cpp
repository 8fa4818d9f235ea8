#include "rulesets/retreat/retreat.hpp"

#include <utility>

#include "rulesets/retreat/column.hpp"
#include "rulesets/retreat/events.hpp"
#include "rulesets/retreat/march.hpp"

namespace volley::retreat {
namespace {

std::string tell_ending(const Rulebook& book, const Campaign& game) {
  switch (ending_of(book, game)) {
    case Ending::no_morale:
      return "The Retreat is lost: the rear guard's morale has broken.";
    case Ending::no_men:
      return "The Retreat is lost: not one fit man is left.";
    case Ending::distance:
      return fmt::format("The Retreat is won: the rear guard has marched its {}\".", book.get<MarchTables>().goal);
    case Ending::deck:
      return "The Retreat is won: the rear guard has outlasted the deck.";
    case Ending::playing:
      break;
  }
  return "";
}

}  // namespace

Narrative Retreat::begin(Dice& dice) {
  const int woods = dice.roll("wood line", book().get<MarchTables>().wood_line);
  dice.reads("{}\"", woods);
  return tell(dice, [&](const Scene& scene) {
    scene.tell("The rear guard sets out: {} fit and {} wounded, morale {}. The woods are {}\" to the left of the road.",
               fit_men(game), game.wounded, game.morale, woods);
    if (opening) {
      open_fight(scene, *std::exchange(opening, std::nullopt));
    } else {
      scene.tell("\"march\" plays a turn{}.",
                 game.wounded > 0 && room_in_carts(game) > 0 ? ", and \"load wounded\" puts them in the carts" : "");
    }
  });
}

std::vector<UnitName> Retreat::names() const {
  std::vector<UnitName> all;
  all.reserve(game.units.size() + game.carts.size());
  for (int place = 0; place < std::ssize(game.units); ++place) {
    all.push_back({game.units[place].name, game.units[place].short_name, place});
  }
  for (int place = 0; place < std::ssize(game.carts); ++place) {
    all.push_back({game.carts[place].name, "", first_cart + place});
  }
  return all;
}

std::vector<std::string> Retreat::answers() const {
  std::vector<std::string> all;
  if (game.pending.empty()) {
    return all;
  }
  if (game.pending.front().ask != Ask::card) {
    const auto both = answers_to(game.pending.front().ask);
    return {both.begin(), both.end()};
  }
  for (const Card card : game.deck.cards()) {
    all.push_back(card.code());
  }
  return all;
}

std::string Retreat::asking() const {
  const Pending& first = game.pending.front();
  const std::string question = question_of(book(), game, first);
  const std::vector<std::string> words = answers();
  if (first.ask == Ask::card) {
    return fmt::format("{} Name it, as in \"choose {}\".", question, words.empty() ? "QS" : words.front());
  }
  return fmt::format(R"({} "choose {}" or "choose {}".)", question, words[0], words[1]);
}

Standing Retreat::standing() const {
  const Ending ending = ending_of(book(), game);
  const std::string now = ending != Ending::playing ? (is_won(ending) ? ", won" : ", lost")
                          : game.fight              ? fmt::format(", fight {}", game.fight->turn)
                          : !game.pending.empty()   ? ", choose"
                          : !game.halts.empty()     ? ", halted"
                                                    : "";
  return {.turn = game.turn,
          .brief = fmt::format("turn {}, morale {}{}", game.turn, game.morale, now),
          .answers = answers(),
          .ending = tell_ending(book(), game),
          .along = {"inches", static_cast<double>(game.inches)},
          .lines = {{"morale", static_cast<double>(game.morale)}}};
}

std::string Retreat::tell(Dice& dice, FunctionRef<void(const Scene&)> act) {
  std::string story;
  const bool fighting = game.fight.has_value();
  act({book(), game, dice, &story});
  if (!dice.recording() || ending_of(book(), game) != Ending::playing) {
    return story;
  }
  if (game.fight && (strength_of(game, true).steady_units == 0 || strength_of(game, false).steady_units == 0)) {
    story += fmt::format("\nNo {} unit stands. \"end\" closes the fight.", is_won(game) ? "Russian" : "French");
  } else if (game.fight && !fighting && game.fights == 1) {
    story += "\nPlay it with fire, load, move, melee, next and end, or type \"auto\".";
  } else if (!game.pending.empty() && (!game.fight || story.empty())) {
    story += (story.empty() ? "" : "\n") + asking();
  } else if (!game.fight && !game.halts.empty()) {
    story += (story.empty() ? "" : "\n") + tell_halts(book(), game);
  }
  return story;
}

Question Retreat::command(std::string heading, std::function<void(const Scene&)> act) {
  return bookkeeping(std::move(heading), [this, act = std::move(act)](Dice& dice) { return tell(dice, act); });
}

void Retreat::check_playing(Said& said) const {
  if (ending_of(book(), game) != Ending::playing) {
    said.object("{} \"undo\" takes back the last command.", tell_ending(book(), game));
  }
}

void Retreat::check_on_road(Said& said) const {
  check_playing(said);
  if (game.fight) {
    said.object(R"(A fight is open. Close it with "end", or let "auto" play it.)");
  }
}

void Retreat::check_unasked(Said& said, std::optional<Ask> answered) const {
  check_on_road(said);
  if (!game.pending.empty() && game.pending.front().ask != answered) {
    said.object("A question waits. {}", asking());
  }
}

}  // namespace volley::retreat
