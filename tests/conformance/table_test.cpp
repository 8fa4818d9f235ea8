// What makes every game quick at the table: the status, the usual command, conceding, and changing the forces.

#include <doctest/doctest.h>

#include <algorithm>

#include "support/player.hpp"
#include "support/trial.hpp"
#include "support/volley.hpp"
#include "volley/game/due.hpp"
#include "volley/game/state.hpp"
#include "volley/game/status.hpp"
#include "volley/report/page.hpp"

namespace volley::test {
namespace {

std::string printed(const Document& page) {
  std::string text;
  append_document(text, page, {.columns = 80});
  return text;
}

void check_fits_screen(const Game& game) {
  const std::string text = printed(status_in_brief(game, {}));
  CAPTURE(text);
  CHECK_LE(std::ranges::count(text, '\n'), 23);
}

std::string handle_of(const Game& game, int place) { return typed_name(game.directory()[UnitId{place}].handle()); }

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("the status fits one screen, with the ready forces and with 100 units") {
  at_each_command([](Trial& /*trial*/, const Game& game, const std::string& /*line*/) { check_fits_screen(game); });
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    Referee referee(*rules);
    Trial trial(referee, 1);
    const std::unique_ptr<Game> ready = trial.game();
    const int units = ready->directory().units().size();
    for (int added = 0; rules->has_units && added < 100; ++added) {
      trial.play("add like " + handle_of(*ready, added % units));
    }
    REQUIRE((!rules->has_units || trial.game()->directory().units().size() >= 100));
    Generator whims = Generator::seeded(1);
    for (int count = 0; count < 100 && trial.game()->overview().ending.empty(); ++count) {
      const std::unique_ptr<Game> game = trial.game();
      check_fits_screen(*game);
      trial.play(player_of(rules->name)->command(*game, whims));
    }
  }
}

TEST_CASE("status NAME shows that unit, with its values") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    Referee referee(*rules);
    const std::unique_ptr<Game> game = Trial(referee, 1).game();
    const Directory names = game->directory();
    const std::array named = {&names[UnitId{0}]};
    const Document page = status_of(*game, {}, names, named);
    CHECK(page.blocks.back().text.starts_with(named[0]->full + ": "));
    for (const Document::Block& block : page.blocks) {
      CHECK((block.units.empty() || block.rows.size() == 2));
    }
  }
}

TEST_CASE("Enter never forces anything, nor answers a question") {
  at_each_command([](Trial& /*trial*/, const Game& game, const std::string& /*line*/) {
    for (const Due& due : game.due({})) {
      CAPTURE(due.command);
      CHECK_FALSE((due.usual && (due.answers || holds(due.command, "--force"))));
    }
  });
}

TEST_CASE("a side can concede any game, and undo takes that back") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    const SavedGame game(formatted("-r {} --seed 1", rules->chosen_by()));
    const Referee referee(*rules);
    const std::unique_ptr<Game> loaded = game.load(referee);
    const Directory names = loaded->directory();
    CHECK_EQ(game.run("concede " + names.sides[first_side]).exit, 0);
    const Tree state = game.state();
    CHECK_EQ(state.at("outcome").text, loaded->is_solo() ? "lost" : "won");
    CHECK_EQ(state.at("winner").text, loaded->is_solo() ? "" : names.sides[second_side]);
    CHECK(state.at("due").items.empty());
    CHECK((state.find("over") == nullptr || bare(state.at("over")) == "true"));
    check_refusal(game.run("next"), 3, "The game is over.");
    CHECK_EQ(game.run("undo").exit, 0);
    CHECK_EQ(game.state().at("outcome").text, "playing");
  }
}

TEST_CASE("end closes any battle of two sides") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    Referee referee(*rules);
    Trial trial(referee, 1);
    trial.play("end");
    const std::unique_ptr<Game> game = trial.game();
    CHECK_EQ(overview_of(*game).outcome, game->is_solo() ? GameOutcome::playing : GameOutcome::drawn);
  }
}

TEST_CASE("a unit can be added or removed at any point, and the game goes on") {
  int count = 0;
  at_each_command([&](Trial& trial, const Game& game, const std::string& line) {
    const Directory before = game.directory();
    if (line.empty() || !before.side_of(before[UnitId{0}]) || ++count % 7 != 0) {
      return;
    }
    const std::string unit = handle_of(game, count % before.units().size());
    for (const auto& [command, change] : {std::pair("add like " + unit, 1), {"remove " + unit, -1}}) {
      const Trial::Tried tried = trial.attempt(command);
      INFO(tried.refusal);
      CHECK_FALSE(holds(tried.refusal, "damaged"));
      if (!tried.refusal.empty()) {
        continue;
      }
      const std::unique_ptr<Game> after = game.copy();
      load_state(from_json(tried.state), *after);
      CHECK_EQ(after->directory().units().size(), before.units().size() + change);
      check_fits_screen(*after);
      CHECK_EQ(listed_state(*after, {}).at("due").items.empty(), !after->overview().ending.empty());
    }
  });
}

TEST_CASE("every command that throws dice has odds") {
  at_each_command([](Trial& trial, const Game& game, const std::string& line) {
    const Trial::Tried tried = line.empty() ? Trial::Tried() : trial.attempt(line);
    const std::vector<Step>& steps = tried.account.working.steps;
    if (std::ranges::count(steps, Step::Kind::thrown, &Step::kind) == 0) {
      return;
    }
    CAPTURE(line);
    CHECK_FALSE(spread_fields(trial.what_if(line, game).action().blank, {}).empty());
  });
}

TEST_SUITE_END();

}  // namespace volley::test
