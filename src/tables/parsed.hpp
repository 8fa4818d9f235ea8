#pragma once

#include <toml++/toml.h>

#include <deque>
#include <map>
#include <set>
#include <string>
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

  std::deque<File> files;
  bool keeps_account = false;
  std::map<const toml::table*, Asked> asked;
  std::vector<NamedTable> tables;
  std::vector<Switch> switches;

  /// Refuses with "house.toml:3: fire.musket: cause".
  [[noreturn]] void reject(std::size_t file, const toml::node& node, std::string_view cause) const;
};

}  // namespace volley
