#include <algorithm>

#include "rulesets/1812/game/telling.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

struct MoraleVerb {
  static constexpr VerbInfo info = {
      .name = "morale",
      .alone = {"whether an army has broken", "morale lost=3 captured=1\nmorale stands=16 lost=5"},
      .in_game = {"how near an army is to breaking", "morale\nmorale british"},
      .without_units = true};
  static constexpr Number lost = {"lost", "stands destroyed"};
  static constexpr Number captured = {"captured", "stands that surrendered"};
  struct Request {
    std::string heading;
    Strength army;
  };
  using Result = Morale;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("the army; or else the nearer to breaking");
    }
    words.add(word::stands, std::to_string(book.get<ArmyTables>().usual_stands)).add(lost, "0").add(captured, "0");
  }

  static Morale rule(const Rulebook& book, const Request& request, Dice& dice) {
    return reckon_morale(book.get<ArmyTables>(), request.army, dice);
  }

  static void fields(const Request& /*request*/, const Morale& morale, Record& record) {
    record.add("losses", morale.losses);
    record.add("breaks_at", morale.breaks_at);
    record.add("broken", morale.broken());
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading, {{"broken", "that the army is broken"}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const Strength army = {.stands = args.own.number(word::stands).value_or(book.get<ArmyTables>().usual_stands),
                           .lost = args.own.number(lost).value_or(0),
                           .captured = args.own.number(captured).value_or(0)};
    if (army.lost + army.captured > army.stands) {
      refuse("{} lost and {} captured are more than the army's {}. Give its size with stands=N.", army.lost,
             army.captured, counted(army.stands, "stand"));
    }
    return {"morale of an army of " + counted(army.stands, "stand"), army};
  }

  static void tell(const Request& /*request*/, const Morale& morale, Narrative& told) {
    told.fact("The army {}: it has {} and breaks at {}.", morale.broken() ? "is broken" : "holds",
              counted(morale.losses, "loss", "losses"), morale.breaks_at);
  }

  static Action play(Battle& battle, Arguments& args) {
    if (is_about_another_army(args)) {
      return prepare_alone<MoraleVerb>(battle.book(), args);
    }
    const auto to_go = [&](SideId side) { return battle.morale(side).breaks_at - battle.morale(side).losses; };
    const SideId army = army_named(battle, args.own).value_or(std::ranges::min({first_side, second_side}, {}, to_go));
    const auto tell_both = [&battle, army](const Request&, const Morale&, Dice&, Narrative& told) {
      told.fact("{} {}", tell_losses(battle, army), tell_losses(battle, opponent_of(army)));
    };
    const Request request = {"morale, " + battle.side_name(army), battle.strength(army)};
    Action action = by_rule<MoraleVerb>(battle.book(), request, args, tell_both);
    // In the log, its sums would tell the players the army's size.
    action.looks = true;
    return action;
  }
};

}  // namespace

constexpr Verb morale_verb = verb_of<MoraleVerb, Battle>;

}  // namespace volley::war1812
