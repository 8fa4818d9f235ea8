// Changing the forces in mid-game.

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/game/roster.hpp"
#include "volley/game/select.hpp"
#include "volley/game/story.hpp"
#include "volley/referee/game_verbs.hpp"
#include "volley/words/naming.hpp"

namespace volley {
namespace {

/// The players are not told of a unit that they cannot see.
void add_secret(Game& game, UnitId id, Secrecy& secrecy) {
  Fields fields;
  game.unit_fields(id, fields);
  secrecy.add(fields);
}

void check_playing(const Game& game, Arguments& args) {
  if (!game.closing && game.overview().outcome != GameOutcome::playing) {
    args.forbid_unless_forced("The game is over.");
  }
}

/// Each unit's line of the order of battle, as it would be kept. One removed before the second turn only corrects the
/// forces, and is not.
std::vector<RemovedUnit> lines_to_keep(const Game& game, const std::vector<std::string>& leaving) {
  const int turn = game.overview().turn;
  std::vector<RemovedUnit> kept;
  if (turn <= 1) {
    return kept;
  }
  const Returns known = game.returns({.players = true});
  for (const Returns::Line& line : game.returns({}).lines) {
    if (std::ranges::count(leaving, line.name) > 0) {
      kept.push_back({.line = {line.side, line.group, line.name, "", line.kind, line.strength},
                      .turn = turn,
                      .secret = std::ranges::count(known.lines, line.name, &Returns::Line::name) == 0});
    }
  }
  return kept;
}

/// A game that keeps a ledger may still have such a line itself.
void keep_lost_lines(Game& game, std::vector<RemovedUnit> kept) {
  const Returns now = game.returns({});
  for (RemovedUnit& unit : kept) {
    if (std::ranges::count(now.lines, unit.line.name, &Returns::Line::name) == 0) {
      game.removed.push_back(std::move(unit));
    }
  }
}

struct Add {
  static constexpr VerbInfo info = {
      .name = "add",
      .in_game = {"bring in a fresh unit like another; \"set\" then changes it", "add like b1\nadd Reserve like b1"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.assignments("[NAME] like UNIT", "its name, or else the next number; and whose kind and group it has");
  }

  static Action play(Game& game, Arguments& args) {
    check_playing(game, args);
    const std::vector<std::string> words = args.own.rest_words();
    const auto like = std::ranges::find(words.rbegin(), words.rend(), "like", fold);
    if (like == words.rend()) {
      refuse(R"(Say which unit it is like: "add like UNIT", or "add NAME like UNIT".)");
    }
    Vocabulary one_unit(Use::in_game);
    Arguments pattern_words(one_unit.unit("the unit that it is like"), std::span(like.base(), words.end()), args,
                            args.directory());
    const UnitId pattern_id = unit_named(pattern_words, pattern_words.own, "the one that it is like");
    const Name& pattern = args.directory()[pattern_id];
    if (args.directory().units().all.size() >= limits::units) {
      refuse("This is past the limit of {} units in a game.", limits::units);
    }

    ShortNames free(args.directory());
    const std::string typed = join(std::span(words.begin(), like.base() - 1), " ");
    const std::string name = new_name(args, typed.empty() ? free.next_after(pattern.plain(), " ") : typed);
    free.reserve(name);
    const bool needs_short_name = !pattern.short_name.empty() || (!typed.empty() && Numbered(pattern.full).number);
    const std::string short_name = needs_short_name ? free.next_after(pattern.handle(), "") : "";
    return bookkeeping("a unit is added", [&game, pattern, name, short_name](Dice& /*dice*/) {
      const Directory before = game.directory();
      game.add_unit(*pattern.unit, name, short_name);
      const Directory names = game.directory();
      game.distance_line.follow(before, names, pattern.unit);
      game.after_set();
      Narrative told;
      told.fact("{}{} joins the game, fresh.", name, short_name.empty() ? "" : " (" + short_name + ')');
      Secrecy secrecy;
      add_secret(game, *names.find(name)->unit, secrecy);
      add_secret(game, *names.find(pattern.full)->unit, secrecy);
      return secrecy.is_secret() ? told.keep_secret(secrecy.knowers()) : told;
    });
  }
};

struct Remove {
  static constexpr VerbInfo info = {.name = "remove",
                                    .in_game = {"take units out of the game, as no loss to their side", "remove b1"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the units"); }

  static Action play(Game& game, Arguments& args) {
    check_playing(game, args);
    std::vector<std::string> leaving;
    for (const UnitId unit : select(args, "the units to take out", [](UnitId /*unit*/) { return Objection(); })) {
      leaving.push_back(args.directory()[unit].full);
    }
    return bookkeeping("units are taken out", [&game, leaving](Dice& /*dice*/) {
      std::vector<RemovedUnit> kept = lines_to_keep(game, leaving);
      Story story;
      Secrecy secrecy;
      for (const std::string& name : leaving) {
        // Ids move up as units go.
        const Directory names = game.directory();
        const UnitId id = *std::ranges::find(names.units(), name, &Name::full)->unit;
        add_secret(game, id, secrecy);
        game.remove_unit(id);
        game.sightings.forget(name);
        game.distance_line.follow(names, game.directory());
        story.add(name, "is taken out of the game", "are taken out of the game");
      }
      game.after_set();
      keep_lost_lines(game, std::move(kept));
      Narrative told(story.text());
      return secrecy.is_secret() ? told.keep_secret(secrecy.knowers()) : told;
    });
  }
};

}  // namespace

constexpr Verb add_verb = verb_of<Add>;
constexpr Verb remove_verb = verb_of<Remove>;

}  // namespace volley
