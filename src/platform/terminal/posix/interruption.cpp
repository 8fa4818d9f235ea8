#include "platform/terminal/interruption.hpp"

#include <csignal>

namespace volley {
namespace {

struct sigaction before_first = {};

}  // namespace

Interruption::Interruption() {
  struct sigaction action = {};
  action.sa_handler = [](int /*signal*/) { happened = true; };
  action.sa_flags = SA_RESTART;
  if (lasting++ == 0) {
    sigaction(SIGINT, &action, &before_first);
  }
}

Interruption::~Interruption() {
  if (--lasting == 0) {
    sigaction(SIGINT, &before_first, nullptr);
  }
  happened = false;
}

}  // namespace volley
