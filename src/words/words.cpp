// Reading the words of one side.

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/words/arguments.hpp"

namespace volley {

std::string range_text(Inches range, Ruler ruler) {
  return formatted("{}{}", range, ruler == Ruler::inches ? "\"" : "");
}

Question missing_range(Ruler ruler, std::string_view between) {
  const bool in_inches = ruler == Ruler::inches;
  const std::string unknown = between.empty() ? "" : formatted(", and the game does not know it {}", between);
  return {formatted("The range is missing{}. Add it{}, such as 8 or 7.5.", unknown, in_inches ? " in inches" : ""),
          formatted("Range{}{}{}", between.empty() ? "" : " ", between, in_inches ? ", in inches" : ""),
          Question::range};
}

Words::Typed* Words::use(std::string_view name) {
  const auto found = std::ranges::find_if(all, [&](const Typed& each) { return each.word->name == name; });
  if (found == all.end()) {
    return nullptr;
  }
  found->used = true;
  return &*found;
}

Words::Typed* Words::use(Word::Kind kind) {
  const auto found = std::ranges::find_if(all, [&](const Typed& each) { return each.word->kind == kind; });
  return found == all.end() ? nullptr : use(found->word->name);
}

bool Words::has(const Tag& word) { return use(word.name) != nullptr; }

std::optional<int> Words::number(const Number& word) {
  const Typed* found = use(word.name);
  return found != nullptr ? std::optional(static_cast<int>(found->number)) : std::nullopt;
}

std::optional<Inches> Words::distance(const Distance& word) {
  const Typed* found = use(word.name);
  return found != nullptr ? std::optional(found->inches) : std::nullopt;
}

std::optional<std::string> Words::text(const Text& word) {
  const Typed* found = use(word.name);
  return found != nullptr ? std::optional(found->text) : std::nullopt;
}

std::optional<std::size_t> Words::choice(NameList words) {
  for (std::size_t index = 0; index < words.size(); ++index) {
    if (use(words[index]) != nullptr) {
      return index;
    }
  }
  return std::nullopt;
}

std::optional<Inches> Words::range() {
  const Typed* found = use(Word::Kind::range);
  return found != nullptr ? std::optional(found->inches) : std::nullopt;
}

Inches Words::required_range(Ruler ruler) {
  const std::optional<Inches> found = range();
  if (!found) {
    throw missing_range(ruler);
  }
  return *found;
}

int Words::umpire() {
  const Typed* found = use(Word::Kind::umpire);
  return found != nullptr ? static_cast<int>(found->number) : 0;
}

std::vector<const Name*> Words::names() {
  std::vector<const Name*> found;
  for (Typed& each : all) {
    if (each.name != nullptr) {
      each.used = true;
      found.push_back(each.name);
    }
  }
  return found;
}

const Name& Words::name(std::string_view what) {
  const std::vector<const Name*> found = names();
  if (found.size() != 1) {
    refuse("Name {}{}. \"status\" lists the names.", what, found.empty() ? "" : ", and only one");
  }
  return *found[0];
}

std::vector<std::string> Words::rest_words() {
  use(Word::Kind::rest);
  return rest_parts;
}

std::string Words::rest() {
  const Typed* found = use(Word::Kind::rest);
  return found != nullptr ? found->spelling : "";
}

bool Words::typed(std::string_view name) const {
  return std::ranges::any_of(all, [&](const Typed& each) { return each.word->name == name; });
}

void Words::idle(std::string_view name) {
  if (Typed* found = use(name)) {
    found->used = false;
  }
}

std::string Words::spelled() const {
  std::string text;
  for (const Typed& each : all) {
    if (each.word->kind != Word::Kind::range) {
      text.append(text.empty() ? "" : " ").append(each.spelling);
    }
  }
  return text;
}

void Words::read_tags(const ModifierRows& table, TagCounts& counts) {
  const std::vector<ModifierRows::Row>& rows = table.rows();
  const auto row_of = [&](const Typed& each) -> std::size_t {
    return std::ranges::find(rows, each.word->name, &ModifierRows::Row::word) - rows.begin();
  };
  for (const Typed& each : all) {
    const std::size_t row = row_of(each);
    if (row == rows.size()) {
      continue;
    }
    // What is typed overrules what a unit supplies.
    for (std::size_t rival = 0; rival < rows.size() && !rows[row].one_of.empty(); ++rival) {
      counts[rival] = rows[rival].one_of == rows[row].one_of ? std::int16_t{0} : counts[rival];
    }
    counts[row] = static_cast<std::int16_t>(rows[row].most > 0 ? each.number : 1);
  }
  for (Typed& each : all) {
    const std::size_t row = row_of(each);
    each.used = each.used || (row < rows.size() && !table.outdone(row, counts));
  }
}

}  // namespace volley
