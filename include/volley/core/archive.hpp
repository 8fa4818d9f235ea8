// A struct lists its members once, and that list both saves and loads it:
//
//   void archive(Archive& a) { a("name", name)("wounds", wounds)("men", men); }
//
// Members may be numbers, flags, text, named enums, ids, such structs, and optionals, vectors, arrays and EnumMaps of
// them.
#pragma once

#include <array>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/names.hpp"
#include "volley/core/tree.hpp"

namespace volley {

class Archive {
 public:
  /// Saving only reads `value`; it is not const because one function does both jobs.
  template <class T>
  static Tree save(T& value) {
    Tree tree;
    Archive(&tree, nullptr).carry(value);
    return tree;
  }

  /// A member that the tree lacks keeps its default. Throws `std::exception` for a wrong type or name.
  template <class T>
  static void load(const Tree& tree, T& value) {
    Archive(nullptr, &tree).carry(value);
  }

  /// Adds a member to an object.
  template <class T>
  static void put(Tree& object, std::string_view key, T value) {
    object.kind = Tree::Kind::object;
    Archive(&object, nullptr)(key, value);
  }

  template <class T>
  Archive& operator()(std::string_view key, T& value) {
    if (std::optional<Archive> inner = member(key)) {
      inner->carry(value);
    }
    return *this;
  }

  /// Whether this is loading something that has the key, as an older version saved it.
  [[nodiscard]] bool holds(std::string_view key) const { return in_ != nullptr && in_->find(key) != nullptr; }
  [[nodiscard]] bool loading() const { return in_ != nullptr; }

 private:
  Archive(Tree* out, const Tree* in) : out_(out), in_(in) {}

  std::optional<Archive> member(std::string_view key);
  Archive item(std::size_t index);
  /// Marks the kind when saving, and checks it when loading.
  void expect(Tree::Kind kind);
  std::size_t list_size(std::size_t size);
  void carry_name(std::size_t& index, NameList known);
  void carry_number(std::int64_t& value);

  void carry(bool& value);
  void carry(double& value);
  void carry(std::string& value);
  void carry(Tree& value);

  template <std::integral Number>
  void carry(Number& value) {
    auto wide = static_cast<std::int64_t>(value);
    carry_number(wide);
    value = static_cast<Number>(wide);
  }

  template <Named E>
  void carry(E& value) {
    auto index = static_cast<std::size_t>(value);
    carry_name(index, names_of<E>);
    value = static_cast<E>(index);
  }

  /// An id.
  template <class Id>
    requires(std::is_enum_v<Id> && !Named<Id>)
  void carry(Id& value) {
    auto index = static_cast<std::int64_t>(value);
    carry_number(index);
    value = static_cast<Id>(index);
  }

  template <class T>
  void carry(std::optional<T>& value) {
    if (in_ != nullptr) {
      value = in_->kind == Tree::Kind::null ? std::nullopt : std::optional<T>(T{});
    }
    if (value) {
      carry(*value);
    }
  }

  template <class T>
  void carry(std::vector<T>& values) {
    values.resize(list_size(values.size()));
    for (std::size_t index = 0; index < values.size(); ++index) {
      item(index).carry(values[index]);
    }
  }

  template <class T, std::size_t Size>
  void carry(std::array<T, Size>& values) {
    list_size(Size);
    for (std::size_t index = 0; index < Size; ++index) {
      item(index).carry(values[index]);
    }
  }

  template <Named E, class T>
  void carry(EnumMap<E, T>& values) {
    expect(Tree::Kind::object);
    for (const E key : all_of<E>) {
      (*this)(name_of(key), values[key]);
    }
  }

  template <class T>
    requires requires(T& value, Archive& archive) { value.archive(archive); }
  void carry(T& value) {
    expect(Tree::Kind::object);
    value.archive(*this);
  }

  Tree* out_;
  const Tree* in_;
};

}  // namespace volley
