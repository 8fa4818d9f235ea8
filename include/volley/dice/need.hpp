#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace volley {

/// Named additions to a roll. One call both applies a modifier and keeps its reason for the working.
class Modifiers {
 public:
  struct Item {
    /// A literal, or text in the tables.
    std::string_view why;
    int value;
  };

  /// A zero is left out.
  Modifiers& add(std::string_view why, int value);
  Modifiers& add(const Modifiers& more);
  Modifiers& umpire(int value) { return add("umpire", value); }

  [[nodiscard]] int total() const { return total_; }
  [[nodiscard]] const std::vector<Item>& items() const { return items_; }
  /// "+2 charging, -3 wounded".
  [[nodiscard]] std::string text() const;

 private:
  std::vector<Item> items_;
  int total_ = 0;
};

/// What a throw must show. Plus always helps: it raises the throw for `at_least`, and the score otherwise.
struct Need {
  enum class Way { at_least, at_most, under };

  Way way = Way::at_least;
  int score = 0;
  Modifiers modifiers{};
  /// Natural throws that pass or fail whatever the modifiers.
  std::optional<int> always{};
  std::optional<int> never{};
  /// What the score is, for the working: "target nerve".
  std::string_view score_is{};

  /// What the bare dice are compared with.
  [[nodiscard]] int number() const { return score + (way == Way::at_least ? -modifiers.total() : modifiers.total()); }

  [[nodiscard]] bool met_by(int thrown) const {
    if (thrown == never || thrown == always) {
      return thrown != never;
    }
    return way == Way::at_least ? thrown >= number() : thrown < number() + (way == Way::at_most ? 1 : 0);
  }
};

}  // namespace volley
