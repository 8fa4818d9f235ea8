// Random play, for the conformance suite.

#include "support/player.hpp"

#include <doctest/doctest.h>

#include "rulesets/skirmish/game/due.hpp"

namespace volley::test {
namespace {

using test::one_of;

using namespace volley::skirmish;

/// A man whom `suits` accepts, as a rule; now and then any man at all.
std::optional<UnitId> pick(const Skirmish& game, Generator& generator, FunctionRef<bool(UnitId)> suits) {
  const int start = generator.below(game.units.size());
  const bool careless = generator.below(15) == 0;
  for (int step = 0; step < game.units.size(); ++step) {
    const UnitId man{(start + step) % game.units.size()};
    if (careless || suits(man)) {
      return man;
    }
  }
  return std::nullopt;
}

/// Empty if no man can do anything in that phase.
std::string command_for(Phase phase, const Skirmish& game, Generator& generator) {
  const Drill action = generator.below(2) == 0 ? Drill::reload : all_of<Drill>[generator.below(count_of<Drill>)];
  const std::optional<UnitId> man = pick(game, generator, [&](UnitId id) {
    const std::array hindrances = {cannot_shoot(game, id), cannot_move(game, id, false), cannot_act(game, id, action),
                                   cannot_attack(game, id)};
    return hindrances[static_cast<std::size_t>(phase)].empty();
  });
  const std::optional<UnitId> enemy =
      pick(game, generator, [&](UnitId id) { return man && game.on_table(id) && game.are_enemies(id, *man); });
  if (!man || !enemy) {
    return {};
  }
  const Man& actor = game.units[*man];
  const std::string& who = generator.below(8) == 0 ? game.groups[actor.group].name : actor.short_name;
  const std::string& whom = game.units[*enemy].short_name;
  switch (phase) {
    case Phase::shooting: {
      const std::string words = one_of(generator, {"", "", " soft-cover", " led", " bystander=f3"});
      return formatted("fire {} {} vs {}{}", who, 1 + generator.below(17), whom, words);
    }
    case Phase::movement:
      return generator.below(4) == 0
                 ? formatted("charge {} vs {}", who, whom)
                 : formatted("{} {}", one_of(generator, {"move", "move running", "move led", "orders", "morale"}), who);
    case Phase::actions:
      return formatted("{} {}", name_of(action), who);
    default:
      return formatted("melee {} {}{}", actor.short_name, whom, one_of(generator, {"", "", "", " --finish"}));
  }
}

std::vector<Pair> fights_due(const Skirmish& game) {
  std::vector<Pair> fights;
  for (const Pair contact : game.contacts) {
    if (const std::optional<Pair> fight = fight_due(game, contact)) {
      fights.push_back(*fight);
    }
  }
  return fights;
}

std::string melee_command(const Skirmish& game, const std::vector<Pair>& fights, const std::string& squad,
                          Generator& generator) {
  if (generator.below(3) == 0) {
    const std::string who = generator.below(2) == 0 ? "all" : squad;
    return "melee " + who + one_of(generator, {"", "", " --finish"});
  }
  const Pair pair = one_of(generator, fights);
  return formatted("melee {} {}", game.units[pair.attacker].short_name, game.units[pair.defender].short_name);
}

std::string random_command(const Game& any, Generator& generator) {
  const auto& game = static_cast<const Skirmish&>(any);
  const std::string& squad = one_of(generator, game.groups.all).name;
  if (!game.fallen.empty() && generator.below(4) > 0) {
    return "witness " + (generator.below(2) == 0 ? "nobody" : squad);
  }
  if (const std::vector<Pair> fights = fights_due(game); !fights.empty() && generator.below(4) == 0) {
    return melee_command(game, fights, squad, generator);
  }
  if (generator.below(100) == 0) {
    return formatted("set {} cover={}", squad, one_of(generator, names_of<Cover>));
  }
  if (generator.below(400) == 0) {
    return generator.below(2) == 0 ? "auto 10" : "withdraw " + squad;
  }
  if (generator.below(20) == 0) {
    return generator.below(2) == 0 ? "initiative" : formatted("auto {} {}", squad, 1 + generator.below(12));
  }
  const bool any_phase = generator.below(12) == 0;
  for (const Phase phase : all_of<Phase>) {
    if ((any_phase || phase >= game.phase) && generator.below(3) > 0) {
      if (const std::string command = command_for(phase, game, generator); !command.empty()) {
        return command + (generator.below(15) == 0 ? " --force" : "");
      }
    }
  }
  return "next";
}

void audit_man(const Man& was, const Man& man, bool same_turn) {
  CHECK((man.body.endurance >= 0 && man.body.endurance <= 4));
  CHECK((man.body.wounds >= was.body.wounds && man.body.wounds <= (man.body.dead ? 3 : 2)));
  CHECK((man.body.dead || !was.body.dead));
  CHECK((man.to_load >= 0 && man.to_load <= (man.firearm == Firearm::rifle ? 2 : 1)));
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
  for (const UnitId id : after.units.ids()) {
    audit_man(before.units[id], after.units[id], after.turn == before.turn);
  }
  for (const Pair pair : after.contacts) {
    CHECK((after.on_table(pair.attacker) && after.on_table(pair.defender)));
  }
  CHECK(after.overview().ending.empty() == (after.left(first_side) > 0 && after.left(second_side) > 0));
}

constexpr std::string_view even_roster = R"(
squads = [
  { name = "north", officer = { name = "One", sword = true }, nco = "Two", count = 5 },
  { name = "south", officer = { name = "Three", sword = true }, nco = "Four", count = 5 },
]
)";

const bool entered =
    enter({.rules = "skirmish", .command = random_command, .audit = audit, .even_match = {.roster = even_roster}});

}  // namespace
}  // namespace volley::test
