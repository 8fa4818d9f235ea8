#include "volley/tables/modifier_table.hpp"

#include <algorithm>
#include <bit>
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

bool is_better(const ModifierRows::Row& one, const ModifierRows::Row& other, bool comes_first) {
  const int lead = std::abs(one.value) - std::abs(other.value);
  return !one.best_of.empty() && one.best_of == other.best_of && (lead > 0 || (lead == 0 && comes_first));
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
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    for (std::size_t other = 0; other < rows_.size(); ++other) {
      betters_[row] |= is_better(rows_[other], rows_[row], other < row) ? RowSet{1} << other : 0;
    }
  }
}

ModifierRows::RowSet ModifierRows::applied(const TagCounts& counts) const {
  RowSet found = 0;
  for (std::size_t row = 0; row < rows_.size(); ++row) {
    found |= static_cast<RowSet>(counts[row] > 0) << row;
  }
  return found;
}

bool ModifierRows::outdone(std::size_t row, const TagCounts& counts) const {
  return (betters_[row] & applied(counts)) != 0;
}

Modifiers ModifierRows::sum(const TagCounts& counts) const {
  Modifiers modifiers;
  const RowSet all = applied(counts);
  for (RowSet left = all; left != 0; left &= left - 1) {
    const int row = std::countr_zero(left);
    if ((betters_[row] & all) == 0) {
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
