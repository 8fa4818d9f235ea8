#include <doctest/doctest.h>

#include "dice/notation_support.hpp"
#include "volley/dice/roller.hpp"

namespace volley::test {
namespace {

struct Thrown {
  std::int64_t total;
  /// "[6] (1) 3": a die that scores, one dropped, a plain one.
  std::string faces;
};

Thrown thrown(const std::string& notation, const std::string& faces = "") {
  TypedFaces typed;
  if (!faces.empty()) {
    typed.add(faces);
  }
  Generator generator;
  Working working;
  Roller roller(generator, &working);
  roller.use(typed, false);
  Thrown result = {roller.total("roll", Expression(notation), {}, {})};
  typed.check_all_used();
  for (const Step::Face& face : working.steps.at(0).faces) {
    const std::string value = std::to_string(face.value);
    result.faces += result.faces.empty() ? "" : " ";
    if (face.mark == Mark::plain) {
      result.faces += value;
    } else {
      result.faces += face.mark == Mark::scores ? '[' + value + ']' : '(' + value + ')';
    }
  }
  return result;
}

std::string repeated(const std::string& text, int times) {
  std::string all;
  for (int count = 0; count < times; ++count) {
    all += text;
  }
  return all;
}

void check_refused(const std::string& notation, const char* cause) {
  CAPTURE(notation.substr(0, 40));
  CHECK_THROWS_WITH_AS(Expression{notation}, doctest::Contains(cause), Refusal);
}

}  // namespace

TEST_SUITE_BEGIN("notation");

TEST_CASE("what people type has one standard spelling and true bounds") {
  struct Case {
    std::string typed;
    std::string text;
    std::int64_t lowest;
    std::int64_t highest;
  };
  const std::vector<Case> cases = {{"3d6", "3D6", 3, 18},
                                   {" 1D20 ", "D20", 1, 20},
                                   {"DR10", "D10", 1, 10},
                                   {"02d06 + 010", "2D6+10", 12, 22},
                                   {"d%", "D100", 1, 100},
                                   {"d66", "D66", 11, 66},
                                   {"2DAV", "2DAv", 4, 10},
                                   {"D10X2", "D10x2", 2, 20},
                                   {"2×d6−1", "2xD6-1", 1, 11},
                                   {"(d6 + 1) * -2", "(D6+1)x-2", -14, -4},
                                   {"d6\u00a0÷\t2", "D6/2", 0, 3},
                                   {"--+d6", "D6", 1, 6},
                                   {"0d6", "0D6", 0, 0},
                                   {"4d6dl", "4D6kh3", 3, 18},
                                   {"4d6 dh1", "4D6kl3", 3, 18},
                                   {"2d20k", "2D20kh1", 1, 20},
                                   {"4d6kh3!r<3", "4D6r<3!kh3", 3, 378},
                                   {"d1!", "D1!", 21, 21},
                                   {"12d6cs>=4", "12D6 each 4+", 0, 12},
                                   {"12d6 EACH 3- +d4", "12D6 each 3- + D4", 1, 16},
                                   {"3d6 each 7+", "3D6 each 7+", 0, 0},
                                   {"2d6 total 5+", "2D6 total 5+", 0, 1},
                                   {"2d6 7+", "2D6 total 7+", 0, 1},
                                   {"2d6+2 8+", "2D6+2 total 8+", 0, 1},
                                   {"2d6≥7", "2D6 total 7+", 0, 1},
                                   {"2d6<=12", "2D6 total 12-", 1, 1},
                                   {"2d6==7", "2D6 total =7", 0, 1},
                                   {"d20+5>=15", "D20+5 total 15+", 0, 1},
                                   {"2d20kh 15+", "2D20kh1 total 15+", 0, 1},
                                   {"d6-d6 total -1+", "D6-D6 total -1+", 0, 1},
                                   {"12d6 each 4+ 3+", "12D6 each 4+ total 3+", 0, 1},
                                   {"2d6>2d6+1", "2D6 total >2D6+1", 0, 1},
                                   {"6/(2xd6-7)", "6/(2xD6-7)", -6, 6},
                                   {"d6/(d66-20)", "D6/(D66-20)", -6, 6}};
  for (const Case& each : cases) {
    CAPTURE(each.typed);
    const Expression expression(each.typed);
    CHECK(expression.text() == each.text);
    CHECK(expression.lowest() == each.lowest);
    CHECK(expression.highest() == each.highest);
    CHECK(Expression(each.text).text() == each.text);
  }
}

TEST_CASE("arithmetic binds as at school, and division rounds down") {
  CHECK(thrown("2+3x4-10/3").total == 11);
  CHECK(thrown("10-3-2").total == 5);
  CHECK(thrown("24/4/2").total == 3);
  CHECK(thrown("-7/2").total == -4);
  CHECK(thrown("7/-2").total == -4);
  CHECK(thrown("-7/-2").total == 3);
  CHECK(thrown("-(7/2)").total == -3);
  CHECK(thrown("-6/2").total == -3);
  CHECK(thrown("d6-d4x2", "6,1").total == 4);
  CHECK(thrown("2d6+1 8+", "3,4").total == 1);
  CHECK(thrown("2d6>7", "3,4").total == 0);
}

TEST_CASE("a handful is thrown whole, then rerolled, then exploded, and its dice are marked") {
  struct Case {
    std::string notation;
    std::string typed;
    std::int64_t total;
    std::string faces;
  };
  const std::vector<Case> cases = {{"d66", "3,5", 35, "3 5"},
                                   {"2d66kl", "3,5,2,6", 26, "(3) (5) 2 6"},
                                   {"4d6kh3", "2,5,2,6", 13, "2 5 (2) 6"},
                                   {"3d6dh", "4,6,1", 5, "4 (6) 1"},
                                   {"2d6r1", "1,4,1", 5, "(1) 4 1"},
                                   {"2d6!", "6,6,6,2,3", 23, "6 6 6 2 3"},
                                   {"2d6r1!kl", "1,3,6,2", 3, "(1) 3 (6) (2)"},
                                   {"4d6 each 4+", "4,3,6,1", 2, "[4] 3 [6] 1"},
                                   {"3d6r1 each 5+", "1,5,2,6", 2, "(1) [5] 2 [6]"},
                                   {"3d6kh2 each 2+", "2,3,4", 2, "(2) [3] [4]"}};
  for (const Case& each : cases) {
    CAPTURE(each.notation);
    const Thrown result = thrown(each.notation, each.typed);
    CHECK(result.total == each.total);
    CHECK(result.faces == each.faces);
  }
  CHECK(thrown("d6!", repeated("6 ", 21)).total == 126);
  CHECK(thrown("65d6", repeated("2 ", 65)).total == 130);
  CHECK_THROWS_WITH(thrown("200d6", "1"), doctest::Contains("199 D6"));
  CHECK_THROWS_WITH(thrown("3d6!", "6,1,6"), doctest::Contains("2 D6"));
}

TEST_CASE("a test that could be of each die or of the sum is refused with both spellings") {
  for (const char* notation : {"4d6 5+", "4d6>=5"}) {
    check_refused(notation, "4d6 each 5+");
    check_refused(notation, "4d6 total 5+");
  }
  check_refused("2d6 6+", "two things");
  check_refused("2d6 5-", "2d6 each 5-");
  check_refused("3d6+1 5+", "3d6+1 total 5+");
  check_refused("3d6+1 5+", "3d6 each 4+");
}

TEST_CASE("bad notation is refused with its cause") {
  for (const char* notation : {"2 d6", "2d6 7", "1 000", "2d6d6", "2(d6)", "4d6kh 3", "d6!5"}) {
    check_refused(notation, "a space ends a number");
  }
  for (const char* notation : {"", " ", "2d6+", "x2", "()", "fire", "2d6>="}) {
    check_refused(notation, "dice or a number must come here");
  }
  for (const char* notation : {"d6/0", "6/(d6-1)", "6/(2xd6-8)", "6/(d6 4+)", "6/0d6", "1/(d1000000-d1000000)"}) {
    check_refused(notation, "can be zero");
  }
  check_refused("2d", "number of faces");
  check_refused("d 6", "number of faces");
  check_refused("d0", "at least one face");
  check_refused("2d6kh3", "needs more dice");
  check_refused("2d6dl2", "leaves no dice");
  check_refused("4d6kh3kl2", "one keep");
  check_refused("d6!!", "one !");
  check_refused("d6r", "the face to reroll");
  check_refused("d6r7", "no face");
  check_refused("d66!", "D66");
  check_refused("d6!=3", "not equal");
  check_refused("6d6! each 5+", "cannot change this count");
  check_refused("12d6 each 4", "each 4+");
  check_refused("12d6+1 each 4+", "straight after its dice");
  check_refused("2d6 total 7", "total 7+");
  check_refused("2d6 7+1", "end the roll");
  check_refused("(2d6", "closing bracket");
  check_refused("2d6)", "never opened");
  check_refused("d6x1.5", "whole");
  check_refused("2d6 + 1 oops", "at \"oops\"");
  check_refused("d6\x1b[2J", "\\x1b");
}

TEST_CASE("each limit holds just under and refuses just over") {
  const std::vector<std::array<std::string, 3>> limits = {
      {"100000d6", "100001d6", "100,000 dice"},
      {"50000d6+50000d6", "50000d6+50001d6", "100,000 dice"},
      {"50000d66", "50001d66", "100,000 dice"},
      {"50000d6r1", "50001d6r1", "100,000 dice"},
      {"4761d1!", "4762d1!", "100,000 dice"},
      {"100000d1000000", "d1000001", "1,000,000 faces"},
      {repeated("1=1+1x(", 32) + "1=1+1x1" + repeated(")", 32), repeated("(", 33) + "1" + repeated(")", 33), "32"},
      {"9223372036854775807", "9223372036854775808", "9,223,372,036,854,775,807"},
      {"9223372036854775801+d6", "9223372036854775802+d6", "could pass"},
      {"-9223372036854775806-1", "-9223372036854775807-1", "could pass"},
      {"d1000000xd1000000xd1000000x9", "d1000000xd1000000xd1000000x10", "could pass"}};
  for (const auto& [under, over, cause] : limits) {
    CAPTURE(under);
    const Expression expression(under);
    ListedFaces source(1);
    const std::int64_t total = expression.evaluate(source);
    CHECK(expression.lowest() <= total);
    CHECK(total <= expression.highest());
    check_refused(over, cause.c_str());
  }
  check_refused("99999999999d6", "100,000 dice");
}

TEST_CASE("a line of 64 KB needs no deep stack") {
  CHECK(thrown(repeated("1+", 32'767) + "1").total == 32'768);
  CHECK(thrown(repeated("-", 65'535) + "1").total == -1);
  check_refused(repeated("(", 65'536), "32 levels");
}

TEST_CASE("any throw lies within the bounds, and the standard spelling throws the same") {
  check_property([] {
    const Expression expression = small_expression();
    ListedFaces source(*rc::gen::arbitrary<std::uint64_t>());
    ListedFaces same = source;
    const std::int64_t total = expression.evaluate(source);
    RC_ASSERT(expression.lowest() <= total);
    RC_ASSERT(total <= expression.highest());
    RC_ASSERT(Expression(expression.text()).evaluate(same) == total);
  });
}

TEST_CASE("any jumble of notation is refused, or has a spelling that reads back the same") {
  check_property(
      [] {
        std::string notation = one_of({"", "d6", "3d6", "(2d4"});
        for (int piece = between(1, 4); piece > 0; --piece) {
          notation += one_of({"d",   "6",        "2",    "0",  "+",  "-",      "x",   "/",        "(",       ")",
                              " ",   "!",        "kh",   "dl", "r",  ">",      "=",   " each 4+", " total ", " 7+",
                              "d66", " then 3+", "max(", ",",  "dF", "d{0,2}", ")d6", " for x"});
        }
        Expression expression;
        try {
          expression = Expression(notation);
        } catch (const Refusal& refusal) {
          RC_ASSERT(refusal.code() == Exit::bad_input);
        }
        const Expression again(expression.text());
        RC_ASSERT(again.lowest() == expression.lowest());
        RC_ASSERT(again.highest() == expression.highest());
      },
      3000);
}

TEST_SUITE_END();

}  // namespace volley::test
