// The ways to name troops, on forces made for the purpose.

#include <doctest/doctest.h>

#include "support/volley.hpp"
#include "volley/game/select.hpp"
#include "volley/words/command.hpp"

namespace volley::test {
namespace {

Directory two_armies() {
  Directory names;
  names.sides.all = {"France", "British"};
  names.call_side(first_side, "french");
  names.add_group("Morand", "", first_side);
  names.add_group("Léon's Reserve", "", first_side);
  names.add_group("Scott's Brigade", "", second_side);
  const auto add = [&](const char* name, const char* short_name, int group, bool gone = false) {
    names.add_unit(name, short_name, GroupId{group}, gone);
  };
  add("Ligne 1", "f1", 0);
  add("Ligne 2", "f2", 0);
  add("Ligne 3", "f3", 0, true);
  add("Ligne 4", "f4", 0);
  add("13e Léger", "f5", 1);
  add("Foot guns", "f10", 1);
  add("95th Rifles", "b1", 2);
  add("Horse guns", "b2", 2);
  add("Brunswick Oels", "b3", 2);
  return names;
}

/// "f1 f2 / b1 / 8": each side's short names and any range, or else the refusal.
std::string meant(const std::string& words, bool with_target = false) {
  Vocabulary vocabulary(Use::in_game);
  vocabulary.unit("who").range().add(Tag{"foot", "a word of the rules"});
  if (with_target) {
    vocabulary.other().unit("whom");
  }
  try {
    Arguments args(vocabulary, split_line(words), {}, two_armies());
    std::vector<std::string> parts;
    for (Words* side : {&args.own, &args.other}) {
      for (const UnitId unit : units_named(args, *side)) {
        parts.push_back(args.directory()[unit].short_name);
      }
      if (side == &args.own && with_target) {
        parts.emplace_back("/");
      }
    }
    if (const std::optional<Inches> range = args.own.range()) {
      parts.push_back(formatted("/ {}", *range));
    }
    return join(parts, " ");
  } catch (const Refusal& refusal) {
    return refusal.what();
  }
}

}  // namespace

TEST_SUITE_BEGIN("words");

TEST_CASE("a side, a counted group and all stand for their units that are left") {
  CHECK_EQ(meant("france"), "f1 f2 f4 f5 f10");
  CHECK_EQ(meant("French"), "f1 f2 f4 f5 f10");
  CHECK_EQ(meant("the british"), "b1 b2 b3");
  CHECK_EQ(meant("all"), "f1 f2 f4 f5 f10 b1 b2 b3");
  CHECK_EQ(meant("Ligne"), "f1 f2 f4");
  CHECK_EQ(meant("ligne f2 all"), "f1 f2 f4 f5 f10 b1 b2 b3");
}

TEST_CASE("a run goes by the numbers, or else by the roster") {
  for (const char* run :
       {"f1-f4", "F1–F4", "f1-4", "f1 to f4", "f1 - f4", "f4-f1", "Ligne 1 to Ligne 4", "ligne 1-4"}) {
    CAPTURE(std::string(run));
    CHECK_EQ(meant(run), "f1 f2 f4");
  }
  CHECK_EQ(meant("f4-f10"), "f4 f5 f10");
  CHECK_EQ(meant("ligne-4 to foot-guns"), "f4 f5 f10");
  CHECK_EQ(meant("f1 4"), "f1 / 4");
  CHECK(holds(meant("f1-f7"), "Unknown word \"f1-f7\""));
  CHECK(holds(meant("f1-b2"), "Unknown word \"f1-b2\""));
}

TEST_CASE("part of a name will do if it fits only one") {
  CHECK_EQ(meant("scott"), "b1 b2 b3");
  CHECK_EQ(meant("95th"), "b1");
  CHECK_EQ(meant("leon"), "f5 f10");
  CHECK_EQ(meant("13e leger"), "f5");
  CHECK_EQ(meant("LÉGER and bru"), "f5 b3");
  CHECK_EQ(meant("wick"), "b3");
  CHECK_EQ(meant("guns"), R"("guns" could be Foot guns or Horse guns. Type more of the name.)");
}

TEST_CASE("a whole word of a counted group's name stands for the group, and a stroke counts as an accent") {
  Directory names;
  names.add_unit("95th Rifles-1", "");
  names.add_unit("95th Rifles-2", "");
  names.add_unit("Łódź Ułani", "");
  Vocabulary vocabulary(Use::in_game);
  vocabulary.unit("who");
  const auto count = [&](const char* words) {
    return Arguments(vocabulary, split_line(words), {}, names).own.all.size();
  };
  CHECK_EQ(count("95th"), 2);
  CHECK_EQ(count("rifles"), 2);
  CHECK_EQ(count("lodz ulani"), 1);
  CHECK_THROWS_WITH(count("rif"), doctest::Contains("could be 95th Rifles-1 or 95th Rifles-2"));
}

TEST_CASE("a word of the rules, a number or a few letters are not taken for part of a name") {
  CHECK_EQ(meant("f1 foot"), "f1");
  CHECK_EQ(meant("f1 95"), "f1 / 95");
  for (const char* word : {"run", "5th", "br"}) {
    CHECK(holds(meant(word), "Unknown word"));
  }
}

TEST_CASE("the target is told by a small word, or by its side") {
  CHECK_EQ(meant("f1 at b1 4", true), "f1 / b1 / 4");
  CHECK_EQ(meant("f1 and f2 on the 95th at 4", true), "f1 f2 / b1 / 4");
  CHECK_EQ(meant("f10 b1 b2 10", true), "f10 / b1 b2 / 10");
  CHECK_EQ(meant("f1-f2 b1 10", true), "f1 f2 / b1 / 10");
  CHECK_EQ(meant("ligne 95th", true), "f1 f2 f4 / b1");
  CHECK(holds(meant("f1 b1 f2", true), "type \"vs\" between the sides"));
  CHECK(holds(meant("f1 at", true), "Unknown word \"at\""));
}

TEST_CASE("a member of a run is left out where one named outright is refused") {
  Vocabulary vocabulary(Use::in_game);
  vocabulary.unit("who");
  const auto second_is_tired = [](UnitId unit) {
    return unit == UnitId{1} ? objection_to("Ligne 2", "is tired") : Objection();
  };
  Arguments run(vocabulary, split_line("f1-f4"), {}, two_armies());
  CHECK(select(run, "who", second_is_tired) == std::vector{UnitId{0}, UnitId{3}});
  CHECK_EQ(run.remarks().at(0), "Left out: Ligne 2 is tired.");
  Arguments outright(vocabulary, split_line("f1-f4 f2"), {}, two_armies());
  CHECK_THROWS_WITH(select(outright, "who", second_is_tired), doctest::Contains("Ligne 2 is tired."));
}

TEST_SUITE_END();

}  // namespace volley::test
