#include "volley/report/format.hpp"

#include "volley/core/text.hpp"
#include "volley/core/tree.hpp"

namespace volley {
namespace {

std::string_view entity(char letter) {
  switch (letter) {
    case '<':
      return "&lt;";
    case '>':
      return "&gt;";
    case '&':
      return "&amp;";
    default:
      return {};
  }
}

/// Whether this mark would begin a list or a rule, were the text to begin a line.
bool starts_block(std::string_view text, std::size_t place) {
  const char next = place + 1 < text.size() ? text[place + 1] : ' ';
  if (text[place] == '-' || text[place] == '+') {
    return place == 0 && (next == ' ' || next == '-');
  }
  return (text[place] == '.' || text[place] == ')') && place > 0 && next == ' ' &&
         text.find_first_not_of("0123456789") == place;
}

}  // namespace

std::string markdown(std::string_view text) {
  constexpr std::string_view marks = "\\`*_[]|#~$^";
  const std::string shown = printable(trim(text));
  std::string escaped;
  escaped.reserve(shown.size() + 8);
  for (std::size_t place = 0; place < shown.size(); ++place) {
    const char letter = shown[place];
    if ((letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == ' ') {
      escaped += letter;
      continue;
    }
    // Obsidian reads == as highlighting and %% as a comment.
    const bool doubled =
        (letter == '=' || letter == '%') && (shown[place + 1] == letter || (place > 0 && shown[place - 1] == letter));
    if (doubled || marks.find(letter) != std::string_view::npos || starts_block(shown, place)) {
      escaped += '\\';
    }
    escaped += entity(letter).empty() ? std::string_view(&letter, 1) : entity(letter);
  }
  return escaped;
}

std::string html(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    escaped += letter == '"' ? "&quot;" : entity(letter).empty() ? std::string_view(&letter, 1) : entity(letter);
  }
  return escaped;
}

std::string csv(std::string_view text) {
  std::string cell = printable(text);
  // A spreadsheet would run it as a formula.
  if (trim(cell).find_first_of("=+-@") == 0) {
    cell.insert(0, "'");
  }
  if (cell.find_first_of(",;\"") == std::string::npos) {
    return cell;
  }
  std::string quoted = "\"";
  for (const char letter : cell) {
    quoted.append(letter == '"' ? 2 : 1, letter);
  }
  return quoted + '"';
}

std::string csv_value(const Value& value) {
  return value.kind == Value::Kind::text ? csv(value.text) : value.kind == Value::Kind::null ? "" : value.bare();
}

void append_json_value(std::string& out, const Value& value) {
  if (value.kind == Value::Kind::text) {
    append_json(out, value.text);
  } else {
    out += value.bare();
  }
}

}  // namespace volley
