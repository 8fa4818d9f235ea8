#include "volley/words/vocabulary.hpp"

#include <algorithm>
#include <utility>

#include "volley/core/refusal.hpp"

namespace volley {

std::string Word::usage() const {
  switch (kind) {
    case Kind::number:
    case Kind::distance:
      return name + "=N";
    case Kind::text:
      return name + "=...";
    default:
      return name;
  }
}

Vocabulary& Vocabulary::own() {
  on_own_ = true;
  on_other_ = false;
  return *this;
}

Vocabulary& Vocabulary::other() {
  on_own_ = false;
  on_other_ = true;
  return *this;
}

Vocabulary& Vocabulary::both() {
  on_own_ = on_other_ = true;
  return *this;
}

Vocabulary& Vocabulary::put(Word word) {
  for (const Role role : {Role::own, Role::other}) {
    if (role == Role::own ? !on_own_ : !on_other_) {
      continue;
    }
    word.role = role;
    const Word* known = find(role, word.name);
    if (known == nullptr) {
      Index& index = index_[static_cast<std::size_t>(role)];
      const std::pair entry(std::hash<std::string_view>()(word.name), words_.size());
      index.by_hash.insert(std::ranges::lower_bound(index.by_hash, entry), entry);
      std::optional<std::size_t>& first = index.by_kind[static_cast<std::size_t>(word.kind)];
      first = first.value_or(words_.size());
      words_.push_back(word);
      continue;
    }
    // One word may have a row in two tables, or a row and a meaning of its own.
    if (known->kind != word.kind) {
      refuse("The modifier \"{}\" clashes with the word {}. Give it another name.", word.name, known->usage());
    }
    Word& merged = words_[known - words_.data()];
    merged.value += merged.value.empty() || word.value.empty() ? word.value : ", " + word.value;
    merged.about = merged.about.empty() ? word.about : merged.about;
    merged.group = merged.group.empty() ? word.group : merged.group;
  }
  return *this;
}

Vocabulary& Vocabulary::put(Word::Kind kind, std::string_view name, std::string_view about, std::string_view value,
                            std::string_view group) {
  return put({.kind = kind,
              .name = std::string(name),
              .about = std::string(about),
              .group = std::string(group),
              .value = std::string(value)});
}

Vocabulary& Vocabulary::add(const Tag& word, std::string_view value) {
  return put(Word::Kind::tag, word.name, word.about, value, word.group);
}

Vocabulary& Vocabulary::add(const Number& word, std::string_view value) {
  return put({.kind = Word::Kind::number,
              .name = std::string(word.name),
              .about = std::string(word.about),
              .value = std::string(value),
              .least = word.least,
              .most = word.most,
              .between = word.between});
}

Vocabulary& Vocabulary::add(const Distance& word, std::string_view value) {
  return put(Word::Kind::distance, word.name, word.about, value);
}

Vocabulary& Vocabulary::add(const Text& word, std::string_view value) {
  return put(Word::Kind::text, word.name, word.about, value);
}

Vocabulary& Vocabulary::add(const ModifierRows::Row& row) {
  return put({.kind = row.most > 0 ? Word::Kind::number : Word::Kind::tag,
              .name = row.word,
              .about = row.about,
              .group = row.one_of,
              .value = row.value_text(),
              .most = row.most});
}

Vocabulary& Vocabulary::add(const ModifierRows& table) {
  for (const ModifierRows::Row& row : table.rows()) {
    add(row);
  }
  return *this;
}

Vocabulary& Vocabulary::choice(std::string_view what, NameList words, std::string_view usual) {
  for (const std::string_view word : words) {
    put(Word::Kind::tag, word, what, word == usual ? "default" : "", what);
  }
  return *this;
}

// These four have names that folding never gives, so no typed word finds them by name.
Vocabulary& Vocabulary::range(std::string_view about) { return put(Word::Kind::range, "RANGE", about); }

Vocabulary& Vocabulary::umpire(std::string_view roll) {
  return put(Word::Kind::umpire, "+N -N", std::string("the umpire's modifier to ").append(roll));
}

Vocabulary& Vocabulary::unit(std::string_view about) { return put(Word::Kind::unit, "NAME", about); }

Vocabulary& Vocabulary::rest(std::string_view name, std::string_view about) {
  return put(Word::Kind::rest, name, about);
}

Vocabulary& Vocabulary::journey() {
  is_journey_ = true;
  return *this;
}

Vocabulary& Vocabulary::assignments(std::string_view name, std::string_view about) {
  takes_assignments_ = true;
  return rest(name, about);
}

const Word* Vocabulary::find(Role role, std::string_view name) const {
  const auto& known = index_[static_cast<std::size_t>(role)].by_hash;
  const std::pair<std::size_t, std::size_t> first(std::hash<std::string_view>()(name), 0);
  for (auto each = std::ranges::lower_bound(known, first); each != known.end() && each->first == first.first; ++each) {
    if (words_[each->second].name == name) {
      return &words_[each->second];
    }
  }
  return nullptr;
}

const Word* Vocabulary::find(Role role, Word::Kind kind) const {
  const std::optional<std::size_t>& place =
      index_[static_cast<std::size_t>(role)].by_kind[static_cast<std::size_t>(kind)];
  return place ? &words_[*place] : nullptr;
}

}  // namespace volley
