#include "words/loose_names.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

constexpr std::size_t most_choices_shown = 12;
constexpr std::string_view numerals = "0123456789";

bool is_numeral(char letter) { return numerals.find(letter) != std::string_view::npos; }

bool is_within_word(char letter) {
  return is_numeral(letter) || (letter >= 'a' && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
}

std::string bare_name(const std::string& name) { return without_accents(fold_name(name)); }

/// A few letters would fit some name by chance, so a part is a whole word, the first three letters of one, or any
/// four. It never cuts a number: b1 is no part of b10.
bool is_part(std::string_view part, std::string_view name) {
  if (part.find_first_not_of("0123456789.,+-\"'") == std::string_view::npos) {
    return false;
  }
  for (std::size_t start = name.find(part); start != std::string_view::npos; start = name.find(part, start + 1)) {
    const char before = start == 0 ? '-' : name[start - 1];
    const char after = start + part.size() == name.size() ? '-' : name[start + part.size()];
    const bool cuts_number =
        (is_numeral(before) && is_numeral(part.front())) || (is_numeral(after) && is_numeral(part.back()));
    std::size_t fewest = 4;
    if (!is_within_word(before)) {
      fewest = is_within_word(after) ? 3 : 2;
    }
    if (!cuts_number && part.size() >= fewest) {
      return true;
    }
  }
  return false;
}

}  // namespace

void refuse_several(std::string_view typed, std::vector<std::string> choices) {
  if (choices.size() > most_choices_shown) {
    const std::size_t more = choices.size() - most_choices_shown + 1;
    choices.resize(most_choices_shown - 1);
    choices.push_back(formatted("{} more", more));
  }
  refuse("\"{}\" could be {}. Type more of the name.", typed, listed(choices, "or"));
}

void refuse_undecided(std::string_view typed, std::span<const Name* const> units) {
  std::vector<std::string> choices;
  for (const Name* unit : units.first(std::min(units.size(), most_choices_shown))) {
    choices.push_back(unit->handle());
  }
  if (units.size() == 1) {
    refuse(R"("{}" could be every unit, or the one of that name. Name the sides, or type {}.)", typed, choices[0]);
  }
  if (units.size() > choices.size()) {
    choices.push_back(formatted("{} more", units.size() - choices.size()));
  }
  refuse(R"("{}" could be {}. Type the short name.)", typed, listed(choices, "or"));
}

LooseNames::LooseNames(const Directory& names) : names_(&names) {
  for (const Name* name : names.all()) {
    known_.push_back({name, bare_name(name->plain()), bare_name(name->short_name)});
    has_sides_ = has_sides_ || name->side;
  }
}

LooseNames::Meanings LooseNames::whole(const std::string& word) const {
  // A unit called "42" is typed by its short name.
  return each_that(
      [&](const Known& each) { return (each.full == word && !whole_number(word)) || each.short_name == word; });
}

LooseNames::Meanings LooseNames::any(const std::string& word, const std::string& spaced) const {
  if (Meanings found = whole(word); !found.empty()) {
    return found;
  }
  for (const std::optional<Mention>& several : {everyone(word), side(word), counted_group(word), run(spaced)}) {
    if (several) {
      return {{word, *several}};
    }
  }
  return parts(word);
}

LooseNames::Meanings LooseNames::each_that(FunctionRef<bool(const Known&)> fits) const {
  Meanings found;
  for (const Known& each : known_) {
    if (fits(each)) {
      found.push_back({each.name->full, {{each.name}}});
    }
  }
  return found;
}

Mention LooseNames::troops_of(std::optional<SideId> side) const {
  Mention troops = {.outright = false};
  std::vector<bool> listed_already(names_->groups().size());
  for (const Name& unit : names_->units()) {
    const std::optional<SideId> own = names_->side_of(unit);
    if (unit.gone || !own || (side && own != side)) {
      continue;
    }
    if (!unit.group) {
      troops.names.push_back(&unit);
    } else if (!listed_already[index_of(*unit.group)]) {
      listed_already[index_of(*unit.group)] = true;
      troops.names.push_back(&(*names_)[*unit.group]);
    }
  }
  return troops;
}

std::optional<Mention> LooseNames::everyone(const std::string& word) const {
  return word == "all" && has_sides_ ? std::optional(troops_of(std::nullopt)) : std::nullopt;
}

std::optional<Mention> LooseNames::side(const std::string& word) const {
  const std::optional<SideId> found = has_sides_ ? names_->find_side(word) : std::nullopt;
  return found ? std::optional(troops_of(found)) : std::nullopt;
}

std::optional<Mention> LooseNames::counted_group(const std::string& word) const {
  Mention troops = {.outright = false};
  int members = 0;
  for (const Known& each : known_) {
    const Numbered name(each.full);
    if (each.name->unit && name.number && (name.stem == word + '-' || (name.stem == word && word.size() > 2))) {
      check_told_apart(each);
      ++members;
      if (!each.name->gone) {
        troops.names.push_back(each.name);
      }
    }
  }
  return members > 1 ? std::optional(troops) : std::nullopt;
}

void LooseNames::check_told_apart(const Known& unit) const {
  if (unit.name->plain() == unit.name->full) {
    return;
  }
  std::vector<const Name*> alike;
  for (const Known& each : known_) {
    if (each.name->unit && each.full == unit.full) {
      alike.push_back(each.name);
    }
  }
  if (alike.size() > 1) {
    refuse_undecided(unit.name->plain(), alike);
  }
}

const LooseNames::Known* LooseNames::unit_called(std::string word) const {
  std::ranges::replace(word, ' ', '-');
  const auto found = std::ranges::find_if(known_, [&](const Known& each) {
    return each.name->unit && !word.empty() && (each.full == word || each.short_name == word);
  });
  return found == known_.end() ? nullptr : &*found;
}

std::optional<Mention> LooseNames::run(const std::string& spaced) const {
  for (const std::string_view between : named(" to ", " - ", "-")) {
    for (std::size_t place = spaced.find(between); place != std::string::npos;
         place = spaced.find(between, place + 1)) {
      std::string first = spaced.substr(0, place);
      std::string last = spaced.substr(place + between.size());
      std::ranges::replace(first, ' ', '-');
      std::ranges::replace(last, ' ', '-');
      if (between == "-" && !last.empty() && std::ranges::all_of(last, is_numeral)) {
        last.insert(0, Numbered(first).stem);
      }
      if (std::optional<Mention> troops = run(first, last)) {
        return troops;
      }
    }
  }
  return std::nullopt;
}

std::optional<Mention> LooseNames::run(const std::string& first, const std::string& last) const {
  const Known* one = unit_called(first);
  const Known* other = one != nullptr ? unit_called(last) : nullptr;
  if (other == nullptr) {
    return std::nullopt;
  }
  for (const Known* end : {one, other}) {
    if (end->full == first || end->full == last) {
      check_told_apart(*end);
    }
  }
  const Numbered from(first);
  const Numbered to(last);
  const bool counts = from.number && to.number && from.stem == to.stem;
  if (!counts && (!names_->side_of(*one->name) || names_->side_of(*one->name) != names_->side_of(*other->name))) {
    return std::nullopt;
  }
  const auto is_in = [&](const Known& each) {
    if (!counts) {
      return &each >= std::min(one, other) && &each <= std::max(one, other);
    }
    return std::ranges::any_of(std::array{Numbered(each.full), Numbered(each.short_name)}, [&](const Numbered& name) {
      return name.stem == from.stem && name.number >= std::min(from.number, to.number) &&
             name.number <= std::max(from.number, to.number);
    });
  };
  Mention troops = {.outright = false};
  for (const Known& each : known_) {
    if (each.name->unit && !each.name->gone && is_in(each)) {
      if (counts && Numbered(each.full).stem == from.stem) {
        check_told_apart(each);
      }
      troops.names.push_back(each.name);
    }
  }
  return troops;
}

LooseNames::Meanings LooseNames::parts(const std::string& word) const {
  Meanings found = each_that([&](const Known& each) { return is_part(word, each.full); });
  if (found.size() > 1) {
    // A whole word of a counted group's name fits just that group: "95th" for 95th Rifles 1 and 2.
    const auto plain_of = [](const Meaning& each) { return bare_name(each.troops.names[0]->plain()); };
    const std::string first = plain_of(found[0]);
    const std::string stem(Numbered(first).stem);
    const auto is_member = [&](const Meaning& each) { return Numbered(plain_of(each)).stem == stem; };
    if (('-' + stem).find('-' + word + '-') != std::string::npos && std::ranges::all_of(found, is_member)) {
      if (const std::optional<Mention> group = counted_group(stem.substr(0, stem.size() - 1))) {
        found = {{stem, *group}};
      }
    }
  }
  for (const SideId side : names_->sides.ids()) {
    if (!has_sides_ || !is_part(word, bare_name(names_->sides[side]))) {
      continue;
    }
    // A side of one group, with much the same name, is no second choice.
    Mention troops = troops_of(side);
    if (std::ranges::none_of(found, [&](const Meaning& each) { return each.troops.names == troops.names; })) {
      found.push_back({names_->sides[side], std::move(troops)});
    }
  }
  return found;
}

std::optional<std::size_t> name_meant(std::string_view typed, std::span<const std::string> names) {
  const std::string folded = fold_name(std::string(typed));
  if (const auto whole = std::ranges::find(names, folded, fold_name); whole != names.end()) {
    return whole - names.begin();
  }
  const std::string bare = without_accents(folded);
  for (const bool in_part : {false, true}) {
    std::vector<std::string> choices;
    std::size_t found = 0;
    for (std::size_t place = 0; place < names.size(); ++place) {
      if (const std::string name = bare_name(names[place]); in_part ? is_part(bare, name) : bare == name) {
        choices.push_back(names[place]);
        found = place;
      }
    }
    if (choices.size() > 1) {
      refuse_several(typed, std::move(choices));
    }
    if (!choices.empty()) {
      return found;
    }
  }
  return std::nullopt;
}

Numbered::Numbered(std::string_view name)
    : stem(name.substr(0, name.find_last_not_of(numerals) + 1)), number(whole_number(name.substr(stem.size()))) {}

}  // namespace volley
