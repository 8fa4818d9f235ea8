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
      return formatted("The Retreat is won: the rear guard has marched its {}\".", book.get<MarchTables>().goal);
    case Ending::deck:
      return "The Retreat is won: the rear guard has outlasted the deck.";
    case Ending::playing:
      break;
  }
  return "";
}

bool is_decided(const Campaign& game) {
  return strength_of(game, true).steady_units == 0 || strength_of(game, false).steady_units == 0;
}

/// A fact that has been told once is afterwards only a reminder, which a report can do without.
void add_awaited(Narrative& story, bool news, Narrative::Kind kind, const std::string& fact, const std::string& hint) {
  if (news) {
    story.add(kind, Narrative::Audience::all, fact).hint("{}", hint);
  } else {
    story.hint("{} {}", fact, hint);
  }
}

}  // namespace

Narrative Retreat::begin(Dice& dice) {
  const int woods = dice.roll("wood line", book().get<MarchTables>().wood_line);
  dice.reads("{}\"", woods);
  return tell(dice, [&](const Scene& scene) {
    scene.fact("The rear guard sets out: {} fit and {} wounded, morale {}. The woods are {}\" to the left of the road.",
               fit_men(game), game.wounded, game.morale, woods);
    if (opening) {
      open_fight(scene, *std::exchange(opening, std::nullopt));
    } else {
      scene.hint("\"march\" plays a turn{}.",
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
    return {both.begin() + (can_agree(game, game.pending.front().ask) ? 0 : 1), both.end()};
  }
  for (const Card card : game.deck.cards()) {
    all.push_back(card.code());
  }
  return all;
}

std::string Retreat::question() const {
  return game.pending.empty() ? "" : question_of(book(), game, game.pending.front());
}

std::string Retreat::how_to_answer() const {
  const Ask ask = game.pending.front().ask;
  std::vector<std::string> words = answers();
  if (ask == Ask::card) {
    return formatted("Name it, as in \"choose {}\".", words.empty() ? "QS" : words.front());
  }
  for (std::string& word : words) {
    word = formatted("\"choose {}\"", word);
  }
  const std::string_view more = ask == Ask::detach ? " Add the units that the fit men come from, or the last go." : "";
  return formatted("Type {}.{}", listed(words, "or"), more);
}

std::string Retreat::asking() const { return question() + ' ' + how_to_answer(); }

Overview Retreat::overview() const {
  const Ending ending = ending_of(book(), game);
  const std::string now = ending != Ending::playing ? (is_won(ending) ? ", won" : ", lost")
                          : game.fight              ? formatted(", fight {}", game.fight->turn)
                          : !game.pending.empty()   ? ", choose"
                          : is_halted(game)         ? ", halted"
                                                    : "";
  return {.turn = game.turn,
          .brief = formatted("turn {}, morale {}{}", game.turn, game.morale, now),
          .answers = answers(),
          .ending = tell_ending(book(), game),
          .along = {"inches", static_cast<double>(game.inches)},
          .lines = {{"morale", static_cast<double>(game.morale)}}};
}

Narrative Retreat::tell(Dice& dice, FunctionRef<void(const Scene&)> act) {
  Narrative story;
  const bool fighting = game.fight.has_value();
  const bool was_decided = fighting && is_decided(game);
  const std::size_t halts = game.halts.size();
  const std::size_t questions = game.pending.size();
  const std::string asked = dice.recording() && !fighting ? question() : "";
  act({book(), game, dice, &story});
  if (!dice.recording() || ending_of(book(), game) != Ending::playing) {
    return story;
  }
  story.line();
  if (game.fight && is_decided(game)) {
    const std::string beaten = is_won(game) ? "No Russian unit stands." : "No French unit stands.";
    add_awaited(story, !was_decided, Narrative::Kind::decisive, beaten, "\"end\" closes the fight.");
  } else if (game.fight && !fighting && game.fights == 1) {
    story.hint("Play it with fire, load, move, melee, next and end, or type \"auto\".");
  } else if (!game.pending.empty() && (!game.fight || story.empty())) {
    const bool news = question() != asked || game.pending.size() != questions;
    add_awaited(story, news, Narrative::Kind::fact, question(), how_to_answer());
  } else if (!game.fight && !game.halts.empty()) {
    const Narrative::Kind kind = game.halts.size() > halts ? Narrative::Kind::fact : Narrative::Kind::routine;
    story.add(kind, Narrative::Audience::all, tell_halts(book(), game)).hint("{}", halt_hint(game));
  }
  return story;
}

Action Retreat::command(std::string heading, std::function<void(const Scene&)> act) {
  return bookkeeping(std::move(heading), [this, act = std::move(act)](Dice& dice) { return tell(dice, act); });
}

void Retreat::check_playing(Arguments& args) const {
  if (ending_of(book(), game) != Ending::playing) {
    args.forbid_unless_forced({tell_ending(book(), game), "\"undo\" takes back the last command."});
  }
}

void Retreat::check_on_road(Arguments& args) const {
  check_playing(args);
  if (game.fight) {
    args.forbid_unless_forced(Objection{"A fight is open.", R"(Close it with "end", or let "auto" play it.)"});
  }
}

void Retreat::check_unasked(Arguments& args, std::optional<Ask> answered) const {
  check_on_road(args);
  if (!game.pending.empty() && game.pending.front().ask != answered) {
    args.forbid_unless_forced({"A question waits. " + question(), how_to_answer()});
  }
}

}  // namespace volley::retreat
