#include "volley/tables/modifier_table.hpp"

#include <algorithm>
#include <cstdlib>

#include "volley/core/format.hpp"

namespace volley {
namespace {

constexpr int greatest_modifier = 1'000;

ModifierRows::Row read_row(std::string word, const Reader& written) {
  if (!written.is_table()) {
    // `sword = 2` in a house file changes the number and nothing else.
    const std::optional<Reader> before = written.beneath();
    ModifierRows::Row row = before ? read_row(std::move(word), *before) : ModifierRows::Row{.word = std::move(word)};
    row.value = written.number(-greatest_modifier, greatest_modifier);
    return row;
  }
  const std::optional<Reader> each = written.find("each");
  return {.word = std::move(word),
          .value = (each ? *each : written["value"]).number(-greatest_modifier, greatest_modifier),
          .about = written.text_or("about"),
          .best_of = written.text_or("best-of"),
          .one_of = written.text_or("one-of"),
          .most = each ? written.number_or("most", limits::figures, 1, limits::figures) : 0};
}

}  // namespace

bool can_be_typed(std::string_view word) {
  return !word.empty() && word != "vs" && word != "range" && word.find_first_of("=,\"'#") == std::string_view::npos &&
         static_cast<unsigned char>(word[0]) >= 'a' && printable(word) == word;
}

std::string ModifierRows::Row::value_text() const { return formatted("{:+}{}", value, most > 0 ? " each" : ""); }

ModifierRows::ModifierRows(const Reader& table, NameList required) {
  for (const std::string_view word : required) {
    rows_.push_back(read_row(std::string(word), table[word]));
  }
  for (const auto& [key, written] : table.entries()) {
    if (std::ranges::find(required, key) != required.end()) {
      continue;
    }
    std::string word = fold(key);
    if (!can_be_typed(word)) {
      written.reject("a modifier's name must be a word that starts with a letter.");
    }
    if (std::ranges::find(rows_, word, &Row::word) != rows_.end()) {
      written.reject(formatted("there is already a modifier \"{}\". Spell it that way to change it.", word));
    }
    if (rows_.size() == limits::modifier_rows) {
      written.reject(formatted("this is past the limit of {} modifiers in a table.", limits::modifier_rows));
    }
    rows_.push_back(read_row(std::move(word), written));
  }
}

bool ModifierRows::outdone(std::size_t row, const TagCounts& counts) const {
  if (rows_[row].best_of.empty()) {
    return false;
  }
  const int size = std::abs(rows_[row].value);
  for (std::size_t other = 0; other < rows_.size(); ++other) {
    const int other_size = std::abs(rows_[other].value);
    if (counts[other] > 0 && (other_size > size || (other_size == size && other < row)) &&
        rows_[other].best_of == rows_[row].best_of) {
      return true;
    }
  }
  return false;
}

Modifiers ModifierRows::sum(const TagCounts& counts) const {
  Modifiers modifiers;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    if (counts[row] > 0 && !outdone(row, counts)) {
      modifiers.add(rows_[row].word, rows_[row].value * counts[row]);
    }
  }
  return modifiers;
}

std::string ModifierRows::text() const {
  std::vector<std::string> parts;
  parts.reserve(rows_.size());
  for (const Row& row : rows_) {
    parts.push_back(formatted("{}{} {}", row.word, row.most > 0 ? "=N" : "", row.value_text()));
  }
  return join(parts);
}

}  // namespace volley
