// A game of the user's own, from one TOML file. `reading/` checks the file and turns its verbs into steps, `rules/`
// runs those against `Dice`, and the rest is what any rule set has.

#include "volley/referee/rule_set.hpp"

#include <array>

#include "rulesets/own/game/battle.hpp"
#include "rulesets/own/offer.hpp"
#include "rulesets/own/sheet/check.hpp"
#include "rulesets/own/solo/duel.hpp"
#include "rulesets/own/tables.hpp"

namespace volley::own {
namespace {

constexpr std::array topics = {&topic_of<GameTables>};

RuleSet rule_set_of(const Rulebook& book) {
  const GameTables& tables = book.get<GameTables>();
  return {.name = tables.game.name,
          .title = tables.game.title,
          .about = tables.game.about,
          .credit = tables.game.credit,
          .topics = topics,
          .verbs = tables.offer->verbs,
          .make_game = Battle::make,
          .roster_shape = &tables.offer->roster_shape,
          .simulation_words = duel_words,
          .simulation = duel,
          .of_game_file = rule_set_of,
          .game_file = book.game_file(),
          .own_roster = tables.game.roster,
          .report_on = report_on_game};
}

}  // namespace
}  // namespace volley::own

namespace volley {

extern constexpr RuleSet own_game_rules = {.name = "own", .topics = own::topics, .of_game_file = own::rule_set_of};

}  // namespace volley
