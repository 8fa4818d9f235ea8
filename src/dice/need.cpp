#include "volley/dice/need.hpp"

namespace volley {

Modifiers& Modifiers::add(std::string_view why, int value) {
  if (value != 0) {
    items_.reserve(4);
    items_.push_back({why, value});
    total_ += value;
  }
  return *this;
}

Modifiers& Modifiers::add(const Modifiers& more) {
  for (const Item& item : more.items_) {
    add(item.why, item.value);
  }
  return *this;
}

std::string Modifiers::text() const {
  std::string text;
  for (const Item& item : items_) {
    text.append(text.empty() ? "" : ", ").append(item.value > 0 ? "+" : "").append(std::to_string(item.value));
    text.append(" ").append(item.why);
  }
  return text;
}

}  // namespace volley
