#include "volley/dice/die.hpp"

#include <algorithm>
#include <utility>

namespace volley {

Die Die::marked(std::vector<int> faces) {
  std::ranges::sort(faces);
  const auto count = static_cast<int>(faces.size());
  return {.sides = count, .own = std::make_shared<const std::vector<int>>(std::move(faces))};
}

Die Die::fate() { return marked({-1, 0, 1}); }

bool Die::operator==(const Die& other) const {
  if (own && other.own) {
    return own == other.own || *own == *other.own;
  }
  return sides == other.sides && average == other.average && own == other.own;
}

bool Die::has(int number) const {
  return own ? std::ranges::binary_search(*own, number) : lowest() <= number && number <= highest();
}

std::string Die::shows(int number) const { return symbols ? symbols->at(number - 1) : std::to_string(number); }

std::optional<int> Die::number_of(std::string_view symbol) const {
  for (int side = 0; symbols != nullptr && side < sides; ++side) {
    if ((*symbols)[side] == symbol) {
      return face(side);
    }
  }
  return std::nullopt;
}

bool Die::is_fate() const { return sides == 3 && face(0) == -1 && face(1) == 0 && face(2) == 1; }

std::string Die::name() const {
  if (!own) {
    return average ? "DAv" : 'D' + std::to_string(sides);
  }
  if (is_fate()) {
    return "DF";
  }
  std::string text = "D{";
  for (const int number : *own) {
    text.append(std::to_string(number)).append(",");
  }
  text.back() = '}';
  return text;
}

}  // namespace volley
