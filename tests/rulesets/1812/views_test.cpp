// An army's view holds its own secrets, and none of its enemy's.

#include "support/views.hpp"

#include "rulesets/1812/field.hpp"
#include "rulesets/1812/game/state.hpp"
#include "support/player.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::test::war1812 {
namespace {

using volley::war1812::Battle;

/// The army of the stand or the army that a line names first.
std::string army_named_in(const std::string& line) {
  return fold(split(line, ' ')[1]).starts_with('a') ? "americans" : "british";
}

/// What an army would see after a line, which is then undone. Nothing if it is refused.
std::optional<std::string> view_after(const SavedGame& saved, const std::string& line, const std::string& audience) {
  if (line.empty()) {
    return every_view(saved, audience);
  }
  if (saved.run(line).exit != 0) {
    return std::nullopt;
  }
  std::string view = every_view(saved, audience);
  saved.play("undo");
  return view;
}

void check_stands_listed(const SavedGame& saved, const Battle& battle) {
  for (const SideId army : battle.sides.ids()) {
    std::vector<std::string> known;
    for (const volley::war1812::Stand& stand : battle.units) {
      if (stand.side() == army || !stand.unseen()) {
        known.push_back(stand.short_name);
      }
    }
    const Tree state = saved.play("status for " + battle.side_name(army)).at("state");
    std::vector<std::string> shown;
    for (const Tree& stand : state.at("stands").items) {
      shown.push_back(stand.at("short").text);
    }
    CHECK_EQ(join(shown), join(known));
    CHECK_EQ(to_json(state.at("armies").items[index_of(army)]),
             to_json(saved.state().at("armies").items[index_of(army)]));
  }
}

}  // namespace

TEST_SUITE_BEGIN("1812");

TEST_CASE("1812: in random games, an army sees all its own stands, and cannot tell its enemy's secrets apart") {
  const Referee referee(rule_set_named("1812"));
  const Player& player = *player_of("1812");
  for (int seed = 0; seed < 2; ++seed) {
    const SavedGame saved(formatted("-r 1812 --seed {}", seed));
    saved.play("set a11 a3 b10 b2 place=reserve");
    Generator whims = Generator::seeded(seed);
    int compared = 0;
    for (int count = 0; count < 25; ++count) {
      const std::unique_ptr<Game> game = saved.load(referee);
      check_stands_listed(saved, static_cast<const Battle&>(*game));
      if (const auto [one, other] = player.secret_pair(*game, whims); !one.empty()) {
        INFO(one, " | ", other);
        const std::string enemy = army_named_in(one) == "british" ? "for americans" : "for british";
        const std::optional<std::string> first = view_after(saved, one, enemy);
        const std::optional<std::string> second = view_after(saved, other, enemy);
        if (first && second) {
          CHECK_EQ(*first, *second);
          ++compared;
        }
      }
      saved.run(player.command(*game, whims));
    }
    CHECK_GT(compared, 0);
  }
}

TEST_CASE("1812: an army's log has what was done to its own secret stands") {
  const Field game;
  for (const char* line : {"hide b1", "set b2 place=reserve", "add Extra like b2", "set a1 place=reserve",
                           "set a2 b3 figures=1", "remove extra"}) {
    game.play(line);
  }
  const std::string log = game.run("log for brit --format line").out;
  for (const char* own : {"Hidden: Foot-1.", "Foot-2: place is now reserve", "joins the game", "is taken out"}) {
    CHECK(holds(log, own));
  }
  CHECK_FALSE(holds(log, "Infantry"));
  const std::string enemy = every_view(game, "for americans");
  for (const char* secret : {"Foot-1,", "Foot-2", "Extra", "figures is now"}) {
    CHECK_FALSE(holds(enemy, secret));
  }
}

TEST_CASE("1812: an army knows its own break point, and can look at its own hidden stand") {
  const Field game;
  game.play("hide b1");
  CHECK(holds(game.run("status for british").out, "Americans: 0 losses. British: 0 losses, breaking at 5."));
  CHECK(holds(game.run("status b1 for british").out, "place=hidden"));
  CHECK_EQ(game.run("status b1 for americans").exit, 2);
  CHECK(holds(game.due("status for british"), "reveal b1"));
  CHECK_FALSE(holds(game.due("status for americans"), "reveal"));
}

TEST_SUITE_END();

}  // namespace volley::test::war1812
