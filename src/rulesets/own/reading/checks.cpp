#include "rulesets/own/reading/checks.hpp"

#include <algorithm>

#include "rulesets/own/rules/definition.hpp"
#include "volley/core/format.hpp"
#include "volley/tables/cells.hpp"
#include "volley/words/tokens.hpp"

namespace volley::own {
namespace {

constexpr std::size_t longest_word = 40;

// The words of conditions, the small words of commands, and the keys of a roster and of `status`.
constexpr auto reserved_words =
    named("not", "is", "are", "the", "and", "or", "x", "each", "enemy", "winner", "loser", "both", "otherwise", "none",
          "forbidden", "range", "type", "out", "all", "at", "against", "name", "short", "side", "group", "count",
          "unit", "rules", "gap", "held", "began", "done", "verb");

void add_lines(const Reader& table, const std::string& lead, Entries& lines) {
  for (auto& [key, value] : entries_of(table, most::lines, "lines")) {
    if (value.is_table() && lead.empty()) {
      add_lines(value, key + ' ', lines);
    } else {
      lines.emplace_back(lead + key, std::move(value));
    }
  }
}

}  // namespace

void allow_keys(const Reader& table, NameList known) {
  for (const auto& [key, value] : table.entries()) {
    if (std::ranges::count(known, key) == 0) {
      const std::string near = did_you_mean(fold(key), known);
      value.note("unknown key." + (near.empty() ? formatted(" The keys here are {}.", listed(known)) : near));
    }
  }
}

void refuse_keys(const Reader& table, NameList keys, std::string_view cause) {
  for (const std::string_view key : keys) {
    if (const std::optional<Reader> found = table.find(key)) {
      found->note(cause);
    }
  }
}

Entries entries_of(const Reader& table, std::size_t most, std::string_view what) {
  Entries all = table.entries();
  if (all.size() > most) {
    table.reject(formatted("this is past the limit of {} {}.", most, what));
  }
  return all;
}

Entries lines_of(const Reader& table) {
  Entries lines;
  add_lines(table, "", lines);
  if (lines.size() > most::lines) {
    table.reject(formatted("this is past the limit of {} lines.", most::lines));
  }
  return lines;
}

std::vector<Reader> one_or_more(const Reader& value, std::size_t most) {
  std::vector<Reader> all = value.is_list() ? value.list() : std::vector{value};
  if (all.size() > most) {
    value.reject(formatted("this is past the limit of {} in a list.", most));
  }
  return all;
}

bool is_reserved(std::string_view folded) {
  return std::ranges::count(reserved_words, folded) > 0 || is_versus(folded);
}

std::string fault_in_word(std::string_view folded) {
  const auto is_letter = [](unsigned char byte) { return (byte >= 'a' && byte <= 'z') || byte >= 0x80; };
  const auto fits = [&](unsigned char byte) { return is_letter(byte) || (byte >= '0' && byte <= '9') || byte == '-'; };
  if (folded.size() > longest_word) {
    return formatted("a name is past the limit of {} letters. Shorten it.", longest_word);
  }
  const bool is_distance = inches_in_cell(folded).has_value() || folded.ends_with('-') || folded.starts_with('-');
  if (!std::ranges::all_of(folded, fits) || std::ranges::none_of(folded, is_letter) || is_distance ||
      printable(folded) != folded) {
    return formatted("\"{}\" will not do as a name. Use letters, and digits or dashes among them.", folded);
  }
  return is_reserved(folded) ? formatted("\"{}\" has a meaning of its own in volley. Choose another name.", folded)
                             : "";
}

std::string read_word(std::string_view written, const Reader& place) {
  std::string word = fold(trim(written));
  if (const std::string fault = fault_in_word(word); !fault.empty()) {
    place.reject(fault);
  }
  return word;
}

std::string read_line(const Reader& written) {
  const std::string text = written.text();
  std::vector<std::string_view> lines;
  for (const std::string_view line : split(trim(text), '\n')) {
    lines.push_back(trim(line));
  }
  std::string line = join(lines, " ");
  if (line.size() > most::text_bytes) {
    written.reject(formatted("this text is past the limit of {} letters. Shorten it.", most::text_bytes));
  }
  if (printable(line) != line) {
    written.reject("this text holds a control character. Take it out.");
  }
  return line;
}

std::string read_line_or(const Reader& table, std::string_view key, std::string_view otherwise) {
  const std::optional<Reader> found = table.find(key);
  return found ? read_line(*found) : std::string(otherwise);
}

}  // namespace volley::own
