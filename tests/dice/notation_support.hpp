#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "support/property.hpp"
#include "volley/core/refusal.hpp"
#include "volley/dice/expression.hpp"
#include "volley/dice/generator.hpp"

namespace volley::test {

/// Seeded faces, with a list of those thrown.
class ListedFaces final : public FaceSource {
 public:
  explicit ListedFaces(std::uint64_t seed) : generator_(Generator::seeded(seed)) {}

  std::size_t throw_dice(const Die& die, std::span<int> handful) override {
    for (int& face : handful) {
      face = faces.emplace_back(die.face(generator_.below(die.sides)));
    }
    return faces.size() - handful.size();
  }
  void mark(std::size_t /*place*/, Mark /*mark*/) override {}

  std::vector<int> faces;

 private:
  Generator generator_;
};

inline std::string listed_faces(const std::vector<int>& faces) {
  std::string list;
  for (const int face : faces) {
    list.append(list.empty() ? "" : ",").append(std::to_string(face));
  }
  return list;
}

inline std::string one_of(const std::vector<std::string>& choices) { return *rc::gen::elementOf(choices); }

/// Inside a property, an expression with few enough throws to list them all.
inline Expression small_expression() {
  const auto handful = [](const std::string& dice) {
    return dice + one_of({"", "", "kh", "kl", "dl", "kl2"}) + one_of({"", "", "", " each 3+", " each =2", " each <3"});
  };
  const auto stages = [&] {
    return one_of({"2d3", "(d3-1)dF", "2d{0,0,2}r0", "max(d3-2,0)d4"}) + one_of({" each 1+", " each 2-"}) +
           one_of({" then 2+", " then =0 then 1-", " then d2r1 2+", " then d3kh 3+"});
  };
  const std::string dice = one_of({"2d6", "4d3", "3dAv", "3d3r1", "2d4r>2", "5d2", "3dF", "3d{-2,0,0,5}", "(d4-1)d3"});
  const std::string left = one_of({"", "-"}) + (between(0, 3) == 0 ? stages() : handful(dice));
  const std::string right =
      one_of({"3", "-2", "d4", "d2!", "(2xd2-3)", "(d3 2+)", "2d2kh", "max(d2,d3)", "min(dF,0,d2)", "d{-1,1}"});
  try {
    return Expression(left + one_of({" + ", " - ", " x ", " / ", " total >", " total =", " total <="}) + right);
  } catch (const Refusal&) {
    RC_DISCARD("the divisor can be zero");
  }
}

}  // namespace volley::test
