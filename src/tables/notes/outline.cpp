#include "tables/notes/outline.hpp"

#include <algorithm>

#include "tables/notes/draft.hpp"
#include "tables/table_names.hpp"
#include "volley/core/refusal.hpp"

namespace volley::notes {
namespace {

/// Lines may end as on Unix, Windows or an old Mac.
std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::string_view line : split(text, '\n')) {
    line.remove_suffix(line.ends_with('\r') ? 1 : 0);
    if (line.find('\r') == std::string_view::npos) {
      lines.push_back(line);
    } else {
      std::ranges::copy(split(line, '\r'), std::back_inserter(lines));
    }
  }
  return lines;
}

/// `dice = "d6"`, `rows.1 = 4`.
bool is_assignment(std::string_view line) {
  const std::size_t equals = line.find('=');
  const std::string_view key = trim(line.substr(0, equals));
  const std::string_view value = equals == std::string_view::npos ? "" : trim(line.substr(equals + 1));
  const bool is_word = !key.empty() && key[0] >= 'a' && key[0] <= 'z' && key.find(' ') == std::string_view::npos;
  return is_word && !value.empty() && std::string_view("\"'{[-0123456789tf").find(value[0]) != std::string_view::npos;
}

/// Excel saves with tabs as .txt, and a Markdown table may be pasted into any file.
Source::Form form_of_text(std::span<const std::string_view> lines) {
  std::size_t filled = 0;
  std::size_t tabbed = 0;
  for (const std::string_view untrimmed : lines) {
    const std::string_view line = trim(untrimmed);
    if (line.find('|') != std::string_view::npos && line.find('-') != std::string_view::npos &&
        line.find_first_not_of("|-: ") == std::string_view::npos) {
      return Source::Form::markdown;
    }
    filled += line.empty() ? 0 : 1;
    tabbed += line.find('\t') != std::string_view::npos && !line.starts_with("•") ? 1 : 0;
  }
  const bool has_header = std::ranges::any_of(lines, [](std::string_view line) {
    return trim(line).find('\t') != std::string_view::npos && keyed_line(trim(line)).key.empty();
  });
  return has_header && tabbed * 3 >= filled * 2 ? Source::Form::spreadsheet : Source::Form::text;
}

Outline text_item(std::string key, std::string text) { return {.key = std::move(key), .text = std::move(text)}; }

void add_list(Outline& table, std::string key, std::vector<std::string> texts) {
  Outline& list = table.items.emplace_back(Outline{.kind = Outline::Kind::list, .key = std::move(key)});
  for (std::string& text : texts) {
    list.items.push_back({.text = std::move(text)});
  }
}

class Outliner {
 public:
  explicit Outliner(const Source& source) : source_(source), stem_(stem_of(source.name)), form_(source.form()) {}

  Outline read() {
    std::vector<Draft> drafts = read_drafts();
    choose(drafts);
    const auto taken = std::ranges::count_if(drafts, [](const Draft& draft) { return draft.fault.empty(); });
    Outline tables = {.kind = Outline::Kind::table, .key = "tables"};
    for (Draft& draft : drafts) {
      add_stem(draft, taken == 1);
      Outline table = {.kind = Outline::Kind::table,
                       .key = formatted("{}#{}", source_.name, tables.items.size() + 1),
                       .place = place_of(draft.fault.empty() ? draft.line : draft.fault_line)};
      table.items.push_back(text_item("note", stem_));
      table.items.push_back(text_item("place", source_.name + table.place));
      if (draft.fault.empty()) {
        add_contents(table, std::move(draft));
      } else {
        table.items.push_back(text_item("title", draft.titles[0]));
        table.items.push_back(text_item("passed-over", draft.fault));
      }
      tables.items.push_back(std::move(table));
    }
    Outline top = {.kind = Outline::Kind::table};
    top.items.push_back(std::move(tables));
    return top;
  }

 private:
  std::vector<Draft> read_drafts() {
    const std::vector<std::string_view> lines = lines_of(source_.checked_text());
    if (form_ == Source::Form::text) {
      form_ = form_of_text(lines);
    }
    if (form_ == Source::Form::markdown) {
      return read_markdown(lines);
    }
    if (form_ == Source::Form::text) {
      return read_plain_text(lines);
    }
    std::vector<SheetRow> rows = read_spreadsheet(source_);
    const bool opens_with_name = !rows.empty() && rows[0].cells.size() == 1 && slug(rows[0].cells[0]) == slug(stem_);
    const bool is_list = std::ranges::all_of(rows, [](const SheetRow& row) { return row.cells.size() == 1; });
    std::vector<Draft> drafts = read_grid(std::move(rows), {}, opens_with_name && is_list);
    for (Draft& draft : drafts) {
      draft.anchors = draft.titles;
    }
    return drafts;
  }

  [[nodiscard]] std::string place_of(std::size_t line) const {
    return form_ == Source::Form::spreadsheet ? formatted(", row {}", line) : formatted(":{}", line);
  }

  [[noreturn]] void refuse_fault(const Draft& draft) const {
    refuse("{}{}: {}", source_.name, place_of(draft.fault_line), draft.fault);
  }

  /// Gives a fault to each draft that is to be passed over.
  void choose(std::vector<Draft>& drafts) const {
    if (drafts.empty()) {
      refuse(R"({} has no table or list to roll on. Write a row to a line, such as "1. Mud" or "1-3 Mud".)",
             source_.name);
    }
    const auto is_meant = [](const Draft& draft) { return draft.intent < Intent::doubtful; };
    const bool has_better = std::ranges::any_of(drafts, is_meant);
    for (Draft& draft : drafts) {
      if (draft.intent == Intent::sure && !draft.fault.empty()) {
        refuse_fault(draft);
      }
      if (draft.intent == Intent::unlikely || (draft.intent == Intent::doubtful && has_better)) {
        draft.fault.clear();
        draft.fail(draft.line, "nothing shows this to be a roll table. If it is, name its dice above it, such as d6.");
      }
    }
    if (std::ranges::none_of(drafts, [](const Draft& draft) { return draft.fault.empty(); })) {
      refuse_fault(*std::ranges::min_element(drafts, {}, &Draft::intent));
    }
  }

  /// In Markdown an empty title stands for the file's name. In other forms, a file's only table has that name.
  void add_stem(Draft& draft, bool is_alone) const {
    if (form_ != Source::Form::markdown) {
      draft.titles.emplace(is_alone ? draft.titles.begin() : draft.titles.end());
    } else if (is_alone) {
      draft.titles.emplace_back();
    }
    const std::string first = draft.titles[0];
    std::ranges::replace(draft.titles, std::string(), stem_);
    if (!first.empty()) {
      draft.titles.insert(is_alone ? draft.titles.begin() + 1 : draft.titles.end(), stem_ + ' ' + first);
    }
  }

  void add_contents(Outline& table, Draft draft) const {
    if (!draft.unused.empty()) {
      const std::size_t more = draft.unused.size() - 1;
      draft.remarks.push_back(formatted(
          "{} {}{} no key, and {} not used.", form_ == Source::Form::spreadsheet ? "Row" : "Line", draft.unused[0],
          more == 0 ? " has" : formatted(" and {} more have", more), more == 0 ? "is" : "are"));
    }
    table.items.push_back(text_item("dice", draft.dice));
    table.items.back().place = table.place;
    add_list(table, "titles", std::move(draft.titles));
    for (auto [key, texts] :
         {std::pair("anchors", &draft.anchors), {"columns", &draft.columns}, {"remarks", &draft.remarks}}) {
      if (!texts->empty()) {
        add_list(table, key, std::move(*texts));
      }
    }
    Outline& lines = table.items.emplace_back(Outline{.kind = Outline::Kind::list, .key = "lines"});
    lines.items.reserve(draft.rows.size());
    for (Draft::Row& row : draft.rows) {
      std::string line = std::move(row.key);
      for (std::string& cell : row.cells) {
        std::erase(cell, '\r');
        std::ranges::replace_if(cell, [](char letter) { return letter == '\t' || letter == '\n'; }, ' ');
        line.append("\t").append(cell);
      }
      lines.items.push_back({.text = std::move(line), .place = place_of(row.line)});
    }
  }

  const Source& source_;
  std::string stem_;
  Source::Form form_;
};

void write_quoted(std::string& toml, std::string_view text) {
  toml += '"';
  // A file's name need not be UTF-8.
  for (const char letter : is_utf8(text) ? std::string(text) : printable(text)) {
    if (letter == '"' || letter == '\\') {
      toml += '\\';
    }
    if ((static_cast<unsigned char>(letter) < ' ' && letter != '\t') || letter == '\x7f') {
      toml += formatted("\\u{:04x}", static_cast<int>(letter));
    } else {
      toml += letter;
    }
  }
  toml += '"';
}

}  // namespace

bool is_toml(const Source& source) {
  if (source.form() == Source::Form::toml) {
    return true;
  }
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  const std::vector<std::string_view> lines = lines_of(
      std::string_view(source.text).substr(source.text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
  const auto first = std::ranges::find_if(
      lines, [](std::string_view line) { return !trim(line).empty() && !trim(line).starts_with('#'); });
  // An empty file, or one of comments, is TOML that changes nothing.
  if (first == lines.end()) {
    return true;
  }
  const bool opens_table = trim(*first).starts_with('[');
  if (!opens_table && first->find('=') == std::string_view::npos) {
    return false;
  }
  if (is_assignment(*first) || (opens_table && std::any_of(first, lines.end(), is_assignment))) {
    return true;
  }
  // Keys such as `1 = "Mud"` are TOML only under a table's name.
  if (const char opening = trim(*first)[0]; opening >= '0' && opening <= '9') {
    return false;
  }
  try {
    Files().add(source.name, source.text);
    return true;
  } catch (const Refusal&) {
    return false;
  }
}

Outline outline_of(const Source& source) { return Outliner(source).read(); }

// toml++ would write the tables in the order of their keys.
std::string as_toml(const Outline& top) {
  std::string toml;
  for (const Outline& table : top.items[0].items) {
    toml += "[tables.";
    write_quoted(toml, table.key);
    toml += "]\n";
    for (const Outline& item : table.items) {
      toml += item.key + " = ";
      if (item.kind == Outline::Kind::text) {
        write_quoted(toml, item.text);
      } else {
        toml += '[';
        for (const Outline& text : item.items) {
          write_quoted(toml, text.text);
          toml += ',';
        }
        toml += ']';
      }
      toml += '\n';
    }
  }
  return toml;
}

}  // namespace volley::notes
