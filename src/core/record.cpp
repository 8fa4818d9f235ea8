#include "volley/core/record.hpp"

#include <fmt/core.h>

#include <cmath>

namespace volley {

Value::Value(double value)
    : kind(Kind::number),
      number(std::llround(std::floor(value))),
      text(value == std::floor(value) ? "" : fmt::format("{}", value)) {}

std::string Value::bare() const {
  switch (kind) {
    case Kind::flag:
      return number != 0 ? "true" : "false";
    case Kind::number:
      return text.empty() ? std::to_string(number) : text;
    case Kind::text:
      return text;
    case Kind::null:
      break;
  }
  return "null";
}

}  // namespace volley
