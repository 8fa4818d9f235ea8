#include "volley/core/record.hpp"

#include <cmath>

#include "volley/core/format.hpp"
#include "volley/core/tree.hpp"

namespace volley {

Value::Value(double value)
    : kind(Kind::number),
      number(std::llround(std::floor(value))),
      text(value == std::floor(value) ? "" : formatted("{}", value)) {}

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

void append_json_value(std::string& out, const Value& value) {
  if (value.kind == Value::Kind::text) {
    append_json(out, value.text);
  } else {
    out += value.bare();
  }
}

void append_json_fields(std::string& out, const Record& record, std::span<const std::size_t> only) {
  out += '{';
  const std::size_t count = only.empty() ? record.fields.size() : only.size();
  for (std::size_t index = 0; index < count; ++index) {
    const Record::Field& field = record.fields[only.empty() ? index : only[index]];
    out.append(index == 0 ? "\"" : ",\"").append(field.name).append("\":");
    append_json_value(out, field.value);
  }
  out += '}';
}

}  // namespace volley
