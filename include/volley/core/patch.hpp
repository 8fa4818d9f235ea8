#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "volley/core/tree.hpp"

namespace volley {

/// JSON that is changed by patches (RFC 6902). Bad text, or a patch that does not fit, throws `std::invalid_argument`.
class JsonDocument {
 public:
  explicit JsonDocument(std::string_view json);
  JsonDocument(JsonDocument&& other) noexcept;
  JsonDocument& operator=(JsonDocument&& other) noexcept;
  ~JsonDocument();

  void apply(std::string_view patch);
  [[nodiscard]] std::string patch_to(const Tree& after) const;
  /// An object's members come in the order of their keys.
  [[nodiscard]] Tree tree() const;

 private:
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

}  // namespace volley
