#include "support/player.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"

namespace volley::retreat {
namespace {

const Campaign& campaign_of(const Game& game) { return static_cast<const Campaign&>(game); }

using test::one_of;

/// Mostly one of the side that is wanted.
std::string any_unit(const Campaign& game, bool french, Generator& generator) {
  const Unit* unit = &one_of(generator, game.units.all);
  for (int tries = 0; tries < 20 && unit->french() != french; ++tries) {
    unit = &one_of(generator, game.units.all);
  }
  return unit->name;
}

std::string in_fight(const Campaign& game, Generator& generator) {
  static constexpr auto lines =
      named("fire {0} {1} {2}", "fire {0} {1} {2}", "fire {0} vs {1} panic {2}", "melee {0} {1}", "melee {0} {1}",
            "melee {0} {1} --finish", "move {0}", "load {0}", "morale {0} -4", "rally {0}", "next", "auto enemy",
            "auto", "auto", "auto", "end", "fire {0} {1}", "fire {0}", "pass {0}", "attach co {0}", "move french",
            "auto russians", "fire all", "fire all {1} {2}", "charge all {1}", "melee all", "morale all -8", "flee {1}",
            "auto {0}", "auto hold vs charge");
  const bool french = generator.below(2) == 0;
  const std::string actor = any_unit(game, french, generator);
  const std::string target = any_unit(game, !french, generator);
  const int range = 1 + generator.below(14);
  return formatted(fmt::runtime(one_of(generator, lines)), actor, target, range);
}

std::string at_any_time(const Campaign& game, Generator& generator) {
  static constexpr auto lines = named(
      "march rough", "march card=QS", "event", "orders", "search", "abandon 2", "abandon gun", "abandon wagon",
      "abandon coin", "load wounded", "regroup", "regroup {0} {1}", "choose yes", "choose nothing", "next", "end",
      "fire {0} {1} 5", "melee {0} {1}", "rally {0}", "set {0} fit=2", "set {0} wounded=1", "set halt=1", "search {0}",
      "choose {0} {1}", "reorder {0} after {1}", "split {0}", "rename {0} Picket", "add like {1}", "remove {1}");
  const std::string one = any_unit(game, true, generator);
  const std::string other = any_unit(game, generator.below(2) == 0, generator);
  const std::string line = formatted(fmt::runtime(one_of(generator, lines)), one, other);
  return generator.below(3) == 0 ? line + " --force" : line;
}

std::string random_command(const Game& retreat, Generator& generator) {
  const Campaign& game = campaign_of(retreat);
  if (game.units.empty()) {
    return "march";
  }
  if (generator.below(6) == 0) {
    return at_any_time(game, generator);
  }
  if (game.fight) {
    return in_fight(game, generator);
  }
  return game.pending.empty() ? "march until" : "choose " + one_of(generator, open_answers(game));
}

void audit_unit(const Campaign& game, const Unit& unit) {
  CHECK(std::ranges::is_sorted(unit.body.men.all()));
  CHECK(unit.body.men.count([](const Man& man) { return man.footing == Footing::thrown; }) == 0);
  CHECK(unit.body.men.count(&Man::just_hit) == 0);
  if (!game.fight) {
    CHECK((unit.french() && !unit.action && unit.body.men.wounded() == 0));
  } else if (unit.action) {
    CHECK(unit.action->chips >= 0);
    CHECK((!unit.action->contact || game.units.all.at(index_of(*unit.action->contact)).present()));
    CHECK((!unit.action->contact || game.units.all.at(index_of(*unit.action->contact)).action->contact));
    CHECK((!unit.action->leads || game.units.all.at(index_of(*unit.action->leads)).action->led));
    CHECK(unit.action->spares_fired < unit.kit.pistols);
  } else {
    CHECK(unit.body.men.empty());
  }
}

void audit_ledger(const Campaign& game) {
  std::vector<int> in_ranks(game.ledger.regiments.size());
  for (const Unit& unit : game.units) {
    if (unit.french()) {
      CHECK(std::ssize(unit.drafted) <= unit.body.men.size());
      in_ranks.at(unit.regiment) += unit.body.men.size() - static_cast<int>(unit.drafted.size());
    }
    for (const int origin : unit.drafted) {
      ++in_ranks.at(origin);
    }
  }
  EnumMap<Fate, int> men{};
  int wounded = 0;
  for (std::size_t place = 0; place < in_ranks.size(); ++place) {
    const Regiment& regiment = game.ledger.regiments[place];
    CHECK(regiment.strength() == in_ranks[place] + regiment.wounded + regiment.lost());
    CHECK(regiment.wounded >= 0);
    wounded += regiment.wounded;
    for (const Fate fate : all_of<Fate>) {
      CHECK((regiment.men[fate] >= 0 || fate == Fate::by_umpire));
      men[fate] += regiment.men[fate];
    }
  }
  CHECK(wounded == game.wounded);
  for (const Fate fate : {Fate::dead, Fate::missing, Fate::left_behind, Fate::detached}) {
    CHECK(men[fate] == game.men[fate]);
  }
  int strength = 0;
  int lost = 0;
  for (const Returns::Line& line : game.returns({}).lines) {
    CHECK(line.lost <= line.strength);
    strength += line.side == "French" ? line.strength : 0;
    lost += line.side == "French" ? line.lost : 0;
  }
  CHECK(strength == game.men[Fate::mustered] + game.men[Fate::joined] + game.men[Fate::by_umpire]);
  CHECK(lost == men_lost(game));
}

void audit(const Game& earlier, const Game& later) {
  const Campaign& before = campaign_of(earlier);
  const Campaign& game = campaign_of(later);
  // No card comes back, and none but the one drawn goes.
  CHECK((game.deck.left & ~before.deck.left) == 0);
  CHECK(before.deck.size() - game.deck.size() <= 1);
  CHECK(men_with_column(game) + men_lost(game) ==
        game.men[Fate::mustered] + game.men[Fate::joined] + game.men[Fate::by_umpire]);
  CHECK(men_lost(game) >= men_lost(before));
  audit_ledger(game);
  // Only the way back to a fork loses ground.
  int wrong_road = 0;
  for (const Halt& halt : before.halts) {
    wrong_road += halt.reason == Halt::Reason::wrong_road ? halt.errand.inches : 0;
  }
  CHECK(game.inches >= before.inches - wrong_road);
  CHECK((game.stragglers >= 0 && game.stragglers <= game.wounded));
  CHECK(std::ranges::min(game.stores.values) >= 0);
  CHECK((game.fight || game.sightings.all().empty()));
  for (const Unit& unit : game.units) {
    audit_unit(game, unit);
  }
}

/// Russian regulars who differ from the French in nothing.
constexpr std::string_view even_roster = R"(
  units = [{ name = "line", count = 10 }]
  rounds-each = 100
  morale = 8
  fight = { regulars = 10, distance = 20 })";
constexpr std::string_view even_house = R"(
  tactics.french-stand = 0
  tactics.troops.regulars = { fires-within = 10, charges-within = 3, advances = true, leaves-at = 100 })";

const bool entered =
    test::enter({.rules = "retreat",
                 .command = random_command,
                 .audit = audit,
                 .even_match = {.roster = even_roster, .house = even_house, .starts = {"", "set attacked=yes"}}});

}  // namespace
}  // namespace volley::retreat
