#include "volley/referee/referee.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "volley/referee/common_verbs.hpp"
#include "volley/referee/game_verbs.hpp"
#include "volley/referee/set_verb.hpp"

namespace volley {
namespace {

/// For a game of the user's own, its file comes first. A house file that is a whole game takes its place.
std::vector<Source> with_game_file(const RuleSet& rules, std::vector<Source> house) {
  if (rules.of_game_file == nullptr) {
    return house;
  }
  std::vector<Source> files;
  if (rules.game_file != nullptr) {
    files.push_back(*rules.game_file);
  }
  for (Source& source : house) {
    source.is_game = source.is_game || (source.origin == Source::Origin::file && defines_a_game(source));
    add_or_replace(files, std::move(source));
  }
  return files;
}

}  // namespace

Referee::Referee(const RuleSet& rules, std::vector<Source> house)
    : book_(rules.name, rules.topics, with_game_file(rules, std::move(house))),
      own_game_(rules.of_game_file != nullptr ? std::make_unique<RuleSet>(rules.of_game_file(book_)) : nullptr),
      rules_(own_game_ ? own_game_.get() : &rules),
      verbs_(rules_->verbs.begin(), rules_->verbs.end()) {
  verbs_.insert(verbs_.end(), common_verbs().begin(), common_verbs().end());
  verbs_.push_back(&set_verb);
  if (rules_->has_units) {
    verbs_.insert(verbs_.end(), {&add_verb, &remove_verb});
  }
  verbs_.push_back(&concede_verb);
  for (const Verb* usual : {&draw_verb, &due_verb}) {
    if (verb(usual->name) == nullptr) {
      verbs_.push_back(usual);
    }
  }
}

Referee& Referee::with_house(const std::vector<Source>& added) {
  if (added.empty()) {
    return *this;
  }
  std::vector<Source> house = book_.house();
  for (const Source& source : added) {
    add_or_replace(house, source);
  }
  if (house == book_.house()) {
    return *this;
  }
  const auto known = std::ranges::find_if(amended_, [&](const auto& each) { return each->book().house() == house; });
  return known != amended_.end() ? **known : *amended_.emplace_back(std::make_unique<Referee>(*rules_, house));
}

Referee& Referee::of(const Game* game) {
  const auto found = std::ranges::find_if(
      amended_, [&](const auto& each) { return game != nullptr && &each->book() == &game->book(); });
  return found == amended_.end() ? *this : **found;
}

const Verb* Referee::verb(std::string_view name) const {
  const auto found = std::ranges::find(verbs_, name, &Verb::name);
  return found == verbs_.end() ? nullptr : *found;
}

const Vocabulary& Referee::vocabulary(const Verb& verb, Use use) {
  if (const auto known = vocabularies_.find({&verb, use}); known != vocabularies_.end()) {
    return known->second;
  }
  Vocabulary words(use, verb.name);
  if (verb.words != nullptr && verb.has(use)) {
    verb.words(book_, words);
  }
  return vocabularies_.emplace(std::pair(&verb, use), std::move(words)).first->second;
}

std::set<std::string> Referee::words_of(Use use) {
  std::set<std::string> words = {"range"};
  for (const Verb* each : verbs_) {
    for (const Word& word : vocabulary(*each, use).words()) {
      words.insert(word.name);
    }
  }
  return words;
}

std::set<std::string> Referee::all_words() {
  std::set<std::string> words = words_of(Use::alone);
  words.merge(words_of(Use::in_game));
  return words;
}

}  // namespace volley
