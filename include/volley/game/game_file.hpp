#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/game/entry.hpp"
#include "volley/tables/files.hpp"

namespace SQLite {
class Database;
}

namespace volley {

/// What a game is started with, and keeps for good.
struct Setup {
  std::string rules;
  std::uint64_t seed = 0;
  std::vector<Source> house;
};

/// A saved game: one SQLite file. Any failure of it is refused by the file's name, with nothing changed.
class GameFile {
 public:
  static constexpr int format = 1;

  /// The file appears whole or not at all, and never in place of another.
  static void create(const std::string& path, const Setup& setup, Entry first, Position position);

  explicit GameFile(std::string path);
  GameFile(const GameFile&) = delete;
  GameFile& operator=(const GameFile&) = delete;
  ~GameFile();

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] const Setup& setup() const { return setup_; }

  /// Where the game stands. It costs the same however long the game is.
  [[nodiscard]] Position position() const;

  /// Lets `play` move the game on, and logs the entry that it returns, in one transaction. Returns the entry's number.
  /// With no entry nothing is written, and the number is 0.
  std::int64_t append(FunctionRef<std::optional<Entry>(Position&)> play);

  /// Both return the entries taken back or put back, in that order, and forbid more than there are.
  std::vector<Entry> undo(int count);
  std::vector<Entry> redo(int count);

  /// Each entry that stands, numbered over `since`, oldest first.
  void read_log(std::int64_t since, FunctionRef<void(Entry&)> visit) const;

  /// For a state that is well stored but makes no sense.
  [[noreturn]] void damaged(std::string_view cause) const;

 private:
  std::vector<Entry> move_head(int steps);
  void guarded(FunctionRef<void()> work) const;

  std::string path_;
  std::unique_ptr<SQLite::Database> database_;
  Setup setup_;
};

}  // namespace volley
