// Setting a fight up for the referee's player, and measuring how it ends.

#include <algorithm>

#include "rulesets/skirmish/game/objections.hpp"
#include "rulesets/skirmish/rules/limits.hpp"
#include "rulesets/skirmish/solo/player.hpp"

namespace volley::skirmish {
namespace {

/// "british (hold, soft-cover)", with the cover that all its men on the table have.
std::string describe_squad(const Skirmish& game, GroupId squad, const Plan::ForSquad& plan) {
  std::optional<Cover> least;
  for (const UnitId man : game.men_left(squad)) {
    least = std::min(least.value_or(Cover::hard), game.cover_of(man));
  }
  std::vector<std::string_view> how;
  if (plan.played) {
    how.push_back(name_of(plan.tactics));
  }
  for (const TargetTag tag : all_of<TargetTag>) {
    if (plan.cover[least.value_or(Cover::none)].has(tag)) {
      how.push_back(name_of(tag));
    }
  }
  return game.groups[squad].name + (how.empty() ? "" : formatted(" ({})", join(how)));
}

std::string ending_of(const Skirmish& game, bool decided) {
  const std::optional<SideId> winner = game.winner();
  if (!winner) {
    return decided ? "drawn: both sides withdrew" : "drawn: the turns ran out";
  }
  const bool withdrew =
      std::ranges::any_of(game.groups, [&](const Squad& squad) { return squad.side != *winner && squad.withdrawn; });
  if (*winner == first_side) {
    return withdrew ? "won: the enemy withdrew" : "won: the enemy all dead";
  }
  return withdrew ? "lost: withdrew" : "lost: all dead";
}

Run measure(Skirmish& game, const Plan& plan, Dice& dice, std::vector<std::string>* commands) {
  Chronicle unwritten;
  Script script(game, commands);
  const Played played = play_out(game, plan, dice, commands != nullptr ? script : unwritten);
  return {.won = game.winner() == first_side,
          .ending = ending_of(game, played.decided),
          .measures = {played.turns, game.dead(first_side), game.dead(second_side)}};
}

}  // namespace

Plan read_plan(const Skirmish& game, Arguments& args, SideId own) {
  const Rulebook& book = game.book();
  Plan plan = {.apart = args.own.range().value_or(game.apart.value_or(book.get<TacticsTables>().apart))};
  for (const Squad& squad : game.groups) {
    Words& words = squad.side == own ? args.own : args.other;
    Plan::ForSquad its = {.tactics = words.choice<Tactic>().value_or(squad.tactics)};
    for (const Cover cover : all_of<Cover>) {
      its.cover[cover] = words.tags(book.get<FireTables>().target, tags_of(cover));
    }
    plan.squads.add(its);
  }
  return plan;
}

std::string describe(const Skirmish& game, const Plan& plan) {
  std::array<std::vector<std::string>, 2> sides;
  for (const GroupId squad : game.groups.ids()) {
    sides[index_of(game.groups[squad].side)].push_back(describe_squad(game, squad, plan.squads[squad]));
  }
  return formatted("{} against {}, {}\" apart", listed(sides[0]), listed(sides[1]), plan.apart);
}

void check_size(const Skirmish& game, int turns) {
  constexpr int most_turns_of_men = 100'000;
  const int men = game.left(first_side) + game.left(second_side);
  if (men * turns > most_turns_of_men) {
    refuse(
        "{} men for up to {} turns is past the limit of 100,000 for men times turns. Start from a house file with "
        "tactics.turns = {} or less.",
        men, turns, most_turns_of_men / men);
  }
  const Rulebook& book = game.book();
  const std::int64_t throws = std::int64_t{men} * turns;
  for (const Weapon weapon : all_of<Weapon>) {
    check_dice(throws, book.get<FireTables>().weapons[weapon].die);
  }
  check_dice(throws, book.get<MenTables>().wound_die);
  check_dice(throws, book.get<MoraleTables>().die);
  check_dice(throws, book.get<MeleeTables>().die);
  check_dice(throws, book.get<MeleeTables>().stagger);
  check_dice(men, book.get<MenTables>().traits.dice);
  check_dice(std::int64_t{turns} * most_initiative_throws, book.get<MoveTables>().initiative);
}

void simulation_words(const Rulebook& book, Vocabulary& words) {
  words.range("inches between the sides").both().choice<Tactic>("tactics").add(book.get<FireTables>().target);
}

Simulation simulation(const Game& game, Arguments& args) {
  const auto& start = static_cast<const Skirmish&>(game);
  args.forbid_unless_forced(against_playing(start));
  check_size(start, game.book().get<TacticsTables>().turns);
  const Plan plan = read_plan(start, args, first_side);
  return {.heading = describe(start, plan),
          .side = start.sides[first_side],
          .measures = {"turns", "losses", "enemy_losses"},
          .play = [plan](Game& copy, Dice& dice, std::vector<std::string>* commands) {
            return measure(static_cast<Skirmish&>(copy), plan, dice, commands);
          }};
}

}  // namespace volley::skirmish
