#include "volley/report/layout.hpp"

#include <algorithm>

#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr std::size_t gap = 2;

std::size_t longest_word(std::span<const Document::Row> rows, std::size_t column) {
  std::size_t longest = 0;
  for (const Document::Row& row : rows) {
    longest = std::max(longest, column < row.size() ? widest_word(row[column]) : 0);
  }
  return longest;
}

bool is_number(std::string_view cell) {
  return cell.find_first_not_of("0123456789.,%<>+-\"") == std::string_view::npos;
}

/// The room that a list's mark takes at the start of the text: "- ", "> " or "12. ".
std::size_t hang_of(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::string_view rest = text.substr(digits);
  const bool is_item = digits == 0 ? rest.starts_with("- ") || rest.starts_with("> ") : rest.starts_with(". ");
  return is_item && digits <= 2 ? digits + 2 : 0;
}

}  // namespace

void append_paragraph(std::string& out, std::string_view text, const Style& style, std::size_t indent) {
  const std::string shown = printable(text);
  std::string_view rest = shown;
  std::size_t margin = indent;
  do {
    const std::string_view line = take_line(rest, style.columns - margin);
    out.append(line.empty() ? 0 : margin, ' ').append(line) += '\n';
    margin = indent + hang_of(shown);
  } while (!rest.empty());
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
      std::string& cell = row[column];
      const bool plain = is_plain(cell);
      if (!plain) {
        cell = printable(cell);
      }
      columns_[column].width = std::max(columns_[column].width, plain ? cell.size() : width(cell));
    }
  }
  std::size_t used = indent;
  for (Column& column : columns_) {
    column.width = std::min(column.width, style.columns);
    used += column.width + (column.width > 0 ? gap : 0);
  }
  const bool wraps = used > style.columns + gap;
  std::vector<std::size_t> least;
  for (std::size_t column = 0; wraps && column < columns_.size(); ++column) {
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
  std::vector<std::string_view> rest(row.begin(), row.end());
  do {
    append_line(out, rest);
  } while (std::ranges::any_of(rest, [](std::string_view cell) { return !cell.empty(); }));
}

void Columns::append_line(std::string& out, std::span<std::string_view> rest) const {
  std::size_t owed = indent_;
  for (std::size_t place = 0; place < rest.size(); ++place) {
    const Column& column = columns_[place];
    const std::string_view cell = take_line(rest[place], column.width);
    const std::size_t spare = column.width - std::min(column.width, width(cell));
    if (!cell.empty()) {
      out.append(owed + (column.right ? spare : 0), ' ').append(cell);
      owed = 0;
    }
    owed += (column.right && !cell.empty() ? 0 : spare) + (column.width > 0 ? gap : 0);
  }
  out += '\n';
}

}  // namespace volley
