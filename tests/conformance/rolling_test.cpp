#include "conformance/examples.hpp"
#include "support/volley.hpp"

using namespace volley;
using namespace volley::test;

namespace {

std::string faces_of(const Tree& printed) {
  std::vector<std::string> faces;
  for (const Tree& roll : printed.at("rolls").items) {
    for (const Tree& face : roll.at("faces").items) {
      faces.push_back(bare(face));
    }
  }
  return join(faces, ",");
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("a seed repeats, in every format") {
  each_example([](const Example& example) {
    for (const std::string_view format : {"text", "line", "md", "json", "csv"}) {
      const std::string line = formatted("{} --seed 7 --format {}", example.line, format);
      const Printed first = run(line);
      CHECK_EQ(first.err, "");
      CHECK_NE(first.out, "");
      CHECK_EQ(first.out, run(line).out);
    }
  });
}

TEST_CASE("the faces printed, fed back, give the same result, and one fewer or one more is refused") {
  each_example([](const Example& example) {
    for (int seed = 0; seed < 20; ++seed) {
      const Tree rolled = json(formatted("{} --seed {}", example.line, seed));
      const std::string faces = faces_of(rolled);
      if (faces.empty()) {
        continue;
      }
      const std::string card = rolled.at("draws").items.empty() ? "" : bare(rolled.at("result").at("card"));
      const std::string line = formatted("{} {} --dice ", example.line, card);
      CHECK_EQ(to_json(json(line + faces).at("result")), to_json(rolled.at("result")));
      // A face under 11 could be the second of two percentile dice.
      CHECK_EQ(run(line + faces + ",11").exit, 2);
      if (faces.find(',') != std::string::npos) {
        CHECK_EQ(run(line + faces.substr(0, faces.rfind(','))).exit, 4);
      }
    }
  });
}

TEST_CASE("a result has the same fields every time, fits the screen, and cites only rulings that exist") {
  each_example([](const Example& example) {
    const Record blank = example.action().blank;
    for (int seed = 0; seed < 20; ++seed) {
      const std::string line = formatted("{} --seed {}", example.line, seed);
      const Tree rolled = json(line);
      CHECK(std::ranges::equal(rolled.at("result").items, blank.fields, {}, &Tree::key, &Record::Field::name));
      CHECK_NE(rolled.at("summary").text, "");
      for (const Tree& ruling : rolled.at("rulings").items) {
        CAPTURE(ruling.text);
        CHECK_EQ(std::ranges::count(example.referee.book().rulings(), ruling.text, &Ruling::name), 1);
      }
      const std::string text = run(line).out;
      CHECK_LE(width(std::ranges::max(split(text, '\n'), {}, width)), 80);
    }
  });
}

TEST_SUITE_END();
