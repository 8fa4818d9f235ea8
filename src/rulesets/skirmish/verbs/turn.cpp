// The course of a turn: the initiative, an officer's death, withdrawal and the next turn.

#include "rulesets/skirmish/game/turn.hpp"

#include <algorithm>

#include "rulesets/skirmish/game/due.hpp"
#include "rulesets/skirmish/game/tale.hpp"
#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::skirmish {
namespace {

struct InitiativeVerb {
  static constexpr VerbInfo info = {.name = "initiative",
                                    .in_game = {"throw for the choice of who moves first", "initiative"}};
  /// The names of the sides.
  using Request = IdList<SideId, std::string>;
  using Result = SideId;

  static SideId rule(const Rulebook& book, const Request& sides, Dice& dice) {
    return throw_initiative(book.get<MoveTables>(), sides[first_side], sides[second_side], dice);
  }

  static void fields(const Request& sides, SideId side, Record& record) {
    record.add("side", Value(sides[side], index_of(side)));
  }

  static Preview preview(const Request& sides, const Arguments& /*args*/) {
    return {"who moves first", {{"side", "for " + sides[first_side], {Value(sides[first_side])}}}};
  }

  static Request supply(const Skirmish& game, Arguments& args) {
    // The throw does not move the turn on, so it need not wait for witnesses.
    check_phase(game, args, std::min(game.phase, Phase::movement));
    if (game.initiative) {
      args.forbid_unless_forced(
          untimely({formatted("The initiative has gone to {} this turn.", game.sides[*game.initiative])}));
    }
    return game.sides;
  }

  static void apply(Skirmish& game, const Request& sides, SideId side, Dice& dice, Narrative& told) {
    dice.ruling("turn-sequence");
    game.initiative = side;
    told.routine("The choice of who moves first goes to {}.", sides[side]);
  }
};

struct WitnessVerb {
  static constexpr VerbInfo info = {.name = "witness",
                                    .in_game = {"name those who saw an officer die: they fall back and cower",
                                                "witness f2 f3\nwitness french\nwitness nobody"}};
  static constexpr Tag nobody = {"nobody", "no man saw it"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.add(nobody).unit("the men or squads"); }

  static Action play(Skirmish& game, Arguments& args) {
    args.forbid_unless_forced(against_playing(game));
    if (game.fallen.empty()) {
      args.forbid_unless_forced("No officer's death is waiting for witnesses.");
    }
    std::vector<UnitId> men;
    if (!args.own.has(nobody)) {
      men = select_men(game, args, "the men who saw it, or type \"witness nobody\"",
                       [&](UnitId id) { return absent(game, id); });
    } else if (!args.own.names().empty()) {
      refuse("\"nobody\" and a name cannot both hold. Give one of them.");
    }
    const std::string officer = game.fallen.empty() ? "an officer" : game.units[game.fallen.front()].name;
    return bookkeeping("the death of " + officer, [&game, men](Dice& dice) {
      Narrative told;
      do_witness(game, men, dice, told);
      return told;
    });
  }
};

struct WithdrawVerb {
  static constexpr VerbInfo info = {.name = "withdraw", .in_game = {"a squad leaves the table", "withdraw french"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the squads"); }

  static Action play(Skirmish& game, Arguments& args) {
    args.forbid_unless_forced(against_playing(game));
    std::vector<GroupId> squads = squads_named(game, args.own);
    const auto went_before = [&](GroupId squad) {
      return game.groups[squad].withdrawn && !is_outright(args.own, args.directory()[squad]);
    };
    if (!std::ranges::all_of(squads, went_before)) {
      std::erase_if(squads, went_before);
    }
    if (squads.empty()) {
      refuse("Name the squad that withdraws. \"status\" lists the names.");
    }
    for (const GroupId squad : squads) {
      if (game.groups[squad].withdrawn) {
        args.forbid_unless_forced("The men of {} have left already.", game.groups[squad].name);
      }
    }
    return bookkeeping("withdrawal", [&game, squads](Dice& dice) {
      Narrative told;
      do_withdraw(game, squads, dice, told);
      return told;
    });
  }
};

Narrative tell_new_turn(const Skirmish& game) {
  Story story;
  for (const UnitId id : game.units_where([&](UnitId man) { return game.on_table(man); })) {
    const Man& man = game.units[id];
    if (man.lost == Lost::cowering) {
      story.add(man.name, "cowers", "cower");
    } else if (man.lost == Lost::wound) {
      story.add(man.name, "loses the turn to his wound", "lose the turn to their wounds");
    } else if (man.to_load > 0 && man.to_load < game.reload_turns(man)) {
      story.add(man.name, "must go on reloading or start again");
    } else if (man.to_load > 0) {
      story.add(man.name, "is unloaded", "are unloaded");
    }
  }
  Narrative told;
  told.routine("Turn {}: shooting first.", game.turn).routine("{}", story.text());
  tell_awaited(fights_awaited(game), told);
  return told;
}

struct NextVerb {
  static constexpr VerbInfo info = {.name = "next",
                                    .in_game = {"end the turn: the idle rest, and the next turn begins", "next"}};

  static Action play(Skirmish& game, Arguments& args) {
    args.forbid_unless_forced(against_playing(game));
    // Asked as a question, since "witness nobody" is only one of its answers.
    args.forbid_unless_forced(witnesses_awaited(game));
    args.forbid_unless_forced(what_is_awaited(game.due({})));
    return bookkeeping(formatted("end of turn {}", game.turn), [&game](Dice& dice) {
      Narrative told;
      do_next(game, dice, told);
      return told;
    });
  }
};

}  // namespace

void do_initiative(Skirmish& game, Dice& dice, Narrative& told) {
  carry_out<InitiativeVerb>(game, game.sides, dice, told);
}

void do_witness(Skirmish& game, const std::vector<UnitId>& men, Dice& dice, Narrative& told) {
  dice.ruling("leaders");
  record_witnesses(game, men);
  if (told.is_mute()) {
    return;
  }
  const Inches inches = game.book().get<MoraleTables>().fall_back;
  Story story;
  for (const UnitId id : men) {
    story.add(game.units[id].name, formatted("falls back {}\" and cowers next turn", inches),
              formatted("fall back {}\" and cower next turn", inches));
  }
  told.routine("{}", men.empty() ? "Nobody saw it." : story.text());
  retell_witnesses(game, men, told);
  tell_awaited(witnesses_awaited(game), told);
}

void do_withdraw(Skirmish& game, const std::vector<GroupId>& squads, Dice& dice, Narrative& told) {
  dice.ruling("victory");
  record_withdrawal(game, squads);
  if (!told.is_mute()) {
    told.routine("{}", tell_withdrawal(game, squads));
    retell_withdrawal(game, squads, told);
  }
}

void do_next(Skirmish& game, Dice& dice, Narrative& told) {
  if (told.is_mute()) {
    end_turn(game, dice);
    return;
  }
  told.end_turn(game.overview().progress());
  end_turn(game, dice);
  told.add(tell_new_turn(game));
}

constexpr Verb initiative_verb = verb_of<InitiativeVerb, Skirmish>;
constexpr Verb witness_verb = verb_of<WitnessVerb, Skirmish>;
constexpr Verb withdraw_verb = verb_of<WithdrawVerb, Skirmish>;
constexpr Verb next_verb = verb_of<NextVerb, Skirmish>;

}  // namespace volley::skirmish
