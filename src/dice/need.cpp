#include "volley/dice/need.hpp"

namespace volley {

void Modifiers::keep(std::string_view why, int value) {
  const Item item = {why.data(), static_cast<std::uint32_t>(why.size()), value};
  if (size_ < few_.size()) {
    few_[size_] = item;
  } else {
    if (many_.empty()) {
      many_.reserve(2 * few_.size());
      many_.assign(few_.begin(), few_.end());
    }
    many_.push_back(item);
  }
  ++size_;
  total_ += value;
}

Modifiers& Modifiers::add(const Modifiers& more) {
  for (const Item& item : more.items()) {
    keep(item.why(), item.value);
  }
  return *this;
}

std::string Modifiers::text() const {
  std::string text;
  for (const Item& item : items()) {
    text.append(text.empty() ? "" : ", ").append(item.value > 0 ? "+" : "").append(std::to_string(item.value));
    text.append(" ").append(item.why());
  }
  return text;
}

}  // namespace volley
