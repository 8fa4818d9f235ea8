#include "volley/odds/distribution.hpp"

#include <doctest/doctest.h>

#include <map>

#include "dice/notation_support.hpp"

namespace volley::test {
namespace {

using Chances = std::map<std::int64_t, mpq_class>;

Distribution exact(const std::string& notation, const std::string& faces = "") {
  TypedFaces typed;
  if (!faces.empty()) {
    typed.add(faces);
  }
  Budget budget;
  Distribution odds = distribution_of(Expression(notation), typed, budget);
  typed.check_all_used();
  return odds;
}

/// Also checks what every distribution promises.
Chances chances(const Distribution& odds) {
  Chances result;
  mpz_class sum;
  bool tidy = true;
  for (const auto& [value, weight] : odds.entries) {
    tidy = tidy && weight > 0 && (result.empty() || result.rbegin()->first < value);
    sum += weight;
    result[value] = mpq_class(weight) / odds.total;
  }
  CHECK(tidy);
  CHECK(sum == odds.total);
  return result;
}

mpq_class chance_of(std::int64_t value, const Distribution& odds) {
  const auto found = std::ranges::find(odds.entries, value, &Distribution::Entry::value);
  return found == odds.entries.end() ? mpq_class(0) : mpq_class(mpq_class(found->weight) / odds.total);
}

mpq_class one_in(int sides, int dice) {
  mpz_class ways;
  mpz_ui_pow_ui(ways.get_mpz_t(), sides, dice);
  return {1, ways};
}

mpq_class mean(const Distribution& odds) {
  mpz_class sum;
  for (const auto& [value, weight] : odds.entries) {
    sum += weight * static_cast<int>(value);
  }
  return mpq_class(sum) / odds.total;
}

/// Runs `evaluate` on every way that the dice after the given faces can fall.
class EveryThrow final : private FaceSource {
 public:
  explicit EveryThrow(std::vector<int> given = {}) : given_(std::move(given)) {}

  Chances of(const Expression& expression) {
    Chances result;
    do {
      next_ = 0;
      const std::int64_t total = expression.evaluate(*this);
      mpz_class ways = 1;
      for (const Wheel& wheel : wheels_) {
        ways *= wheel.sides;
      }
      result[total] += mpq_class(1, ways);
      while (!wheels_.empty() && ++wheels_.back().side == wheels_.back().sides) {
        wheels_.pop_back();
      }
    } while (!wheels_.empty());
    return result;
  }

 private:
  struct Wheel {
    int sides;
    int side;
  };

  std::size_t throw_dice(const Die& die, std::span<int> faces) override {
    for (int& face : faces) {
      if (next_ == given_.size() + wheels_.size()) {
        wheels_.push_back({die.sides, 0});
      }
      face = next_ < given_.size() ? given_[next_] : die.face(wheels_[next_ - given_.size()].side);
      ++next_;
    }
    return 0;
  }
  void mark(std::size_t /*place*/, Mark /*mark*/) override {}

  std::vector<int> given_;
  std::vector<Wheel> wheels_;
  std::size_t next_ = 0;
};

bool agrees(const std::string& notation, const std::vector<int>& given = {}) {
  return chances(exact(notation, listed_faces(given))) == EveryThrow(given).of(Expression(notation));
}

}  // namespace

TEST_SUITE_BEGIN("distribution");

TEST_CASE("known values") {
  CHECK(chance_of(10, exact("3d6")) == mpq_class(1, 8));
  CHECK(chance_of(3500, exact("1000d6")).get_d() == doctest::Approx(0.007385804209).epsilon(1e-12));
  CHECK(chance_of(1, exact("2d6 7+")) == mpq_class(7, 12));
  CHECK(chance_of(18, exact("4d6kh3")) == mpq_class(7, 432));
  CHECK(chance_of(3, exact("dAv")) == mpq_class(1, 3));
  CHECK(chance_of(6, exact("d6!")) == 0);
  CHECK(chance_of(126, exact("d6!")) == one_in(6, 21));
  CHECK(chance_of(0, exact("2000d6 each 5+")) == one_in(3, 2000) / one_in(2, 2000));
}

TEST_CASE("the default expression is certainly 0") {
  TypedFaces none;
  Budget budget;
  CHECK(chances(distribution_of({}, none, budget)) == Chances{{0, 1}});
}

TEST_CASE("each method equals brute force over faces") {
  const std::vector<std::vector<std::string>> by_method = {
      {"7", "0d6", "d1", "5d1", "d6", "2d6", "5d4", "9d2", "2d100", "d1!", "3d1!kh2"},
      {"dAv", "4dAv", "d66", "2d66", "3d4r1", "2d6r<3", "d6r>0", "2d12r12", "d6!", "2d3!", "dAv!", "d4r4!"},
      {"4d6kh3", "4d6kl3", "5d4kh1", "6d3dl", "6d3dh2", "8d2kh5", "2d50kl", "3d1kh2"},
      {"4dAvkh2", "3d4r1kl2", "2d66kh", "2d3!kh", "3d2!kl2", "2d3r1!kl"},
      {"5d6 each 4+", "5d6 each 5+", "4d6 each 7+", "4d6 each 1+", "3d4r1 each =2", "2d3! each 5+", "2d66 each 34-"},
      {"5d4kh3 each 3+", "5d4kl3 each 3+", "5d4kh2 each =2", "5d4kl2 each <3", "4d4kl3 each >1", "4d4kl2 each 2-"},
      {"d100+d100", "d66-d100", "2d6-2d6", "-d6", "d6x1000000+d6", "d20xd20", "(d6-3)x(d6-4)", "d6x0"},
      {"(d20-10)/d4", "d20/(2xd4-5)", "d6>d6", "2d4=d8", "d6<=d6", "d6<2d3", "(d6 4+)+(d6 5+)", "d6 9+"},
      {"3d3 each 2+ then 3+ then 2-", "(2d2)d3", "(d3)d3 each 2+ then 2+", "(d4-1)d3dh", "((d2)d2)d2", "(d2)d2!"},
      {"max(d8,d6)", "min(2d4,d6,5)", "max(d6-2,0)d3", "4dF", "3dFr-1kh2", "d{0,0,1}!", "3d{0,1000,1001}", "2d{2,2}"},
      {"9223372036854775801+d6", "(2xd2-3)x9223372036854775807", "(2xd2-3)x9223372036854775800+d6"}};
  for (const std::vector<std::string>& notations : by_method) {
    for (const std::string& notation : notations) {
      CHECK_MESSAGE(agrees(notation), notation);
    }
  }
}

TEST_CASE("typed faces count as thrown, wherever they run out") {
  const std::vector<std::pair<std::string, std::vector<int>>> throws = {
      {"3d6+d4", {6, 2, 5, 3}},        {"4d6kh3", {1, 6, 3, 3}},      {"5d4kl2 each 2+", {1, 4, 2, 2, 3}},
      {"2d66kh", {3, 5, 3, 6}},        {"3d4r1", {1, 4, 1, 1, 2}},    {"2d3r1!kh", {1, 3, 3, 3, 3, 1, 3, 2}},
      {"2d2!", {2, 2, 2, 1, 2, 1}},    {"4d6 each 4+", {4, 3, 6, 1}}, {"d2!", std::vector<int>(21, 2)},
      {"4d3r1kh2", {1, 3, 1, 2, 1, 3}}};
  for (const auto& [notation, faces] : throws) {
    for (auto end = faces.begin(); end != faces.end();) {
      const std::vector<int> given(faces.begin(), ++end);
      CHECK_MESSAGE(agrees(notation, given), (notation + " after " + listed_faces(given)));
    }
  }
  CHECK(chances(exact("d10+d%", "0,00")) == Chances{{110, 1}});
  CHECK_THROWS_WITH(exact("2d6", "7"), doctest::Contains("has no 7"));
  CHECK_THROWS_WITH(exact("2d6", "1,2,3"), doctest::Contains("left over"));
}

TEST_CASE("any small expression equals brute force, after any of its faces") {
  check_property([] {
    const Expression expression = small_expression();
    ListedFaces source(*rc::gen::arbitrary<std::uint64_t>());
    expression.evaluate(source);
    source.faces.resize(between(0, static_cast<int>(source.faces.size())));
    RC_ASSERT(agrees(expression.text(), source.faces));
  });
}

TEST_CASE("large questions agree with other methods") {
  CHECK(chances(exact("60d6")) == chances(exact("25d6+35d6")));
  CHECK(chances(exact("40dAv")) == chances(exact("17dAv+23dAv")));
  CHECK(chances(exact("5d200r1")) == chances(exact("d200r1+d200r1+d200r1+d200r1+d200r1")));
  // Rerolling every face changes no chance, but takes the general path.
  CHECK(chances(exact("30d12kh11")) == chances(exact("30d12r>0kh11")));
  CHECK(chances(exact("50d8")) == chances(exact("50d8r>0")));
  const Distribution best_half = exact("100d20kh50");
  CHECK(mean(best_half) + mean(exact("100d20kl50")) == 1050);
  CHECK(chance_of(50, best_half) == one_in(20, 100));
}

TEST_CASE("a question past the budget is refused") {
  for (const char* notation : {"100000d1000000", "100000d6", "d1000000!", "d1000000xd1000000", "100000d6kh50000",
                               "4000d6!", "100000d1000 each 8+", "50000d6r1kh25000"}) {
    CAPTURE(notation);
    CHECK_THROWS_WITH(exact(notation), doctest::Contains("past the limit for an exact answer"));
  }
}

TEST_SUITE_END();

}  // namespace volley::test
