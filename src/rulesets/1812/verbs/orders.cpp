#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/game/turn.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"

namespace volley::war1812 {
namespace {

struct OrdersVerb {
  static constexpr VerbInfo info = {
      .name = "orders",
      .alone = {"how many actions an army has this turn", "orders\norders stands=24"},
      .in_game = {"throw for the actions of the army that is to move", "orders\norders british"},
      .without_units = true};
  struct Request {
    std::string heading;
    int stands = 0;
    /// Empty for an army that is not in the game.
    std::optional<SideId> army{};
    std::string label = "actions";
  };
  using Result = int;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("the army");
    }
    words.add(word::stands, std::to_string(book.get<ArmyTables>().usual_stands));
  }

  static int rule(const Rulebook& book, const Request& request, Dice& dice) {
    return throw_actions(book.get<ArmyTables>(), request.stands, request.label, dice);
  }

  static void fields(const Request& /*request*/, int actions, Record& record) { record.add("actions", actions); }

  static Preview preview(const Request& request, const Arguments& /*args*/) { return {request.heading}; }

  static Request read(const Rulebook& book, Arguments& args) {
    const int stands = args.own.number(word::stands).value_or(book.get<ArmyTables>().usual_stands);
    return {"actions for an army of " + counted(stands, "stand"), stands};
  }

  static void tell(const Request& /*request*/, int actions, Narrative& told) {
    told.routine("{} this turn.", counted(actions, "action"));
  }

  static Request supply(const Battle& battle, Arguments& args) {
    if (is_about_another_army(args)) {
      return read(battle.book(), args);
    }
    args.forbid_unless_forced(against_playing(battle));
    const SideId army = army_named(battle, args.own).value_or(battle.acting());
    // Naming the other army in the first one's move hands the move over.
    const bool hands_over = battle.phase == Phase::first_moves && army != battle.acting() && battle.actions;
    if (!hands_over && (!battle.moving() || army != battle.acting() || battle.actions)) {
      args.forbid_unless_forced(untimely(out_of_turn(battle, "No throw for their actions is due.")));
    }
    return {actions_label(battle, army), battle.strength(army).stands, army, actions_label(battle, army)};
  }

  static void apply(Battle& battle, const Request& request, int actions, Dice& /*dice*/, Narrative& told) {
    if (!request.army) {
      tell(request, actions, told);
      return;
    }
    if (battle.phase == Phase::setup) {
      start_turn(battle, told);
    }
    battle.phase = request.army == battle.initiative ? Phase::first_moves : Phase::second_moves;
    battle.actions = actions;
    battle.reckon();
    tell_turn(battle, false, told);
  }
};

}  // namespace

constexpr Verb orders_verb = discreet_verb_of<OrdersVerb>;

}  // namespace volley::war1812
