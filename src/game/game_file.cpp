#include "volley/game/game_file.hpp"

#include <SQLiteCpp/Database.h>
#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <stdexcept>
#include <utility>

#include "game/placing.hpp"
#include "volley/core/refusal.hpp"

namespace volley {
namespace {

// `line` lists the entries in play, and `head` is how far along it the game stands. Undo only moves `head`.
constexpr const char* schema = R"(
  CREATE TABLE game (setup TEXT NOT NULL, setup_sum INTEGER NOT NULL);
  CREATE TABLE head (place INTEGER NOT NULL);
  CREATE TABLE line (place INTEGER PRIMARY KEY, number INTEGER NOT NULL);
  CREATE TABLE entries (number INTEGER PRIMARY KEY AUTOINCREMENT, entry TEXT NOT NULL, entry_sum INTEGER NOT NULL,
                        position TEXT NOT NULL, position_sum INTEGER NOT NULL);
  INSERT INTO head VALUES (0);
)";

constexpr int patience_ms = 30'000;

/// Text read back is not what was stored.
struct Damage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// FNV-1a. SQLite does not notice a changed byte inside a value.
std::int64_t checksum(std::string_view text) {
  std::uint64_t sum = 0xcbf29ce484222325;
  for (const char byte : text) {
    sum = (sum ^ static_cast<unsigned char>(byte)) * 0x100000001b3;
  }
  return static_cast<std::int64_t>(sum);
}

/// A value takes two columns: its JSON and the checksum of that.
template <class T>
void store(SQLite::Statement& statement, int column, T& value) {
  const std::string json = to_json(Archive::save(value));
  statement.bind(column, json);
  statement.bind(column + 1, checksum(json));
}

template <class T>
T stored(SQLite::Statement& row) {
  const std::string json = row.getColumn(0).getString();
  if (checksum(json) != row.getColumn(1).getInt64()) {
    throw Damage("an entry does not match its checksum");
  }
  T value;
  try {
    Archive::load(from_json(json), value);
  } catch (const std::exception& error) {
    throw Damage(error.what());
  }
  return value;
}

template <class T>
T only_row(SQLite::Database& database, const char* query) {
  SQLite::Statement row(database, query);
  if (!row.executeStep()) {
    throw Damage("an entry is missing");
  }
  return stored<T>(row);
}

Entry entry_in(SQLite::Statement& row) {
  auto entry = stored<Entry>(row);
  entry.number = row.getColumn(2).getInt64();
  return entry;
}

struct SavedSource : Source {
  void archive(Archive& a) { a("name", name)("text", text); }
};

struct SavedSetup {
  std::string rules;
  std::uint64_t seed = 0;
  std::vector<SavedSource> house;

  void archive(Archive& a) { a("rules", rules)("seed", seed)("house", house); }
};

/// Takes the write lock first, so that two terminals queue instead of both reading the same position.
void transaction(SQLite::Database& database, FunctionRef<void()> work) {
  // A limit on file size must fail the write, not kill the process.
  std::signal(SIGXFSZ, SIG_IGN);
  database.exec("PRAGMA synchronous = EXTRA; BEGIN IMMEDIATE");
  try {
    work();
    database.exec("COMMIT");
  } catch (...) {
    database.tryExec("ROLLBACK");
    throw;
  }
}

std::int64_t add_entry(SQLite::Database& database, Entry& entry, Position& position) {
  SQLite::Statement insert(database, "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?)");
  store(insert, 1, entry);
  store(insert, 3, position);
  insert.exec();
  const std::int64_t number = database.getLastInsertRowid();
  database.exec(R"(DELETE FROM line WHERE place > (SELECT place FROM head);
                   UPDATE head SET place = place + 1;
                   INSERT INTO line SELECT place, last_insert_rowid() FROM head)");
  return number;
}

}  // namespace

void GameFile::create(const std::string& path, const Setup& setup, Entry first, Position position) {
  SavedSetup saved = {setup.rules, setup.seed, {}};
  for (const Source& source : setup.house) {
    saved.house.push_back({source});
  }
  place_new_file(path, [&](const std::string& draft) {
    try {
      SQLite::Database database(draft, SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
      database.exec("PRAGMA journal_mode = MEMORY");
      transaction(database, [&] {
        database.exec(
            fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}; {}", application_id, format, schema));
        SQLite::Statement insert(database, "INSERT INTO game VALUES (?, ?)");
        store(insert, 1, saved);
        insert.exec();
        add_entry(database, first, position);
      });
    } catch (const SQLite::Exception& error) {
      fail("Cannot make {}: {}.", path, error.what());
    }
  });
}

GameFile::GameFile(std::string path) : path_(std::move(path)) {
  check_header(path_);
  guarded([&] {
    // With a folder in front, SQLite takes no name for ":memory:" or a URI.
    database_ = std::make_unique<SQLite::Database>(path_.starts_with('/') ? path_ : "./" + path_,
                                                   SQLite::OPEN_READWRITE, patience_ms);
    auto saved = only_row<SavedSetup>(*database_, "SELECT setup, setup_sum FROM game");
    setup_ = {std::move(saved.rules), saved.seed, {saved.house.begin(), saved.house.end()}};
  });
}

GameFile::~GameFile() = default;

void GameFile::damaged(std::string_view cause) const {
  fail("The game {} is damaged ({}). It was left as it is; go back to a copy if you have one.", path_, cause);
}

void GameFile::guarded(FunctionRef<void()> work) const {
  try {
    work();
  } catch (const Damage& damage) {
    damaged(damage.what());
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR || code == SQLITE_CONSTRAINT) {
      damaged(error.what());
    }
    fail("Cannot use the game {}: {}. Nothing was changed; try again when that is put right.", path_, error.what());
  }
}

Position GameFile::position() const {
  Position position;
  guarded([&] {
    position = only_row<Position>(*database_, R"(SELECT position, position_sum FROM entries WHERE number =
                                                 (SELECT number FROM line WHERE place = (SELECT place FROM head)))");
  });
  return position;
}

std::int64_t GameFile::append(FunctionRef<std::optional<Entry>(Position&)> play) {
  std::int64_t number = 0;
  guarded([&] {
    transaction(*database_, [&] {
      Position now = position();
      if (std::optional<Entry> entry = play(now)) {
        number = add_entry(*database_, *entry, now);
      }
    });
  });
  return number;
}

std::vector<Entry> GameFile::undo(int count) { return move_head(-count); }
std::vector<Entry> GameFile::redo(int count) { return move_head(count); }

std::vector<Entry> GameFile::move_head(int steps) {
  std::vector<Entry> passed;
  const auto move = [&] {
    const std::int64_t head = database_->execAndGet("SELECT place FROM head").getInt64();
    const std::int64_t last = database_->execAndGet("SELECT max(place) FROM line").getInt64();
    const std::int64_t there = steps < 0 ? head - 1 : last - head;
    const std::string_view verb = steps < 0 ? "undo" : "redo";
    if (std::abs(steps) > there) {
      forbid("There {} to {}.",
             there == 0   ? "is nothing"
             : there == 1 ? "is only 1 entry"
                          : fmt::format("are only {} entries", there),
             verb);
    }
    SQLite::Statement rows(*database_, R"(SELECT entry, entry_sum, number FROM line JOIN entries USING (number)
                                          WHERE place > ? AND place <= ? ORDER BY place)");
    rows.bind(1, std::min(head, head + steps));
    rows.bind(2, std::max(head, head + steps));
    while (rows.executeStep()) {
      passed.push_back(entry_in(rows));
    }
    database_->exec(fmt::format("UPDATE head SET place = {}", head + steps));
    // Never move to a position that cannot be read.
    std::ignore = position();
  };
  guarded([&] { transaction(*database_, move); });
  if (steps < 0) {
    std::ranges::reverse(passed);
  }
  return passed;
}

void GameFile::read_log(std::int64_t since, FunctionRef<void(Entry&)> visit) const {
  guarded([&] {
    SQLite::Statement rows(*database_, R"(SELECT entry, entry_sum, number FROM line CROSS JOIN entries USING (number)
                                          WHERE place <= (SELECT place FROM head) AND line.number > ? ORDER BY place)");
    rows.bind(1, since);
    while (rows.executeStep()) {
      Entry entry = entry_in(rows);
      visit(entry);
    }
  });
}

}  // namespace volley
