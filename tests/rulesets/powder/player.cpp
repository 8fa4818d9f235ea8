// Plays at random, for the conformance suite.

#include "support/player.hpp"

#include <doctest/doctest.h>

#include "rulesets/powder/game/state.hpp"

namespace volley::powder {
namespace {

using test::one_of;

/// Now and then one of the other side, or one that is destroyed.
UnitId unit_of(const Battle& battle, SideId side, Generator& generator) {
  UnitId id{generator.below(battle.units.size())};
  for (int tries = 0; tries < 6 && (battle.side_of(id) != side || battle.units[id].destroyed); ++tries) {
    id = UnitId{generator.below(battle.units.size())};
  }
  return id;
}

std::string whose_melee(const std::string& pair, const std::string& division, Generator& generator) {
  if (generator.below(3) > 0) {
    return pair;
  }
  return generator.below(2) == 0 ? "all" : division;
}

std::string random_command(const Game& game, Generator& generator) {
  const auto& battle = static_cast<const Battle&>(game);
  const UnitId mover = unit_of(battle, battle.side, generator);
  const std::string own = battle.units[mover].short_name;
  const std::string enemy = battle.units[unit_of(battle, opponent_of(battle.side), generator)].short_name;
  const std::string division = battle.groups[battle.units[mover].group].name;
  const std::string force = generator.below(12) == 0 ? " --force" : "";
  const std::vector<std::string> due = battle.melees_due();

  // Later phases leave out what they forbid, so that most commands are legal.
  constexpr std::array first_choice = {0, 9, 14};
  const int from = first_choice.at(static_cast<std::size_t>(battle.group_of(mover).phase));
  const int choice = from + generator.below(20 - from);
  if (choice < 3) {
    const std::string whole = generator.below(4) == 0 ? battle.side_name(battle.side) : division;
    const std::string words = one_of(generator, {"", "", " follow-me", " initiative", " +1"});
    return one_of(generator, {"orders ", "orders ", "orders ", "face ", "rally "}) + (choice == 0 ? whole : own) +
           words + force;
  }
  if (choice < 5) {
    return "form " + own + one_of(generator, {" line", " column", " square", " limbered", " unlimbered"}) + force;
  }
  if (choice < 8) {
    const std::string words = one_of(generator, {"", " 5", " 14", " 8 flank"});
    return "charge " + (generator.below(5) == 0 ? division : own) + ' ' + enemy + words + force;
  }
  if (choice == 8) {
    return "fire " + enemy + (generator.below(2) == 0 ? "" : ' ' + own + " closing") + force;
  }
  if (choice < 14) {
    return "fire " + (choice == 9 ? division : own) + ' ' + enemy +
           one_of(generator, {" 2", " 3 flank", " 5 cover", " 14", ""}) + force;
  }
  if (choice == 14) {
    return "melee " + own + " vs " + enemy + one_of(generator, {"", " cover", " flanked", " rear=2"}) + force;
  }
  if (choice == 15) {
    return generator.below(2) == 0
               ? "morale " + enemy + one_of(generator, {"", " melee", " excess=1"}) + force
               : "set " + own + one_of(generator, {" hits=1", " shaken=yes", " foe=none", " destroyed=no"});
  }
  if (!due.empty()) {
    return "melee " + whose_melee(due[0], division, generator);
  }
  return generator.below(20) == 0 ? "next free-turn" : "next";
}

void audit_regiment(const Regiment& was, const Regiment& now, bool locked) {
  CHECK(now.unit.hits >= 0);
  CHECK(now.unit.hits <= now.unit.stamina);
  CHECK(can_form(now.unit.arm, now.unit.formation));
  CHECK(now.was_shaken >= (was.was_shaken || now.unit.shaken()));
  CHECK(now.doings.spent <= now.doings.segments);
  CHECK((locked || !(now.footing.charging || now.footing.flanked)));
  CHECK_FALSE((locked && now.destroyed));
}

void audit(const Game& earlier, const Game& later) {
  const auto& before = static_cast<const Battle&>(earlier);
  const auto& after = static_cast<const Battle&>(later);
  REQUIRE(after.units.size() == before.units.size());
  CHECK(after.turn >= before.turn);
  const bool free_turn_begins = after.free_turn && after.phase == Phase::orders;
  CHECK((after.phase >= before.phase || after.side != before.side || free_turn_begins));
  for (const UnitId id : after.units.ids()) {
    std::vector<UnitId> foes = after.foes_of(id);
    audit_regiment(before.units[id], after.units[id], !foes.empty());
    CHECK_FALSE((gives_way(after.units[id].bout.fate) && after.foes_due(id).empty()));
    foes.push_back(id);
    std::ranges::sort(foes);
    CHECK((std::ranges::adjacent_find(foes) == foes.end()));
  }
}

// The battle is fought out, so that it does not matter who has the last turn.
constexpr std::string_view even_roster = R"(
turns = 60
[[side]]
name = "North"
division = [{ name = "First", units = [{ name = "Grey", count = 3 }, { name = "Lancers", type = "cavalry" }] }]
[[side]]
name = "South"
division = [{ name = "Second", units = [{ name = "Green", count = 3 }, { name = "Hussars", type = "cavalry" }] }]
)";

const bool entered = test::enter({.rules = "powder",
                                  .command = random_command,
                                  .audit = audit,
                                  .even_match = {.roster = even_roster, .starts = {"", "set side=South"}}});

}  // namespace
}  // namespace volley::powder
