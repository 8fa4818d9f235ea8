// Completing a verb's words and a game's names.

#include <algorithm>
#include <ctime>

#include "cli/complete.hpp"
#include "volley/game/due.hpp"
#include "volley/game/set.hpp"
#include "volley/referee/set_verb.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

using Kind = Word::Kind;

/// What the line says so far. Unlike `Arguments`, it passes over what it does not know.
struct SoFar {
  Role role = Role::own;
  std::vector<const Word*> words;
  std::vector<const Name*> units;

  SoFar(std::span<const std::string> typed, const Vocabulary& vocabulary, const Directory& names) {
    for (const Token& token : tokens_of(typed, vocabulary)) {
      role = is_versus(token.folded) ? Role::other : role;
      const std::string name = token.folded.substr(0, token.folded.find('='));
      const Word* word = vocabulary.find(role, name);
      if (const Word* known = word != nullptr ? word : vocabulary.find(Role::other, name)) {
        words.push_back(known);
      }
      if (const Name* found = names.find(token.folded)) {
        units.push_back(found);
      }
    }
  }

  [[nodiscard]] bool rules_out(const Word& word) const {
    return std::ranges::any_of(words, [&](const Word* typed) {
      return typed == &word || (typed->role == word.role && !word.group.empty() && typed->group == word.group);
    });
  }
};

void offer_side(const Vocabulary& vocabulary, Role role, const SoFar& so_far, Completions& found) {
  for (const Word& word : vocabulary.words()) {
    // With no "vs", a word that both sides have would be taken for the one who acts.
    const bool misread = role != so_far.role && vocabulary.find(so_far.role, word.name) != nullptr;
    if (word.role == role && word.kind <= Kind::text && !misread && !so_far.rules_out(word)) {
      found.offer(word.kind == Kind::tag ? word.name : word.name + '=',
                  word.value.empty() ? word.about : formatted("{} ({})", word.about, word.value));
    }
  }
}

/// Folded, a name needs no quotes. Short names come only if no long one fits, or each unit would be listed twice.
void offer_units(const Directory& names, const SoFar& so_far, Completions& found) {
  const std::size_t before = found.offers.size();
  for (const bool in_short : {false, true}) {
    if (found.offers.size() > before) {
      return;
    }
    for (const Name* name : names.all()) {
      if (std::ranges::count(so_far.units, name) == 0) {
        found.offer(fold_name(in_short ? name->short_name : name->full), in_short ? name->full : name->short_name);
      }
    }
  }
}

void offer_settings(const Command& command, const Vocabulary& vocabulary, Game& game, Completions& found) {
  const Directory names = game.directory();
  const SoFar so_far(command.words, vocabulary, names);
  std::vector<Name> named;
  named.reserve(so_far.units.size());
  for (const Name* name : so_far.units) {
    named.push_back(*name);
  }
  for (const Setting& setting : settings_of(game, named, std::time(nullptr))) {
    const std::string key = setting.key + '=';
    if (fold(found.typed).starts_with(fold(key))) {
      for (const std::string_view choice : setting.choices) {
        found.offer(key + std::string(choice));
      }
    } else if (std::ranges::none_of(command.words,
                                    [&](const auto& word) { return fold(word).starts_with(fold(key)); })) {
      found.offer(key, "now " + setting.shown);
    }
  }
  if (command.words.empty()) {
    offer_units(names, so_far, found);
  }
}

/// The first word after the verb in each compulsory command: the answers to a question that the game has asked.
void offer_answers(std::string_view verb, const Game& game, Completions& found) {
  for (const Due& due : due_in_order(game, {.now = std::time(nullptr)})) {
    const std::vector<std::string> words = split_line(due.command);
    if (due.compulsory && words.size() > 1 && words[0] == verb) {
      found.offer(words[1]);
    }
  }
}

}  // namespace

void offer_words(std::span<const std::string> typed, const Vocabulary& vocabulary, const Directory& names,
                 Completions& found) {
  const SoFar so_far(typed, vocabulary, names);
  const bool takes_second = vocabulary.find(Role::other, Kind::unit) != nullptr;
  const bool takes_name =
      takes_second || (so_far.role == Role::own && vocabulary.find(Role::own, Kind::unit) != nullptr);
  // Once enough are named for most commands, a list of the rest would bury the words.
  if (takes_name &&
      (!found.typed.empty() || so_far.units.size() < (takes_second ? 2U : 1U) || is_versus(fold(typed.back())))) {
    offer_units(names, so_far, found);
  }
  offer_side(vocabulary, so_far.role, so_far, found);
  if (so_far.role == Role::own && std::ranges::count(vocabulary.words(), Role::other, &Word::role) > 0) {
    found.offer("vs", "the other side follows");
    if (found.offers.empty()) {
      offer_side(vocabulary, Role::other, so_far, found);
    }
  }
}

void offer_words(const Command& command, Referee& referee, Game* game, Completions& found) {
  const Verb* verb = referee.verb(command.verb);
  if (verb == nullptr || (game == nullptr && !verb->has(Use::alone))) {
    return;
  }
  const Use use = referee.use_for(*verb, command.words, game);
  const Vocabulary& vocabulary = referee.of(game).vocabulary(*verb, use);
  if (verb == &set_verb) {
    offer_settings(command, vocabulary, *game, found);
    return;
  }
  if (game != nullptr && command.words.empty()) {
    offer_answers(verb->name, *game, found);
    if (!found.offers.empty()) {
      return;
    }
  }
  const Directory names = game != nullptr ? game->directory() : Directory();
  // No unit is named yet, and naming one would call for the verb's other use.
  if (game != nullptr && use == Use::alone && verb->has(Use::in_game)) {
    offer_units(names, SoFar(command.words, vocabulary, {}), found);
    if (command.words.empty() && found.typed.empty()) {
      return;
    }
  }
  offer_words(command.words, vocabulary, names, found);
}

}  // namespace volley
