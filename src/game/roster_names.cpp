#include "volley/game/roster_names.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "volley/game/roster.hpp"
#include "volley/tables/spreadsheet.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

/// It would be read as a range, an option, "vs" or the like.
bool cannot_be_typed(const std::string& folded) {
  return !against_name(folded, [](const std::string& /*word*/) { return false; }).empty();
}

/// False if there is no such field.
bool change_text(const Fields& fields, std::string_view key, const std::string& text) {
  const auto found =
      std::ranges::find_if(fields.all(), [&](const Field& field) { return field.saved && field.key == key; });
  if (found != fields.all().end()) {
    found->load({.kind = Tree::Kind::text, .text = text});
  }
  return found != fields.all().end();
}

void tell_groups_apart(Game& game, std::string_view group_word, WordCheck is_a_word,
                       std::vector<std::string>& changed) {
  const Directory names = game.directory();
  std::map<std::string, std::set<SideId>> sides_with;
  for (const Name& group : names.groups()) {
    sides_with[fold_name(group.full)].insert(*group.side);
  }
  std::map<std::string, std::vector<std::pair<GroupId, std::string>>> alike;
  for (const Name& group : names.groups()) {
    const std::string folded = fold_name(group.full);
    std::string name = group.full;
    if (cannot_be_typed(folded) || folded == "all") {
      name = formatted("{} {}", capitalised(group_word), name);
    } else if (group.short_name.empty() && sides_with[folded].size() == 1 && is_a_word(folded)) {
      name = formatted("{} {}", name, group_word);
    }
    if (sides_with[folded].size() > 1) {
      name = formatted("{} {}", names.sides[*group.side], name);
    }
    alike[fold_name(name)].emplace_back(*group.group, name);
  }
  for (const auto& [folded, groups] : alike) {
    for (std::size_t place = 0; place < groups.size(); ++place) {
      const auto& [id, stem] = groups[place];
      // Letters, since a number after a name could be a range.
      const std::string name = groups.size() > 1 ? formatted("{} {}", stem, column_letters(place)) : stem;
      if (name != names[id].full) {
        Fields fields;
        game.group_fields(id, fields);
        change_text(fields, "name", name);
        changed.push_back(name);
      }
    }
  }
}

void tell_units_apart(Game& game, WordCheck is_a_word, std::vector<std::string>& changed) {
  const Directory names = game.directory();
  std::map<std::string, int> holders;
  for (const Name* name : names.all()) {
    ++holders[fold_name(name->full)];
  }
  std::optional<ShortNames> free;
  std::map<std::string, int> numbers;
  const auto next_free = [&](const std::string& letters) {
    return (free ? *free : free.emplace(names)).numbered(letters, numbers.try_emplace(letters, 1).first->second);
  };
  for (const Name& unit : names.units()) {
    const std::string folded = fold_name(unit.full);
    const bool will_not_do = holders[folded] > 1 || folded == "all" || cannot_be_typed(folded);
    if (!will_not_do && !(unit.short_name.empty() && is_a_word(folded))) {
      continue;
    }
    Fields fields;
    game.unit_fields(*unit.unit, fields);
    std::string short_name = unit.short_name;
    if (short_name.empty()) {
      short_name = next_free(unit.group ? names[*unit.group].handle() : "u");
    }
    if (!change_text(fields, "short", short_name)) {
      change_text(fields, "name", changed.emplace_back(next_free(unit.full + '-')));
    } else if (will_not_do) {
      change_text(fields, "name", changed.emplace_back(formatted("{} ({})", unit.full, short_name)));
    }
  }
}

/// The last place of each text in a file.
void find_texts(const Reader& value, int depth, std::map<std::string, Reader>& places) {
  if (value.is_text()) {
    places.insert_or_assign(std::string(trim(value.text())), value);
  } else if (value.is_list() && depth < limits::depth) {
    for (const Reader& item : value.list()) {
      find_texts(item, depth + 1, places);
    }
  } else if (value.is_table() && depth < limits::depth) {
    for (const auto& [key, item] : value.entries()) {
      find_texts(item, depth + 1, places);
    }
  }
}

/// A name that was made by `count` is found by its stem.
Reader place_of_name(const std::string& name, const Reader& roster, std::map<std::string, Reader>& places) {
  if (places.empty()) {
    find_texts(roster, 0, places);
  }
  for (const std::string& part : {name, name.substr(0, name.find_last_not_of("0123456789- ") + 1)}) {
    if (const auto found = places.find(part); found != places.end()) {
      return found->second;
    }
  }
  return roster;
}

}  // namespace

std::vector<std::string> tell_names_apart(Game& game, std::string_view group_word, WordCheck is_a_word) {
  std::vector<std::string> changed;
  tell_groups_apart(game, group_word, is_a_word, changed);
  tell_units_apart(game, is_a_word, changed);
  return changed;
}

void note_bad_names(const Directory& names, const Reader& roster, WordCheck is_a_word, bool short_will_do) {
  std::set<std::string> taken;
  std::map<std::string, Reader> places;
  const auto check = [&](const std::string& name, bool may_be_a_word) {
    const std::string folded = fold_name(name);
    const bool has_value = folded.find('=') != std::string::npos;
    std::string_view cause =
        against_name(folded, [&](const std::string& word) { return (has_value || !may_be_a_word) && is_a_word(word); });
    if (!taken.insert(folded).second) {
      cause = "is used twice";
    }
    if (!cause.empty()) {
      place_of_name(name, roster, places).note(formatted("the name \"{}\" {}. Choose another.", name, cause));
    }
  };
  for (const Name* name : names.all()) {
    check(name->full, short_will_do);
    if (!name->short_name.empty() && fold_name(name->short_name) != fold_name(name->full)) {
      check(name->short_name, false);
    }
  }
}

}  // namespace volley
