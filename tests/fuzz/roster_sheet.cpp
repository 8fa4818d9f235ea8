// A roster as a spreadsheet: what loads has no name twice, and can be begun and listed. The first byte picks the rule
// set.

#include <set>
#include <string>

#include "fuzz.hpp"
#include "volley/dice/roller.hpp"
#include "volley/game/unit_lists.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/words/tokens.hpp"

using namespace volley;

void try_input(std::string_view input) {
  if (input.empty()) {
    return;
  }
  const std::size_t choice = static_cast<unsigned char>(input[0] - 'a');
  Referee referee(*rule_sets()[choice / 2 % rule_sets().size()]);
  std::vector<std::string> understood;
  const std::unique_ptr<Game> game =
      referee.muster(Source{"fuzzed.csv", std::string(input.substr(1))}, false, &understood);

  const Directory names = game->directory();
  std::set<std::string> seen;
  for (const Name* name : names.all()) {
    expect(seen.insert(fold_name(name->full)).second);
  }
  Generator generator = Generator::seeded(1);
  Roller dice(generator);
  game->begin(dice);
  const RosterShape& shape = *referee.rules().roster_shape;
  expect(unit_rows(*game, {}, shape, {}).size() == game->directory().units().all.size() + 1);
  expect(!unit_cards(*game, shape).blocks.empty());
}
