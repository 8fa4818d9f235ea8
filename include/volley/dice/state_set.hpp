#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <type_traits>
#include <vector>

namespace volley {

/// Numbers the different values of a rule's state, so that the odds can merge equal ones without knowing the type.
class StateSet {
 public:
  virtual ~StateSet() = default;
  virtual std::size_t keep(const void* state) = 0;
  virtual void restore(std::size_t number, void* state) const = 0;
};

/// Adds a number to a hash.
constexpr std::uint64_t mixed(std::uint64_t hash, std::uint64_t number) {
  return ((hash ^ (hash >> 29U)) + number + 1) * 0x9E37'79B9'7F4A'7C15;
}

/// For any state that has `operator<=>`.
template <class State>
class SortedStates final : public StateSet {
 public:
  std::size_t keep(const void* state) override {
    const auto [place, added] = numbers_.try_emplace(*static_cast<const State*>(state), states_.size());
    if (added) {
      states_.push_back(&place->first);
    }
    return place->second;
  }
  void restore(std::size_t number, void* state) const override { *static_cast<State*>(state) = *states_[number]; }

 private:
  std::map<State, std::size_t> numbers_;
  std::vector<const State*> states_;
};

/// For a state that also has `hash()`, which pays when it is large and has thousands of values.
template <class State>
class HashedStates final : public StateSet {
 public:
  std::size_t keep(const void* state) override {
    const auto& kept = *static_cast<const State*>(state);
    const auto hash = static_cast<std::uint32_t>(mixed(kept.hash(), 0) >> 32U);
    std::size_t place = hash & (slots_.size() - 1);
    for (; slots_[place].state != nullptr; place = after(place)) {
      if (slots_[place].hash == hash && *slots_[place].state == kept) {
        return slots_[place].number;
      }
    }
    const auto number = static_cast<std::uint32_t>(states_.size());
    slots_[place] = {&states_.emplace_back(kept), hash, number};
    if (2 * states_.size() > slots_.size()) {
      grow();
    }
    return number;
  }
  void restore(std::size_t number, void* state) const override { *static_cast<State*>(state) = states_[number]; }

 private:
  struct Slot {
    const State* state = nullptr;
    std::uint32_t hash = 0;
    std::uint32_t number = 0;
  };

  [[nodiscard]] std::size_t after(std::size_t place) const { return (place + 1) & (slots_.size() - 1); }

  void grow() {
    std::vector<Slot> old(4 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.state != nullptr) {
        std::size_t place = slot.hash & (slots_.size() - 1);
        while (slots_[place].state != nullptr) {
          place = after(place);
        }
        slots_[place] = slot;
      }
    }
  }

  /// A power of two, and at most half full.
  std::vector<Slot> slots_ = std::vector<Slot>(32);
  std::deque<State> states_;
};

/// A rule's own state variable, as `Dice` sees it.
struct StateRef {
  void* state;
  std::size_t bytes;
  std::unique_ptr<StateSet> (*make_set)();

  template <class State>
  static StateRef to(State& state) {
    constexpr bool has_hash = requires { state.hash(); };
    using Set = std::conditional_t<has_hash, HashedStates<State>, SortedStates<State>>;
    return {&state, sizeof(State), []() -> std::unique_ptr<StateSet> { return std::make_unique<Set>(); }};
  }
};

}  // namespace volley
