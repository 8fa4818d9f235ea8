#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/dice/roll_table.hpp"
#include "volley/tables/reader.hpp"

namespace volley {

/// The text of a user's file.
struct Source {
  enum class Form { toml, spreadsheet, markdown, text };
  /// `early_game` is one saved when every house file was TOML, and "roll twice" in a row was only text.
  enum class Origin { file, game, early_game };

  std::string name;
  std::string text;
  /// `pass` for a file that a game of format 1 was begun with.
  Doubts doubts = Doubts::refuse;
  Origin origin = Origin::file;
  /// For a saved game's house file of another form: what it was understood to say. The game reads this and not the
  /// text, so that it stays the same however later versions read that form.
  std::string as_toml{};
  /// It is a whole game of the user's own, which stands in place of built-in tables.
  bool is_game = false;

  bool operator==(const Source& other) const;

  /// By the ending of its name. One that we do not know, or none, is TOML.
  [[nodiscard]] Form form() const;
  /// Without a byte-order mark. Refuses a file that is past the limit or is not UTF-8, and says how to save it.
  [[nodiscard]] std::string_view checked_text() const;

  void archive(Archive& a);
};

/// Whether the file is a whole game, by its `game.format`.
bool defines_a_game(const Source& source);

/// The file among these whose place `added` would take: a game that of a game, and any other that of its name.
std::vector<Source>::const_iterator replaced_by(const Source& added, const std::vector<Source>& files);
/// Puts it in that place, or else last.
void add_or_replace(std::vector<Source>& files, Source added);

/// What a file of another form says, in the shape of TOML, so that one `Reader` serves them all.
struct Outline {
  /// A cell is text as people type it, which is read as whatever is asked for: "2.0", "x", "Heavy".
  enum class Kind { text, number, list, table, cell };

  Kind kind = Kind::text;
  /// Its name in the table that holds it, where no other has the same.
  std::string key{};
  std::string text{};
  std::int64_t number = 0;
  std::vector<Outline> items{};
  /// Follows the file's name in a refusal: ":12", or ", row 4, column E (Weapon)".
  std::string place{};
  /// Mistakes are listed in the order of their rows.
  std::size_t row = 0;
};

/// Parsed files, and what has been read from them.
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
  /// The same for a file of another form. `top` is a table.
  std::size_t add(std::string_view name, const Outline& top);
  /// The top of these files, each laid over those before it.
  Reader top(const std::vector<std::size_t>& files);

  /// From now on, keeps account of the keys, tables and switches read. A single roll has no need to.
  void keep_account();
  /// Refuses the first key that nothing has read.
  void check_all_read() const;

  /// From now on, mistakes are kept for `refuse_mistakes`. See `Reader::attempt`.
  void gather_mistakes();
  /// One that was found before there was an outline. `message` names its file and place.
  void note(std::size_t row, std::string message);
  /// Notes each key that nothing has read. Where reading was cut short, those that are `known` are let off.
  void note_unread(NameList known);
  /// Throws `Mistakes` if there are any.
  void refuse_mistakes() const;
  /// The same, and from then on the first mistake is refused.
  void finish_gathering();

  [[nodiscard]] const std::vector<NamedTable>& tables() const;
  [[nodiscard]] const std::vector<Switch>& switches() const;

 private:
  friend class Reader;
  struct Parsed;
  std::unique_ptr<Parsed> parsed_;
};

}  // namespace volley
