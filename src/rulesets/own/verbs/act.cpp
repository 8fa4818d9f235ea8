#include "rulesets/own/verbs/act.hpp"

#include <algorithm>
#include <memory>

#include "rulesets/own/rules/throws.hpp"

namespace volley::own {
namespace {

std::vector<Stake> stakes_of(const Situation& situation, const Parties& parties) {
  const Procedure& verb = *situation.verb;
  const auto of_each_side = [&](std::string_view field, const Value& first_wins, const Value& second_wins) {
    const auto phrase = [&](Side side) { return formatted("of a win for {}", parties[side]); };
    return std::vector<Stake>{{field, phrase(0), {first_wins}}, {field, phrase(1), {second_wins}}};
  };
  if (ends_in_out(situation)) {
    return of_each_side("out", out_value(verb, {false, true}), out_value(verb, {true, false}));
  }
  for (const Cell cell : verb.fields) {
    if (const CellInfo& info = verb.cells[cell]; info.name == "loser") {
      return of_each_side(info.field, field_value(info, 2), field_value(info, 1));
    }
  }
  for (const Cell cell : verb.fields) {
    const CellInfo& info = verb.cells[cell];
    if (info.sort == Sort::number && info.hangs_on_dice && is_plural(info.field)) {
      return {{info.field, formatted("of at least one {}", singular_of(spaced(fold(info.field))))}};
    }
    if (std::ranges::equal(info.options, names_of<Test>)) {
      return {{info.field,
               formatted("of a pass in {}", spaced(fold(info.field))),
               {field_value(info, static_cast<int>(Test::passes))}}};
    }
  }
  return {};
}

}  // namespace

Situation situation_of(const Definition& game, Arguments& args) {
  return {.game = &game,
          .verb = &game.verb_named(args.verb),
          .umpire = {args.own.umpire(), args.other.umpire()},
          .to_finish = args.finish};
}

std::string act_named(const Situation& situation) {
  std::string name = spaced(situation.verb->name);
  name += situation.verb->takes_range ? formatted(" at range {}", situation.range) : "";
  return situation.to_finish ? name + " to the finish" : name;
}

Action one_act(Situation situation, std::string heading, const Parties& parties,
               std::function<void(const Situation&, const Outcome&, Dice&, Narrative&)> then) {
  if (const std::string why = why_forbidden(situation); !why.empty()) {
    forbid("{}", why);
  }
  const auto asked = std::make_shared<const Situation>(std::move(situation));
  Action made = {{std::move(heading), stakes_of(*asked, parties)}};
  list_fields(*asked, {}, made.blank);
  made.chances = [asked](Dice& dice, Record& record) { list_fields(*asked, resolve(*asked, dice), record); };
  made.resolve = [asked, then = std::move(then)](Dice& dice, Verdict& verdict) {
    const Outcome outcome = resolve(*asked, dice);
    then(*asked, outcome, dice, verdict.narrative);
    list_fields(*asked, outcome, verdict.record);
  };
  return made;
}

}  // namespace volley::own
