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

void check_no_army(Words& words, std::string_view what);
/// At least one stand of one army, and not the army itself. A run leaves out its unseen stands.
std::vector<UnitId> stands_named(const Battle& battle, const Arguments& args, Words& words, std::string_view what);
UnitId stand_named(const Arguments& args, Words& words, std::string_view what);
/// Stands of one army, whose own name, like a run, means all of its stands that are not `unfit`.
std::vector<UnitId> select_stands(const Battle& battle, Arguments& args, std::string_view what, UnitTest unfit);
/// Where the names take in both armies, as `all` does, this one takes no part.
void leave_out_army(Arguments& args, SideId army);
/// By its own name or a stand's.
std::optional<SideId> army_named(const Battle& battle, Words& words);
/// With any word that is not a name, the question is about no army in the game.
bool is_about_another_army(const Arguments& args);

/// A run or counted group of nothing but unseen stands can only mean those, as if each were named.
void name_unseen_outright(const Battle& battle, Words& words);
/// Takes the unseen stands out of any counted group.
void pass_over_unseen(const Battle& battle, Words& words);
/// Keeps a command's words and working from the players where they could betray an unseen stand that it names.
Action discreetly(const Battle& battle, const Arguments& args, Action action);

/// `verb_of`, for every verb that takes a stand's name and is logged.
template <class V>
inline constexpr Verb discreet_verb_of = [] {
  Verb verb = verb_of<V, Battle>;
  verb.prepare_in_game = [](Game& game, Arguments& args) {
    name_unseen_outright(static_cast<Battle&>(game), args.own);
    name_unseen_outright(static_cast<Battle&>(game), args.other);
    return discreetly(static_cast<Battle&>(game), args, prepare_in_game<V, Battle>(game, args));
  };
  return verb;
}();

}  // namespace volley::war1812
