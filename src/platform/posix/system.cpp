#include "volley/platform/system.hpp"

#include <unistd.h>

#include <cstdlib>
#include <ctime>

#include "volley/core/refusal.hpp"
#include "volley/dice/generator.hpp"

namespace volley {

std::uint64_t seed_from_system() {
  std::uint64_t seed = 0;
  if (getentropy(&seed, sizeof seed) != 0) {
    fail("The system has no random numbers to give. Choose a seed with --seed.");
  }
  return seed % seed_bound;
}

std::string local_date(std::int64_t now) {
  const std::time_t time = now;
  std::tm day{};
  localtime_r(&time, &day);
  return formatted("{:04}-{:02}-{:02}", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

std::string environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

void expand_home(std::string& word) {
  if (word.starts_with("~/") && !environment("HOME").empty()) {
    word.replace(0, 1, environment("HOME"));
  }
}

}  // namespace volley
