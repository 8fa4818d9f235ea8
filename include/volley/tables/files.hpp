#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/dice/roll_table.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// The text of a user's TOML file.
struct Source {
  std::string name;
  std::string text;
  /// `pass` for a file that a game of format 1 was begun with.
  Doubts doubts = Doubts::refuse;

  bool operator==(const Source&) const = default;

  void archive(Archive& a) {
    // Format 1 has no such key.
    bool strict = !a.loading();
    a("name", name)("text", text)("strict", strict);
    if (a.loading()) {
      doubts = strict ? Doubts::refuse : Doubts::pass;
    }
  }
};

/// Parsed TOML files, and what has been read from them.
class Files {
 public:
  struct NamedTable {
    std::string name;
    RollTable<std::string> table;
  };

  struct Switch {
    std::string name;
    NameList readings;
    std::size_t chosen;
  };

  Files();
  Files(const Files&) = delete;
  Files& operator=(const Files&) = delete;
  ~Files();

  /// Parses a file and returns its number.
  std::size_t add(std::string_view name, std::string_view text, Doubts doubts = Doubts::refuse);
  /// The top of these files, each laid over those before it.
  Reader top(const std::vector<std::size_t>& files);

  /// From now on, keeps account of the keys, tables and switches read. A single roll has no need to.
  void keep_account();
  /// Refuses the first key that nothing has read.
  void check_all_read() const;
  [[nodiscard]] const std::vector<NamedTable>& tables() const;
  [[nodiscard]] const std::vector<Switch>& switches() const;

 private:
  friend class Reader;
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

}  // namespace volley
