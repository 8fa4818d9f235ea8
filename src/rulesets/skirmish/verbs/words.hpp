// The words that describe a man, which several verbs share.
#pragma once

#include <initializer_list>

#include "rulesets/skirmish/game/state.hpp"
#include "volley/core/refusal.hpp"

namespace volley::skirmish {

namespace word {
inline constexpr Tag ox = {"ox", "strong as an ox: shrugs off his first wound"};
inline constexpr Tag exhausted = {"exhausted", "he has no endurance left"};
inline constexpr Tag led = {"led", "near an officer or NCO: no test"};
inline constexpr Tag officer = {"officer", "he does not test", "rank"};
inline constexpr Tag nco = {"nco", "he does not test", "rank"};
Number wounds(const Rulebook& book);
Number endurance(const Rulebook& book);
}  // namespace word

/// Nothing, unless `endurance=N` or `exhausted` is typed.
std::optional<int> read_endurance(const Rulebook& book, Words& words);
/// Wounds and `ox`.
Body read_body(const Rulebook& book, Words& words);

/// The words of a response test. A game takes only what the table shows: `led`, the modifiers and the umpire's.
void response_words(const Rulebook& book, Vocabulary& words);
/// With no game. `exempt` is a reason not to test that the verb has found already.
Nerve read_nerve(const Rulebook& book, Words& words, Exempt exempt = Exempt::no);
/// A man's own nerve with the words typed. Objects to a leader or a bugle that his side has not got.
Nerve read_nerve(const Skirmish& game, Arguments& args, Words& words, UnitId id, bool to_attack = false);

/// The rows typed, beside those that the man supplies. A word for one of the `kept` rows must agree with the books.
template <Named E>
Tags<E> read_tags(Words& words, const ModifierTable<E>& table, const Man& man, const Tags<E>& supplied,
                  std::initializer_list<E> kept) {
  const Tags<E> tags = words.tags(table, supplied);
  for (const E tag : kept) {
    if (tags.count(tag) != supplied.count(tag)) {
      refuse(R"("{}" is not what the game has for {}. Leave it out, or correct him with "set {}".)", name_of(tag),
             man.name, man.typed());
    }
    words.idle(name_of(tag));
  }
  return tags;
}

}  // namespace volley::skirmish
