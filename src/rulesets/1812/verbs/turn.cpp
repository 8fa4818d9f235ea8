// Moving the turn on.

#include "rulesets/1812/game/turn.hpp"

#include "rulesets/1812/game/due.hpp"
#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"

namespace volley::war1812 {
namespace {

/// How far `next` may skip.
enum class Skip { fire, melee, turn };
constexpr auto names(Skip /*unused*/) { return named("fire", "melee", "turn"); }
constexpr EnumMap<Skip, Phase> phase_skipped_to = {{Phase::first_fires, Phase::melee, Phase::first_moves}};

struct NextVerb {
  static constexpr VerbInfo info = {
      .name = "next",
      .in_game = {"go on to the next step of the turn, making its throws", "next\nnext melee\nnext turn"}};
  struct Progress {
    int turn = 0;
    Phase phase = Phase::setup;
    std::optional<std::string> army{};
    std::optional<int> actions{};
  };

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.choice<Skip>("skip ahead to this"); }

  static void fields(const Progress& now, Record& record) {
    record.add("turn", now.turn);
    record.add("phase", now.phase);
    record.add("army", now.army);
    record.add("actions", now.actions);
  }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const std::optional<Skip> skip = args.own.choice<Skip>();
    std::optional<Phase> skip_to = skip ? std::optional(phase_skipped_to[*skip]) : std::nullopt;
    if (skip && skip != Skip::turn && *skip_to <= battle.phase) {
      args.forbid_unless_forced(
          {formatted("This turn has already reached its {}.", name_of(*skip)), R"(Type "next" or "next turn".)"});
    }
    if (battle.handover && skip_to && skip_to != phase_after(battle.phase) && !args.force) {
      args.remark("This goes on only one step, so that the referee misses none of its own.");
      skip_to.reset();
    }
    if (skip_to.value_or(phase_after(battle.phase)) == Phase::first_moves) {
      args.forbid_unless_forced(untimely(against_ending_turn(battle)));
    }
    const auto act = [&battle, skip_to](Dice& dice, Narrative& told) {
      go_on(battle, skip_to, dice, told);
      Progress now = {.turn = battle.turn, .phase = battle.phase, .actions = battle.actions};
      if (battle.moving() || battle.shooting()) {
        now.army = battle.side_name(battle.acting());
      }
      return now;
    };
    return with_result(with_words("next", args), act, fields);
  }
};

struct InitiativeVerb {
  static constexpr VerbInfo info = {
      .name = "initiative",
      .alone = {"which side moves first, or shoots first", "initiative"},
      .in_game = {"begin a turn or its shooting, with the throw for who goes first", "initiative"},
      .without_units = true};
  struct Request {
    ThrowOff labels{};
    /// The phase that the throw opens, unless the umpire has forced one that is not due.
    std::optional<Phase> opens{};
  };
  using Result = SideId;

  static SideId rule(const Rulebook& book, const Request& request, Dice& dice) {
    return throw_off(book.get<ArmyTables>(), request.labels, dice);
  }

  static void fields(const Request& /*request*/, SideId winner, Record& record) {
    record.add("winner", side_value(winner));
  }

  static Preview preview(const Request& /*request*/, const Arguments& /*args*/) {
    return {"initiative", {{"winner", "that the first side wins", {side_value(first_side)}}}};
  }

  static Request read(const Rulebook& /*book*/, Arguments& /*args*/) { return {}; }

  static void tell(const Request& /*request*/, SideId winner, Narrative& told) {
    told.fact("The {} side has the initiative.", side_word(winner));
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const Phase next = phase_after(battle.phase);
    if (!opens_with_a_throw(next) || is_last_step(battle)) {
      args.forbid_unless_forced(untimely(out_of_turn(battle, "No throw for initiative is due.")));
      return {throw_off_for(battle, "initiative")};
    }
    if (battle.phase == Phase::melee) {
      args.forbid_unless_forced(untimely(against_ending_turn(battle)));
    }
    return {throw_off_for(battle, next), next};
  }

  static void apply(Battle& battle, const Request& request, SideId winner, Dice& /*dice*/, Narrative& told) {
    if (request.opens) {
      enter(battle, *request.opens, told);
    }
    battle.initiative = winner;
    tell_turn(battle, true, told);
  }
};

}  // namespace

constexpr Verb next_verb = verb_of<NextVerb, Battle>;
constexpr Verb initiative_verb = verb_of<InitiativeVerb, Battle>;

}  // namespace volley::war1812
