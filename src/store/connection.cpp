// SQLite takes any FILE-journal or FILE-wal beside a database for its own: it plays it into the database, and deletes
// it. So before SQLite reads a game, we make sure that such a file is a journal, and one that this game needs.

#include "store/connection.hpp"

#include <sqlite3.h>

#include <bit>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "volley/core/refusal.hpp"
#include "volley/platform/files.hpp"
#include "volley/platform/paths.hpp"
#include "volley/store/game_file.hpp"

namespace volley {
namespace {

namespace fs = std::filesystem;

constexpr int patience_ms = 30'000;

bool is_there(const std::string& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path_of(path), ignored));
}

constexpr std::size_t header_size = 100;

std::optional<std::string> first_bytes(const std::string& path) { return read_bytes(path, header_size); }

void delete_file(const std::string& path) {
  std::error_code ignored;
  fs::remove(path_of(path), ignored);
}

std::uint32_t number_at(std::string_view bytes, std::size_t place) {
  std::uint32_t number = 0;
  for (const char byte : bytes.substr(place, 4)) {
    number = (number << 8U) | static_cast<unsigned char>(byte);
  }
  return number;
}

/// Refuses anything but a game of a format that we know. We read the header ourselves, because merely opening someone
/// else's database can make SQLite write to it. Returns whether some other tool has put it in SQLite's WAL mode.
bool check_header(const std::string& path) {
  constexpr std::string_view magic = {"SQLite format 3\0", 16};
  constexpr std::size_t wal_mode_at = 18;
  constexpr std::size_t version_at = 60;
  constexpr std::size_t application_at = 68;
  std::error_code ignored;
  const fs::file_status status = fs::status(path_of(path), ignored);
  if (status.type() == fs::file_type::not_found) {
    refuse("There is no game {}. Check the name, or start one with \"volley new {}\".", path, path);
  }
  // Opening a pipe would wait for ever.
  const std::optional<std::string> header = fs::is_other(status) || fs::is_directory(status) ? "" : first_bytes(path);
  if (!header) {
    fail("Cannot read the game {}: {}.", path, std::strerror(errno));
  }
  if (!header->starts_with(magic) || header->size() < header_size) {
    fail("{} is not a volley game, or is damaged. It was left as it is.", path);
  }
  if (number_at(*header, application_at) != application_id) {
    fail("{} is some other program's database, not a volley game. It was left as it is.", path);
  }
  if (const std::uint32_t format = number_at(*header, version_at); format < 1 || format > GameFile::format) {
    fail("{} has format {}, and this volley knows formats up to {}. Open it with a newer volley. It was left as it is.",
         path, format, GameFile::format);
  }
  return (*header)[wal_mode_at] == 2;
}

enum class Journal {
  none,
  /// Begun, but nothing has been written to the game yet.
  unfinished,
  /// SQLite would play it into the game.
  hot,
  /// Some other file of that name.
  foreign
};

Journal journal_at(const std::string& path) {
  constexpr std::string_view magic = "\xd9\xd5\x05\xf9\x20\xa1\x63\xd7";
  constexpr std::size_t page_size_at = 24;
  std::error_code ignored;
  const fs::file_status status = fs::symlink_status(path_of(path), ignored);
  if (!fs::exists(status)) {
    return Journal::none;
  }
  const std::optional<std::string> header = fs::is_regular_file(status) ? first_bytes(path) : std::nullopt;
  if (!header) {
    // Another terminal may have just finished with it.
    return fs::is_regular_file(status) && errno == ENOENT ? Journal::none : Journal::foreign;
  }
  if (header->starts_with(magic)) {
    return Journal::hot;
  }
  // Until the journal is on the disk, SQLite leaves its mark as zeros.
  const bool unmarked = header->size() > page_size_at && header->starts_with(std::string(magic.size(), '\0')) &&
                        std::has_single_bit(number_at(*header, page_size_at));
  return header->empty() || unmarked ? Journal::unfinished : Journal::foreign;
}

[[noreturn]] void refuse_neighbour(const std::string& game, const std::string& other) {
  refuse(
      "{} is in the way: the game {} needs that name for its journal. Rename one of them. Both were left as they are.",
      other, game);
}

/// Whether the file is a whole game without its journal.
bool is_whole_alone(std::string_view full_path) {
  std::string uri = "file:";
  for (const char letter : full_path) {
    uri += std::string_view("%?#").find(letter) == std::string_view::npos ? std::string(1, letter)
                                                                          : formatted("%{:02x}", int{letter});
  }
  try {
    SQLite::Database alone(uri + "?immutable=1", SQLite::OPEN_READONLY | SQLite::OPEN_URI);
    return Schema(alone).is_whole();
  } catch (const std::runtime_error&) {
    return false;
  }
}

/// A game that is whole by itself needs no journal, and may be a copy that was put back after a crash, which the
/// journal would ruin. SQLite has no way to ask this, so we take its lock as it would to roll back.
void drop_needless_journal(sqlite3* database, const std::string& journal) {
  constexpr int pause_ms = 2;
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database, "main", SQLITE_FCNTL_FILE_POINTER, static_cast<void*>(&file));
  for (int waited = 0; waited < patience_ms && journal_at(journal) == Journal::hot; waited += sqlite3_sleep(pause_ms)) {
    int locked = file->pMethods->xLock(file, SQLITE_LOCK_SHARED);
    if (locked == SQLITE_OK) {
      locked = file->pMethods->xLock(file, SQLITE_LOCK_EXCLUSIVE);
    }
    if (locked == SQLITE_OK && is_whole_alone(sqlite3_db_filename(database, "main"))) {
      delete_file(journal);
    }
    file->pMethods->xUnlock(file, SQLITE_LOCK_NONE);
    if (locked != SQLITE_BUSY) {
      return;
    }
  }
}

/// With a folder in front, SQLite takes no name for ":memory:" or a URI.
std::string checked_name(const std::string& path) {
  const bool in_wal_mode = check_header(path);
  std::error_code ignored;
  const std::string real =
      fs::is_symlink(path_of(path), ignored) ? text_of(fs::canonical(path_of(path), ignored)) : path;
  if (!in_wal_mode && is_there(real + "-wal")) {
    refuse_neighbour(path, real + "-wal");
  }
  if (journal_at(real + "-journal") == Journal::foreign) {
    refuse_neighbour(path, real + "-journal");
  }
  return path_of(path).has_root_path() ? path : "./" + path;
}

}  // namespace

Connection::Connection(const std::string& path) : database(checked_name(path), SQLite::OPEN_READWRITE, patience_ms) {
  sqlite3* handle = database.getHandle();
  drop_needless_journal(handle, sqlite3_filename_journal(sqlite3_db_filename(handle, "main")));
}

void clear_way_for_new_game(const std::string& path) {
  for (const std::string_view ending : {"-journal", "-wal"}) {
    const std::string stem = path.ends_with(ending) ? path.substr(0, path.size() - ending.size()) : "";
    std::error_code ignored;
    if (fs::is_regular_file(path_of(stem), ignored) && first_bytes(stem).value_or("").starts_with("SQLite format 3")) {
      refuse("{} needs the name {} for its journal. Choose another name.", stem, path);
    }
  }
  if (is_there(path + "-wal")) {
    refuse_neighbour(path, path + "-wal");
  }
  const std::string journal = path + "-journal";
  const Journal found = journal_at(journal);
  if (found == Journal::foreign) {
    refuse_neighbour(path, journal);
  }
  if (found != Journal::none) {
    delete_file(journal);
  }
}

}  // namespace volley
