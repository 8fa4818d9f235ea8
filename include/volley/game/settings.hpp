#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "volley/core/names.hpp"

namespace volley {

/// The tracked values that the umpire may overrule with `set`.
class Settings {
 public:
  struct Setting {
    std::string name;
    std::string shown;
    /// Refuses a value that makes no sense.
    std::function<void(std::string_view typed)> assign;
    /// What it may be, if that is one of a few words, for completion.
    NameList choices{};
  };

  void number(std::string_view name, int& value, int least, int most);
  void flag(std::string_view name, bool& value);
  /// For a value that is worked out from others, or that others follow.
  void number(std::string_view name, int value, int least, int most, std::function<void(int)> assign);
  void choice(std::string_view name, std::size_t value, NameList words, std::function<void(std::size_t)> assign);
  void text(std::string_view name, std::string shown, std::function<void(std::string_view)> assign);

  template <Named E>
  void choice(std::string_view name, E& value) {
    choice(name, static_cast<std::size_t>(value), names_of<E>,
           [&value](std::size_t index) { value = static_cast<E>(index); });
  }

  [[nodiscard]] const std::vector<Setting>& all() const { return all_; }

  /// A change to these values is left out of the players' log.
  bool secret = false;

 private:
  std::vector<Setting> all_;
};

}  // namespace volley
