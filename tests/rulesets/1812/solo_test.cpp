// The referee as a player of 1812. A stand moves 6", or 12" at the quick, and a gun that limbers 3".

#include "rulesets/1812/field.hpp"
#include "solo/strength.hpp"
#include "support/views.hpp"

namespace volley::test::war1812 {
namespace {

/// North (a1...) attacks South (b1...) in fair weather.
class Clash : public SavedGame {
 public:
  Clash(std::string_view north, std::string_view south, std::string_view house = {}, int seed = 1)
      : SavedGame(formatted("-r 1812 --seed {}", seed), roster(north, south), house) {}

  std::string type(std::string_view line) const {
    const Printed printed = run(formatted("{} --format line", line));
    INFO(line, ": ", printed.err);
    REQUIRE_EQ(printed.exit, 0);
    return printed.out;
  }
  /// Begins a turn in which South moves first.
  std::string south_moves(int actions = 9) const { return type(formatted("next --dice 2,9,{}", actions)); }
  /// From North's second move: South shoots first.
  std::string south_fires() const { return type("next --dice 2,9"); }

 private:
  static std::string roster(std::string_view north, std::string_view south) {
    return formatted(
        "weather = 'fair'\nattacker = 'North'\n[[army]]\nname = 'North'\nstands = [{}]\n"
        "[[army]]\nname = 'South'\nstands = [{}]\n",
        north, south);
  }
};

constexpr std::string_view greys = "{ name = 'Grey', count = 3 }";
constexpr std::string_view greens = "{ name = 'Green', count = 3 }";
/// No shot of 4 figures can beat 20, and unarmed they cannot answer.
constexpr std::string_view posts = "{ name = 'Post', count = 3, figures = 20, weapon = 'none' }";
constexpr std::string_view piece = "{ name = 'Piece', type = 'artillery' }";
/// Every throw is a 1, so the figures decide.
constexpr std::string_view no_luck = "[stands]\ndie = 'd1'\n";

}  // namespace

TEST_SUITE_BEGIN("1812");

TEST_CASE("a stand of the referee's that you put at a distance is no longer in contact") {
  const Clash clash("{ name = 'Grey' }", "{ name = 'Green' }");
  clash.type("solo south charge 4");
  REQUIRE(holds(clash.south_moves(), "up against a1"));
  CHECK_FALSE(holds(clash.type("due"), "b1"));
  clash.type("set b1 gap=20");
  clash.type("next --dice 9,2");
  CHECK_FALSE(holds(clash.type("next"), "> melee"));
}

TEST_CASE("1812: a solo army moves as a group, fires with supports, and waits for the player at each of his steps") {
  const Clash clash(posts, greens);
  CHECK_FALSE(holds(clash.type("solo south 15"), ">"));
  const std::string moved = clash.south_moves();
  CHECK(holds(moved, "> move b1 b2 b3:"));
  CHECK(holds(moved, "8 actions left. Move them 6\" forward."));
  CHECK(holds(moved, "North to move"));
  const std::string fired = clash.south_fires();
  CHECK(holds(fired, "> fire b1 b2 b3 vs a1 9: No effect."));
  CHECK(holds(fired, "North to shoot"));
  CHECK_FALSE(holds(clash.type("next"), ">"));
  // 9" are left, and muskets halt at 5".
  CHECK(holds(clash.south_moves(), "Move them 4\" forward."));
}

TEST_CASE("1812: a solo army spends no more actions than it has, and on its guns first") {
  const Clash clash(posts, formatted("{}, {}", greens, piece));
  clash.type("set b4 crew=none");
  clash.type("solo south 20");
  const std::string answer = clash.south_moves(1);
  CHECK(holds(answer, "> crew b4:"));
  CHECK_FALSE(holds(answer, "> move"));
  // The gun stood a base depth in front of its gunners.
  CHECK(holds(clash.south_fires(), "> fire b4 a1 19:"));
}

TEST_CASE("1812: the referee takes your move to be a full one, and a recoil to be a base depth") {
  const Clash clash("{ name = 'Post', figures = 20 }", piece);
  clash.type("solo south hold 20");
  clash.south_moves();
  clash.type("move a1");
  CHECK(holds(clash.south_fires(), "> fire b1 a1 14:"));
  clash.type("undo");
  clash.type("recoil a1");
  CHECK(holds(clash.south_fires(), "> fire b1 a1 15:"));
}

TEST_CASE("1812: each order does what it says") {
  const Clash clash(posts, formatted("{}, {}", greens, piece));
  SUBCASE("hold") {
    clash.type("solo south hold 30");
    CHECK_FALSE(holds(clash.south_moves(), "> move"));
    CHECK(holds(clash.south_fires(), "> fire b4 a1 30:"));
  }
  SUBCASE("bombard") {
    clash.type("solo south bombard 30");
    const std::string answer = clash.south_moves();
    CHECK(holds(answer, "> move b4 limber:"));
    CHECK(holds(answer, "Move b4 3\" forward."));
    CHECK_FALSE(holds(answer, "> move b1"));
    clash.south_fires();
    clash.type("next");
    CHECK(holds(clash.south_moves(), "> move b4 unlimber:"));
    CHECK(holds(clash.south_fires(), "> fire b4 a1 24:"));
  }
  SUBCASE("advance, which takes stands out of the cover where they would stay") {
    clash.type("set south cover=soft");
    clash.type("solo south 20");
    CHECK_FALSE(holds(clash.south_moves(), "> move"));
    clash.type("undo");
    clash.type("solo south advance");
    CHECK(holds(clash.south_moves(), "> move b1 b2 b3:"));
  }
  SUBCASE("charge") {
    clash.type("solo south charge 12");
    const std::string answer = clash.south_moves();
    CHECK(holds(answer, "> move b1 b2 b3 quick contact:"));
    CHECK(holds(answer, "Move b2 up against a2."));
    CHECK_FALSE(holds(answer, "> move b4"));
    // A stand that moves away has left its fight, and its enemy is free to support.
    clash.type("move a3 formation");
    clash.south_fires();
    const std::string fought = clash.type("next");
    CHECK(holds(fought, "> melee b1 vs a1: Green-1 is destroyed."));
    CHECK(holds(fought, "> melee b2 b3 vs a2"));
    CHECK_FALSE(holds(fought, "> melee b3"));
  }
  SUBCASE("withdraw") {
    // They start 26" from the middle, and the edge is at 30": one move for the foot, and two for the gun.
    clash.type("solo south withdraw 52");
    CHECK(holds(clash.south_moves(), "Move them 4\" back."));
    clash.south_fires();
    clash.type("next");
    CHECK(holds(clash.south_moves(), "> concede South"));
    CHECK_EQ(bare(clash.state().at("winner")), "North");
  }
}

TEST_CASE("1812: skipping ahead cannot cost the referee a step") {
  const Clash clash(posts, greens);
  clash.type("solo south");
  clash.type("next --dice 9,2,5");
  CHECK(holds(clash.type("next turn"), "> move b1 b2 b3:"));
  CHECK_EQ(bare(clash.state().at("turn")), "1");
}

TEST_CASE("1812: the referee's cornered stand makes a last stand, and the player's waits for him") {
  const Clash clash(greys, "{ name = 'Green', count = 3, figures = 3 }", no_luck);
  clash.type("solo south hold 30");
  clash.south_moves();
  SUBCASE("its own") {
    clash.type("next --dice 9,2");
    // 5 against 4 beats it. In the last stand its neighbour makes that 4 each, and Grey-2 may stay or go.
    const std::string answer = clash.type("fire a2 b1 5 blocked");
    CHECK(holds(answer, "> choose last-stand"));
    CHECK(holds(answer, "> melee b1 b2 vs a2: A tie."));
    CHECK(holds(answer, "fall-back a2"));
    CHECK_FALSE(holds(answer, "2 ties"));
  }
  SUBCASE("the player's") {
    CHECK_FALSE(holds(clash.type("recoil a1 blocked"), ">"));
    CHECK_FALSE(holds(clash.type("choose last-stand"), ">"));
    CHECK_EQ(clash.run("next").exit, 3);
  }
}

TEST_CASE("1812: a locked round is for whoever began the fight, and falling back for each stand's own side") {
  const Clash clash("{ name = 'Grey', weapon = 'none' }", "{ name = 'Green', weapon = 'none' }", no_luck);
  SUBCASE("the referee began it") {
    clash.type("solo south 6");
    clash.south_moves();
    clash.south_fires();
    const std::string answer = clash.run("next").out;
    CHECK(holds(answer, "> melee b1 vs a1: A tie."));
    CHECK(holds(answer, "fall-back a1"));
    CHECK_FALSE(holds(answer, "> fall-back"));
    clash.south_moves();
    clash.south_fires();
    CHECK(holds(clash.type("next"), "with 2 ties"));
  }
  SUBCASE("the player began it") {
    clash.type("solo south hold 6");
    clash.south_moves();
    clash.type("move a1 contact");
    clash.south_fires();
    CHECK_FALSE(holds(clash.type("next"), ">"));
    SUBCASE("an equal stays") {
      clash.type("melee a1 b1");
      clash.south_moves();
      clash.south_fires();
      CHECK_FALSE(holds(clash.type("next"), ">"));
      CHECK_EQ(clash.run("next").exit, 3);
    }
    SUBCASE("the weaker leaves") {
      clash.type("set b1 figures=3");
      CHECK(holds(clash.type("melee a1 -1 vs b1"), "> fall-back b1"));
    }
  }
}

TEST_CASE("1812: the referee brings on its reserves, and springs its ambush when the enemy is near") {
  const Clash clash(posts, "{ name = 'Late', count = 2, place = 'reserve' }, { name = 'Lurker', place = 'hidden' }");
  clash.type("solo south hold 14");
  const std::string answer = clash.south_moves();
  CHECK(holds(answer, "> move b1 b2: Put Late-1 and Late-2 on the table."));
  CHECK(holds(answer, "Stand them 14\" from the enemy's front."));
  CHECK_FALSE(holds(clash.south_fires(), "b3"));
  clash.type("undo");
  clash.type("move a1");
  CHECK(holds(clash.south_fires(), "> fire b3 a1 8: An ambush. Put Lurker on the table."));
}

TEST_CASE("1812: neither a plain nor a sharp side can tell the player's secrets apart") {
  // With six stands North breaks at 3 losses, and with five at 2. It comes first, so South's ids differ too.
  constexpr std::string_view shown =
      "{ name = 'Grey', count = 2 }, { name = 'Levy', count = 2, type = 'militia' }, { name = 'Troop', type = 'horse' "
      "}";
  const std::string south = formatted("{}, {{ name = 'Party', count = 2, type = 'warband' }}, {}", greens, piece);
  const auto answers = [&](std::string_view secret, std::string_view skill, int seed, std::string_view hiding = {}) {
    const Clash clash(formatted("{}{}", shown, secret), south, {}, seed);
    if (!hiding.empty()) {
      clash.type(hiding);
    }
    clash.type(formatted("solo south {} 11", skill));
    const std::string all = clash.play("next --dice 2,9,9").at("summary").text;
    // The break point ends the game in the open, so the comparison stops before a loss can.
    const std::string fired = clash.play("next --dice 2,9").at("summary").text;
    return all + fired.substr(0, fired.find("North: 2 losses"));
  };
  for (const char* skill : {"plain", "sharp"}) {
    for (int seed = 0; seed < 3; ++seed) {
      const std::string without = answers("", skill, seed);
      CHECK(holds(without, "> fire"));
      CHECK_EQ(answers(", { name = 'Giants', figures = 20, place = 'reserve' }", skill, seed), without);
      CHECK_EQ(answers(", { name = 'Gun', type = 'artillery' }", skill, seed, "hide a6 --force"), without);
    }
  }
}

TEST_CASE("1812: nothing that the referee does shows the players a stand of its own that stays hidden") {
  const auto views = [](std::string_view secret, std::string_view handing_over) {
    const Clash clash(posts, formatted("{}{}", greens, secret));
    clash.south_moves();
    clash.type(handing_over);
    clash.type("next --dice 2,9");
    clash.type("auto green");
    return every_view(clash, "players") + every_view(clash, "for north");
  };
  for (const char* line : {"solo south", "auto enemy", "auto south"}) {
    CAPTURE(line);
    const std::string without = views("", line);
    CHECK_EQ(views(", { name = 'Lurker', place = 'hidden' }", line), without);
    CHECK_EQ(views(", { name = 'Green-4', type = 'artillery', place = 'hidden' }", line), without);
  }
  const Clash clash(posts, formatted("{}, {{ name = 'Lurker', place = 'hidden' }}", greens));
  clash.south_moves();
  clash.type("auto lurker");
  const std::string seen = fold(every_view(clash, "players"));
  CHECK_FALSE(holds(seen, "lurker"));
  CHECK_FALSE(holds(seen, "b4"));
}

TEST_CASE("1812: a captured gun is still served after the game is loaded and a stand is removed") {
  const Clash clash(formatted("{}, {}", greys, piece), greens);
  clash.type("set a4 crew=b2");
  clash.type("remove a1");
  clash.south_moves();
  clash.type("next fire --dice 2,9");
  CHECK(holds(clash.run("fire b2 a2 2").out, "canister"));
  CHECK(holds(clash.run("fire b1 a3 2").out, "musket"));
}

TEST_CASE("1812 tactics: without keep-cover, stands leave their cover to come into range") {
  const Clash clash(posts, greens, "tactics.practices.keep-cover = false");
  clash.type("set south cover=soft");
  clash.type("solo south 20");
  CHECK(holds(clash.south_moves(), "Move them 6\" forward."));
}

TEST_CASE("1812 tactics: without the quick, a charge from 12 inches begins with a walk") {
  const Clash clash(posts, greens, "tactics.practices.quick = false");
  clash.type("solo south charge 12");
  CHECK(holds(clash.south_moves(), "> move b1 b2 b3:"));
}

TEST_CASE("1812 tactics: reserves can be kept off the table") {
  const Clash clash(posts, "{ name = 'Green' }, { name = 'Late', place = 'reserve' }",
                    "tactics.practices.reserves = false");
  clash.type("solo south 20");
  const std::string answer = clash.south_moves();
  CHECK(holds(answer, "> move b1:"));
  CHECK_FALSE(holds(answer, "b2"));
}

TEST_CASE("1812 tactics: without last-stand, a cornered stand is destroyed") {
  const Clash clash(greys, greens, "tactics.practices.last-stand = false");
  clash.type("solo south hold 30");
  clash.south_moves();
  CHECK(holds(clash.type("recoil b1 blocked"), "> choose destroyed"));
}

TEST_CASE("1812 tactics: whom a stand leaves after a tie") {
  const auto unarmed = [](std::string_view name) { return formatted("{{ name = '{}', weapon = 'none' }}", name); };
  SUBCASE("a stronger foe") {
    const Clash clash(unarmed("Grey"), unarmed("Green"),
                      formatted("tactics.practices.leave-stronger-foe = false\n{}", no_luck));
    clash.type("set b1 figures=3");
    clash.type("solo south hold 6");
    clash.south_moves();
    clash.type("move a1 contact");
    clash.south_fires();
    clash.type("next");
    const std::string answer = clash.type("melee a1 -1 vs b1");
    CHECK(holds(answer, "A tie."));
    CHECK_FALSE(holds(answer, "> fall-back"));
  }
  SUBCASE("a last stand") {
    for (const bool leaves : {true, false}) {
      const Clash clash(greys, greens, formatted("tactics.practices.leave-last-stand = {}\n{}", leaves, no_luck));
      clash.type("solo south hold 30");
      clash.south_moves();
      clash.type("recoil a1 blocked");
      clash.type("choose last-stand");
      const std::string answer = clash.type("melee a1 b1");
      CHECK(holds(answer, "A tie."));
      CHECK_EQ(holds(answer, "> fall-back b1"), leaves);
    }
  }
}

TEST_CASE("1812 tactics: fire passes over a general, and over a stand that friends have charged") {
  const auto shots = [](std::string_view north, std::string_view south, std::string_view house) {
    const Clash clash(north, south, house);
    clash.type("solo south 5");
    clash.south_moves();
    return clash.south_fires();
  };
  const std::string led = formatted("{{ name = 'Chief', type = 'command' }}, {}", posts);
  CHECK(holds(shots(led, "{ name = 'Green' }", ""), "> fire b1 a2 5:"));
  CHECK(holds(shots(led, "{ name = 'Green' }", "tactics.avoids.leaders = false"), "> fire b1 a1 5:"));

  // Of two enemies the first and third stands face the first, and the warband charges it.
  constexpr std::string_view two = "{ name = 'Post', count = 2, figures = 20, weapon = 'none' }";
  constexpr std::string_view mixed =
      "{ name = 'Party', type = 'warband', weapon = 'none' }, { name = 'Chief', type = 'command', weapon = 'none' }, { "
      "name = 'Green' }";
  CHECK(holds(shots(two, mixed, ""), "> fire b3 a2 5:"));
  CHECK(holds(shots(two, mixed, "tactics.avoids.charged = false"), "> fire b3 a1 5:"));
}

TEST_CASE("1812 tactics: the one action goes to what is lowest in tactics.actions") {
  const Clash clash(posts, formatted("{}, {}", greens, piece), "tactics.actions = { walk = 1, crew = 2 }");
  clash.type("set b4 crew=none");
  clash.type("solo south 20");
  const std::string answer = clash.south_moves(1);
  CHECK(holds(answer, "> move b1 b2 b3:"));
  CHECK_FALSE(holds(answer, "> crew"));
}

TEST_CASE("1812: a limbered gun of an army that charges still comes into range and unlimbers") {
  for (const int apart : {27, 28}) {
    const Clash clash(posts, piece);
    clash.type("set b1 limbered=yes");
    clash.type(formatted("solo south charge {}", apart));
    CHECK(holds(clash.south_moves(), apart == 27 ? "> move b1 unlimber:" : "> move b1:"));
  }
}

TEST_CASE("1812 tactics: a gun unlimbers once half a move brings it to its fires-within") {
  for (const int apart : {15, 16}) {
    const Clash clash(posts, piece, "[tactics.troops]\nartillery.fires-within = 12\n");
    clash.type("set b1 limbered=yes");
    clash.type(formatted("solo south {}", apart));
    CHECK(holds(clash.south_moves(), apart == 15 ? "> move b1 unlimber:" : "> move b1:"));
  }
}

TEST_CASE("1812 tactics: a gun that has a shot limbers only for more than gun-stays-for") {
  // It halts at 24", so it has 3" to go.
  for (const int inches : {3, 2}) {
    const Clash clash(posts, piece, formatted("tactics.gun-stays-for = {}", inches));
    clash.type("solo south 27");
    CHECK_EQ(holds(clash.south_moves(), "> move b1 limber:"), inches == 2);
  }
}

TEST_CASE("1812 tactics: small harms are worth a share of a stand") {
  // Three stands break at two losses.
  const auto worth = [](std::string_view line, std::string_view house) {
    const Clash clash(formatted("{{ name = 'Grey', count = 2 }}, {}", piece), greens);
    clash.type(line);
    return strength_in(clash, "1812", house);
  };
  CHECK_EQ(worth("set a3 crew=none", ""), 1 - (0.2 / 2));
  CHECK_EQ(worth("set a3 crew=none", "tactics.worth.idle-gun = 100"), 1 - (1.0 / 2));
  CHECK_EQ(worth("set a1 canister-losses=3", ""), 1 - (0.3 / 2));
  CHECK_EQ(worth("set a1 canister-losses=3", "tactics.worth.canister-loss = 20"), 1 - (0.6 / 2));
  CHECK_EQ(worth("set a1 saw-general-fall=yes", ""), 1 - (0.2 / 2));
  CHECK_EQ(worth("set a1 saw-general-fall=yes", "tactics.worth.general-lost = 50"), 1 - (0.5 / 2));
}

TEST_SUITE_END();

}  // namespace volley::test::war1812
