// The text of a row from a page of notes. It may hold `dice: 2d6`, {2d6}, {wind}, [[Note#Heading|label]] and
// `dice: [[Note#^block]]`. The Markdown reader has turned other links into that form.

#include <algorithm>

#include "tables/row_text.hpp"
#include "volley/core/format.hpp"

namespace volley {
namespace {

struct NoteLink {
  std::string_view target;
  std::string_view note;
  std::string_view anchor;
  std::string_view label;
};

/// What stands between the double brackets.
NoteLink link_in(std::string_view inside) {
  const std::size_t bar = inside.find('|');
  NoteLink link = {.target = trim(inside.substr(0, bar))};
  link.label = bar == std::string_view::npos ? link.target : trim(inside.substr(bar + 1));
  const std::size_t last_mark = link.target.find_last_of("#^");
  link.note = stem_of(link.target.substr(0, link.target.find_first_of("#^")));
  if (last_mark != std::string_view::npos) {
    link.anchor = link.target.substr(link.target[last_mark] == '#' ? last_mark + 1 : last_mark);
  }
  return link;
}

class CellReader {
 public:
  CellReader(std::string_view note, const RowSetting& setting) : note_(note), setting_(setting) {}

  OwnRow read(std::string_view text) && {
    if (says_roll_again(text)) {
      return {{call_to(setting_.table, setting_.names)}};
    }
    std::size_t done = 0;
    for (std::size_t at = 0; at < text.size();) {
      if (text[at] != '{' && text[at] != '[' && text[at] != '`' && text[at] != ':') {
        ++at;
        continue;
      }
      constexpr std::string_view word = "dice";
      const bool bare =
          text[at] == ':' && at >= done + word.size() && fold(text.substr(at - word.size(), word.size())) == word;
      const std::size_t start = bare ? at - word.size() : at;
      add_words(row_, text.substr(done, start - done));
      // Nothing that we look for is longer, and a row of open brackets must not be searched again for each.
      constexpr std::size_t longest = 400;
      const std::string_view rest = text.substr(start, longest);
      done = start + (bare ? read_bare_roller(rest) : read_marked(rest));
      at = std::max(at + 1, done);
    }
    add_words(row_, text.substr(done));
    if (std::ranges::none_of(row_.parts, &RowPart::calls)) {
      add_further_rolls(row_, text, setting_.table);
    } else {
      drop_word_table();
    }
    return std::move(row_);
  }

 private:
  // These return how much of the text they took, which is nothing if it is only words.

  std::size_t read_marked(std::string_view text) {
    if (text.starts_with("[[")) {
      const std::size_t close = text.find("]]");
      if (close == std::string_view::npos) {
        return 0;
      }
      add_link(link_in(text.substr(2, close - 2)), {});
      return close + 2;
    }
    const std::size_t close = text[0] == '{' ? closing_brace(text) : text.find('`', 1);
    if (text[0] == '[' || text[0] == ':' || close == std::string_view::npos) {
      return 0;
    }
    const std::string_view inside = trim(text.substr(1, close - 1));
    if (text[0] == '{') {
      return read_braces(inside) ? close + 1 : 0;
    }
    if (!fold(inside).starts_with("dice") || inside.find(':') == std::string_view::npos) {
      return 0;
    }
    read_roller(trim(inside.substr(inside.find(':') + 1)));
    return close + 1;
  }

  bool read_braces(std::string_view inside) {
    const auto& titles = setting_.names.titles();
    if (const auto found = titles.find(fold(inside)); found != titles.end()) {
      row_.parts.push_back(call_to(found->second, setting_.names));
      return true;
    }
    return read_dice(inside);
  }

  bool read_dice(std::string_view text) {
    if (!is_dice(text)) {
      return false;
    }
    row_.parts.push_back(dice_part(Expression(text), setting_.written));
    return true;
  }

  /// "dice: 1d6" with no backticks to say where it ends.
  std::size_t read_bare_roller(std::string_view text) {
    const std::size_t start = std::min(text.find_first_not_of(' ', text.find(':') + 1), text.size());
    std::size_t end = std::min(text.find_first_of(" ,.;)", start), text.size());
    if (const std::size_t open = text.find("[[", start);
        open < end && text.find("]]", open) != std::string_view::npos) {
      end = text.find("]]", open) + 2;
      read_roller(text.substr(start, end - start));
      return end;
    }
    return read_dice(text.substr(start, end - start)) ? end : 0;
  }

  /// What follows "dice:": "2d6|form", "[[Note^block]]|Column" or "2[[Note^block]]".
  void read_roller(std::string_view formula) {
    const std::size_t open = formula.find("[[");
    const std::size_t close = formula.find("]]", open);
    if (close == std::string_view::npos) {
      if (!read_dice(trim(formula.substr(0, formula.find('|'))))) {
        leave(formula, formatted("\"{}\" is not dice notation, so it is left as text.", formula));
      }
      return;
    }
    std::string_view count = trim(formula.substr(0, open));
    count.remove_suffix(count.ends_with('d') ? 1 : 0);
    const std::optional<std::int64_t> times = count.empty() ? 1 : whole_number(count);
    if (!times || *times < 1 || *times > limits::depth) {
      leave(formula, formatted("The rolls for \"{}\" are left to you.", formula));
      return;
    }
    const std::string_view after = trim(formula.substr(close + 2));
    add_link(link_in(formula.substr(open + 2, close - open - 2)),
             {.is_roller = true, .times = static_cast<int>(*times), .column = after.substr(after.empty() ? 0 : 1)});
  }

  struct Call {
    bool is_roller = false;
    int times = 1;
    std::string_view column{};
  };

  void add_link(const NoteLink& link, Call call) {
    const TableNames& names = setting_.names;
    std::optional<std::size_t> table = names.linked(link.note.empty() ? note_ : link.note, link.anchor);
    // A page that is copied out of its vault is often given another name.
    if (!table && link.anchor.starts_with('^') && !names.has_note(link.note)) {
      table = names.linked(note_, link.anchor);
      if (table && table != setting_.table) {
        remark(formatted("No file is called {}, so {} is taken to be this file's.", link.note, link.anchor));
      } else {
        table.reset();
      }
    }
    const bool only_mentions = !call.is_roller && link.anchor.empty();
    if (only_mentions && (!table || table == setting_.table)) {
      add_words(row_, link.label);
    } else if (!table) {
      leave(link.label, formatted("[[{}]] is no table of these files, so it is left as text.", link.target));
    } else {
      add_calls(*table, call);
    }
  }

  void add_calls(std::size_t table, Call call) {
    RowPart part = call_to(table, setting_.names);
    if (!call.column.empty()) {
      part.wanted = setting_.tables[table].column_named(call.column);
    }
    const int times = call.times * drop_order_to_roll();
    for (int time = 0; time < times; ++time) {
      add_words(row_, time > 0 ? " + " : "");
      row_.parts.push_back(part);
    }
  }

  /// Takes "Roll on the" from before a call, since the result stands in its place. Returns how many rolls it asks for.
  int drop_order_to_roll() {
    using Order = std::pair<std::string_view, int>;
    constexpr auto orders = std::to_array<Order>(
        {{"roll-on", 1}, {"roll-again-on", 1}, {"roll-twice-on", 2}, {"roll-three-times-on", 3}, {"roll", 1}});
    if (row_.parts.empty() || row_.parts.back().kind != RowPart::Kind::words) {
      return 1;
    }
    std::string& words = row_.parts.back().text;
    const std::size_t verb = std::min(words.rfind("Roll "), words.rfind("roll "));
    const bool starts_a_word =
        verb == 0 || (verb != std::string::npos && (words[verb - 1] == ' ' || words[verb - 1] == '('));
    const std::string said = starts_a_word ? slug(words.substr(verb)) : "";
    const auto order = std::ranges::find_if(
        orders, [&](const Order& each) { return said == each.first || said == std::string(each.first) + "-the"; });
    // The ! of an embedded note goes too.
    words.erase(order != orders.end() ? verb : words.size() - (words.ends_with('!') ? 1 : 0));
    if (words.empty()) {
      row_.parts.pop_back();
    }
    had_order_ = had_order_ || order != orders.end();
    return order != orders.end() ? order->second : 1;
  }

  /// The rest of "Roll on the [[Wind]] table."
  void drop_word_table() {
    const RowPart& last = row_.parts.back();
    if (had_order_ && last.kind == RowPart::Kind::words && (slug(last.text) == "table" || last.text == ".")) {
      row_.parts.pop_back();
    }
  }

  void leave(std::string_view words, std::string why) {
    add_words(row_, words);
    remark(std::move(why));
  }

  void remark(std::string text) { row_.parts.push_back({.kind = RowPart::Kind::remark, .text = std::move(text)}); }

  std::string_view note_;
  const RowSetting& setting_;
  OwnRow row_;
  bool had_order_ = false;
};

}  // namespace

OwnRow read_note_row(std::span<const std::string_view> cells, std::string_view note, const RowSetting& setting) {
  const std::vector<std::string>& columns = setting.tables[setting.table].columns;
  if (columns.empty() || cells.empty()) {
    return CellReader(note, setting).read(cells.empty() ? "" : cells[0]);
  }
  OwnRow row = {.has_columns = true};
  for (std::size_t column = 0; column < std::min(cells.size(), columns.size()); ++column) {
    if (cells[column].empty()) {
      continue;
    }
    OwnRow cell = CellReader(note, setting).read(cells[column]);
    const bool is_own_roll = cell.rolls_several() || cell.passes_to() == setting.table;
    const auto agrees = [&](std::string_view other) { return other == cells[column] || slug(other).empty(); };
    if (is_own_roll && std::ranges::all_of(cells, agrees)) {
      return cell;
    }
    const std::string label = columns[column].empty() ? "" : columns[column] + ": ";
    row.parts.push_back({.text = (row.parts.empty() ? "" : "; ") + label});
    for (RowPart& part : cell.parts) {
      part.column = column;
      if (part.calls() && part.table == setting.table && !part.wanted) {
        part.wanted = column;
      }
      row.parts.push_back(std::move(part));
    }
  }
  return row;
}

}  // namespace volley
