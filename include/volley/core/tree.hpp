#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace volley {

/// Nested data in the shape of JSON, without the weight of a JSON library in every file.
struct Tree {
  enum class Kind { null, flag, number, decimal, text, list, object };

  Kind kind = Kind::null;
  /// Its name in the object that holds it.
  std::string key;
  std::int64_t number = 0;
  double decimal = 0;
  std::string text;
  std::vector<Tree> items;

  bool operator==(const Tree&) const = default;

  [[nodiscard]] const Tree* find(std::string_view name) const;
  /// Throws `std::out_of_range` if the object lacks it.
  [[nodiscard]] const Tree& at(std::string_view name) const;
};

std::string to_json(const Tree& tree);
/// Throws `std::exception` for text that is not JSON.
Tree from_json(std::string_view json);
/// Appends text as a JSON string, quotes included.
void append_json(std::string& out, std::string_view text);

}  // namespace volley
