#include "volley/platform/system.hpp"

#include <windows.h>
// This needs the one above.
#include <bcrypt.h>

#include <cstdlib>
#include <ctime>

#include "platform/windows/wide.hpp"
#include "volley/core/refusal.hpp"
#include "volley/dice/generator.hpp"

namespace volley {

std::uint64_t seed_from_system() {
  std::uint64_t seed = 0;
  if (BCryptGenRandom(nullptr, reinterpret_cast<PUCHAR>(&seed), sizeof seed, BCRYPT_USE_SYSTEM_PREFERRED_RNG) != 0) {
    fail("The system has no random numbers to give. Choose a seed with --seed.");
  }
  return seed % seed_bound;
}

std::string local_date(std::int64_t now) {
  const std::time_t time = now;
  std::tm day{};
  localtime_s(&day, &time);
  return formatted("{:04}-{:02}-{:02}", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

std::string environment(const char* name) {
  const wchar_t* value = _wgetenv(wide(name).c_str());
  return value == nullptr ? "" : narrow(value);
}

void expand_home(std::string& word) {
  if ((word.starts_with("~/") || word.starts_with("~\\")) && !environment("USERPROFILE").empty()) {
    word.replace(0, 1, environment("USERPROFILE"));
  }
}

}  // namespace volley
