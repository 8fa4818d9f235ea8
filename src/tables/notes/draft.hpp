// Tables as people keep them in Markdown, spreadsheets and plain text. Each reader finds the tables of its form and
// gives a Draft of each. outline.cpp chooses among those, and OwnTables checks them as it does any other.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/tables/spreadsheet.hpp"

namespace volley::notes {

/// How plainly something was meant to be rolled on.
enum class Intent {
  /// It names its dice or has a column of rolls, so a mistake in it is refused.
  sure,
  /// It is taken if it has no mistake, and otherwise passed over.
  likely,
  /// It may be any list or table, so it is taken only if the file has nothing better.
  doubtful,
  /// Columns with no keys, such as a list of weapons. It is not taken.
  unlikely
};

/// Dice that are named near a table.
struct NearbyDice {
  std::string notation;
  /// As in a heading or "Roll 2d6:". Others count only if they fit the keys exactly.
  bool firm = false;
  /// They are named in a sentence, which may be about something else.
  bool in_prose = false;
};

struct Draft {
  struct Row {
    /// Its line, or its row in a spreadsheet.
    std::size_t line = 0;
    std::string key;
    std::vector<std::string> cells;
  };

  std::size_t line = 0;
  Intent intent = Intent::doubtful;
  /// What it may be called, the best first.
  std::vector<std::string> titles{};
  /// What a link may call it: its heading, and its block as "^road".
  std::vector<std::string> anchors{};
  std::string dice{};
  std::vector<std::string> columns{};
  std::vector<Row> rows{};
  /// The lines among its rows that have no key.
  std::vector<std::size_t> unused{};
  std::vector<std::string> remarks{};
  /// Why it cannot be rolled on, and the cure.
  std::string fault{};
  std::size_t fault_line = 0;

  void fail(std::size_t at, std::string cause);
};

/// A text that names dice: "d6", "Roll (2D6)", "dice: 1d100", "Weather (d20)".
struct DiceMention {
  /// Empty if it names none, or several that differ.
  std::string notation;
  /// The text without them.
  std::string rest;
  bool several = false;
};

DiceMention dice_in(std::string_view text);
/// Adds the dice that a heading or title names, and the title with and without them.
void take_title(std::string_view title, std::vector<std::string>& titles, std::vector<NearbyDice>& dice);

// Each of these three gives a draft its dice and its keys, or else a fault.

void settle_keyed(Draft& draft, std::span<const NearbyDice> nearby);
void settle_unkeyed(Draft& draft, std::span<const NearbyDice> nearby);
/// The keys are weights.
void settle_weighted(Draft& draft);

/// Rows of cells, from a spreadsheet or a Markdown table. `has_header` says that the first is no result.
std::vector<Draft> read_grid(std::vector<SheetRow> rows, std::span<const NearbyDice> nearby, bool has_header);

/// "1-3" and "Mud" for "1-3. Mud". The key is empty if the line opens with none.
struct KeyedLine {
  std::string_view key;
  std::string_view text;
  /// A stop, colon, bracket or tab shows the number to be a key, as against "2 wolves".
  bool marked = false;
  /// A dash parts the key from the text.
  bool dashed = false;
};

/// With `uses_dashes`, as the lines around it do, "6 - 10 francs" is row 6.
KeyedLine keyed_line(std::string_view line, bool uses_dashes = false);

std::vector<Draft> read_plain_text(std::span<const std::string_view> lines);
std::vector<Draft> read_markdown(std::span<const std::string_view> lines);

}  // namespace volley::notes
