#include "volley/odds/odds.hpp"

#include <cmath>
#include <deque>
#include <map>

#include "conformance/examples.hpp"
#include "support/player.hpp"
#include "volley/dice/roller.hpp"
#include "volley/referee/match.hpp"
#include "volley/store/memory_store.hpp"

using namespace volley;
using namespace volley::test;

namespace {

using Chances = std::map<std::string, mpq_class>;

std::string key_of(std::string_view field, const Value& value) { return formatted("{}={}", field, value.bare()); }

TypedFaces typed_from(const std::vector<int>& faces) {
  TypedFaces typed;
  for (const int face : faces) {
    typed.add(std::to_string(face));
  }
  return typed;
}

/// Each field's chances, whether they were worked out together or apart.
Chances exact(const Action& action, const std::vector<int>& faces = {}, const std::vector<std::size_t>& only = {}) {
  Budget budget;
  Chances chances;
  for (const Spread& spread : exact_odds(action.chances, action.blank, only, typed_from(faces), budget).spreads) {
    mpq_class sum;
    for (const Spread::Row& row : spread.rows) {
      const mpq_class chance = mpq_class(row.weight) / spread.total;
      CHECK_GT(chance, 0);
      sum += chance;
      for (std::size_t field = 0; field < spread.fields.size(); ++field) {
        chances[key_of(spread.fields[field], row.values[field])] += chance;
      }
    }
    CHECK_EQ(sum, 1);
  }
  return chances;
}

struct BruteForce {
  Chances found;
  /// The chance of the throws that were too many to try.
  mpq_class untried;
};

/// Tries each face of each die that the rolled rule asks for, after the ones given.
BruteForce brute_force(const Action& action, const std::vector<int>& given) {
  BruteForce tried;
  std::deque<std::pair<std::vector<int>, mpq_class>> waiting = {{given, 1}};
  for (int runs = 0; !waiting.empty(); waiting.pop_front(), ++runs) {
    const auto& [faces, chance] = waiting.front();
    if (runs > 2000) {
      tried.untried += chance;
      continue;
    }
    TypedFaces typed = typed_from(faces);
    Generator unused;
    Roller dice(unused);
    dice.use(typed, false);
    try {
      Verdict verdict;
      action.resolve(dice, verdict);
      for (const Record::Field& field : verdict.record.fields) {
        if (field.in_odds) {
          tried.found[key_of(field.name, field.value)] += chance;
        }
      }
    } catch (const MoreDice& more) {
      for (int side = 0; side < more.die.sides; ++side) {
        waiting.emplace_back(faces, chance / more.die.sides).first.push_back(more.die.face(side));
      }
    }
  }
  return tried;
}

/// The faces of one seeded roll. None if it draws, since brute force is over dice alone.
std::optional<std::vector<int>> faces_rolled(const Action& action, int seed) {
  Generator generator = Generator::seeded(seed);
  Working working;
  Roller dice(generator, &working);
  Verdict verdict;
  action.resolve(dice, verdict);
  std::vector<int> faces;
  for (const Step& step : working.steps) {
    if (step.kind == Step::Kind::drawn) {
      return std::nullopt;
    }
    for (const Step::Face& face : step.faces) {
      faces.push_back(face.value);
    }
  }
  return faces;
}

void check_against_brute_force(const Action& action, const std::vector<int>& given) {
  Chances odds = exact(action, given);
  BruteForce tried = brute_force(action, given);
  for (const auto& found : tried.found) {
    odds.try_emplace(found.first);
  }
  // With nothing untried, this is equality.
  for (const auto& row : odds) {
    CAPTURE(row.first);
    CHECK_GE(row.second, tried.found[row.first]);
    CHECK_LE(row.second, tried.found[row.first] + tried.untried);
  }
}

void check_against_rolling(const Chances& odds, int rolls, FunctionRef<void(Dice&, Verdict&)> resolve) {
  std::map<std::string, int> counts;
  Generator generator = Generator::seeded(1);
  Roller dice(generator);
  for (int roll = 0; roll < rolls; ++roll) {
    Verdict verdict;
    resolve(dice, verdict);
    for (const Record::Field& field : verdict.record.fields) {
      counts[key_of(field.name, field.value)] += field.in_odds ? 1 : 0;
    }
  }
  for (const auto& row : counts) {
    CAPTURE(row.first);
    CHECK((row.second == 0 || odds.contains(row.first)));
  }
  for (const auto& row : odds) {
    CAPTURE(row.first);
    const double expected = row.second.get_d() * rolls;
    // Five standard deviations, and a little for the rarest results.
    CHECK_LE(std::abs(counts[row.first] - expected), (5 * std::sqrt(expected * (1 - row.second.get_d()))) + 3);
  }
}

#ifdef NDEBUG
constexpr int games_for_odds = 12;
constexpr int checks_a_verb = 12;
#else
constexpr int games_for_odds = 1;
constexpr int checks_a_verb = 1;
#endif

/// Returns false if the command is refused, or has no odds.
bool check_odds_of(Referee& referee, const Game& game, const Command& command) {
  const Verb* verb = referee.verb(command.verb);
  if (verb == nullptr || referee.use_for(*verb, command.words, &game) == Use::alone) {
    return false;
  }
  const auto prepare = [&](Game& copy) {
    return referee.prepare(*verb, command.words, circumstances_of(command, 0), &copy);
  };
  const std::unique_ptr<Game> asked = game.copy();
  Chances odds;
  try {
    const Action action = prepare(*asked);
    // One that needs the game is never given exact odds, but is estimated by rolling it.
    if (!action.chances || action.needs_game || action.blank.fields.empty()) {
      return false;
    }
    odds = exact(action);
  } catch (const Refusal&) {
    return false;
  }
  check_against_rolling(odds, 400, [&](Dice& dice, Verdict& verdict) {
    const std::unique_ptr<Game> copy = game.copy();
    prepare(*copy).resolve(dice, verdict);
  });
  return true;
}

/// `checked` counts the commands checked so far, by their verb and how many words they have.
void check_odds_in_game(Referee& referee, int seed, std::map<std::string, int>& checked) {
  MemoryStore store(new_game(referee, {.seed = static_cast<std::uint64_t>(seed)}));
  Match match(referee, store);
  Generator whims = Generator::seeded(seed);
  for (int count = 0; count < 200; ++count) {
    const std::unique_ptr<Game> game = match.game();
    const std::string line = player_of(referee.rules().name)->command(*game, whims);
    CAPTURE(line);
    const Command command = parse_command(split_line(line, has_message), has_message);
    const std::string sort = formatted("{} {}", command.verb, command.words.size());
    if ((!checked.contains(sort) || checked[sort] < checks_a_verb) && check_odds_of(referee, *game, command)) {
      ++checked[sort];
    }
    try {
      match.run(line);
    } catch (const Refusal& refusal) {
      CHECK_NE(refusal.code(), Exit::system_failed);
    }
  }
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("the odds sum to 1 and equal brute force, from the start and with all but the last dice thrown") {
  each_example([](const Example& example) {
    const Action action = example.action();
    for (int left = 0; left < 4; ++left) {
      if (std::optional<std::vector<int>> faces = faces_rolled(action, left)) {
        faces->resize(left == 3 ? 0 : std::max<std::size_t>(faces->size(), left + 1) - (left + 1));
        check_against_brute_force(action, *faces);
      }
    }
  });
}

TEST_CASE("the odds agree with seeded rolling") {
  each_example([](const Example& example) {
    const Action action = example.action();
    check_against_rolling(exact(action), 5000, action.resolve);
  });
}

TEST_CASE("two fields taken together add up to the odds of each") {
  each_example([](const Example& example) {
    const Action action = example.action();
    const auto fields = spread_fields(action.blank, {});
    if (fields.size() > 1) {
      Chances apart = exact(action);
      for (const auto& row : exact(action, {}, {fields.back()[0], fields[0][0]})) {
        CAPTURE(row.first);
        CHECK_EQ(row.second, apart[row.first]);
      }
    }
    for (const Stake& stake : action.stakes) {
      CHECK_EQ(std::ranges::count(action.blank.fields, stake.field, &Record::Field::name), 1);
    }
  });
}

TEST_CASE("in a saved game, the odds of a command agree with rolling it") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    Referee referee(*rules);
    std::map<std::string, int> checked;
    for (int seed = 0; seed < games_for_odds; ++seed) {
      check_odds_in_game(referee, seed, checked);
    }
    CHECK_FALSE(checked.empty());
  }
}

TEST_SUITE_END();
