// What each column of a roster's spreadsheet holds.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "volley/game/roster_shape.hpp"

namespace volley {

/// A key of the TOML roster, and whose it is.
struct RosterKey {
  enum class Of { game, side, group, unit };

  Of of = Of::unit;
  std::string_view key;

  bool operator==(const RosterKey&) const = default;
};

inline constexpr RosterKey side_name_key = {RosterKey::Of::side, "name"};
inline constexpr RosterKey group_name_key = {RosterKey::Of::group, "name"};
inline constexpr RosterKey unit_name_key = {RosterKey::Of::unit, "name"};
inline constexpr RosterKey count_key = {RosterKey::Of::unit, "count"};
inline constexpr RosterKey rank_key = {RosterKey::Of::unit, "rank"};
inline constexpr RosterKey rules_key = {RosterKey::Of::game, "rules"};

/// The headings that a rule set's spreadsheet may have.
class RosterHeadings {
 public:
  explicit RosterHeadings(const RosterShape& shape);

  /// In the order of the template.
  [[nodiscard]] const std::vector<RosterKey>& keys() const { return keys_; }
  [[nodiscard]] bool has(const RosterKey& key) const;

  /// Empty for a column that is not used.
  [[nodiscard]] std::optional<RosterKey> meaning(std::string_view heading) const;
  /// It has that meaning only where no other column has: "Army" is the side, unless there is a "Side".
  [[nodiscard]] bool is_stand_in(std::string_view heading) const;
  /// The shortest that means this key.
  [[nodiscard]] std::string heading(const RosterKey& key) const;
  /// The heading that this one is a slip for. Empty if it is like none.
  [[nodiscard]] std::string near_miss(std::string_view heading) const;

 private:
  struct Heading {
    std::string text;
    RosterKey key;
    bool is_stand_in = false;
  };

  void add(RosterKey::Of of, NameList keys);
  void call(std::string text, const RosterKey& key) { headings_.push_back({std::move(text), key}); }
  void let_stand_in(std::string_view text, const RosterKey& key) {
    headings_.push_back({std::string(text), key, true});
  }

  std::vector<RosterKey> keys_;
  /// Of two that are alike, the first holds.
  std::vector<Heading> headings_;
};

/// A heading as it is compared: "unit-name" for "Unit name:", and "apart" for "Apart (inches)".
std::string fold_heading(std::string_view heading);

}  // namespace volley
