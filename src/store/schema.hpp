#pragma once

#include <SQLiteCpp/Database.h>

#include <optional>
#include <stdexcept>

#include "volley/core/patch.hpp"
#include "volley/referee/store.hpp"

namespace volley {

/// "Voly", in the file's header.
inline constexpr std::uint32_t application_id = 0x566f6c79;

/// What was read back is not what was stored.
struct Damage : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// The tables of a game file, within one transaction. It reads every format, and migrates an old one before it writes.
class Schema {
 public:
  static void create(SQLite::Database& database, NewGame& game);

  explicit Schema(SQLite::Database& database);

  Setup setup();
  Store::Line line();
  Position position();
  void visit(std::int64_t first, std::int64_t last, std::int64_t since, Store::Visitor visitor);
  void visit_undone(std::int64_t since, Store::Visitor visitor);
  void move_head(std::int64_t head, std::int64_t furthest_back);
  std::int64_t add(std::span<const std::int64_t> notes, Entry& entry, Position& position);

  /// Reads the whole file, and says whether it is as some commit left it.
  bool is_whole();

 private:
  /// The position at the head, as it was pieced together.
  struct Present {
    std::int64_t number = 0;
    JsonDocument json;
    /// The size of the last whole position, less that of the patches since.
    std::int64_t room = 0;
  };

  Present& present();
  void visit_numbers(SQLite::Statement& numbers, Store::Visitor visitor);
  void migrate();
  /// A column of the present format, or what stands for it in format 1.
  [[nodiscard]] const char* column(const char* name, const char* in_format_1) const {
    return format_ == 1 ? in_format_1 : name;
  }

  SQLite::Database* database_;
  int format_;
  std::optional<Present> present_;
};

}  // namespace volley
