// House files and rosters: what loads must then play. The first byte picks the rule set, and which of the two it is.
// A first byte of 1, 2 or 3 is for a file of tables in Markdown, CSV or plain text.

#include "fuzz.hpp"
#include "playing.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/tables/own_tables.hpp"
#include "volley/words/command.hpp"

using namespace volley;

namespace {

/// Every table must roll or be refused, and a saved game must keep the same tables.
void try_tables(Source file) {
  Referee referee(*rule_sets()[0], {file});
  Source kept;
  Archive::load(Archive::save(file), kept);
  const Referee reopened(*rule_sets()[0], {kept});
  const std::vector<OwnTable>& tables = referee.book().own_tables().all();
  const std::vector<OwnTable>& kept_tables = reopened.book().own_tables().all();
  expect(tables.size() == kept_tables.size());

  std::unique_ptr<Game> game = referee.muster(std::nullopt, false);
  Generator generator = Generator::seeded(1);
  Roller dice(generator);
  game->begin(dice);
  for (std::size_t table = 0; table < tables.size(); ++table) {
    expect(tables[table].name == kept_tables[table].name);
    expect(tables[table].rows.rows.size() == kept_tables[table].rows.rows.size());
    play(referee, "table", std::vector{tables[table].name}, {}, game, generator);
  }
}

}  // namespace

void try_input(std::string_view input) {
  if (input.empty()) {
    return;
  }
  constexpr auto other_forms = named("fuzzed.md", "fuzzed.csv", "fuzzed.txt");
  if (input[0] >= 1 && input[0] <= 3) {
    try_tables({std::string(other_forms[input[0] - 1]), std::string(input.substr(1))});
    return;
  }
  const std::size_t choice = static_cast<unsigned char>(input[0] - 'a');
  const Source file = {"fuzzed.toml", std::string(input.substr(1))};
  const bool roster = choice % 2 == 1;
  Referee referee(*rule_sets()[choice / 2 % rule_sets().size()], roster ? std::vector<Source>() : std::vector{file});
  std::unique_ptr<Game> game = referee.muster(roster ? std::optional(file) : std::nullopt, false);
  Generator generator = Generator::seeded(1);
  Roller dice(generator);
  game->begin(dice);

  Document page = game->status({});
  for (const Topic* topic : referee.book().topics()) {
    referee.book().print(*topic, page, Detail::full);
  }
  for (const Verb* verb : referee.verbs()) {
    for (const Use use : {Use::alone, Use::in_game}) {
      if (verb->has(use)) {
        const Command command = parse_command(split_line(split(verb->help(use).examples, '\n')[0]));
        play(referee, verb->name, command.words, {}, game, generator);
      }
    }
  }
}
