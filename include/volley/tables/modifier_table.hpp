// Words that only add to a roll are rows of TOML, so that a house rule can add one:
//
//   charging = 2
//   sword = { value = 1, best-of = "weapon", about = "or an axe" }   # of several, only the greatest counts
//   hard-cover = { value = -3, one-of = "cover" }                     # two of these contradict each other
//   wounds = { each = -1, most = 2 }                                  # typed as wounds=N
//
// The enum names the rows that a rule or a unit sets or reads itself. They come first; any others follow.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/limits.hpp"
#include "volley/core/names.hpp"
#include "volley/dice/need.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// Whether a folded name from a file would be read as one word of a command.
bool can_be_typed(std::string_view word);

/// For a table none of whose rows the rules know by name.
enum class AnyTag {};
constexpr auto names(AnyTag /*unused*/) { return named(); }

/// How many times each row of a table applies.
using TagCounts = std::array<std::int16_t, limits::modifier_rows>;

template <Named E>
struct Tags {
  TagCounts counts{};

  [[nodiscard]] int count(E tag) const { return counts[static_cast<std::size_t>(tag)]; }
  [[nodiscard]] bool has(E tag) const { return count(tag) > 0; }
  Tags& set_count(E tag, int times) {
    counts[static_cast<std::size_t>(tag)] = static_cast<std::int16_t>(times);
    return *this;
  }
  Tags& set(E tag, bool applies = true) { return set_count(tag, applies ? 1 : 0); }
  auto operator<=>(const Tags&) const = default;
};

class ModifierRows {
 public:
  struct Row {
    std::string word;
    int value = 0;
    std::string about;
    std::string best_of;
    std::string one_of;
    /// Above 0 for a word typed with a number.
    int most = 0;

    /// "+2", "-1 each".
    [[nodiscard]] std::string value_text() const;
  };

  ModifierRows() = default;
  ModifierRows(const Reader& table, NameList required);

  [[nodiscard]] const std::vector<Row>& rows() const { return rows_; }
  /// Whether a greater row of its `best-of` group takes this one's place.
  [[nodiscard]] bool outdone(std::size_t row, const TagCounts& counts) const;
  /// "charging +2, wounds=N -1 each", for a reference sheet.
  [[nodiscard]] std::string text() const;

 protected:
  [[nodiscard]] Modifiers sum(const TagCounts& counts) const;

 private:
  /// A bit for each row.
  using RowSet = std::uint32_t;
  static_assert(limits::modifier_rows <= 32);

  [[nodiscard]] RowSet applied(const TagCounts& counts) const;

  std::vector<Row> rows_;
  /// For each row, those that would take its place.
  std::array<RowSet, limits::modifier_rows> betters_{};
};

template <Named E = AnyTag>
class ModifierTable : public ModifierRows {
 public:
  ModifierTable() = default;
  explicit ModifierTable(const Reader& table) : ModifierRows(table, names_of<E>) {}

  [[nodiscard]] int value(E tag) const { return rows()[static_cast<std::size_t>(tag)].value; }
  [[nodiscard]] Modifiers apply(const Tags<E>& tags) const { return sum(tags.counts); }
};

}  // namespace volley
