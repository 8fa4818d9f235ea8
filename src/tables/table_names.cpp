#include "tables/table_names.hpp"

#include <algorithm>
#include <set>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

/// The bytes of the mark or symbol that the text opens with, or 0 for a letter or digit.
std::size_t mark_size(std::string_view folded) {
  const auto byte = static_cast<unsigned char>(folded[0]);
  switch (byte) {
    case 0xC2:  // Latin-1 punctuation
      return 2;
    case 0xE2:  // punctuation, arrows and dingbats
      return 3;
    case 0xF0:  // emoji
      return 4;
    default:
      return byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9') ? 0 : 1;
  }
}

bool serves_as_name(const std::string& name) {
  const bool is_one_word = name.find('-') == std::string::npos;
  return name.find_first_not_of("0123456789-") != std::string::npos && name != "vs" && name != "versus" &&
         printable(name) == name && !(is_one_word && is_dice(name));
}

std::vector<std::string> titles_of(const WrittenTable& written) {
  std::vector<std::string> titles;
  for (const Reader& title : written.reader["titles"].list()) {
    if (std::string name = slug(title.text()); serves_as_name(name)) {
      titles.push_back(std::move(name));
    }
  }
  if (titles.empty()) {
    titles.emplace_back("table");
  }
  return titles;
}

std::string address_of(std::string_view note, std::string_view anchor) {
  return slug(note) + (anchor.starts_with('^') ? '^' : '#') + slug(anchor);
}

}  // namespace

std::string slug(std::string_view title) {
  const std::string folded = fold(title);
  std::string made;
  for (std::size_t at = 0; at < folded.size();) {
    const std::size_t mark = mark_size(std::string_view(folded).substr(at));
    if (mark == 0) {
      // A letter is copied whole, since its later bytes are not the start of anything.
      do {
        made += folded[at++];
      } while (at < folded.size() && (static_cast<unsigned char>(folded[at]) & 0xC0U) == 0x80);
      continue;
    }
    if (folded[at] != '\'' && !made.empty() && made.back() != '-') {
      made += '-';
    }
    at += mark;
  }
  if (made.ends_with('-')) {
    made.pop_back();
  }
  return made;
}

std::string_view stem_of(std::string_view path) {
  path.remove_prefix(path.find_last_of("/\\") + 1);
  const bool has_ending = Source{std::string(path)}.form() != Source::Form::toml;
  return has_ending ? path.substr(0, path.rfind('.')) : path;
}

bool is_dice(std::string_view text) {
  // Most words are ruled out at a glance, which spares an exception for each of thousands of tables.
  const std::size_t start = text.find_first_not_of("0123456789+-( ");
  const std::string opening = fold(text.substr(std::min(start, text.size()), 3));
  const bool is_choice = (opening == "max" || opening == "min") && text.find('(') != std::string_view::npos;
  const bool is_die = opening == "dav" || opening == "df" ||
                      (opening.starts_with('d') && opening.find_first_of("0123456789%{+-") != std::string::npos);
  if (!is_choice && !is_die) {
    return false;
  }
  try {
    return Expression(text).dice() > 0;
  } catch (const Refusal&) {
    return false;
  }
}

TableNames::TableNames(std::span<const WrittenTable> tables) : names_(tables.size()) {
  if (tables.size() > limits::own_tables) {
    tables[limits::own_tables].reader.reject("this is past the limit of 10,000 tables.");
  }
  // A file's tables stand together, and the key of each is the file's name, a # and a number.
  const auto file_of = [&](std::size_t table) {
    return std::string_view(tables[table].key).substr(0, tables[table].key.rfind('#'));
  };
  std::vector<std::vector<std::size_t>> files;
  for (std::size_t table = 0; table < tables.size(); ++table) {
    if (!tables[table].note) {
      name_by_key(table, tables[table]);
    } else if (files.empty() || file_of(files.back()[0]) != file_of(table)) {
      files.push_back({table});
    } else {
      files.back().push_back(table);
    }
  }
  std::ranges::reverse(files);
  std::set<std::string> shared;
  for (const std::vector<std::size_t>& file : files) {
    std::vector<std::pair<std::size_t, std::vector<std::string>>> waiting;
    for (const std::size_t table : file) {
      std::vector<std::string> titles = titles_of(tables[table]);
      for (const std::string& title : titles) {
        if (titles_.emplace(title, table).first->second != table) {
          shared.insert(title);
        }
      }
      add_anchors(table, tables[table]);
      if (numbers_.emplace(titles[0], table).second) {
        names_[table] = titles[0];
      } else {
        waiting.emplace_back(table, std::move(titles));
      }
    }
    // Only now, so that no table's second choice takes another's first.
    for (const auto& [table, titles] : waiting) {
      name_by_titles(table, titles);
    }
  }
  for (const std::string& title : shared) {
    titles_.erase(title);
  }
  for (const auto& [name, table] : numbers_) {
    titles_[name] = table;
  }
}

void TableNames::name_by_key(std::size_t table, const WrittenTable& written) {
  const std::string name = fold(trim(written.key));
  // Such names as "df" and "d6-for-wind" were allowed before they were dice.
  const bool is_bare_dice = name.find_first_of("f(") == std::string::npos && is_dice(name);
  if (!can_be_typed(name) || name.find_first_of("{}") != std::string::npos || is_bare_dice) {
    written.reader.reject("a table's name must be a word that starts with a letter, and is not dice such as d6.");
  }
  if (!numbers_.emplace(name, table).second) {
    written.reader.reject(formatted("there is already a table \"{}\". Spell it that way to change it.", name));
  }
  names_[table] = name;
}

void TableNames::name_by_titles(std::size_t table, const std::vector<std::string>& titles) {
  rivals_.emplace(numbers_.at(titles[0]), table);
  const auto free = std::ranges::find_if(titles, [&](const std::string& title) { return !numbers_.contains(title); });
  std::string name = free == titles.end() ? titles[0] : *free;
  while (!numbers_.emplace(name, table).second) {
    name = formatted("{}-{}", titles[0], ++counts_.try_emplace(titles[0], 1).first->second);
  }
  names_[table] = name;
}

void TableNames::add_anchors(std::size_t table, const WrittenTable& written) {
  notes_[slug(*written.note)].push_back(table);
  if (const std::optional<Reader> anchors = written.reader.find("anchors")) {
    for (const Reader& anchor : anchors->list()) {
      anchors_.emplace(address_of(*written.note, anchor.text()), table);
    }
  }
}

std::optional<std::size_t> TableNames::find(const std::string& name) const {
  const auto found = numbers_.find(name);
  return found == numbers_.end() ? std::nullopt : std::optional(found->second);
}

std::vector<std::string> TableNames::rivals_of(std::size_t table) const {
  std::vector<std::string> rivals;
  for (auto [rival, end] = rivals_.equal_range(table); rival != end; ++rival) {
    rivals.push_back(names_[rival->second]);
  }
  return rivals;
}

std::optional<std::size_t> TableNames::linked(std::string_view note, std::string_view anchor) const {
  if (anchor.empty()) {
    const auto found = notes_.find(slug(note));
    return found != notes_.end() && found->second.size() == 1 ? found->second[0] : find(slug(note));
  }
  const auto found = anchors_.find(address_of(note, anchor));
  return found == anchors_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace volley
