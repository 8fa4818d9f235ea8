#include "volley/platform/calendar.hpp"

#include <ctime>

#include "volley/core/format.hpp"

namespace volley {

std::string local_date(std::int64_t now) {
  const std::time_t time = now;
  std::tm day{};
  localtime_r(&time, &day);
  return formatted("{:04}-{:02}-{:02}", day.tm_year + 1900, day.tm_mon + 1, day.tm_mday);
}

}  // namespace volley
