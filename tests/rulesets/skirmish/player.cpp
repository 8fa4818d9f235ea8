// Random play, for the conformance suite.

#include "support/player.hpp"

#include <doctest/doctest.h>

#include "rulesets/skirmish/turn.hpp"

namespace volley::test {
namespace {

using namespace volley::skirmish;

/// A man whom `suits` accepts, as a rule; now and then any man at all.
int pick(const Skirmish& game, Generator& generator, FunctionRef<bool(int)> suits) {
  const int start = generator.below(game.size());
  const bool careless = generator.below(12) == 0;
  for (int step = 0; step < game.size() && !careless; ++step) {
    if (suits((start + step) % game.size())) {
      return (start + step) % game.size();
    }
  }
  return start;
}

std::string_view one_of(Generator& generator, std::initializer_list<std::string_view> words) {
  return words.begin()[generator.below(static_cast<int>(words.size()))];
}

std::string random_command(const Game& any, Generator& generator) {
  const auto& game = static_cast<const Skirmish&>(any);
  const int man = pick(game, generator,
                       [&](int id) { return cannot_attack(game, id).empty() && game.men[id].deed == Deed::nothing; });
  const int enemy =
      pick(game, generator, [&](int id) { return game.on_table(id) && game.side_of(id) != game.side_of(man); });
  const std::string& squad = game.squads[game.men[man].squad].name;
  const std::string& who = generator.below(6) == 0 ? squad : game.men[man].short_name;
  const std::string& whom = game.men[enemy].short_name;
  const std::string_view force = generator.below(15) == 0 ? " --force" : "";
  if (!game.fallen.empty() && generator.below(3) > 0) {
    return "witness " + (generator.below(3) == 0 ? "nobody" : who);
  }
  if (generator.below(400) == 0) {
    return generator.below(2) == 0 ? "auto 10" : "withdraw " + squad;
  }
  // Mostly something from this phase or the next few.
  switch ((static_cast<int>(game.phase) * 3) + generator.below(6) - 1) {
    case -1:
    case 0:
    case 1:
    case 2:
      return fmt::format("fire {} {} vs {}{}{}", who, 1 + generator.below(17), whom,
                         one_of(generator, {"", "", " soft-cover", " led", " bystander=f3"}), force);
    case 3:
      return generator.below(2) == 0 ? "initiative" : fmt::format("auto {} {}", squad, 1 + generator.below(12));
    case 4:
      return fmt::format("{} {}{}", one_of(generator, {"move", "move running", "move led", "orders", "morale"}), who,
                         force);
    case 5:
      return fmt::format("charge {} vs {}{}", who, whom, force);
    case 6:
    case 7:
      return fmt::format("{} {}{}", one_of(generator, {"reload", "reload", "fix", "unfix", "draw", "sheathe"}), who,
                         force);
    case 8:
    case 9:
      return fmt::format("melee {} {}{}{}", game.men[man].short_name, whom, one_of(generator, {"", "", " --finish"}),
                         force);
    default:
      return "next";
  }
}

void audit_man(const Man& was, const Man& man, bool same_turn) {
  CHECK((man.body.endurance >= 0 && man.body.endurance <= 4));
  CHECK((man.body.wounds >= was.body.wounds && man.body.wounds <= (man.body.dead ? 3 : 2)));
  CHECK((man.body.dead || !was.body.dead));
  CHECK((man.to_load >= 0 && man.to_load <= (man.arm == Arm::rifle ? 2 : 1)));
  CHECK((man.trait == Trait::ox || (!man.body.shrug && !man.body.spare_point)));
  if (same_turn) {
    CHECK(man.body.endurance <= was.body.endurance);
    CHECK((man.body.dead || man.body.wounds == was.body.wounds || man.lost_next != Lost::no));
  }
}

void audit(const Game& any_before, const Game& any_after) {
  const auto& before = static_cast<const Skirmish&>(any_before);
  const auto& after = static_cast<const Skirmish&>(any_after);
  CHECK((after.turn > before.turn || (after.turn == before.turn && after.phase >= before.phase)));
  for (int id = 0; id < after.size(); ++id) {
    audit_man(before.men[id], after.men[id], after.turn == before.turn);
  }
  for (const Pair pair : after.contacts) {
    CHECK((after.on_table(pair.attacker) && after.on_table(pair.defender)));
  }
  CHECK(after.standing().ending.empty() == (after.left(0) > 0 && after.left(1) > 0));
}

const bool entered = enter({"skirmish", random_command, audit});

}  // namespace
}  // namespace volley::test
