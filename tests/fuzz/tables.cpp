// House files and rosters: what loads must then play. The first byte picks the rule set, and which of the two it is.

#include "fuzz.hpp"
#include "playing.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/words/command.hpp"

using namespace volley;

void try_input(std::string_view input) {
  if (input.empty()) {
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
