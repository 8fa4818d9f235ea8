// Lines of words and options. The first byte picks the rule set, and whether they are played in a game.

#include <deque>

#include "fuzz.hpp"
#include "playing.hpp"
#include "volley/game/state.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/words/command.hpp"

using namespace volley;

namespace {

struct Ready {
  Referee referee;
  std::unique_ptr<Game> game;

  explicit Ready(const RuleSet& rules) : referee(rules), game(referee.muster(std::nullopt, false)) {
    Generator generator = Generator::seeded(1);
    Roller dice(generator);
    game->begin(dice);
  }
};

Ready& ready(std::size_t index) {
  static std::deque<Ready> all;
  while (all.size() <= index) {
    all.emplace_back(*rule_sets()[all.size()]);
  }
  return all[index];
}

}  // namespace

void try_input(std::string_view input) {
  if (input.empty()) {
    return;
  }
  const std::size_t choice = static_cast<unsigned char>(input[0] - 'a');
  Ready& start = ready(choice / 2 % rule_sets().size());
  std::unique_ptr<Game> game = choice % 2 == 1 ? start.game->copy() : nullptr;
  Generator generator = Generator::seeded(1);
  for (const std::string_view line : split(input.substr(1), '\n')) {
    const Command command = parse_command(split_line(line));
    play(start.referee, command.verb, command.words, {command.has(Option::finish), command.has(Option::force)}, game,
         generator);
  }
  if (game) {
    expect(!game->status({}).blocks.empty() && !to_json(listed_state(*game, {})).empty());
  }
}
