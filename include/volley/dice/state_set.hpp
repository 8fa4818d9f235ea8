#pragma once

#include <cstddef>
#include <map>
#include <memory>
#include <vector>

namespace volley {

/// Numbers the different values of a rule's state, so that the odds can merge equal ones without knowing the type.
class StateSet {
 public:
  virtual ~StateSet() = default;
  virtual std::size_t keep(const void* state) = 0;
  virtual void restore(std::size_t number, void* state) const = 0;
};

/// A rule's own state variable, as `Dice` sees it.
struct StateRef {
  void* state;
  std::size_t bytes;
  std::unique_ptr<StateSet> (*make_set)();

  template <class State>
  static StateRef to(State& state) {
    class Set final : public StateSet {
     public:
      std::size_t keep(const void* kept) override {
        const auto [place, added] = numbers_.try_emplace(*static_cast<const State*>(kept), states_.size());
        if (added) {
          states_.push_back(&place->first);
        }
        return place->second;
      }
      void restore(std::size_t number, void* restored) const override {
        *static_cast<State*>(restored) = *states_[number];
      }

     private:
      std::map<State, std::size_t> numbers_;
      std::vector<const State*> states_;
    };
    return {&state, sizeof(State), []() -> std::unique_ptr<StateSet> { return std::make_unique<Set>(); }};
  }
};

}  // namespace volley
