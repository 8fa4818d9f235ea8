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
  const std::string left = one_of({"", "-"}) + handful(one_of({"2d6", "4d3", "3dAv", "3d3r1", "2d4r>2", "5d2"}));
  const std::string right = one_of({"3", "-2", "d4", "d2!", "(2xd2-3)", "(d3 2+)", "2d2kh"});
  try {
    return Expression(left + one_of({" + ", " - ", " x ", " / ", " total >", " total =", " total <="}) + right);
  } catch (const Refusal&) {
    RC_DISCARD("the divisor can be zero");
  }
}

}  // namespace volley::test
