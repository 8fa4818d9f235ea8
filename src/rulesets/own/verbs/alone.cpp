// A verb with no game, whose words describe the troops.

#include "rulesets/own/tables.hpp"
#include "rulesets/own/verbs/act.hpp"
#include "rulesets/own/verbs/verbs.hpp"
#include "rulesets/own/verbs/words.hpp"

namespace volley::own {
namespace {

void tell_alone(const Situation& situation, const Outcome& outcome, const Dice& dice, Narrative& told) {
  if (!dice.recording()) {
    return;
  }
  const Procedure& verb = *situation.verb;
  const Parties parties = parties_of(verb);
  told.fact("{}", results_told(situation, outcome, parties));
  for (Side side = 0; side < verb.sides.size(); ++side) {
    if (outcome.changes[side].empty()) {
      continue;
    }
    Troops after = situation.troops[side];
    carry_over(verb, outcome, side, after);
    told.fact("{}", changes_told(*situation.game, parties[side], situation.troops[side], after));
    if (outcome.is_out[side]) {
      told.decisive("{} {} out.", capitalised(parties[side]), is_plural(verb.sides[side]) ? "are" : "is");
    }
  }
  if (told.empty()) {
    told.fact("Nothing changes.");
  }
}

}  // namespace

Action act_alone(const Rulebook& book, Arguments& args, const Game* /*open_game*/) {
  const Definition& game = definition_of(book);
  Situation situation = situation_of(game, args);
  const Procedure& verb = *situation.verb;
  const Parties parties = parties_of(verb);
  for (Side side = 0; side < verb.sides.size(); ++side) {
    situation.troops[side] =
        read_troops(game, verb.parts[side].reads, parties[side], side == 0 ? args.own : args.other, args);
  }
  situation.range = verb.takes_range ? args.own.required_range(Ruler::unmarked) : 0;
  std::string heading = with_words(act_named(situation), args);
  return one_act(std::move(situation), std::move(heading), parties, tell_alone);
}

}  // namespace volley::own
