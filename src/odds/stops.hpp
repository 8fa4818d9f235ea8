#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "volley/dice/state_set.hpp"
#include "volley/dice/typed_faces.hpp"
#include "volley/odds/branches.hpp"
#include "volley/odds/budget.hpp"
#include "volley/odds/weights.hpp"

namespace volley {

/// Numbers the places where a step can stop: a state of the rule's, with so many typed dice used.
class Stops {
 public:
  struct Stop {
    std::size_t state;
    std::size_t typed_used;
    bool ended;
  };

  Stops(StateRef state, TypedFaces& typed, Budget& budget)
      : state_(state), states_(state.make_set()), typed_(&typed), budget_(&budget) {}

  std::size_t here(bool ended = false) {
    const Stop stop = {states_->keep(state_.state), typed_->position(), ended};
    if (stop.state == latest_.size()) {
      latest_.push_back(none);
    }
    for (std::size_t number = latest_[stop.state]; number != none; number = earlier_[number]) {
      if (stops_[number].typed_used == stop.typed_used && stops_[number].ended == ended) {
        return number;
      }
    }
    budget_->spend(400);
    budget_->hold(static_cast<double>(state_.bytes) + 400);
    earlier_.push_back(std::exchange(latest_[stop.state], stops_.size()));
    stops_.push_back(stop);
    return stops_.size() - 1;
  }

  void go_to(std::size_t number) const {
    states_->restore(stops_[number].state, state_.state);
    typed_->seek(stops_[number].typed_used);
  }

  [[nodiscard]] const std::vector<Stop>& all() const { return stops_; }

  /// A branch for each stop that has any weight.
  std::shared_ptr<Branches> branches(Weights weights) && {
    auto made = std::make_shared<Branches>();
    made->total = std::move(weights.total);
    made->states = std::move(states_);
    for (std::size_t number = 0; number < weights.parts.size(); ++number) {
      if (weights.parts[number] != 0) {
        made->weights.push_back(std::move(weights.parts[number]));
        made->values.push_back(static_cast<std::int64_t>(stops_[number].state));
        made->values.push_back(static_cast<std::int64_t>(stops_[number].typed_used));
      }
    }
    return made;
  }

 private:
  static constexpr std::size_t none = SIZE_MAX;

  StateRef state_;
  std::unique_ptr<StateSet> states_;
  TypedFaces* typed_;
  Budget* budget_;
  std::vector<Stop> stops_;
  /// The last stop made for each state, and for each stop the one before it with the same state.
  std::vector<std::size_t> latest_;
  std::vector<std::size_t> earlier_;
};

}  // namespace volley
