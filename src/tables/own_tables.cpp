// Reading the user's own tables.

#include "volley/tables/own_tables.hpp"

#include <algorithm>

#include "tables/notes/outline.hpp"
#include "tables/row_keys.hpp"
#include "tables/row_text.hpp"
#include "tables/table_names.hpp"
#include "volley/core/refusal.hpp"

namespace volley {
namespace {

/// One typed word serves every table that has it, so all must agree on how it is typed.
class SharedWords {
 public:
  void add(const ModifierRows& modifiers, const Reader& written, const TableNames& names) {
    for (const ModifierRows::Row& row : modifiers.rows()) {
      if (names.find(row.word)) {
        written.reject(formatted("\"{}\" is the name of a table. Give the modifier another.", row.word));
      }
      const ModifierRows::Row& first = words_.try_emplace(row.word, row).first->second;
      if (first.most != row.most || first.one_of != row.one_of) {
        written.reject(formatted(
            R"(another table has "{}" with a different "each", "most" or "one-of". Make them agree, or rename one.)",
            row.word));
      }
    }
    if (words_.size() > limits::own_tables) {
      written.reject("this is past the limit of 10,000 modifier words over all tables.");
    }
  }

 private:
  std::map<std::string, ModifierRows::Row> words_;
};

std::vector<std::string> texts_under(const Reader& table, std::string_view key) {
  std::vector<std::string> texts;
  if (const std::optional<Reader> list = table.find(key)) {
    for (const Reader& item : list->list()) {
      texts.push_back(item.text());
    }
  }
  return texts;
}

/// The highest face has a row only so that no gap is seen. It is read as 0.
void note_zero(OwnTable& table, std::span<const KeyedRow> written) {
  table.counts_from_zero = meaning_of_zero(table.rows.dice, written) == Zero::lowest;
  if (table.counts_from_zero) {
    std::erase_if(table.rows.rows, [&](const auto& row) { return row.span.from == table.rows.dice.highest(); });
  }
}

/// Reads the rows of one table, in any of the three ways that they may be written.
class RowsReader {
 public:
  RowsReader(std::span<OwnTable> tables, std::size_t index, const TableNames& names, const Reader& written)
      : tables_(tables), index_(index), table_(tables[index]), names_(names), written_(written) {}

  /// `rows = { 1-3 = "Mud" }`
  void read_keyed(bool literal) {
    table_.rows =
        written_.roll_table("", [&](const Reader& row) { return read_toml_row(row.text(), at(row), literal); });
    if (table_.rows.rows.front().span.from == 0) {
      std::vector<KeyedRow> keyed;
      for (const auto& [key, row] : written_["rows"].entries()) {
        keyed.push_back({key, row});
      }
      note_zero(table_, keyed);
    }
  }

  /// `rows = ["Dust", { weight = 3, text = "Mud" }]`
  void read_weighted() {
    int chances = 0;
    for (const Reader& row : written_["rows"].list()) {
      const int weight = row.is_table() ? row.number_or("weight", 1, 0, limits::faces) : 1;
      OwnRow result = read_toml_row(row.is_table() ? row["text"].text() : row.text(), at(row), false);
      if (weight > limits::faces - chances) {
        row.reject("the weights add up to more than the limit of 1,000,000.");
      }
      if (weight > 0) {
        table_.rows.rows.push_back({{chances + 1, chances + weight}, std::move(result)});
      }
      chances += weight;
    }
    if (chances == 0) {
      written_["rows"].reject("this needs a row with a weight of 1 or more.");
    }
    const int faces = faces_for(chances);
    if (faces > chances) {
      table_.rows.rows.push_back({{faces, faces}, {{call_to(index_, names_)}}});
    }
    table_.rows.dice = Expression(formatted("d{}", faces));
    if (const std::optional<Reader> dice = written_.find("dice");
        dice && dice->dice().text() != table_.rows.dice.text()) {
      dice->reject(formatted("these rows make a {}. Leave out the dice, or give each row its totals as a key.",
                             table_.rows.dice.text()));
    }
  }

  /// `lines = ["1-3\tMud\tSlow"]`, from a page of notes.
  void read_lines(std::string_view note) {
    const Expression& dice = table_.rows.dice = written_["dice"].dice(-limits::faces, limits::faces);
    std::vector<KeyedRow> keyed;
    std::vector<OwnRow> results;
    std::vector<Reader> lines = written_["lines"].list();
    keyed.reserve(lines.size());
    results.reserve(lines.size());
    for (Reader& line : lines) {
      const std::string text = line.text();
      if (text.size() > limits::line_bytes) {
        line.reject("this is past the limit of 64 KB for a row.");
      }
      const std::vector<std::string_view> cells = split(text, '\t');
      results.push_back(read_note_row(std::span(cells).subspan(1), note, at(line)));
      keyed.push_back({std::string(cells[0]), std::move(line)});
    }
    const std::vector<PlacedRow> placed = place_rows(dice, keyed, keyed.empty() ? &written_ : nullptr);
    table_.rows.rows.reserve(placed.size());
    const bool each_once = placed.size() == results.size();
    for (const PlacedRow& row : placed) {
      table_.rows.rows.push_back({row.span, each_once ? std::move(results[row.written]) : results[row.written]});
    }
    note_zero(table_, keyed);
    const Span first = table_.rows.rows.front().span;
    const Span last = table_.rows.rows.back().span;
    if (last.from > dice.highest() || (first.to < dice.lowest() && !table_.counts_from_zero)) {
      table_.remarks.push_back(formatted("{} gives {} to {}, so row {} needs a modifier.", dice.text(), dice.lowest(),
                                         dice.highest(), (last.from > dice.highest() ? last : first).text()));
    }
  }

 private:
  [[nodiscard]] RowSetting at(const Reader& row) const { return {index_, names_, tables_, row}; }

  std::span<const OwnTable> tables_;
  std::size_t index_;
  OwnTable& table_;
  const TableNames& names_;
  const Reader& written_;
};

/// All but its rows and modifiers.
OwnTable head_of(const WrittenTable& written, std::size_t index, const TableNames& names) {
  OwnTable table = {.name = names.all()[index]};
  if (written.note) {
    table.place = written.reader["place"].text();
    table.columns = texts_under(written.reader, "columns");
    table.remarks = texts_under(written.reader, "remarks");
  } else {
    table.about = written.reader.text_or("about");
  }
  if (std::vector<std::string> rivals = names.rivals_of(index); !rivals.empty()) {
    constexpr std::size_t most_named = 5;
    if (rivals.size() > most_named) {
      rivals.resize(most_named);
      rivals.emplace_back("more");
    }
    table.remarks.push_back(formatted("Its title is shared with {}.", listed(rivals)));
  }
  return table;
}

}  // namespace

bool is_toml_house_file(const Source& source) { return notes::is_toml(source); }

std::optional<std::size_t> OwnRow::passes_to() const {
  const bool passes = parts.size() == 1 && parts[0].kind == RowPart::Kind::table && !parts[0].wanted;
  return passes ? std::optional(parts[0].table) : std::nullopt;
}

std::optional<std::size_t> OwnTable::column_named(std::string_view typed) const {
  const std::string wanted = slug(typed);
  const auto found = std::ranges::find(columns, wanted, slug);
  return found == columns.end() || wanted.empty() ? std::nullopt : std::optional<std::size_t>(found - columns.begin());
}

OwnTables::OwnTables(const std::optional<Reader>& tables, const std::set<std::string>& literal) {
  if (!tables) {
    return;
  }
  std::vector<WrittenTable> written;
  std::vector<Reader> places;
  for (const auto& [key, table] : tables->entries()) {
    // No table in TOML may have a # in its name.
    const std::optional<Reader> note = key.find('#') != std::string::npos ? table.find("note") : std::nullopt;
    if (const std::optional<Reader> cause = note ? table.find("passed-over") : std::nullopt) {
      passed_over_.push_back({slug(table["title"].text()), table["place"].text(), cause->text()});
      continue;
    }
    written.push_back({key, table, note ? std::optional(note->text()) : std::nullopt});
    places.push_back(table);
  }
  const TableNames names(written);
  tables_.reserve(written.size());
  for (std::size_t index = 0; index < written.size(); ++index) {
    tables_.push_back(head_of(written[index], index, names));
  }
  SharedWords words;
  for (std::size_t index = 0; index < written.size(); ++index) {
    const auto& [key, table, note] = written[index];
    RowsReader rows(tables_, index, names, table);
    if (note) {
      rows.read_lines(*note);
      continue;
    }
    if (const std::optional<Reader> modifiers = table.find("modifiers")) {
      tables_[index].modifiers = ModifierTable<>(*modifiers);
      words.add(tables_[index].modifiers, *modifiers, names);
    }
    if (const std::optional<Reader> list = table.find("rows"); list && list->is_list()) {
      rows.read_weighted();
    } else {
      rows.read_keyed(literal.contains(key));
    }
  }
  by_name_ = names.titles();
  link(places);
}

OwnTables::OwnTables(std::string_view name, const RollTable<std::string>& table) : tables_(1) {
  tables_[0].name = name;
  tables_[0].rows.dice = table.dice;
  for (const auto& [span, text] : table.rows) {
    tables_[0].rows.rows.push_back({span, {{{.text = text.empty() ? "row " + span.text() : text}}}});
  }
}

std::optional<std::size_t> OwnTables::find(std::string_view typed) const {
  const auto found = by_name_.find(slug(typed));
  return found == by_name_.end() ? std::nullopt : std::optional(found->second);
}

const OwnTables::PassedOver* OwnTables::find_passed_over(std::string_view typed) const {
  const auto found = std::ranges::find(passed_over_, slug(typed), &PassedOver::name);
  return found == passed_over_.end() || typed.empty() ? nullptr : &*found;
}

}  // namespace volley
