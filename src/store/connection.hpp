#pragma once

#include <SQLiteCpp/Database.h>

#include <optional>
#include <string>

#include "store/schema.hpp"

namespace volley {

/// An open game file. Opening refuses anything that is not a game, or that SQLite would harm.
class Connection {
 public:
  explicit Connection(const std::string& path);

  SQLite::Database database;
  /// Set during a transaction.
  std::optional<Schema> schema;
};

/// Removes the journal that an earlier game of this name left, and refuses any other file that SQLite would take for
/// part of the game.
void clear_way_for_new_game(const std::string& path);

}  // namespace volley
