#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace volley {

/// Named additions to a roll. One call both applies a modifier and keeps its reason for the working.
class Modifiers {
 public:
  /// With a `string_view` it would take three words and not two, which slows a simulation.
  struct Item {
    const char* letters;
    std::uint32_t length;
    int value;

    /// A literal, or text in the tables.
    [[nodiscard]] std::string_view why() const { return {letters, length}; }
  };

  /// A zero is left out.
  Modifiers& add(std::string_view why, int value) {
    if (value != 0) {
      keep(why, value);
    }
    return *this;
  }
  Modifiers& add(const Modifiers& more);
  Modifiers& umpire(int value) { return add("umpire", value); }

  [[nodiscard]] int total() const { return total_; }
  [[nodiscard]] std::span<const Item> items() const {
    return {size_ > few_.size() ? many_.data() : few_.data(), size_};
  }
  /// "+2 charging, -3 wounded".
  [[nodiscard]] std::string text() const;

 private:
  void keep(std::string_view why, int value);

  /// Most throws have no more than this, and so allocate nothing. Past that, all are in `many_`.
  std::array<Item, 3> few_{};
  std::vector<Item> many_;
  std::uint32_t size_ = 0;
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
