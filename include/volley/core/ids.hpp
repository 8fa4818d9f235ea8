#pragma once

#include <cstddef>
#include <utility>
#include <vector>

namespace volley {

// Places in a game's lists. Each is a type of its own, so that a unit's number cannot be taken for a group's.
enum class UnitId : int {};
enum class GroupId : int {};
enum class SideId : int {};

template <class Id>
constexpr int index_of(Id id) {
  return static_cast<int>(id);
}

/// In a game of two sides.
inline constexpr SideId first_side{0};
inline constexpr SideId second_side{1};
constexpr SideId opponent_of(SideId side) { return side == first_side ? second_side : first_side; }

/// The ids from 0 up, for a loop or an algorithm.
template <class Id>
class IdRange {
 public:
  struct Iterator {
    using value_type = Id;
    using difference_type = std::ptrdiff_t;

    int index = 0;

    Id operator*() const { return Id{index}; }
    Iterator& operator++() {
      ++index;
      return *this;
    }
    Iterator operator++(int) { return {index++}; }
    bool operator==(const Iterator&) const = default;
  };

  explicit IdRange(int size) : size_(size) {}
  [[nodiscard]] Iterator begin() const { return {0}; }
  [[nodiscard]] Iterator end() const { return {size_}; }

 private:
  int size_;
};

/// A vector that is indexed by one kind of id.
template <class Id, class T>
struct IdList {
  std::vector<T> all;

  T& operator[](Id id) { return all[index_of(id)]; }
  const T& operator[](Id id) const { return all[index_of(id)]; }
  Id add(T item) {
    all.push_back(std::move(item));
    return Id{size() - 1};
  }

  [[nodiscard]] int size() const { return static_cast<int>(all.size()); }
  [[nodiscard]] bool empty() const { return all.empty(); }
  [[nodiscard]] IdRange<Id> ids() const { return IdRange<Id>(size()); }
  auto begin() { return all.begin(); }
  auto end() { return all.end(); }
  [[nodiscard]] auto begin() const { return all.begin(); }
  [[nodiscard]] auto end() const { return all.end(); }
};

}  // namespace volley
