#pragma once

#include <atomic>

namespace volley {

/// Ctrl-C has dropped the command.
struct Interrupted {};

/// While it lasts, Ctrl-C is noted and does not end the program.
class Interruption {
 public:
  Interruption();
  Interruption(const Interruption&) = delete;
  Interruption& operator=(const Interruption&) = delete;
  ~Interruption();

  static inline std::atomic<bool> happened;

  /// For long loops. Call it only where stopping leaves nothing half done.
  static void check() {
    if (happened.load(std::memory_order_relaxed)) {
      throw Interrupted();
    }
  }

 private:
  /// One may be made while another lasts.
  static inline std::atomic<int> lasting;
};

}  // namespace volley
