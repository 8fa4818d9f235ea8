// Handing a game, or some of its squads, to the referee's player.

#include <algorithm>

#include "rulesets/skirmish/game/due.hpp"
#include "rulesets/skirmish/solo/player.hpp"
#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::skirmish {
namespace {

struct Outcome {
  std::optional<std::string> winner{};
  int turns = 0;
  int losses = 0;
  int enemy_losses = 0;
};

void outcome_fields(const Outcome& outcome, Record& record) {
  record.add("winner", outcome.winner);
  record.add("turns", outcome.turns);
  record.add("losses", outcome.losses);
  record.add("enemy_losses", outcome.enemy_losses);
}

Action whole_fight(Skirmish& game, Arguments& args) {
  const Plan plan = read_plan(game, args, first_side);
  check_size(game, game.book().get<TacticsTables>().turns);
  const auto act = [&game, plan, kept = !args.odds](Dice& dice, Narrative& told) {
    ShortAccount account(game, kept);
    const Played played = play_out(game, plan, dice, account);
    told.routine("{} {}. Dead: {} {}, {} {}.", played.decided ? "Fought out in" : "Undecided after",
                 counted(played.turns, "turn"), game.sides[first_side], game.dead(first_side), game.sides[second_side],
                 game.dead(second_side));
    told.add(account.narrative()).add(account.tale());
    return Outcome{game.overview().winner, played.turns, game.dead(first_side), game.dead(second_side)};
  };
  return with_result(describe(game, plan), act, outcome_fields);
}

Action one_turn(Skirmish& game, Arguments& args, const std::vector<GroupId>& squads) {
  const SideId side = game.groups[squads[0]].side;
  if (!args.own.range()) {
    refuse("Add the inches between them and your nearest men, such as: auto enemy 12");
  }
  if (game.phase == Phase::melee) {
    args.forbid_unless_forced(
        {"This turn has gone on to hand to hand, so it is too late for them to shoot or move.", wait_for_next_turn});
  }
  args.forbid_unless_forced(witnesses_awaited(game));
  check_size(game, 1);
  if (std::ranges::any_of(squads, [&](GroupId squad) { return game.groups[squad].side != side; })) {
    refuse("Name squads of one side. With no name, \"auto\" plays both sides to the end.");
  }
  Plan plan = read_plan(game, args, side);
  for (const GroupId squad : game.groups.ids()) {
    plan.squads[squad].played = std::ranges::count(squads, squad) > 0;
  }
  for (const std::string_view tactic : names_of<Tactic>) {
    args.other.idle(tactic);
  }
  return bookkeeping(describe(game, plan), [&game, plan, kept = !args.odds](Dice& dice) {
    Instructions instructions(game, kept);
    play_squads(game, plan, dice, instructions);
    Narrative told = instructions.narrative();
    if (told.empty()) {
      told.routine("They do nothing more this turn.");
    }
    tell_awaited(witnesses_awaited(game), told);
    tell_awaited(fights_awaited(game), told);
    return told.add(instructions.tale());
  });
}

struct AutoVerb {
  static constexpr VerbInfo info = {.name = "auto",
                                    .in_game = {"the referee plays the fight to its end, or one side for a turn",
                                                "auto\nauto 18 assault vs hold soft-cover\nauto enemy 12"}};
  static constexpr Tag enemy = {"enemy", "play only the second side, for this turn"};

  static void words(const Rulebook& book, Vocabulary& words) {
    simulation_words(book, words.add(enemy).unit("play only these squads, for this turn"));
  }

  static Action play(Skirmish& game, Arguments& args) {
    args.forbid_unless_forced(against_playing(game));
    std::vector<GroupId> squads = squads_named(game, args.own);
    if (args.own.has(enemy)) {
      if (!squads.empty()) {
        refuse("\"enemy\" and a squad's name cannot both hold. Give one of them.");
      }
      std::ranges::copy_if(game.groups.ids(), std::back_inserter(squads),
                           [&](GroupId squad) { return game.groups[squad].side == second_side; });
    }
    Action action = squads.empty() ? whole_fight(game, args) : one_turn(game, args, squads);
    action.brief = true;
    return action;
  }
};

}  // namespace

constexpr Verb auto_verb = verb_of<AutoVerb, Skirmish>;

}  // namespace volley::skirmish
