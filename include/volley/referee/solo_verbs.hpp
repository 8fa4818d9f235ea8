// `auto` and `solo`, for a rule set with a `Tactician`. It lists `auto_verb_of<tactician>` and
// `solo_verb_of<tactician>`.
#pragma once

#include "volley/referee/verb.hpp"
#include "volley/solo/staff.hpp"

namespace volley {

void auto_words(const Tactician& tactician, const Rulebook& book, Vocabulary& words);
Action play_auto(const Tactician& tactician, Game& game, Arguments& args);
void solo_words(const Tactician& tactician, const Rulebook& book, Vocabulary& words);
Action play_solo(const Tactician& tactician, Game& game, Arguments& args);

template <const Tactician& Own>
struct EngineAuto {
  static constexpr VerbInfo info = {.name = "auto",
                                    .in_game = {"the referee plays both sides to the end, or some troops for this turn",
                                                "auto\nauto hold\nauto sharp vs plain\nauto enemy"}};

  static void words(const Rulebook& book, Vocabulary& words) { auto_words(Own, book, words); }
  static Action play(Game& game, Arguments& args) { return play_auto(Own, game, args); }
};

template <const Tactician& Own>
struct EngineSolo {
  static constexpr VerbInfo info = {.name = "solo",
                                    .in_game = {"hand a side to the referee, who then answers each of your commands",
                                                "solo enemy\nsolo enemy sharp\nsolo off"}};

  static void words(const Rulebook& book, Vocabulary& words) { solo_words(Own, book, words); }
  static Action play(Game& game, Arguments& args) { return play_solo(Own, game, args); }
};

template <const Tactician& Own>
inline constexpr Verb auto_verb_of = verb_of<EngineAuto<Own>>;
template <const Tactician& Own>
inline constexpr Verb solo_verb_of = verb_of<EngineSolo<Own>>;

}  // namespace volley
