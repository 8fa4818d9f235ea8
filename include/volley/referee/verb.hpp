#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "volley/game/game.hpp"
#include "volley/referee/action.hpp"
#include "volley/words/arguments.hpp"

namespace volley {

// A verb is one struct of static members. Its words, its rule and its result's fields are written once, and serve a
// roll on its own, a saved game, and the odds of both.
//
//   struct Fire {
//     static constexpr VerbInfo info = {.name = "fire", .alone = {ABOUT, EXAMPLES}, .in_game = {ABOUT, EXAMPLES}};
//     static void words(const Rulebook&, Vocabulary&);     // `words.in_game()` says which use they are for
//
//     using Request = ...;                                 // all that the rule needs, as plain values
//     using Result = ...;
//     static Result rule(const Rulebook&, const Request&, Dice&);
//     static void fields(const Request&, const Result&, Record&);
//     static Preview preview(const Request&, const Arguments&);
//
//     // On its own, the words describe the troops.
//     static Request read(const Rulebook&, Arguments&);
//     static void tell(const Request&, const Result&, Narrative&);
//
//     // In a game, the game supplies them, and the result is entered in its books.
//     static Request supply(const Battle&, Arguments&);
//     static void apply(Battle&, const Request&, const Result&, Dice&, Narrative&);
//   };
//   constexpr Verb fire_verb = verb_of<Fire, Battle>;
//
// A verb leaves out the use that it lacks. In place of `supply` and `apply` it may have one of these:
//
//   using InTurn = ...;                         // several units act one after another: see `in_turn`
//   static Action play(Battle&, Arguments&);    // it changes the game as it goes: see `bookkeeping`
//
// If a game knows something even of troops that are not named, `supply_unnamed(const Battle&, const Arguments&,
// Request&)` puts it into what was read.
//
// `read`, `supply` and the rest make every check. They throw no dice and change nothing.

struct VerbHelp {
  /// One short line, with no capital or full stop.
  std::string_view about{};
  /// A command a line, from the verb on. The tests run those that need no game.
  std::string_view examples{};
};

struct VerbInfo {
  std::string_view name;
  VerbHelp alone{};
  VerbHelp in_game{};
  /// Takes `--finish`.
  bool finishes = false;
  /// A verb with both uses plays in the game when a unit is named; with this, whenever a game is open.
  bool without_units = false;
  /// For a verb that ends in a message: the place among the words typed where that begins, or their number if there is
  /// none. From there on all is text, which `Arguments::message` holds.
  std::size_t (*message_start)(const Game& game, std::span<const std::string> words) = nullptr;

  [[nodiscard]] constexpr const VerbHelp& help(Use use) const { return use == Use::alone ? alone : in_game; }
};

/// A verb with its types put away.
struct Verb : VerbInfo {
  /// Each is null if the verb has no such words, or no such use.
  void (*words)(const Rulebook& book, Vocabulary& words) = nullptr;
  Action (*prepare_alone)(const Rulebook& book, Arguments& args, const Game* open_game) = nullptr;
  Action (*prepare_in_game)(Game& game, Arguments& args) = nullptr;

  [[nodiscard]] bool has(Use use) const {
    return use == Use::alone ? prepare_alone != nullptr : prepare_in_game != nullptr;
  }
};

/// A verb's rule for one request, with its odds. Once it is rolled, `then(request, result, dice, told)` is called.
template <class V, class Then>
Action by_rule(const Rulebook& book, typename V::Request asked, const Arguments& args, Then then) {
  const auto request = std::make_shared<const typename V::Request>(std::move(asked));
  Action made = {V::preview(*request, args)};
  V::fields(*request, typename V::Result{}, made.blank);
  made.chances = [&book, request](Dice& dice, Record& record) {
    V::fields(*request, V::rule(book, *request, dice), record);
  };
  made.resolve = [&book, request, then](Dice& dice, Verdict& verdict) {
    const typename V::Result result = V::rule(book, *request, dice);
    then(*request, result, dice, verdict.narrative);
    V::fields(*request, result, verdict.record);
  };
  return made;
}

/// Several units act one after another, and what each needs may hang on those before it. `Turns` has:
///
///   using Tally = ...;            // how it has gone so far; the odds merge equal ones, so it needs operator<=>
///   Turns(Battle&, Arguments&);
///   Preview preview() const;
///   std::size_t size() const;
///   Thrown roll(std::size_t place, Tally&, Dice&) const;     // changes only the tally
///   void fields(const Tally&, Record&) const;
///   void apply(std::size_t place, const Thrown&, Dice&);     // these two are not called for odds
///   void tell(const Tally&, Dice&, Narrative&);
///
/// If `roll` reads what an earlier `apply` may have changed, the preview must say that it `needs_game`.
template <class Turns>
Action in_turn(Turns prepared) {
  using Tally = typename Turns::Tally;
  const auto turns = std::make_shared<const Turns>(std::move(prepared));
  const auto run = [](const Turns& each, Dice& dice, const auto& then) {
    std::pair<std::size_t, Tally> progress;
    const auto step = [&](std::pair<std::size_t, Tally>& now) {
      then(now.first, each.roll(now.first, now.second, dice));
      return ++now.first == each.size();
    };
    // Within a loop the odds cannot settle a field, which is slower.
    if (each.size() == 1) {
      step(progress);
    } else {
      dice.repeat(progress, step);
    }
    return progress.second;
  };
  Action made = {turns->preview()};
  turns->fields(Tally{}, made.blank);
  made.chances = [turns, run](Dice& dice, Record& record) {
    turns->fields(run(*turns, dice, [](std::size_t /*place*/, const auto& /*thrown*/) {}), record);
  };
  made.resolve = [turns, run](Dice& dice, Verdict& verdict) {
    Turns own = *turns;
    const Tally tally = run(own, dice, [&](std::size_t place, const auto& thrown) { own.apply(place, thrown, dice); });
    own.tell(tally, dice, verdict.narrative);
    own.fields(tally, verdict.record);
  };
  return made;
}

// The referee's own player has no words to read. It makes a verb's request itself, and has it carried out by these.

template <class V, class Own>
typename V::Result carry_out(Own& game, const typename V::Request& request, Dice& dice, Narrative& told) {
  // NOLINTNEXTLINE(misc-const-correctness): some results are worth moving
  typename V::Result result = V::rule(game.book(), request, dice);
  V::apply(game, request, result, dice, told);
  return result;
}

template <class Turns>
typename Turns::Tally carry_out_in_turn(Turns turns, Dice& dice, Narrative& told) {
  typename Turns::Tally tally{};
  for (std::size_t place = 0; place < turns.size(); ++place) {
    turns.apply(place, turns.roll(place, tally, dice), dice);
  }
  turns.tell(tally, dice, told);
  return tally;
}

template <class V, class Own = Game>
Action prepare_alone(const Rulebook& book, Arguments& args, [[maybe_unused]] const Game* open_game = nullptr) {
  // NOLINTNEXTLINE(misc-const-correctness): it is changed only for some verbs
  typename V::Request asked = V::read(book, args);
  if constexpr (requires { V::supply_unnamed; }) {
    if (open_game != nullptr) {
      V::supply_unnamed(static_cast<const Own&>(*open_game), args, asked);
    }
  }
  const auto tell = [](const auto& request, const auto& result, const Dice& dice, Narrative& told) {
    if (dice.recording()) {
      V::tell(request, result, told);
    }
  };
  return by_rule<V>(book, std::move(asked), args, tell);
}

template <class V, class Own>
Action prepare_in_game(Game& game, Arguments& args) {
  auto& own = static_cast<Own&>(game);
  if constexpr (requires { V::play; }) {
    return V::play(own, args);
  } else if constexpr (requires { typename V::InTurn; }) {
    return in_turn(typename V::InTurn(own, args));
  } else {
    const auto apply = [&own](const auto& request, const auto& result, Dice& dice, Narrative& told) {
      V::apply(own, request, result, dice, told);
    };
    return by_rule<V>(game.book(), V::supply(own, args), args, apply);
  }
}

/// `Own` is the rule set's kind of game.
template <class V, class Own = Game>
inline constexpr Verb verb_of = [] {
  Verb verb = {V::info};
  if constexpr (requires { V::words; }) {
    verb.words = V::words;
  }
  if constexpr (!V::info.alone.about.empty()) {
    verb.prepare_alone = prepare_alone<V, Own>;
  }
  if constexpr (!V::info.in_game.about.empty()) {
    verb.prepare_in_game = prepare_in_game<V, Own>;
  }
  return verb;
}();

}  // namespace volley
