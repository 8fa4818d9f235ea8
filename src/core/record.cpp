#include "volley/core/record.hpp"

namespace volley {

std::string Value::bare() const {
  switch (kind) {
    case Kind::flag:
      return number != 0 ? "true" : "false";
    case Kind::number:
      return std::to_string(number);
    case Kind::text:
      return text;
    case Kind::null:
      break;
  }
  return "null";
}

}  // namespace volley
