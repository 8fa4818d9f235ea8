#include "rulesets/retreat/game/telling.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/game/report.hpp"
#include "rulesets/retreat/rules/orders.hpp"

namespace volley::retreat {
namespace {

/// What has been told once is afterwards only a reminder, which the log can do without.
void add_awaited(Narrative& story, bool news, const std::string& awaited, const std::string& hint) {
  if (news) {
    story.routine("{}", awaited).hint("{}", hint);
  } else {
    story.hint("{} {}", awaited, hint);
  }
}

std::string tell_halt(const Campaign& game, const Halt& halt) {
  const std::string turns = counted(halt.errand.turns, "turn");
  switch (halt.reason) {
    case Halt::Reason::waiting:
      return formatted("waiting for the {}, {}\" away", capitalised(name_of(halt.errand.joiners)), halt.errand.inches);
    case Halt::Reason::wheel:
      return "mending the wheel";
    case Halt::Reason::orders:
      return "by order, until the marching dice show " + game.tables<OrderTables>().hold_until.text();
    case Halt::Reason::wrong_road:
      return turns + " back to the fork";
    case Halt::Reason::search:
      return turns + " of searching";
    case Halt::Reason::cart:
      return turns + " to mend the cart";
    case Halt::Reason::work:
      break;
  }
  return formatted("{} of work, for {:+} morale", turns, halt.errand.morale);
}

}  // namespace

std::string tell_ending(const Campaign& game) {
  switch (game.ending()) {
    case Ending::no_morale:
      return "The Retreat is lost: the rear guard's morale has broken.";
    case Ending::no_men:
      return "The Retreat is lost: not one fit man is left.";
    case Ending::distance:
      return formatted("The Retreat is won: the rear guard has marched its {}\".", game.tables<MarchTables>().goal);
    case Ending::deck:
      return "The Retreat is won: the rear guard has outlasted the deck.";
    case Ending::playing:
      break;
  }
  return "";
}

std::string tell_halts(const Campaign& game) {
  std::vector<std::string> halts;
  bool working = false;
  for (const Halt& halt : game.halts) {
    std::string_view when = halt.is_work() && std::exchange(working, true) ? "Then" : "Meanwhile";
    if (halts.empty()) {
      when = is_halted(game) ? "Halted" : "On the march";
    }
    halts.push_back(formatted("{}: {}.", when, tell_halt(game, halt)));
  }
  return join(halts, " ");
}

std::string halt_hint(const Campaign& game) {
  const std::optional<UnitId> gun = gun_of(game);
  if (!gun || std::ranges::count(game.halts, Halt::Reason::wheel, &Halt::reason) == 0) {
    return "";
  }
  return formatted("\"abandon {}\" gives up on the wheel.", game.units[*gun].typed());
}

std::string how_to_answer(const Campaign& game) {
  std::vector<std::string> answers = open_answers(game);
  if (game.asks(Ask::card)) {
    return formatted("Name it, as in \"choose {}\".", answers.empty() ? "QS" : answers.front());
  }
  for (std::string& answer : answers) {
    answer = formatted("\"choose {}\"", answer);
  }
  return formatted("Type {}.{}", listed(answers, "or"),
                   game.asks(Ask::detach) ? " Add the units that the fit men come from, or the last go." : "");
}

std::string question_and_answers(const Campaign& game) { return question_of(game) + ' ' + how_to_answer(game); }

Teller::Teller(Campaign& game)
    : game_(&game),
      was_over_(game.over()),
      was_fighting_(game.fight.has_value()),
      was_decided_(was_fighting_ && is_decided(game)),
      questions_(game.pending.size()),
      question_(was_fighting_ ? "" : question_of(game)) {}

Narrative Teller::finish(const Dice& dice) {
  const Campaign& game = *game_;
  if (!dice.recording()) {
    return std::move(story_);
  }
  if (game.over()) {
    if (!was_over_) {
      story_.headline(Weight::final, "{}", ending_headline(game.ending()));
    }
    return std::move(story_);
  }
  story_.line();
  if (game.fight && is_decided(game)) {
    const std::string beaten = is_won(game) ? "No Russian unit stands." : "No French unit stands.";
    add_awaited(story_, !was_decided_, beaten, "\"end\" closes the fight.");
  } else if (game.fight && !was_fighting_ && game.fights == 1) {
    story_.hint("Play it with fire, load, move, melee, next and end, or type \"auto\".");
    if (!game.handover) {
      story_.hint("\"solo russians\" has the referee play the enemy.");
    }
  } else if (!game.pending.empty() && (!game.fight || story_.empty())) {
    const bool news = question_of(game) != question_ || game.pending.size() != questions_;
    add_awaited(story_, news, question_of(game), how_to_answer(game));
  } else if (!game.fight && !game.halts.empty()) {
    story_.routine("{}", tell_halts(game)).hint("{}", halt_hint(game));
  }
  return std::move(story_);
}

Narrative play_scene(Campaign& game, Dice& dice, FunctionRef<void(const Scene&)> act) {
  Teller teller(game);
  act(teller.scene(dice));
  return teller.finish(dice);
}

Action scene_action(Campaign& game, std::string heading, std::function<void(const Scene&)> act) {
  return bookkeeping(std::move(heading),
                     [&game, act = std::move(act)](Dice& dice) { return play_scene(game, dice, act); });
}

Action road_action(Campaign& game, std::string heading, std::function<void(const Scene&)> act) {
  const auto play = [&game, act = std::move(act)](Dice& dice, Narrative& told) {
    const int before = game.morale;
    told = play_scene(game, dice, act);
    return game.morale - before;
  };
  Action action =
      with_result(std::move(heading), play, [](int change, Record& record) { record.add("morale", change); });
  action.stakes = {{"morale", "of a change to morale"}};
  return action;
}

Action fight_action(Campaign& game, std::string heading, std::function<void(const Scene&)> act) {
  const auto play = [&game, act = std::move(act)](Dice& dice, Narrative& told) {
    const Standing before = standing_of(game);
    told = play_scene(game, dice, act);
    return standing_of(game).since(before);
  };
  Action action =
      with_result(std::move(heading), play, [](const Standing& change, Record& record) { change.list(record); });
  action.stakes = fight_stakes();
  return action;
}

std::vector<Stake> fight_stakes() {
  return {{"won", "that the French hold the field"}, {"french_down", "of a Frenchman killed or wounded"}};
}

}  // namespace volley::retreat
