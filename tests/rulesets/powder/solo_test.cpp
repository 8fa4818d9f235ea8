// The referee as a player of powder. Infantry moves 6" a segment, a musket reaches 6" and a heavy gun 32".

#include "rulesets/powder/support.hpp"
#include "solo/strength.hpp"

using namespace volley::test;

namespace {

/// A game between these two units, with ratings that no throw of 2D6 can fail by: every order gives three segments.
class Duel {
 public:
  Duel(const std::string& north, const std::string& south, std::string_view house = {})
      : game_("-r powder --seed 1", side("North", north) + side("South", south), house) {}

  [[nodiscard]] const SavedGame& game() const { return game_; }

  std::string run(const std::string& line) {
    const Printed printed = game_.run(line + " --format line");
    INFO(line, ": ", printed.err);
    REQUIRE_EQ(printed.exit, 0);
    return printed.out;
  }

 private:
  static std::string side(const std::string& name, const std::string& unit) {
    return "[[side]]\nname = '" + name + "'\n[[side.division]]\nname = '" + name + " wing'\nrating = 20\nunits = [{ " +
           unit + " }]\n";
  }

  SavedGame game_;
};

constexpr const char* grey = "name = 'Grey'";
constexpr const char* green = "name = 'Green'";
constexpr const char* horse = "name = 'Horse', type = 'cavalry'";

/// Two units for one side of a `Duel`.
std::string both(const std::string& one, const std::string& other) { return one + " }, { " + other; }

}  // namespace

TEST_SUITE_BEGIN("powder");

TEST_CASE("a solo side plays its whole turn, says what to move, and hands the turn back") {
  Duel duel(grey, green);
  duel.run("solo south 30");
  const std::string answer = duel.run("next");
  CHECK(holds(answer, "> orders s1: 3 segments. Move s1 18\" forward."));
  CHECK(holds(answer, "Turn 2 of 8: North to move."));
  // 12" are left, and it stops at 3".
  const std::string second = duel.run("next");
  CHECK(holds(second, "Move s1 9\" forward."));
  CHECK(holds(second, "> fire s1 n1 3:"));
  duel.run("undo");
  duel.run("solo off");
  CHECK_FALSE(holds(duel.run("next"), ">"));
}

TEST_CASE("the referee takes your move to be a full one, until you correct it") {
  Duel duel(grey, "name = 'Guns', weapon = 'heavy-gun'");
  duel.run("solo south 40");
  duel.run("orders n1");
  CHECK(holds(duel.run("next"), "> fire s1 n1 22:"));
  duel.run("undo");
  duel.run("set n1 gap=30");
  CHECK(holds(duel.run("next"), "> fire s1 n1 30:"));
}

TEST_CASE("a solo side stops for your closing fire, and gives its own unasked") {
  Duel duel(grey, "name = 'Horse', type = 'cavalry'");
  duel.run("solo south 14");
  const std::string answer = duel.run("next");
  CHECK(holds(answer, "> charge s1 n1 14:"));
  CHECK(holds(answer, "Grey may give closing fire"));
  CHECK_FALSE(holds(answer, "> melee"));
  CHECK(holds(duel.run("fire n1 --dice 1,1,1"), "> melee s1 vs n1:"));

  Duel other(grey, green);
  other.run("solo south 10");
  CHECK(holds(other.run("charge n1 s1 10"), "> fire s1 n1:"));
}

TEST_CASE("a charge that falls short leaves the unit at the range typed, less its move") {
  Duel duel(grey, "name = 'Guns', weapon = 'heavy-gun'");
  duel.run("solo south 40");
  duel.run("charge n1 s1 25");
  CHECK(holds(duel.run("next"), "> fire s1 n1 7:"));
}

TEST_CASE("each order does what it says") {
  const auto first_turn = [](const std::string& unit, const std::string& words) {
    return Duel(unit, green).run("auto north " + words);
  };
  CHECK_FALSE(holds(first_turn(grey, "hold 20"), "> orders"));
  CHECK(holds(first_turn(grey, "hold 6"), "> fire n1 s1 6:"));
  CHECK(holds(first_turn(grey, "charge 18"), "> charge n1 s1 18:"));
  CHECK(holds(first_turn(grey, "withdraw 20"), "Move n1 18\" back."));
  CHECK_FALSE(holds(first_turn(grey, "bombard 20"), "> orders"));
  const std::string guns = "name = 'Guns', weapon = 'heavy-gun', formation = 'limbered'";
  CHECK(holds(first_turn(guns, "bombard 40"), "Move n1 8\" forward."));
  CHECK(holds(first_turn(guns, "bombard 30"), "> fire n1 s1 30:"));
}

TEST_CASE("powder tactics: without closing-fire the referee holds its fire, and the melee waits for nobody") {
  constexpr std::string_view house = "tactics.practices.closing-fire = false";
  Duel duel(grey, green, house);
  duel.run("solo south 10");
  CHECK_FALSE(holds(duel.run("charge n1 s1 10"), "> fire"));
  CHECK_FALSE(holds(duel.run("due"), "fire s1"));

  Duel whole(horse, green, house);
  whole.run("auto 10");
  const std::string log = whole.game().run("log --working").out;
  CHECK_LT(log.find("melee n1 vs s1"), log.find("fire s1"));
}

TEST_CASE("powder tactics: a column forms line to fire, unless form-line is off") {
  const std::string column = "name = 'Deep', formation = 'column'";
  CHECK(holds(Duel(column, green).run("auto north 3"), "> form n1 line:"));
  CHECK_FALSE(holds(Duel(column, green, "tactics.practices.form-line = false").run("auto north 3"), "> form"));
}

TEST_CASE("powder tactics: cavalry passes over the guns that it faces, unless it does not avoid them") {
  const std::string enemy = both("name = 'Guns', weapon = 'heavy-gun'", green);
  CHECK(holds(Duel(horse, enemy).run("auto north 14"), "> charge n1 s2 14:"));
  CHECK(holds(Duel(horse, enemy, "tactics.avoids.guns = false").run("auto north 14"), "> charge n1 s1 14:"));
}

TEST_CASE("powder tactics: six dice against two foes are three each, or else all for the first") {
  const auto melees = [](const std::string& house) {
    // Nobody is shaken, so both melees are fought.
    Duel duel(grey, both(green, "name = 'Other'"), house + "\nunits.infantry.stamina = 20");
    duel.run("set s1 foe=n1");
    duel.run("set s2 foe=n1");
    return duel.run("auto north");
  };
  const std::string shared = melees("");
  CHECK(holds(shared, "> melee s1 vs n1 attacks=3:"));
  CHECK(holds(shared, "> melee s2 vs n1 attacks=3:"));
  const std::string massed = melees("tactics.practices.share-dice = false");
  CHECK(holds(massed, "> melee s1 vs n1 attacks=6:"));
  CHECK(holds(massed, "> melee s2 vs n1 attacks=0:"));
}

TEST_CASE("powder tactics: a hit is worth its share of the points to come") {
  // One hit of three, towards a point for shaking and a point for destroying, in a game of two units.
  Duel duel(grey, green);
  duel.run("set n1 hits=1");
  CHECK_EQ(strength_in(duel.game(), "powder"), 1 - ((0.6 + 0.3) / 3 / 2));
  CHECK_EQ(strength_in(duel.game(), "powder", "tactics.worth.towards-shaken = 0"), 1 - (0.3 / 3 / 2));
  CHECK_EQ(strength_in(duel.game(), "powder", "tactics.worth.towards-destroyed = 0"), 1 - (0.6 / 3 / 2));
}

TEST_SUITE_END();
