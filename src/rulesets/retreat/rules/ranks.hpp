// The men of one unit in a saved game.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/dice/dice.hpp"

namespace volley::retreat {

/// A rider is `thrown` from when his horse falls until the hit table has been thrown for him.
enum class Footing : std::uint8_t { up, stunned, thrown };
constexpr auto names(Footing /*unused*/) { return named("up", "stunned", "thrown"); }

/// Men sort with the freshest first.
struct Man {
  /// Fought hand to hand this turn.
  std::uint8_t bouts = 0;
  bool wounded = false;
  Footing footing = Footing::up;
  bool mounted = false;
  std::uint8_t horse_wounds = 0;
  /// Set only while a volley is thrown for, so that a man or horse that it wounds twice is counted once.
  bool just_hit = false;

  bool operator==(const Man&) const = default;
  auto operator<=>(const Man& other) const { return rank() <=> other.rank(); }

  /// All of the above as one number. In two parts, because the compiler then reads each part at one go.
  [[nodiscard]] std::uint64_t rank() const {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 6>>(*this);
    const auto at = [&](std::size_t place, unsigned shift) { return std::uint32_t{bytes[place]} << shift; };
    const std::uint64_t first = at(0, 24) | at(1, 16) | at(2, 8) | at(3, 0);
    return (first << 16U) | at(4, 8) | at(5, 0);
  }

  /// A stunned man counts as wounded.
  [[nodiscard]] bool able() const { return !wounded && footing == Footing::up; }
};

/// Kept sorted, so that the odds see two units with the same hurts as one.
class Ranks {
 public:
  static constexpr int most = 20;
  using Which = FunctionRef<bool(const Man&)>;

  [[nodiscard]] std::span<const Man> all() const { return {men_.data(), size_}; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] bool empty() const { return size_ == 0; }

  template <class Test>
  [[nodiscard]] int count(const Test& test) const {
    return static_cast<int>(std::ranges::count_if(all(), test));
  }
  [[nodiscard]] int wounded() const { return tally_.wounded; }
  [[nodiscard]] int fit() const { return size() - wounded(); }
  [[nodiscard]] int fit_on_foot() const { return tally_.fit_on_foot; }
  [[nodiscard]] int able() const { return tally_.able; }
  [[nodiscard]] int mounted() const { return tally_.mounted; }
  [[nodiscard]] int stunned() const { return tally_.stunned; }
  [[nodiscard]] bool any_fit() const { return fit() > 0; }
  [[nodiscard]] bool any_able() const { return able() > 0; }

  /// Throws `std::length_error` past `most`.
  void add(Man man, int times = 1);
  Man take(std::size_t place);
  /// One of `which` men at random. Nothing is drawn if they are all alike.
  std::optional<Man> take_any(std::string_view label, Which which, Dice& dice);

  template <class Change>
  void change_each(const Change& change) {
    std::for_each_n(men_.begin(), size_, change);
    std::sort(men_.begin(), men_.begin() + size_);
    recount();
  }

  /// Clears `just_hit`, and returns how many had it.
  int count_just_hit();
  /// A new turn: nobody has fought yet, and the stunned get up.
  void rest();
  /// For the odds, with so many bouts to go: a man whose turn cannot come again is as any other with his wounds.
  void excuse_all_but(int bouts);

  bool operator==(const Ranks& other) const {
    return size_ == other.size_ && std::memcmp(men_.data(), other.men_.data(), size_ * sizeof(Man)) == 0;
  }
  std::strong_ordering operator<=>(const Ranks& other) const;
  [[nodiscard]] std::uint64_t hash() const;

  void archive(Archive& a);

 private:
  /// These are asked for at every act, and change at few.
  struct Tally {
    std::uint8_t wounded = 0;
    std::uint8_t fit_on_foot = 0;
    std::uint8_t able = 0;
    std::uint8_t mounted = 0;
    std::uint8_t stunned = 0;
    /// Those who have fought, or are not on their feet.
    std::uint8_t to_rest = 0;

    void add(Man man, int times) {
      const auto count = [times](std::uint8_t& tally, bool applies) {
        tally = static_cast<std::uint8_t>(tally + (applies ? times : 0));
      };
      count(wounded, man.wounded);
      count(fit_on_foot, !man.wounded && !man.mounted);
      count(able, man.able());
      count(mounted, man.mounted);
      count(stunned, man.footing == Footing::stunned);
      count(to_rest, man.bouts > 0 || man.footing != Footing::up);
    }
  };

  void recount();

  std::array<Man, most> men_{};
  std::uint8_t size_ = 0;
  Tally tally_{};
};

/// A unit's men, and what this action has done to them.
struct Body {
  Ranks men{};
  /// The dying too.
  int killed = 0;
  /// The turns that each dying man has left.
  std::vector<int> dying{};
  /// Turns for which the horses will carry the unit off.
  int bolting = 0;

  auto operator<=>(const Body&) const = default;

  void end_action() {
    men.rest();
    killed = bolting = 0;
    dying.clear();
  }
};

}  // namespace volley::retreat
