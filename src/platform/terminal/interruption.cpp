#include "platform/terminal/interruption.hpp"

namespace volley {

Interruption::Interruption() {
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) { happened = true; };
  action.sa_flags = SA_RESTART;
  sigaction(SIGINT, &action, &before_);
}

Interruption::~Interruption() {
  sigaction(SIGINT, &before_, nullptr);
  happened = false;
}

}  // namespace volley
