#include "volley/game/fields.hpp"

namespace volley {

Field& Fields::add(std::string_view key) {
  Field& field = all_.emplace_back();
  field.key = key;
  return field;
}

Field& Fields::nest(std::string_view key, Field::Shape shape, std::function<void(std::size_t, Fields&)> declare) {
  Field& field = add(key);
  field.shape = shape;
  field.settable = shape != Field::Shape::list;
  field.size = [] { return 1; };
  field.resize = [](std::size_t /*size*/) {};
  field.declare = std::move(declare);
  return field;
}

}  // namespace volley
