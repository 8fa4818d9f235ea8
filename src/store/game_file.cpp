#include "volley/store/game_file.hpp"

#include <sqlite3.h>

#include <utility>

#include "store/connection.hpp"
#include "volley/core/refusal.hpp"
#include "volley/platform/files.hpp"

namespace volley {
namespace {

void commit(SQLite::Database& database) {
  // Some shared folders cannot be synced. SQLite says so only after the journal is gone, and that is the commit.
  if (database.tryExec("COMMIT") != SQLITE_OK && database.getExtendedErrorCode() != SQLITE_IOERR_DIR_FSYNC) {
    throw SQLite::Exception(database.getHandle());
  }
}

}  // namespace

void GameFile::create(const std::string& path, NewGame game) {
  check_free(path);
  clear_way_for_new_game(path);
  SQLite::Database database(":memory:", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
  Schema::create(database, game);
  sqlite3_int64 size = 0;
  const std::unique_ptr<unsigned char, decltype(&sqlite3_free)> bytes(
      sqlite3_serialize(database.getHandle(), "main", &size, 0), sqlite3_free);
  if (!bytes) {
    throw std::bad_alloc();
  }
  write_new_file(path, {reinterpret_cast<const char*>(bytes.get()), static_cast<std::size_t>(size)});
}

GameFile::GameFile(std::string path) : path_(std::move(path)) {
  guarded([&] {
    connection_ = std::make_unique<Connection>(path_);
    setup_ = Schema(connection_->database).setup();
  });
}

GameFile::~GameFile() = default;

void GameFile::damaged(std::string_view cause) const {
  fail("The game {} is damaged ({}). It was left as it is; go back to a copy if you have one.", path_, cause);
}

void GameFile::guarded(FunctionRef<void()> work) {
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

void GameFile::transaction(bool writes, FunctionRef<void()> work) {
  const auto attempt = [&] {
    const bool reopens = !connection_;
    if (reopens) {
      connection_ = std::make_unique<Connection>(path_);
    }
    SQLite::Database& database = connection_->database;
    // With the write lock taken first, two terminals queue instead of both reading the same position. A command that
    // turns out only to look must still work on a file that is read-only.
    const bool locks = writes && sqlite3_db_readonly(database.getHandle(), "main") == 0;
    database.exec(locks ? "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; BEGIN IMMEDIATE" : "BEGIN");
    Schema& schema = connection_->schema.emplace(database);
    if (reopens && schema.setup() != setup_) {
      fail("Another game has just taken the place of {}. Nothing was changed; type the command again.", path_);
    }
    work();
    commit(database);
  };
  // Closing rolls back whatever was not committed.
  try {
    guarded(attempt);
  } catch (...) {
    connection_.reset();
    throw;
  }
  connection_.reset();
}

void GameFile::read(FunctionRef<void()> work) { transaction(false, work); }

void GameFile::write(FunctionRef<void()> work) { transaction(true, work); }

Store::Line GameFile::line() { return connection_->schema->line(); }

Position GameFile::position() { return connection_->schema->position(); }

void GameFile::visit(std::int64_t first, std::int64_t last, std::int64_t since, Visitor visitor) {
  connection_->schema->visit(first, last, since, visitor);
}

void GameFile::visit_undone(std::int64_t since, Visitor visitor) { connection_->schema->visit_undone(since, visitor); }

void GameFile::move_head(std::int64_t head, std::int64_t furthest_back) {
  connection_->schema->move_head(head, furthest_back);
}

std::int64_t GameFile::add(std::span<const std::int64_t> notes, Entry& entry, Position& position) {
  return connection_->schema->add(notes, entry, position);
}

}  // namespace volley
