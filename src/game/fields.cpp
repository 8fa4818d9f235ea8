#include "volley/game/fields.hpp"

namespace volley {

Field& Fields::add(std::string_view key) { return all_.emplace_back(Field{.key = std::string(key)}); }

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
