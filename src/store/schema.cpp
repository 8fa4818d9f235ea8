// An entry's position is a JSON patch against that of its `parent`, or whole if it has none. It is stored whole when
// the patches since the last whole one outweigh that, so the file grows only as the game does, and the present position
// never costs more than two whole ones to read. No rule is ever run again to get it.

#include "store/schema.hpp"

#include <SQLiteCpp/Statement.h>
#include <sqlite3.h>

#include <algorithm>

#include "store/packing.hpp"
#include "volley/core/format.hpp"
#include "volley/store/game_file.hpp"

namespace volley {
namespace {

constexpr const char* format_1 = R"(
  CREATE TABLE game (setup TEXT NOT NULL, setup_sum INTEGER NOT NULL);
  CREATE TABLE head (place INTEGER NOT NULL);
  CREATE TABLE line (place INTEGER PRIMARY KEY, number INTEGER NOT NULL);
  CREATE TABLE entries (number INTEGER PRIMARY KEY AUTOINCREMENT, entry TEXT NOT NULL, entry_sum INTEGER NOT NULL,
                        position TEXT NOT NULL, position_sum INTEGER NOT NULL);
  INSERT INTO head VALUES (0);
)";

// The old rows are right as they stand, so this costs the same for any game.
// `stands_at` is set for a note that came back: it is the entry whose position holds there. `newest` is the number of
// the last entry added, by which a commit that was cut short can be told.
constexpr const char* to_format_2 = R"(
  ALTER TABLE entries ADD COLUMN parent INTEGER;
  ALTER TABLE line ADD COLUMN stands_at INTEGER;
  ALTER TABLE head ADD COLUMN furthest_back INTEGER;
  ALTER TABLE head ADD COLUMN newest INTEGER;
  UPDATE head SET furthest_back = place, newest = (SELECT max(number) FROM entries);
  PRAGMA user_version = 2;
)";

/// What reading one more row costs, in bytes of patch.
constexpr std::int64_t row_weight = 64;

template <class T>
T loaded(const Tree& tree) {
  T value;
  try {
    Archive::load(tree, value);
  } catch (const std::logic_error& error) {
    throw Damage(error.what());
  }
  return value;
}

struct SavedSetup {
  std::string rules;
  std::uint64_t seed = 0;
  std::vector<Source> house;

  void archive(Archive& a) { a("rules", rules)("seed", seed)("house", house); }
};

/// `row` selects an entry's columns by its number.
Entry read_entry(SQLite::Statement& row, std::int64_t number) {
  Entry entry = {.damage = Entry::Damage::whole};
  try {
    row.tryReset();
    row.bind(1, number);
    if (const std::optional<std::string> json = row.executeStep() ? unpacked(row, 0) : std::nullopt) {
      entry = loaded<Entry>(from_json(*json));
      entry.damage = unpacked(row, 2, row.getColumn(4).getInt64()) ? Entry::Damage::none : Entry::Damage::position;
    }
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() != SQLITE_CORRUPT) {
      throw;
    }
  }
  entry.number = number;
  return entry;
}

}  // namespace

void Schema::create(SQLite::Database& database, NewGame& game) {
  // Most entries are a few hundred to a few thousand bytes, and would leave a third of each larger page empty.
  database.exec("PRAGMA page_size = 1024");
  database.exec(formatted("PRAGMA application_id = {}; {}{}", application_id, format_1, to_format_2));
  SavedSetup saved = {game.setup.rules, game.setup.seed, game.setup.house};
  SQLite::Statement insert(database, "INSERT INTO game VALUES (?, ?)");
  bind_packed(insert, 1, to_json(Archive::save(saved)));
  insert.exec();
  Schema(database).add({}, game.entry, game.position);
}

Schema::Schema(SQLite::Database& database)
    : database_(&database), format_(database.execAndGet("PRAGMA user_version").getInt()) {}

void Schema::migrate() {
  if (format_ == 1) {
    database_->exec(to_format_2);
    format_ = GameFile::format;
  }
}

Setup Schema::setup() {
  SQLite::Statement row(*database_, "SELECT setup, setup_sum FROM game");
  const std::optional<std::string> json = row.executeStep() ? unpacked(row, 0) : std::nullopt;
  if (!json) {
    throw Damage("its setup does not match its checksum");
  }
  auto saved = loaded<SavedSetup>(from_json(*json));
  return {std::move(saved.rules), saved.seed, {saved.house.begin(), saved.house.end()}};
}

Store::Line Schema::line() {
  SQLite::Statement row(*database_, formatted("SELECT place, (SELECT max(place) FROM line), {} FROM head",
                                              column("furthest_back", "place")));
  if (!row.executeStep() || row.getColumn(0).getInt64() > row.getColumn(1).getInt64()) {
    throw Damage("an entry is missing");
  }
  return {row.getColumn(0).getInt64(), row.getColumn(1).getInt64(), row.getColumn(2).getInt64()};
}

Schema::Present& Schema::present() {
  if (present_) {
    return *present_;
  }
  SQLite::Statement head(*database_, formatted("SELECT {} FROM line WHERE place = (SELECT place FROM head)",
                                               column("coalesce(stands_at, number)", "number")));
  if (!head.executeStep()) {
    throw Damage("an entry is missing");
  }
  SQLite::Statement row(*database_, formatted("SELECT position, position_sum, {} FROM entries WHERE number = ?",
                                              column("parent", "NULL")));
  // The newest patch first, and the whole position last.
  std::vector<std::string> texts;
  for (std::int64_t number = head.getColumn(0).getInt64(); number != 0 || texts.empty(); row.reset()) {
    row.bind(1, number);
    const bool found = row.executeStep();
    const std::int64_t parent = found ? row.getColumn(2).getInt64() : 0;
    std::optional<std::string> text = found && parent < number ? unpacked(row, 0, parent) : std::nullopt;
    if (!text) {
      throw Damage(formatted("entry #{} does not match its checksum, and \"undo\" can go back to before it", number));
    }
    texts.push_back(*std::move(text));
    number = parent;
  }
  try {
    Present made = {head.getColumn(0).getInt64(), JsonDocument(texts.back()), std::ssize(texts.back())};
    for (texts.pop_back(); !texts.empty(); texts.pop_back()) {
      made.json.apply(texts.back());
      made.room -= std::ssize(texts.back()) + row_weight;
    }
    return present_.emplace(std::move(made));
  } catch (const std::invalid_argument& error) {
    throw Damage(error.what());
  }
}

Position Schema::position() { return loaded<Position>(present().json.tree()); }

void Schema::visit_numbers(SQLite::Statement& numbers, Store::Visitor visitor) {
  // Each is looked up alone, so that one that is damaged hides no other.
  SQLite::Statement row(*database_,
                        formatted("SELECT entry, entry_sum, position, position_sum, {} FROM entries WHERE number = ?",
                                  column("parent", "NULL")));
  while (numbers.executeStep()) {
    Entry entry = read_entry(row, numbers.getColumn(0).getInt64());
    visitor(entry);
  }
}

void Schema::visit(std::int64_t first, std::int64_t last, std::int64_t since, Store::Visitor visitor) {
  SQLite::Statement numbers(*database_,
                            "SELECT number FROM line WHERE place BETWEEN ? AND ? AND number > ? ORDER BY place");
  numbers.bind(1, first);
  numbers.bind(2, last);
  numbers.bind(3, since);
  visit_numbers(numbers, visitor);
}

void Schema::visit_undone(std::int64_t since, Store::Visitor visitor) {
  SQLite::Statement numbers(*database_, formatted(R"(SELECT number FROM entries WHERE number > ? AND number NOT IN
                                                       (SELECT {} FROM line WHERE place <= (SELECT place FROM head))
                                                       ORDER BY number)",
                                                  column("coalesce(stands_at, number)", "number")));
  numbers.bind(1, since);
  visit_numbers(numbers, visitor);
}

void Schema::move_head(std::int64_t head, std::int64_t furthest_back) {
  migrate();
  database_->exec(formatted("UPDATE head SET place = {}, furthest_back = {}", head, furthest_back));
  // Never move to a position that cannot be read.
  present_.reset();
  present();
}

std::int64_t Schema::add(std::span<const std::int64_t> notes, Entry& entry, Position& position) {
  migrate();
  std::int64_t place = line().head;
  const Tree after = Archive::save(position);
  const std::int64_t before = place > 0 ? present().number : 0;
  std::string text = before > 0 ? present().json.patch_to(after) : "";
  const bool whole = before == 0 || std::ssize(text) + row_weight > present().room;
  if (whole) {
    text = to_json(after);
  }

  SQLite::Statement insert(*database_, "INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?)");
  bind_packed(insert, 1, to_json(Archive::save(entry)));
  bind_packed(insert, 3, text, whole ? 0 : before);
  if (!whole) {
    insert.bind(5, before);
  }
  insert.exec();
  const std::int64_t number = database_->getLastInsertRowid();

  std::string changes = formatted("DELETE FROM line WHERE place > {};", place);
  for (const std::int64_t note : notes) {
    changes += formatted("INSERT INTO line VALUES ({}, {}, {});", ++place, note, before);
  }
  changes += formatted(
      "INSERT INTO line VALUES ({0}, {1}, NULL); UPDATE head SET place = {0}, furthest_back = {0}, newest = {1}",
      ++place, number);
  database_->exec(changes);
  present_.reset();
  return number;
}

bool Schema::is_whole() {
  if (database_->execAndGet("PRAGMA integrity_check").getString() != "ok") {
    return false;
  }
  const std::string agrees = formatted(R"(SELECT {} = last AND last = (SELECT max(number) FROM line)
                                            AND last = (SELECT seq FROM sqlite_sequence)
                                            AND (SELECT count(*) = max(place) FROM line)
                                            FROM head, (SELECT max(number) AS last FROM entries))",
                                       column("newest", "last"));
  bool whole = database_->execAndGet(agrees).getInt() == 1;
  SQLite::Statement numbers(*database_, "SELECT number FROM entries");
  visit_numbers(numbers, [&](const Entry& entry) { whole = whole && entry.damage == Entry::Damage::none; });
  setup();
  position();
  return whole;
}

}  // namespace volley
