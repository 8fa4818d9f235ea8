// The file of a user's own game: what loads must then print, roll, give odds and play.

#include "fuzz.hpp"
#include "playing.hpp"
#include "volley/game/state.hpp"
#include "volley/game/status.hpp"
#include "volley/odds/odds.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/words/command.hpp"

using namespace volley;

namespace {

/// A refusal ends only this.
void attempt(FunctionRef<void()> work) {
  try {
    work();
  } catch (const Refusal& refusal) {
    expect(refusal.code() != Exit::system_failed);
  }
}

void try_odds(const Action& action) {
  // With a hundredth of the budget, so that the fuzzer gets on.
  Budget budget;
  budget.spend(1.98e9);
  for (const Spread& spread : exact_odds(action.chances, action.blank, {}, {}, budget).spreads) {
    mpz_class sum;
    for (const Spread::Row& row : spread.rows) {
      sum += row.weight;
    }
    expect(sum == spread.total);
  }
}

void try_verb(Referee& referee, const Verb& verb, std::unique_ptr<Game>& game, Generator& generator) {
  for (const Use use : {Use::alone, Use::in_game}) {
    if (!verb.has(use)) {
      continue;
    }
    const Command command = parse_command(split_line(split(verb.help(use).examples, '\n')[0]));
    for (const bool finish : {false, true}) {
      attempt([&] {
        const Action action = referee.prepare(verb, command.words, {.finish = finish, .odds = true}, game.get());
        if (action.chances && !action.needs_game) {
          try_odds(action);
        }
      });
      play(referee, verb.name, command.words, {.finish = finish}, game, generator);
    }
  }
}

}  // namespace

void try_input(std::string_view input) {
  Source file = {"fuzzed.toml", std::string(input)};
  file.is_game = true;
  Referee referee(own_game_rules, {file});
  const RuleSet& rules = referee.rules();
  Document page;
  referee.book().print(*rules.topics[0], page, Detail::full);
  attempt([&] { rules.report_on(referee, page); });

  std::unique_ptr<Game> game = referee.muster(std::nullopt, false);
  Generator generator = Generator::seeded(1);
  Roller dice(generator);
  game->begin(dice);
  const Directory names = game->directory();
  const std::vector<std::string> all_on_all = {names.sides[first_side], "vs", names.sides[second_side]};
  const std::vector<std::string> all_on_one = {names.sides[first_side], "1", "vs", names.units().all.back().handle()};
  for (const Verb* verb : rules.verbs) {
    attempt([&] { try_verb(referee, *verb, game, generator); });
    play(referee, verb->name, all_on_all, {}, game, generator);
    play(referee, verb->name, all_on_one, {}, game, generator);
  }
  attempt([&] {
    Vocabulary words;
    rules.simulation_words(referee.book(), words);
    Arguments args(words, std::vector<std::string>(words.has(Word::Kind::range) ? 1 : 0, "1"));
    rules.simulation(*game, args).play(*game, dice, nullptr);
  });

  page = status_in_brief(*game, {});
  expect(game->returns({}).lines.size() == names.units().all.size());
  const std::unique_ptr<Game> reopened = rules.make_game(referee.book());
  load_state(save_state(*game), *reopened);
  expect(listed_state(*reopened, {}) == listed_state(*game, {}));
}
