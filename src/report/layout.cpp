#include "volley/report/layout.hpp"

#include <algorithm>

#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr std::size_t gap = 2;

std::size_t longest_word(std::span<const Document::Row> rows, std::size_t column) {
  std::size_t longest = 0;
  for (const Document::Row& row : rows) {
    for (const std::string_view word : split(column < row.size() ? row[column] : std::string_view(), ' ')) {
      longest = std::max(longest, width(word));
    }
  }
  return longest;
}

bool is_number(std::string_view cell) {
  return cell.find_first_not_of("0123456789.,%<>+-\"") == std::string_view::npos;
}

}  // namespace

void append_paragraph(std::string& out, std::string_view text, const Style& style, std::size_t indent) {
  const auto append_line = [&](const std::string& line) {
    out.append(line.empty() ? 0 : indent, ' ').append(line) += '\n';
  };
  const std::string shown = printable(text);
  if (shown.size() <= style.columns - indent) {
    append_line(shown);
  } else {
    std::ranges::for_each(wrap(shown, style.columns - indent), append_line);
  }
}

void append_bold(std::string& out, std::string_view text, const Style& style) {
  out += style.colour ? "\x1b[1m" : "";
  append_paragraph(out, text, style);
  if (style.colour) {
    out.insert(out.size() - 1, "\x1b[0m");
  }
}

Columns::Columns(std::span<Document::Row> rows, const Style& style, std::size_t indent) : indent_(indent) {
  for (Document::Row& row : rows) {
    columns_.resize(std::max(columns_.size(), row.size()));
    for (std::size_t column = 0; column < row.size(); ++column) {
      row[column] = printable(row[column]);
      columns_[column].width = std::max(columns_[column].width, width(row[column]));
    }
  }
  std::size_t used = indent;
  for (Column& column : columns_) {
    column.width = std::min(column.width, style.columns);
    used += column.width + (column.width > 0 ? gap : 0);
  }
  wraps_ = used > style.columns + gap;
  std::vector<std::size_t> least;
  for (std::size_t column = 0; wraps_ && column < columns_.size(); ++column) {
    least.push_back(longest_word(rows, column));
  }
  for (; used > style.columns + gap; --used) {
    Column* widest = nullptr;
    for (std::size_t column = 0; column < columns_.size(); ++column) {
      if (columns_[column].width > least[column] && (widest == nullptr || columns_[column].width > widest->width)) {
        widest = &columns_[column];
      }
    }
    if (widest == nullptr) {
      break;
    }
    --widest->width;
  }
}

void Columns::align_numbers(std::span<const Document::Row> rows) {
  for (std::size_t column = 0; column < columns_.size(); ++column) {
    columns_[column].right = std::ranges::all_of(
        rows.subspan(1), [&](const Document::Row& row) { return column >= row.size() || is_number(row[column]); });
  }
}

void Columns::append(std::string& out, const Document::Row& row) const {
  if (!wraps_) {
    append_line(out, row);
    return;
  }
  std::vector<Document::Row> lines;
  for (std::size_t column = 0; column < row.size(); ++column) {
    std::vector<std::string> parts = wrap(row[column], columns_[column].width);
    lines.resize(std::max(lines.size(), parts.size()), Document::Row(row.size()));
    for (std::size_t line = 0; line < parts.size(); ++line) {
      lines[line][column] = std::move(parts[line]);
    }
  }
  for (const Document::Row& line : lines) {
    append_line(out, line);
  }
}

void Columns::append_line(std::string& out, const Document::Row& cells) const {
  std::size_t owed = indent_;
  for (std::size_t place = 0; place < cells.size(); ++place) {
    const Column& column = columns_[place];
    const std::size_t spare = column.width - std::min(column.width, width(cells[place]));
    if (!cells[place].empty()) {
      out.append(owed + (column.right ? spare : 0), ' ').append(cells[place]);
      owed = 0;
    }
    owed += (column.right && !cells[place].empty() ? 0 : spare) + (column.width > 0 ? gap : 0);
  }
  out += '\n';
}

}  // namespace volley
