// The tables and lists in a page of Markdown, with the headings, captions and block names that go with them.

#include <algorithm>
#include <map>
#include <utility>

#include "tables/notes/draft.hpp"
#include "tables/notes/markdown_text.hpp"
#include "tables/row_keys.hpp"
#include "tables/table_names.hpp"
#include "volley/core/format.hpp"

namespace volley::notes {
namespace {

std::vector<cmark_node*> children_of(cmark_node* parent) {
  std::vector<cmark_node*> children;
  for (cmark_node* child = cmark_node_first_child(parent); child != nullptr; child = cmark_node_next(child)) {
    children.push_back(child);
  }
  return children;
}

/// Takes Obsidian's "^road" off the end of a text, and returns it.
std::string take_block_name(std::string& text) {
  const std::size_t mark = text.rfind('^');
  const bool is_one = mark != std::string::npos && mark + 1 < text.size() &&
                      text.find_first_of(" \n]`", mark) == std::string::npos &&
                      (mark == 0 || text[mark - 1] == ' ' || text[mark - 1] == '\n');
  if (!is_one) {
    return "";
  }
  std::string name = text.substr(mark);
  text = std::string(trim(std::string_view(text).substr(0, mark)));
  return name;
}

/// With each link as its label.
std::string without_links(std::string text) {
  for (std::size_t open = 0; (open = text.find("[[", open)) != std::string::npos;) {
    const std::size_t close = text.find("]]", open);
    if (close == std::string::npos) {
      break;
    }
    const std::string inside = text.substr(open + 2, close - open - 2);
    const std::string label = inside.substr(inside.find('|') + 1);
    text.replace(open, close + 2 - open, label);
    open += label.size();
  }
  return text;
}

class Page {
 public:
  explicit Page(std::span<const std::string_view> lines) : lines_(lines), tree_(parse_markdown(lines)) {}

  std::vector<Draft> read() && {
    read_blocks(tree_.top.get(), 0);
    std::vector<Draft> drafts;
    for (Found& found : found_) {
      add_titles(found);
      drafts.push_back(std::move(found.draft));
    }
    return drafts;
  }

 private:
  struct Heading {
    int level = 0;
    std::size_t line = 0;
    std::string text;
    std::vector<std::string> titles{};
    std::vector<NearbyDice> dice{};
  };

  struct Found {
    Draft draft;
    Heading heading;
    std::string outer_title;
    std::vector<std::string> captions;
    /// It has a title of its own in bold, and is not the first table under its heading.
    bool stands_apart = false;
    std::string block{};
  };

  void read_blocks(cmark_node* parent, int depth) {
    for (cmark_node* block : children_of(parent)) {
      const cmark_node_type type = cmark_node_get_type(block);
      if (type == CMARK_NODE_HEADING) {
        read_heading(block);
      } else if (type == CMARK_NODE_PARAGRAPH) {
        read_paragraph(block);
      } else if (type == CMARK_NODE_LIST) {
        read_list(block, depth);
      } else if (type == CMARK_NODE_BLOCK_QUOTE && depth < limits::depth) {
        read_blocks(block, depth + 1);
      } else if (is_table(block)) {
        read_table(block);
      } else if (type == CMARK_NODE_HTML_BLOCK &&
                 fold(cmark_node_get_literal(block)).find("<table") != std::string::npos) {
        pass_over(line_of(block), "this table is in HTML. Write it in Markdown, with a | between cells.");
      }
    }
  }

  static bool is_table(cmark_node* block) { return std::string_view(cmark_node_get_type_string(block)) == "table"; }

  void read_heading(cmark_node* block) {
    Heading heading = {cmark_node_get_heading_level(block), line_of(block), without_links(text_of(block))};
    take_block_name(heading.text);
    take_title(heading.text, heading.titles, heading.dice);
    while (!headings_.empty() && headings_.back().level >= heading.level) {
      headings_.pop_back();
    }
    headings_.push_back(std::move(heading));
    forget_captions();
    awaits_block_ = false;
  }

  void read_paragraph(cmark_node* block) {
    std::string text = text_of(block);
    const std::string block_name = take_block_name(text);
    if (text.empty()) {
      name_block(block_name);
      return;
    }
    const bool follows_table = std::exchange(awaits_block_, false);
    if (follows_table && text.starts_with('|') && !keyed_line(trim(std::string_view(text).substr(1))).key.empty()) {
      found_.back().draft.fail(line_of(block), "a blank line parts this row from its table. Take that line out.");
      return;
    }
    const std::vector<std::string_view> lines = split(text, '\n');
    const auto has_key = [](std::string_view line) { return !keyed_line(line).key.empty(); };
    const auto first_row = std::ranges::find_if(lines, has_key);
    const auto has_bars = [](std::string_view line) { return line.starts_with('|'); };
    if (std::ranges::count_if(lines, has_bars) > 1) {
      pass_over(line_of(block),
                "this is not a Markdown table. Its second line must be like |---|---|, with as many "
                "cells as its first, and no blank line may part its rows.");
    } else if (lines.end() - first_row > 1 && std::all_of(first_row, lines.end(), has_key)) {
      if (first_row != lines.begin()) {
        read_caption(std::string(*(first_row - 1)), true);
      }
      Draft draft = {.line = line_of(block)};
      for (auto line = first_row; line != lines.end(); ++line) {
        draft.rows.push_back({draft.line + (line - lines.begin()), "", {std::string(*line)}});
      }
      settle_list(std::move(draft), block_name);
    } else {
      cmark_node* first = cmark_node_first_child(block);
      const bool is_bold =
          first != nullptr && cmark_node_get_type(first) == CMARK_NODE_STRONG && text_of(first) == text;
      read_caption(std::string(lines.back()), is_bold);
    }
  }

  /// The line above a table may name it, or its dice.
  void read_caption(std::string text, bool is_title) {
    // A roller for the table below.
    if (text.starts_with("`dice") && text.find("[[") != std::string::npos) {
      return;
    }
    forget_captions();
    if (text.starts_with("[!") && text.find(']') != std::string::npos) {
      text.erase(0, text.find(']') + 1);
      is_title = true;
    }
    text = without_links(text);
    const DiceMention mention = dice_in(text);
    const std::string words = '-' + slug(mention.rest) + '-';
    constexpr std::size_t longest_caption = 50;
    const bool says_roll =
        words.starts_with("-roll-") || words.starts_with("-throw-") || words == "-dice-" || words == "--";
    if (!says_roll && (is_title || (text.size() <= longest_caption && !text.ends_with('.')))) {
      take_title(text, captions_, caption_dice_);
      caption_is_title_ = is_title;
    } else if (!mention.notation.empty()) {
      caption_dice_.push_back({mention.notation, says_roll, true});
    }
  }

  /// Every row that is written, with as many cells as it has.
  [[nodiscard]] std::vector<SheetRow> rows_of(cmark_node* table) const {
    std::vector<SheetRow> rows;
    for (cmark_node* written : children_of(table)) {
      SheetRow& row = rows.emplace_back(SheetRow{.number = line_of(written)});
      for (cmark_node* cell = cmark_node_first_child(written); cell != nullptr; cell = cmark_node_next(cell)) {
        row.cells.push_back(text_of(cell));
      }
      if (rows.size() == 1) {
        continue;
      }
      row.cells.resize(std::max(row.cells.size(), cells_in(raw_line(row.number))), "?");
      for (std::size_t line = row.number + 1; line < tree_.line_after(written); ++line) {
        rows.push_back(plain_row(line));
      }
    }
    // The parser gives the header the line on which the paragraph before it began.
    if (rows.size() > 1) {
      rows[0].number = rows[1].number - 2;
    }
    return rows;
  }

  [[nodiscard]] SheetRow plain_row(std::size_t line) const {
    SheetRow row = {.number = line};
    const std::vector<std::string_view> cells = split(raw_line(line).substr(1), '|');
    row.cells.reserve(cells.size());
    for (const std::string_view cell : cells) {
      row.cells.emplace_back(trim(cell));
    }
    return row;
  }

  void read_table(cmark_node* table) {
    std::vector<SheetRow> rows = rows_of(table);
    if (rows.empty()) {
      return;
    }
    const std::size_t width = rows[0].cells.size();
    std::string block_name;
    std::size_t too_wide = 0;
    for (SheetRow& row : rows) {
      while (!row.cells.empty() && row.cells.back().empty()) {
        row.cells.pop_back();
      }
      if (row.cells.size() == 1 && row.cells[0].starts_with('^')) {
        block_name = row.cells[0];
        row.cells.clear();
      }
      too_wide = too_wide == 0 && row.cells.size() > width ? row.number : too_wide;
    }
    const bool has_header = !rows[0].cells.empty();
    std::erase_if(rows, [](const SheetRow& row) { return row.cells.empty(); });
    std::vector<Draft> drafts = read_grid(std::move(rows), nearby_dice(), has_header);
    for (Draft& draft : drafts) {
      if (too_wide > 0) {
        draft.fail(too_wide,
                   "this row has more cells than the header. Add a heading, or write a bar in the text as \\|.");
      }
    }
    add(std::move(drafts), block_name);
  }

  void read_list(cmark_node* list, int depth) {
    Draft draft = {.line = line_of(list)};
    std::string block_name;
    const std::vector<cmark_node*> items = children_of(list);
    for (cmark_node* item : items) {
      if (std::ranges::any_of(children_of(item), is_table) && depth < limits::depth) {
        for (cmark_node* each : items) {
          read_blocks(each, depth + 1);
        }
        return;
      }
      std::string text = text_of(item);
      if (std::string name = take_block_name(text); item == items.back()) {
        block_name = std::move(name);
      }
      // The parser numbers a list afresh, which would hide a gap.
      const std::string_view line = raw_line(line_of(item));
      const std::size_t start = std::min(line.find_first_not_of("> \t"), line.size());
      const std::string_view number = line.substr(start, line.find_first_not_of("0123456789", start) - start);
      draft.rows.push_back({line_of(item), std::string(number), {std::move(text)}});
    }
    settle_list(std::move(draft), block_name);
  }

  /// A list may be numbered, or each item may open with its key, or it may have no keys.
  void settle_list(Draft draft, const std::string& block_name) {
    const std::vector<NearbyDice> dice = nearby_dice();
    const bool is_numbered = draft.rows[0].key != draft.rows.back().key;
    const auto has_key = [](const Draft::Row& row) { return !keyed_line(row.cells[0]).key.empty(); };
    const bool has_keys = !is_numbered && std::ranges::all_of(draft.rows, has_key);
    const auto has_dash = [](const Draft::Row& row) { return keyed_line(row.cells[0]).dashed; };
    const bool uses_dashes = has_keys && std::ranges::count_if(draft.rows, has_dash) * 2 >= std::ssize(draft.rows);
    for (Draft::Row& row : draft.rows) {
      if (has_keys) {
        const KeyedLine keyed = keyed_line(row.cells[0], uses_dashes);
        row = {row.line, std::string(keyed.key), {std::string(keyed.text)}};
      }
    }
    if (is_numbered || has_keys) {
      draft.intent = std::ranges::any_of(dice, &NearbyDice::firm) ? Intent::likely : Intent::doubtful;
      settle_keyed(draft, dice);
    } else {
      settle_unkeyed(draft, dice);
    }
    std::vector<Draft> one;
    one.push_back(std::move(draft));
    add(std::move(one), block_name);
  }

  void pass_over(std::size_t line, std::string cause) {
    std::vector<Draft> one = {{.line = line, .intent = Intent::likely}};
    one[0].fail(line, std::move(cause));
    add(std::move(one), "");
  }

  [[nodiscard]] std::vector<NearbyDice> nearby_dice() const {
    std::vector<NearbyDice> dice = caption_dice_;
    for (auto heading = headings_.rbegin(); heading != headings_.rend(); ++heading) {
      for (const NearbyDice& named_dice : heading->dice) {
        const bool is_its_own = heading == headings_.rbegin() && !under_heading_.contains(heading->line);
        dice.push_back({named_dice.notation, is_its_own});
      }
    }
    return dice;
  }

  void add(std::vector<Draft> drafts, const std::string& block_name) {
    const Heading heading = headings_.empty() ? Heading() : headings_.back();
    const bool has_outer = headings_.size() > 1 && !headings_[headings_.size() - 2].titles.empty();
    const bool stands_apart = caption_is_title_ && under_heading_.contains(heading.line);
    for (Draft& draft : drafts) {
      under_heading_[heading.line] += draft.fault.empty() && draft.intent < Intent::doubtful ? 1 : 0;
      found_.push_back({std::move(draft), heading, has_outer ? headings_[headings_.size() - 2].titles[0] : "",
                        captions_, stands_apart});
    }
    forget_captions();
    awaits_block_ = !drafts.empty();
    name_block(block_name);
  }

  /// Obsidian's users name a block so as to roll on it.
  void name_block(const std::string& name) {
    if (awaits_block_ && !name.empty()) {
      Found& last = found_.back();
      last.block = name;
      last.draft.intent = std::min(last.draft.intent, Intent::likely);
      awaits_block_ = false;
    }
  }

  /// The heading comes first, unless it is over several tables.
  void add_titles(Found& found) {
    Draft& draft = found.draft;
    std::vector<std::string> own = found.captions;
    if (!found.block.empty()) {
      draft.anchors.push_back(found.block);
      own.push_back(found.block.substr(1));
    }
    // Obsidian's own names for blocks are only hexadecimal numbers.
    const bool block_is_noise = found.block.find_first_not_of("^0123456789abcdef") == std::string::npos;
    own.insert(block_is_noise && !found.block.empty() ? own.end() - 1 : own.end(), draft.titles.begin(),
               draft.titles.end());
    draft.titles = found.heading.titles;
    if (draft.titles.empty()) {
      // The file's name goes here.
      draft.titles.emplace_back();
    } else {
      draft.anchors.insert(draft.anchors.end(), draft.titles.begin(), draft.titles.end());
      if (!found.outer_title.empty()) {
        draft.titles.push_back(found.outer_title + ' ' + draft.titles[0]);
      }
    }
    const bool shares_heading = found.stands_apart || under_heading_[found.heading.line] > 1;
    draft.titles.insert(shares_heading ? draft.titles.begin() : draft.titles.end(), own.begin(), own.end());
  }

  void forget_captions() {
    captions_.clear();
    caption_dice_.clear();
    caption_is_title_ = false;
  }

  [[nodiscard]] std::size_t line_of(cmark_node* node) const { return tree_.line_of(node); }

  [[nodiscard]] std::string_view raw_line(std::size_t number) const {
    return number >= 1 && number <= lines_.size() ? lines_[number - 1] : "";
  }

  std::span<const std::string_view> lines_;
  MarkdownTree tree_;
  /// The heading in force at each level, the outermost first.
  std::vector<Heading> headings_;
  std::vector<std::string> captions_;
  std::vector<NearbyDice> caption_dice_;
  std::vector<Found> found_;
  /// How many roll tables stand under each heading, by its line.
  std::map<std::size_t, int> under_heading_;
  bool caption_is_title_ = false;
  bool awaits_block_ = false;
};

}  // namespace

std::vector<Draft> read_markdown(std::span<const std::string_view> lines) { return Page(lines).read(); }

}  // namespace volley::notes
