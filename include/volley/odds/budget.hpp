#pragma once

#include <cstdint>

#include "volley/core/refusal.hpp"

namespace volley {

/// An exact answer would cost too much.
class OverBudget : public Refusal {
 public:
  OverBudget()
      : Refusal(Exit::bad_input, "These odds are past the limit for an exact answer (about two seconds and 500 MB).") {}
};

/// What one odds question may cost. It is counted, not timed, so a question is answered everywhere or nowhere.
class Budget {
 public:
  /// A step is about a nanosecond's work. Spend before doing, so that the refusal comes first.
  void spend(double steps) {
    steps_ -= steps;
    if (steps_ < 0) {
      exhausted();
    }
  }

  void hold(double bytes) {
    bytes_ -= bytes;
    if (bytes_ < 0) {
      exhausted();
    }
  }

  /// For memory that will be given back.
  void check_room(double bytes) const {
    if (bytes > bytes_) {
      exhausted();
    }
  }

 private:
  [[noreturn]] static void exhausted();

  double steps_ = 2e9;
  double bytes_ = 5e8;
};

}  // namespace volley
