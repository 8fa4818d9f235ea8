// A rule set's signature is a hash of all that comes of many seeded random games, so it changes when any result does.
// When a change is meant, scripts/signatures writes the new ones, and the commit says why.

#include <doctest/doctest.h>

#include <cstdlib>
#include <fstream>

#include "support/paths.hpp"
#include "support/player.hpp"
#include "support/volley.hpp"
#include "volley/core/refusal.hpp"
#include "volley/referee/match.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/store/memory_store.hpp"

using namespace volley;
using namespace volley::test;

namespace {

constexpr int signed_games = 40;
constexpr int signed_commands = 400;

/// FNV-1a.
struct Hash {
  std::uint64_t sum = 0xcbf29ce484222325;

  void add(std::string_view text) {
    for (const char byte : text) {
      sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
    }
  }
};

/// What was typed, whether it was refused, every die, the result's fields, and how the game stood.
std::string outcome_of(Match& match, const std::string& line, std::int64_t now, std::string& wording) {
  std::string outcome = line + " => ";
  try {
    const Result result = match.run(line, now);
    for (const Step& step : result.account.working.steps) {
      for (const Step::Face& face : step.faces) {
        outcome += std::to_string(face.value) + ' ';
      }
    }
    append_json_fields(outcome, result.record);
    wording = result.account.heading + ": " + result.account.narrative.text();
  } catch (const Refusal& refusal) {
    outcome += formatted("exit {}", static_cast<int>(refusal.code()));
  }
  return outcome;
}

/// "RESULTS WORDING". `trace` gets a line for each command, to find where two versions part.
std::string signature_of(const RuleSet& rules, std::ostream& trace) {
  Referee referee(rules);
  Hash results;
  Hash wordings;
  for (int seed = 0; seed < signed_games; ++seed) {
    MemoryStore store(new_game(referee, {.seed = static_cast<std::uint64_t>(seed)}));
    Match match(referee, store);
    Generator whims = Generator::seeded(~seed);
    std::unique_ptr<Game> game = match.game();
    for (int count = 0; count < signed_commands && game->overview().ending.empty(); ++count) {
      std::string wording;
      const std::string line = player_of(rules.name)->command(*game, whims);
      std::string outcome = outcome_of(match, line, count * seconds_a_command, wording);
      game = match.game();
      outcome += ' ' + game->overview().brief;
      results.add(outcome);
      wordings.add(wording);
      trace << seed << ' ' << outcome << " | " << printable(wording) << '\n';
    }
  }
  return formatted("{:016x} {:016x}\n", results.sum, wordings.sum);
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

// In a debug build these games are slow, and show nothing that the optimised build does not.
#ifdef NDEBUG
constexpr bool too_slow = false;
#else
constexpr bool too_slow = true;
#endif

TEST_CASE("each rule set keeps its signature" * doctest::skip(too_slow)) {
  // With VOLLEY_TRACE naming a folder, the games and their signatures are written there.
  const char* folder = std::getenv("VOLLEY_TRACE");
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    std::ofstream trace;
    if (folder != nullptr) {
      trace.open(formatted("{}/{}.trace", folder, rules->name));
    }
    const std::string signature = signature_of(*rules, trace);
    if (folder != nullptr) {
      std::ofstream(formatted("{}/{}.signature", folder, rules->name)) << signature;
    }
    const std::string kept = rules->game_file != nullptr ? formatted("own/{}.signature", rules->name)
                                                         : formatted("{}/signature", rules->name);
    CHECK_EQ(signature, read_file(source_path("tests/rulesets/" + kept)));
  }
}

TEST_SUITE_END();
