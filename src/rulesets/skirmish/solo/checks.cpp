#include "rulesets/skirmish/solo/checks.hpp"

#include "rulesets/skirmish/game/objections.hpp"
#include "rulesets/skirmish/rules/limits.hpp"

namespace volley::skirmish {
namespace {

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

}  // namespace

void check_playable(const Game& any, Arguments& args) {
  const auto& game = static_cast<const Skirmish&>(any);
  args.forbid_unless_forced(against_playing(game));
  const bool one_turn = args.own.typed("enemy") || args.own.typed("NAME");
  if (one_turn) {
    if (game.phase == Phase::melee) {
      args.forbid_unless_forced(
          {"This turn has gone on to hand to hand, so it is too late for them to shoot or move.", wait_for_next_turn});
    }
    args.forbid_unless_forced(witnesses_awaited(game));
  }
  check_size(game, one_turn ? 1 : game.book().get<TacticsTables>().turns);
}

}  // namespace volley::skirmish
