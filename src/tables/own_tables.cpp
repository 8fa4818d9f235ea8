// Reading the user's own tables.

#include "volley/tables/own_tables.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

using Kind = RowPart::Kind;

constexpr int greatest_in_text = 1'000'000'000;

std::optional<Expression> as_dice(std::string_view text) {
  try {
    return Expression(text);
  } catch (const Refusal&) {
    return std::nullopt;
  }
}

/// The tables' names, as they are typed.
class Names {
 public:
  void add(const std::string& key, const Reader& written) {
    const std::string name = fold(trim(key));
    if (!can_be_typed(name) || name.find_first_of("{}") != std::string::npos || as_dice(name)) {
      written.reject("a table's name must be a word that starts with a letter, and is not dice such as d6.");
    }
    if (numbers_.size() == limits::own_tables) {
      written.reject("this is past the limit of 1,000 tables.");
    }
    if (!numbers_.emplace(name, numbers_.size()).second) {
      written.reject(formatted("there is already a table \"{}\". Spell it that way to change it.", name));
    }
    in_order.push_back(name);
  }

  [[nodiscard]] std::optional<std::size_t> find(const std::string& name) const {
    const auto found = numbers_.find(name);
    return found == numbers_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] RowPart call(std::size_t table) const {
    return {.kind = Kind::table, .text = '{' + in_order[table] + '}', .table = table};
  }

  std::vector<std::string> in_order;

 private:
  std::map<std::string, std::size_t> numbers_;
};

RowPart read_braces(std::string_view inside, const Reader& row, const Names& names) {
  const std::string name = fold(inside);
  if (const std::optional<std::size_t> table = names.find(name)) {
    return names.call(*table);
  }
  Expression dice;
  try {
    dice = Expression(inside, row.doubts());
  } catch (const Refusal& bad) {
    const bool meant_as_dice = inside.find_first_of("0123456789%") <= 2;
    const std::vector<std::string_view> known(names.in_order.begin(), names.in_order.end());
    const std::string near = did_you_mean(name, known);
    row.reject(meant_as_dice ? bad.what()
                             : formatted("there is no table \"{}\" under [tables].{}", inside,
                                         near.empty() ? " Braces hold dice, or one of your tables' names." : near));
  }
  if (dice.dice() == 0) {
    if (row.doubts() == Doubts::pass) {
      return {.text = std::string(inside)};
    }
    row.reject(
        formatted("{{{}}} throws no dice. Braces must throw dice, as {{2d6}} does, or call a table. For plain text, "
                  "leave them out.",
                  inside));
  }
  if (dice.lowest() < -greatest_in_text || dice.highest() > greatest_in_text) {
    row.reject(formatted("{} could pass the limit of 1,000,000,000 for a number in a row.", dice.text()));
  }
  return {.kind = Kind::dice, .text = dice.text(), .dice = dice};
}

void add_words(OwnRow& row, std::string_view words) {
  if (words.empty()) {
    return;
  }
  if (row.parts.empty() || row.parts.back().kind != Kind::words) {
    row.parts.emplace_back();
  }
  row.parts.back().text += words;
}

OwnRow read_row(const Reader& written, std::size_t own_table, const Names& names) {
  const std::string whole = written.text();
  std::string_view text = trim(whole);
  if (text.size() > limits::line_bytes) {
    written.reject("this is past the limit of 64 KB for a row.");
  }
  if (const std::string folded = fold(text); folded == "roll-again" || folded == "roll-again.") {
    return {{names.call(own_table)}};
  }
  OwnRow row;
  for (std::size_t brace = 0; (brace = text.find_first_of("{}")) != std::string_view::npos;) {
    add_words(row, text.substr(0, brace));
    text.remove_prefix(brace);
    if (text.starts_with("{{") || text.starts_with("}}")) {
      add_words(row, text.substr(0, 1));
      text.remove_prefix(2);
      continue;
    }
    const std::size_t close = text.find_first_of("{}", 1);
    if (text[0] == '}' || close == std::string_view::npos || text[close] == '{') {
      written.reject("a brace has no partner. Write {2d6} or {wind}; for a brace in the text, write {{ or }}.");
    }
    row.parts.push_back(read_braces(trim(text.substr(1, close - 1)), written, names));
    text.remove_prefix(close + 1);
  }
  add_words(row, text);
  return row;
}

/// One typed word serves every table that has it, so all must agree on how it is typed.
class SharedWords {
 public:
  void add(const ModifierRows& modifiers, const Reader& written, const Names& names) {
    for (const ModifierRows::Row& row : modifiers.rows()) {
      if (names.find(row.word)) {
        written.reject(formatted("\"{}\" is the name of a table. Give the modifier another.", row.word));
      }
      const ModifierRows::Row& first = words_.try_emplace(row.word, row).first->second;
      if (first.most != row.most || first.one_of != row.one_of) {
        written.reject(formatted(
            R"(another table has "{}" with a different "each", "most" or "one-of". Make them agree, or rename one.)",
            row.word));
      }
    }
    if (words_.size() > limits::own_tables) {
      written.reject("this is past the limit of 1,000 modifier words over all tables.");
    }
  }

 private:
  std::map<std::string, ModifierRows::Row> words_;
};

}  // namespace

std::optional<std::size_t> OwnRow::passes_to() const {
  return parts.size() == 1 && parts[0].kind == Kind::table ? std::optional(parts[0].table) : std::nullopt;
}

OwnTables::OwnTables(const std::optional<Reader>& tables) {
  if (!tables) {
    return;
  }
  Names names;
  std::vector<Reader> written;
  for (const auto& [key, table] : tables->entries()) {
    names.add(key, table);
    written.push_back(table);
  }
  SharedWords words;
  for (std::size_t index = 0; index < written.size(); ++index) {
    OwnTable& table = tables_.emplace_back();
    table.name = names.in_order[index];
    table.about = written[index].text_or("about");
    if (const std::optional<Reader> modifiers = written[index].find("modifiers")) {
      table.modifiers = ModifierTable<>(*modifiers);
      words.add(table.modifiers, *modifiers, names);
    }
    table.rows = written[index].roll_table("", [&](const Reader& row) { return read_row(row, index, names); });
  }
  link(written);
  number_rows();
}

OwnTables::OwnTables(std::string_view name, const RollTable<std::string>& table) : tables_(1) {
  tables_[0].name = name;
  tables_[0].rows.dice = table.dice;
  for (const auto& [span, text] : table.rows) {
    tables_[0].rows.rows.push_back({span, {{{.text = text.empty() ? "row " + span.text() : text}}}});
  }
  number_rows();
}

void OwnTables::number_rows() {
  for (const OwnTable& table : tables_) {
    for (const auto& row : table.rows.rows) {
      std::string opening;
      for (const RowPart& part : row.result.parts) {
        if (part.kind == Kind::table) {
          break;
        }
        opening += part.text;
      }
      places_.try_emplace(std::move(opening), places_.size());
    }
  }
}

std::int64_t OwnTables::place_of(const std::string& outcome) const {
  const auto after = places_.upper_bound(outcome);
  return after == places_.begin() ? 0 : std::prev(after)->second;
}

}  // namespace volley
