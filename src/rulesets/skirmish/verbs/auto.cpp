// The words and results of `auto` and of the simulation.

#include <algorithm>

#include "rulesets/skirmish/solo/player.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"

namespace volley::skirmish {
namespace {

constexpr Tag enemy = {"enemy", "play only the second side, for this turn"};

/// The words before `vs` are for the side `own`.
Plan read_plan(const Skirmish& game, Arguments& args, int own) {
  const Rulebook& book = game.book();
  Plan plan = {.apart = args.own.range().value_or(game.apart.value_or(book.get<TacticsTables>().apart))};
  for (const Squad& squad : game.squads) {
    Words& words = squad.side == own ? args.own : args.other;
    Plan::ForSquad& its = plan.squads.emplace_back();
    its.tactics = words.choice<Tactic>().value_or(squad.tactics);
    for (const Cover cover : all_of<Cover>) {
      its.cover[cover] = words.tags(book.get<FireTables>().target, tags_of(cover));
    }
  }
  return plan;
}

/// The cover that all of a squad's men on the table have.
Cover common_cover(const Skirmish& game, int squad) {
  std::optional<Cover> least;
  for (const int man : game.men_of(game.size() + squad)) {
    if (game.on_table(man)) {
      least = std::min(least.value_or(Cover::hard), game.cover_of(man));
    }
  }
  return least.value_or(Cover::none);
}

/// `french (advance) against british (hold, soft-cover), 24" apart`.
std::string describe(const Skirmish& game, const Plan& plan) {
  std::array<std::vector<std::string>, 2> sides;
  for (std::size_t squad = 0; squad < plan.squads.size(); ++squad) {
    const Plan::ForSquad& its = plan.squads[squad];
    std::string how(its.played ? name_of(its.tactics) : "");
    const Tags<TargetTag>& tags = its.cover[common_cover(game, static_cast<int>(squad))];
    for (const TargetTag cover : all_of<TargetTag>) {
      if (tags.has(cover)) {
        how.append(how.empty() ? "" : ", ").append(name_of(cover));
      }
    }
    sides[game.squads[squad].side].push_back(game.squads[squad].name + (how.empty() ? "" : " (" + how + ')'));
  }
  return formatted("{} against {}, {}\" apart", listed(sides[0]), listed(sides[1]), plan.apart);
}

struct Outcome {
  std::optional<std::string> winner{};
  int turns = 0;
  int losses = 0;
  int enemy_losses = 0;
  Narrative account{};
};

void outcome_fields(const Outcome& outcome, Record& record) {
  record.add("winner", outcome.winner);
  record.add("turns", outcome.turns);
  record.add("losses", outcome.losses);
  record.add("enemy_losses", outcome.enemy_losses);
}

Action ask_whole_fight(Skirmish& game, const Plan& plan) {
  check_size(game, game.book().get<TacticsTables>().turns);
  const auto act = [&game, plan](Dice& dice) {
    const int first_turn = game.turn;
    Account account(game);
    const bool decided = play_out(game, plan, dice, dice.recording() ? &account : nullptr);
    Outcome outcome = {.winner = game.winner() ? std::optional(game.sides[*game.winner()]) : std::nullopt,
                       .turns = game.turn - first_turn + 1,
                       .losses = game.dead(0),
                       .enemy_losses = game.dead(1)};
    outcome.account.decisive("{} {}. Dead: {} {}, {} {}.", decided ? "Fought out in" : "Undecided after",
                             counted(outcome.turns, "turn"), game.sides[0], outcome.losses, game.sides[1],
                             outcome.enemy_losses);
    outcome.account.add(account.narrative());
    return outcome;
  };
  return action(describe(game, plan), act, outcome_fields, [](const Outcome& outcome) { return outcome.account; });
}

Action ask_one_turn(Skirmish& game, Arguments& args, const std::vector<int>& squads) {
  const int side = game.squads[squads[0]].side;
  if (!args.own.range()) {
    refuse("Add the inches between them and your nearest men, such as: auto enemy 12");
  }
  if (game.phase == Phase::melee) {
    args.forbid_unless_forced({"This turn has gone on to hand to hand, so it is too late for them to shoot or move.",
                               std::string(wait_for_next_turn)});
  }
  args.forbid_unless_forced(witnesses_awaited(game));
  check_size(game, 1);
  Plan plan = read_plan(game, args, side);
  for (Plan::ForSquad& squad : plan.squads) {
    squad.played = false;
  }
  for (const int squad : squads) {
    if (game.squads[squad].side != side) {
      refuse("Name squads of one side. With no name, \"auto\" plays both sides to the end.");
    }
    plan.squads[squad].played = true;
  }
  for (const std::string_view tactic : names_of<Tactic>) {
    args.other.idle(tactic);
  }
  return bookkeeping(describe(game, plan), [&game, plan](Dice& dice) {
    Instructions instructions(game);
    play_squads(game, plan, dice, instructions);
    Narrative told = instructions.narrative();
    if (told.empty()) {
      told.routine("They do nothing more this turn.");
    }
    tell_awaited(witnesses_awaited(game), told);
    tell_awaited(fights_awaited(game), told);
    return told;
  });
}

std::vector<int> read_played(const Skirmish& game, Words& words) {
  std::vector<int> squads = read_squads(game, words);
  if (words.has(enemy)) {
    if (!squads.empty()) {
      refuse("\"enemy\" and a squad's name cannot both hold. Give one of them.");
    }
    for (int squad = 0; squad < std::ssize(game.squads); ++squad) {
      if (game.squads[squad].side == 1) {
        squads.push_back(squad);
      }
    }
  }
  return squads;
}

Action play_auto(Skirmish& game, Arguments& args) {
  check_on(game, args);
  const std::vector<int> squads = read_played(game, args.own);
  Action asked = squads.empty() ? ask_whole_fight(game, read_plan(game, args, 0)) : ask_one_turn(game, args, squads);
  asked.brief = true;
  return asked;
}

void auto_words(const Rulebook& book, Vocabulary& words) {
  simulation_words(book, words.add(enemy).unit("play only these squads, for this turn"));
}

std::string_view ending_of(const Skirmish& game, bool decided) {
  const std::optional<int> winner = game.winner();
  if (!winner) {
    return decided ? "drawn: both sides withdrew" : "drawn: the turns ran out";
  }
  const bool withdrew =
      std::ranges::any_of(game.squads, [&](const Squad& squad) { return squad.side != *winner && squad.withdrawn; });
  if (*winner == 0) {
    return withdrew ? "won: the enemy withdrew" : "won: the enemy all dead";
  }
  return withdrew ? "lost: withdrew" : "lost: all dead";
}

Run play_run(Skirmish& game, const Plan& plan, Dice& dice, std::vector<std::string>* commands) {
  // This throws only for men who have no trait yet.
  game.begin(dice);
  const int first_turn = game.turn;
  std::optional<Script> script;
  if (commands != nullptr) {
    script.emplace(game, *commands);
  }
  const bool decided = play_out(game, plan, dice, script ? &*script : nullptr);
  return {game.winner() == 0, ending_of(game, decided), {game.turn - first_turn + 1, game.dead(0), game.dead(1)}};
}

}  // namespace

void simulation_words(const Rulebook& book, Vocabulary& words) {
  words.range("inches between the sides").both().choice<Tactic>("tactics").add(book.get<FireTables>().target);
}

Simulation simulation(const Game& game, Arguments& args) {
  const auto& skirmish = static_cast<const Skirmish&>(game);
  check_on(skirmish, args);
  check_size(skirmish, game.book().get<TacticsTables>().turns);
  const Plan plan = read_plan(skirmish, args, 0);
  return {describe(skirmish, plan),
          skirmish.sides[0],
          {"turns", "losses", "enemy_losses"},
          [plan](Game& fresh, Dice& dice, std::vector<std::string>* commands) {
            return play_run(static_cast<Skirmish&>(fresh), plan, dice, commands);
          }};
}

constexpr Verb auto_verb = {.name = "auto",
                            .about = "the referee plays the fight to its end, or one side for a turn",
                            .examples = "auto\nauto 18 assault vs hold soft-cover\nauto enemy 12",
                            .words = auto_words,
                            .play = on<Skirmish, play_auto>};

}  // namespace volley::skirmish
