#pragma once

#include <toml++/toml.h>

#include <deque>
#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "volley/tables/files.hpp"

namespace volley {

struct Files::Parsed {
  struct File {
    std::string name;
    toml::table top;
    Doubts doubts;
  };

  /// The keys that have been looked for in one table.
  struct Asked {
    std::size_t file = 0;
    std::set<std::string, std::less<>> keys;
  };

  /// Where a value of an `Outline` was written. toml++ keeps this only for what it has parsed.
  struct Place {
    toml::source_position order;
    std::string text;
  };

  std::deque<File> files;
  std::unordered_map<const toml::node*, Place> places;
  bool keeps_account = false;
  std::map<const toml::table*, Asked> asked;
  std::vector<NamedTable> tables;
  std::vector<Switch> switches;

  /// Puts the items of an outline into the table or list that stands for it.
  void fill(toml::node& node, const Outline& outline);
  /// Sorts the values of one file into the order in which they were written.
  [[nodiscard]] toml::source_position order_of(const toml::node& node) const;
  /// Refuses with "house.toml:3: fire.musket: cause".
  [[noreturn]] void reject(std::size_t file, const toml::node& node, std::string_view cause) const;
};

}  // namespace volley
