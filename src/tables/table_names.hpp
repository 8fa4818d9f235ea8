#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/tables/own_tables.hpp"

namespace volley {

/// A title as it is typed: "whats-there" for "What's there?".
std::string slug(std::string_view title);

/// "road" for "notes/road.md".
std::string_view stem_of(std::string_view path);

bool is_dice(std::string_view text);

/// One entry under `[tables]`.
struct WrittenTable {
  std::string key;
  Reader reader;
  /// The stem of the file's name, if it is not from TOML.
  std::optional<std::string> note;
};

/// What the user's tables are called, and which of them each link leads to.
class TableNames {
 public:
  /// A table in TOML is named by its key. Any other takes the first of its titles that is free, later files first.
  explicit TableNames(std::span<const WrittenTable> tables);

  [[nodiscard]] const std::vector<std::string>& all() const { return names_; }
  [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const;
  /// The names, and each other title that fits only one table.
  [[nodiscard]] const std::map<std::string, std::size_t>& titles() const { return titles_; }
  /// The tables that would have had this one's name.
  [[nodiscard]] std::vector<std::string> rivals_of(std::size_t table) const;

  /// `anchor` is a heading, a block such as "^road", or empty for the note's only table.
  [[nodiscard]] std::optional<std::size_t> linked(std::string_view note, std::string_view anchor) const;
  [[nodiscard]] bool has_note(std::string_view note) const { return notes_.contains(slug(note)); }

 private:
  void name_by_key(std::size_t table, const WrittenTable& written);
  void name_by_titles(std::size_t table, const std::vector<std::string>& titles);
  void add_anchors(std::size_t table, const WrittenTable& written);

  std::vector<std::string> names_;
  std::map<std::string, std::size_t> numbers_;
  std::map<std::string, std::size_t> titles_;
  std::multimap<std::size_t, std::size_t> rivals_;
  /// The last number put after each title that several tables share.
  std::map<std::string, int> counts_;
  /// The tables of each note.
  std::map<std::string, std::vector<std::size_t>> notes_;
  std::map<std::string, std::size_t> anchors_;
};

}  // namespace volley
