// The words and names that several verbs take.
#pragma once

#include "rulesets/1812/game/state.hpp"
#include "volley/game/select.hpp"
#include "volley/referee/verb.hpp"

namespace volley::war1812 {

namespace word {
inline constexpr Tag blocked = {"blocked", "something is behind it: it cannot recoil"};
inline constexpr Tag soft_cover = {"soft-cover", "it ends in light woods, brush, a ditch or huts", "cover"};
inline constexpr Tag hard_cover = {"hard-cover", "it ends in forest, stout buildings or works", "cover"};
inline constexpr Number figures = {"figures", "figures on the stand, if not those of its type", 1};
inline constexpr Number stands = {"stands", "stands the army began with, generals included", 1};
}  // namespace word

/// What a stand is, for both sides. In a game the stands say this themselves.
void stand_words(const Rulebook& book, Vocabulary& words);
/// `figures=N`, or else those of its type.
int read_figures(const Rulebook& book, Words& words);
bool are_gunners(Words& words);
std::optional<Cover> read_cover(Words& words);
inline std::string_view side_word(SideId side) { return side_words[index_of(side)]; }
/// For a field of a result.
inline Value side_value(SideId side) { return {side_word(side), index_of(side)}; }

// `what` completes "Name ...".

/// At least one stand of one army, each by its own name.
std::vector<UnitId> stands_named(const Battle& battle, const Arguments& args, Words& words, std::string_view what);
UnitId stand_named(const Arguments& args, Words& words, std::string_view what);
/// Stands of one army, whose own name means all of its stands that are not `unfit`.
std::vector<UnitId> select_stands(const Battle& battle, Arguments& args, std::string_view what, UnitTest unfit);
/// By its own name or a stand's.
std::optional<SideId> army_named(const Battle& battle, Words& words);
/// With any word that is not a name, the question is about no army in the game.
bool is_about_another_army(const Arguments& args);

/// Keeps a command's words and working from the players where they could betray an unseen stand that it names.
Action discreetly(const Battle& battle, const Arguments& args, Action action);

/// `verb_of`, for every verb that takes a stand's name and is logged.
template <class V>
inline constexpr Verb discreet_verb_of = [] {
  Verb verb = verb_of<V, Battle>;
  verb.prepare_in_game = [](Game& game, Arguments& args) {
    return discreetly(static_cast<Battle&>(game), args, prepare_in_game<V, Battle>(game, args));
  };
  return verb;
}();

}  // namespace volley::war1812
