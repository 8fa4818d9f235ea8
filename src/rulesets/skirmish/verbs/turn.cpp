// The verbs of a saved game that throw no dice: one-turn actions, an officer's death, withdrawal and the next turn.

#include "rulesets/skirmish/verbs/verbs.hpp"

namespace volley::skirmish {
namespace {

constexpr Tag nobody = {"nobody", "no man saw it"};

void party_words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the men or squads"); }

Action ask_action(Skirmish& game, Arguments& args, Drill action) {
  check_phase(game, args, Phase::actions);
  const Party party =
      read_party(game, args, args.own, "the men or the squad", [&](int id) { return cannot_act(game, id, action); });
  return bookkeeping(formatted("{}, {}", name_of(action), party.names), [&game, party, action](Dice& dice) {
    party.note_excused(dice);
    Story story;
    for (const int id : party.men) {
      record_action(game, id, action);
      tell_action(game.men[id], action, story);
    }
    return Narrative().routine("{}", story.text());
  });
}

template <Drill Taken>
Action play_action(Game& game, Arguments& args) {
  return ask_action(static_cast<Skirmish&>(game), args, Taken);
}

template <Drill Taken>
constexpr Verb action_verb(std::string_view about, std::string_view examples) {
  return {
      .name = name_of(Taken), .about = about, .examples = examples, .words = party_words, .play = play_action<Taken>};
}

Action play_witness(Skirmish& game, Arguments& args) {
  check_on(game, args);
  if (game.fallen.empty()) {
    args.forbid_unless_forced("No officer's death is waiting for witnesses.");
  }
  Party party;
  if (!args.own.has(nobody)) {
    party = read_party(game, args, args.own, "the men who saw it, or type \"witness nobody\"",
                       [&](int id) { return absent(game, id); });
  } else if (!args.own.units().empty()) {
    refuse("\"nobody\" and a name cannot both hold. Give one of them.");
  }
  const std::string officer = game.fallen.empty() ? "an officer" : game.men[game.fallen.front()].name;
  return bookkeeping("the death of " + officer, [&game, party](Dice& dice) {
    dice.ruling("leaders");
    const Inches inches = game.book().get<MoraleTables>().fall_back;
    Story story;
    witness(game, party.men);
    for (const int id : party.men) {
      story.add(game.men[id].name, formatted("falls back {}\" and cowers next turn", inches),
                formatted("fall back {}\" and cower next turn", inches));
    }
    Narrative told(party.men.empty() ? "Nobody saw it." : story.text());
    tell_awaited(witnesses_awaited(game), told);
    return told;
  });
}

Action play_withdraw(Skirmish& game, Arguments& args) {
  check_on(game, args);
  const std::vector<int> squads = read_squads(game, args.own);
  if (squads.empty()) {
    refuse("Name the squad that withdraws. \"status\" lists the names.");
  }
  for (const int squad : squads) {
    if (game.squads[squad].withdrawn) {
      args.forbid_unless_forced("The men of {} have left already.", game.squads[squad].name);
    }
  }
  return bookkeeping("withdrawal", [&game, squads](Dice& dice) {
    dice.ruling("victory");
    for (const int squad : squads) {
      withdraw(game, squad);
    }
    return Narrative().decisive("{}", tell_withdrawal(game, squads));
  });
}

Narrative tell_new_turn(const Skirmish& game) {
  Story story;
  for (int id = 0; id < game.size(); ++id) {
    const Man& man = game.men[id];
    if (!game.on_table(id)) {
      continue;
    }
    if (man.lost == Lost::cowering) {
      story.add(man.name, "cowers", "cower");
    } else if (man.lost == Lost::wound) {
      story.add(man.name, "loses the turn to his wound", "lose the turn to their wounds");
    } else if (man.to_load > 0 && man.to_load < reload_turns(game, man)) {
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

Action play_next(Skirmish& game, Arguments& args) {
  check_on(game, args);
  args.forbid_unless_forced(witnesses_awaited(game));
  args.forbid_unless_forced(fights_awaited(game));
  return bookkeeping(formatted("end of turn {}", game.turn), [&game](Dice& dice) {
    end_turn(game, dice);
    return tell_new_turn(game);
  });
}

}  // namespace

constexpr Verb reload_verb = action_verb<Drill::reload>("a turn of reloading", "reload b3\nreload british");
constexpr Verb fix_verb = action_verb<Drill::fix>("a turn to fix bayonets", "fix f3\nfix french");
constexpr Verb unfix_verb = action_verb<Drill::unfix>("a turn to unfix bayonets", "unfix f3");
constexpr Verb draw_verb = action_verb<Drill::draw>("a turn to drop the weapon and draw a sword", "draw f2");
constexpr Verb sheathe_verb =
    action_verb<Drill::sheathe>("a turn to sheathe the sword and pick up the weapon", "sheathe f2");

constexpr Verb witness_verb = {
    .name = "witness",
    .about = "name those who saw an officer die: they fall back and cower",
    .examples = "witness f2 f3\nwitness french\nwitness nobody",
    .words = [](const Rulebook& book, Vocabulary& words) { party_words(book, words.add(nobody)); },
    .play = on<Skirmish, play_witness>};

constexpr Verb withdraw_verb = {.name = "withdraw",
                                .about = "a squad leaves the table",
                                .examples = "withdraw french",
                                .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the squads"); },
                                .play = on<Skirmish, play_withdraw>};

constexpr Verb next_verb = {.name = "next",
                            .about = "end the turn: the idle rest, and the next turn begins",
                            .examples = "next",
                            .play = on<Skirmish, play_next>};

}  // namespace volley::skirmish
