#include "tables/toml_slips.hpp"

#include <algorithm>

#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr auto nowhere = std::string_view::npos;

/// The place just past the string that opens at `start`, or the end of its line if it is never closed.
std::size_t end_of_string(std::string_view text, std::size_t start) {
  const char quote = text[start];
  const std::string triple(3, quote);
  const bool is_long = text.substr(start, 3) == triple;
  for (std::size_t place = start + (is_long ? 3 : 1); place < text.size(); ++place) {
    if (text[place] == '\\' && quote == '"') {
      ++place;
    } else if (is_long && text.substr(place, 3) == triple) {
      return std::min(text.find_first_not_of(quote, place), text.size());
    } else if (!is_long && (text[place] == quote || text[place] == '\n')) {
      return place + 1;
    }
  }
  return text.size();
}

/// The same lines, with a quote for each byte of a string and a space for each of a comment.
std::string bare_marks(std::string_view text) {
  std::string bare(text);
  for (std::size_t place = text.find_first_of("\"'#"); place != nowhere; place = text.find_first_of("\"'#", place)) {
    const bool comment = text[place] == '#';
    const std::size_t end = comment ? std::min(text.find('\n', place), text.size()) : end_of_string(text, place);
    for (; place < end; ++place) {
      if (text[place] != '\n') {
        bare[place] = comment ? ' ' : '"';
      }
    }
  }
  return bare;
}

bool is_bare_key(std::string_view key) {
  const auto fits = [](std::string_view part) {
    constexpr std::string_view letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-\"";
    return !trim(part).empty() && trim(part).find_first_not_of(letters) == nowhere;
  };
  return std::ranges::all_of(split(key, '.'), fits);
}

/// Whether a value with no quotes is meant as text, as `2d6` and `line` are.
bool is_bare_text(std::string_view value) {
  const bool has_letters = std::ranges::any_of(fold(value), [](char each) { return each >= 'a' && each <= 'z'; });
  return (has_letters || value.ends_with('+')) && value.find_first_of("\"[]{=") == nowhere && fold(value) != "true" &&
         fold(value) != "false";
}

std::string missing_quotes(std::string_view line) {
  for (std::size_t equals = line.find('='); equals != nowhere; equals = line.find('=', equals + 1)) {
    const std::size_t start = line.find_last_of("{,", equals) + 1;
    const std::string_view key = trim(line.substr(start, equals - start));
    if (!key.empty() && !is_bare_key(key) && key.find_first_of("\"=[") == nowhere) {
      return formatted(R"(the key {0} needs quotes. Write "{0}" = ...)", key);
    }
    const std::string_view rest = line.substr(equals + 1);
    if (const std::string_view value = trim(rest.substr(0, rest.find_first_of(",}"))); is_bare_text(value)) {
      const bool may_be_flag = std::ranges::count(named("yes", "no", "on", "off"), fold(value)) > 0;
      return may_be_flag ? formatted(R"(for yes or no, write true or false. If {0} is text, write "{0}".)", value)
                         : formatted(R"(the text {0} needs quotes. Write "{0}".)", value);
    }
  }
  const std::string_view heading = trim(line);
  if (heading.starts_with('[') && heading.ends_with(']') && heading.find_first_of("\",=") == nowhere) {
    const std::string_view inside = heading.substr(heading.find_first_not_of('['));
    for (const std::string_view part : split(inside.substr(0, inside.find(']')), '.')) {
      if (!trim(part).empty() && !is_bare_key(part)) {
        return formatted(R"(the key {0} needs quotes. Write "{0}" in its place.)", trim(part));
      }
    }
  }
  return "";
}

}  // namespace

void check_key_depth(std::string_view name, std::string_view text) {
  if (std::ranges::count(text, '.') < limits::depth) {
    return;
  }
  int line = 1;
  int dots = 0;
  for (const char letter : bare_marks(text)) {
    if (letter == '\n' || letter == '=' || letter == ',') {
      line += letter == '\n' ? 1 : 0;
      dots = 0;
    } else if (letter == '.' && ++dots >= limits::depth) {
      refuse("{}:{}: this key is past the limit of {} levels of depth.", name, line, limits::depth);
    }
  }
}

std::string common_slip(std::string_view text, std::size_t line) {
  const std::string bare = bare_marks(text.substr(text.starts_with("\ufeff") ? 3 : 0));
  const std::vector<std::string_view> lines = split(bare, '\n');
  if (!is_utf8(text) || text.find('\0') != nowhere || line == 0 || line > lines.size() ||
      lines[line - 1].size() > 1000) {
    return "";
  }
  const std::string_view marks = lines[line - 1];
  const auto has = [&](std::string_view mark) { return marks.find(mark) != nowhere; };
  if (std::ranges::any_of(named("“", "”", "„", "‘", "«"), has)) {
    return "this line has curly quotes, as a word processor makes. Type them again as straight ones: \"like this\".";
  }
  if (std::ranges::any_of(named("\u00a0", "\u202f"), has)) {
    return "this line has a no-break space, as text from a web page may. Type it again as a plain space.";
  }
  if (std::ranges::any_of(named("−", "–"), has)) {
    return "this line has a long dash or a typeset minus. Type it again as a plain -.";
  }
  const auto is_inch_mark = [](char before, char mark) { return before >= '0' && before <= '9' && mark == '"'; };
  if (std::ranges::adjacent_find(marks, is_inch_mark) != marks.end()) {
    return "this line has an inch mark after a number. Leave it out: write 24, and not 24\".";
  }
  if (std::ranges::count(marks, '{') > std::ranges::count(marks, '}') && !has("[") && missing_quotes(marks).empty()) {
    return "what is in { } must stay on one line. For a long one, write its name as a [heading], and an entry a line.";
  }
  return missing_quotes(marks);
}

}  // namespace volley
