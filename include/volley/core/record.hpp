#pragma once

#include <compare>
#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "volley/core/names.hpp"

namespace volley {

/// The value of one result field.
struct Value {
  enum class Kind { null, flag, number, text };

  Kind kind = Kind::null;
  /// For text, its place in the order that odds and tallies are listed in.
  std::int64_t number = 0;
  /// For a number with a fraction, its digits; `number` is then rounded down.
  std::string text;

  Value() = default;
  Value(double value);
  template <std::integral Number>
  Value(Number value)
      : kind(std::same_as<Number, bool> ? Kind::flag : Kind::number), number(static_cast<std::int64_t>(value)) {}
  Value(std::string_view words, std::int64_t place = 0) : kind(Kind::text), number(place), text(words) {}
  Value(const std::string& words) : Value(std::string_view(words)) {}
  template <Named E>
  Value(E value) : Value(name_of(value), static_cast<std::int64_t>(value)) {}
  template <class T>
  Value(const std::optional<T>& value) : Value(value ? Value(*value) : Value()) {}

  std::strong_ordering operator<=>(const Value&) const = default;

  /// "none", listed first, for a test that was not taken.
  template <Named E>
  static Value or_none(std::optional<E> value) {
    return value ? Value(*value) : Value("none", -1);
  }

  [[nodiscard]] bool is_whole_number() const { return kind == Kind::number && text.empty(); }
  /// As `--only` prints it.
  [[nodiscard]] std::string bare() const;
};

/// A result's fields, in order. Names are literals.
struct Record {
  struct Field {
    std::string_view name;
    Value value;
    /// False for a count with no upper bound, and for what is only thrown aside.
    bool in_odds = true;

    template <class T>
    Field(std::string_view called, const T& holds) : name(called), value(holds) {}
  };

  std::vector<Field> fields;

  /// A template, so that the value is made in place: a tally spends much of its time here.
  template <class T>
  void add(std::string_view name, const T& value) {
    fields.emplace_back(name, value);
  }
  void add_without_odds(std::string_view name, const Value& value) { fields.emplace_back(name, value).in_odds = false; }
};

void append_json_value(std::string& out, const Value& value);
/// The fields as a JSON object. `only` holds places in the record; with none, all are given.
void append_json_fields(std::string& out, const Record& record, std::span<const std::size_t> only = {});

}  // namespace volley
