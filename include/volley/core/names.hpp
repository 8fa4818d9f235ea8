// An enum gets its words, for typing, TOML, results and saved games, from one function beside it:
//
//   enum class Harm { none, wounded };
//   constexpr auto names(Harm /*unused*/) { return named("none", "wounded"); }
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <type_traits>

namespace volley {

using NameList = std::span<const std::string_view>;

template <class... Words>
constexpr std::array<std::string_view, sizeof...(Words)> named(Words... words) {
  return {std::string_view(words)...};
}

template <class E>
concept Named = std::is_enum_v<E> && requires { names(E{}); };

template <Named E>
inline constexpr auto names_of = names(E{});

template <Named E>
inline constexpr std::size_t count_of = names_of<E>.size();

/// Every value, in order.
template <Named E>
inline constexpr auto all_of = [] {
  std::array<E, count_of<E>> values{};
  for (std::size_t index = 0; index < values.size(); ++index) {
    values[index] = static_cast<E>(index);
  }
  return values;
}();

template <Named E>
constexpr std::string_view name_of(E value) {
  return names_of<E>[static_cast<std::size_t>(value)];
}

template <Named E>
constexpr std::optional<E> from_name(std::string_view name) {
  for (const E value : all_of<E>) {
    if (name_of(value) == name) {
      return value;
    }
  }
  return std::nullopt;
}

/// One `T` for each value of `E`.
template <Named E, class T>
struct EnumMap {
  std::array<T, count_of<E>> values{};

  constexpr T& operator[](E key) { return values[static_cast<std::size_t>(key)]; }
  constexpr const T& operator[](E key) const { return values[static_cast<std::size_t>(key)]; }
  auto operator<=>(const EnumMap&) const = default;
};

}  // namespace volley
