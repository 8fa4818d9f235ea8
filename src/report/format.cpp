#include "volley/report/format.hpp"

#include <algorithm>
#include <cctype>

#include "volley/core/format.hpp"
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

std::string markdown_words(const std::string& shown) {
  constexpr std::string_view marks = "\\`*_[]|#~$^";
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

/// Where the first web address in a text begins, or the text's size.
std::size_t address_start(std::string_view text) {
  std::size_t first = text.size();
  for (const std::string_view lead : {"http://", "https://", "www."}) {
    const std::size_t place = text.find(lead);
    const bool starts_word =
        place == 0 || (place < first && std::string_view(" (\"'<").find(text[place - 1]) != std::string_view::npos);
    if (starts_word && place + lead.size() < text.size() &&
        std::isalnum(static_cast<unsigned char>(text[place + lead.size()])) != 0) {
      first = place;
    }
  }
  return first;
}

/// The address that a text begins with, less the marks that close its sentence or brackets.
std::string_view address_at(std::string_view text) {
  std::string_view address = text.substr(0, text.find_first_of(" <>\"`|\\"));
  auto unopened = std::ranges::count(address, ')') - std::ranges::count(address, '(');
  while (std::string_view(".,;:!?'").find(address.back()) != std::string_view::npos ||
         (address.back() == ')' && unopened-- > 0)) {
    address.remove_suffix(1);
  }
  return address;
}

/// A spreadsheet would make a date of "2-3" or "1/12".
bool looks_like_date(std::string_view cell) {
  const std::size_t mark = cell.find_first_of("-/");
  return mark != std::string_view::npos && cell.find_first_not_of("0123456789-/") == std::string_view::npos;
}

}  // namespace

std::string markdown(std::string_view text) {
  const std::string shown = printable(trim(text));
  if (shown.find("://") == std::string::npos && shown.find("www.") == std::string::npos) {
    return markdown_words(shown);
  }
  // An address with its marks escaped would lead nowhere, so it is set apart as a link.
  std::string out;
  const char* plain = shown.c_str();
  for (std::string_view rest = shown; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' ', 1));
    const std::size_t start = address_start(word);
    if (start == word.size()) {
      rest.remove_prefix(word.size());
      continue;
    }
    const std::string_view address = address_at(word.substr(start));
    out += markdown_words(std::string(plain, rest.data() + start));
    out += address.starts_with("www.") ? formatted("[{}](<http://{}>)", markdown_words(std::string(address)), address)
                                       : formatted("<{}>", address);
    rest.remove_prefix(start + address.size());
    plain = rest.data();
  }
  return out + markdown_words(plain);
}

std::string html(std::string_view text) {
  std::string escaped;
  for (const char letter : printable(text)) {
    const std::string_view spelled = letter == '"' ? "&quot;" : entity(letter);
    escaped += spelled.empty() ? std::string_view(&letter, 1) : spelled;
  }
  return escaped;
}

std::string csv(std::string_view text) {
  std::string cell = printable(text);
  // A spreadsheet would run the first as a formula.
  if (trim(cell).find_first_of("=+-@") == 0 || looks_like_date(cell)) {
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
  if (value.kind == Value::Kind::null) {
    return "";
  }
  return value.kind == Value::Kind::text ? csv(value.text) : value.bare();
}

}  // namespace volley
