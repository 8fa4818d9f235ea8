// Two games that differ only in their secrets must look the same to the players, to the last byte.

#include "rulesets/peninsula/support.hpp"

using namespace volley;
using test::peninsula::Desk;

namespace {

void check_alike(const Desk& one, const Desk& other) {
  for (const std::string line :
       {"status players", "status players --json", "status players --md", "status players --format line", "log players",
        "log players --working", "log players --md", "log players --format csv", "log players --format html"}) {
    CAPTURE(line);
    const test::Printed printed = one.run(line);
    CHECK_EQ(printed.exit, 0);
    CHECK_EQ(printed.out, other.run(line).out);
  }
  // JSON names the game's file, which differs.
  const auto entries = [](const Desk& desk) {
    std::string text = desk.run("log players --json").out;
    for (std::size_t place = text.find(desk.file()); place != std::string::npos; place = text.find(desk.file())) {
      text.erase(place, desk.file().size());
    }
    return text;
  };
  CHECK_EQ(entries(one), entries(other));
  CHECK_NE(to_json(one.state()), to_json(other.state()));
}

}  // namespace

TEST_SUITE_BEGIN("peninsula");

TEST_CASE("the players cannot tell a captured dispatch from one that gets through") {
  const Desk taken;
  const Desk safe;
  taken.enter({"dispatch soult ney via=leon Attack --dice 1", "due", "deliver", "dispatch guerrillas=9 --dice 1"});
  safe.enter({"dispatch soult ney via=madrid Retire --dice 99,3"});
  check_alike(taken, safe);
  taken.enter({"clock +20", "next", "dispatches"});
  safe.enter({"clock +20", "next", "clock", "deliver", "set m1 delivered=0:19"});
  check_alike(taken, safe);
  CHECK_NE(safe.run("log players").out.find("Soult sends a dispatch to Ney"), std::string::npos);
}

TEST_CASE("the players cannot find an ambush") {
  const Desk laid;
  const Desk none;
  laid.enter({"send la mancha leon guerrillas=1", "hide leon woods guerrillas=6 site=ford", "hide la mancha hills",
              "set a1 terrain=village", "recall a2"});
  for (const Desk* desk : {&laid, &none}) {
    desk->enter({"occupy leon", "lost leon guerrillas=1 --force", "mountains leon guerrillas=1 --force", "next leon",
                 "token lisbon british"});
  }
  check_alike(laid, none);
}

TEST_CASE("a sprung ambush is told, without a hint of how many others there are") {
  const Desk many;
  const Desk one;
  many.enter({"hide la mancha hills", "hide leon woods", "ambush a2 --dice 9,9"});
  one.enter({"hide leon woods", "ambush a1 --dice 9,9"});
  check_alike(many, one);
  CHECK_NE(one.run("log players").out.find("comes out at Leon"), std::string::npos);
}

TEST_CASE("the players are not given the seed, from which the throws could be made again") {
  CHECK_EQ(Desk().run("log players --json").out.find("seed"), std::string::npos);
}

TEST_SUITE_END();
