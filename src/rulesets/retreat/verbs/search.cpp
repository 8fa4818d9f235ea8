// Searches, and brawls over what is found.

#include <functional>

#include "rulesets/retreat/game/events.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

std::string tell_morale(int change) { return change == 0 ? "" : formatted(" Morale {:+}.", change); }

struct SearchVerb {
  static constexpr VerbInfo info = {
      .name = "search",
      .alone = {"search by the road, with any brawl over the find", "search\nsearch no-officer"},
      .in_game = {"halt the column to search, and keep what is found", "search\nsearch l1 ad\nsearch no-officer"},
      .without_units = true};
  struct Request {
    Modifiers modifiers;
    /// Those whom the player has named: at most one of each.
    std::vector<UnitId> searchers{};
    std::vector<UnitId> officers{};
  };
  using Result = SearchResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("the unit that searches, on which a brawl falls, and the officer who oversees it");
    }
    words.add(book.get<SearchTables>().modifiers).umpire("each throw on the search table");
  }

  static SearchResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return throw_search(book.get<SearchTables>(), request.modifiers, dice);
  }

  static void fields(const Request& /*request*/, const SearchResult& result, Record& record) {
    record.add("row", result.row);
    record.add("morale", result.morale);
    record.add_without_odds("turns", result.turns);
    record.add("killed", result.killed);
    record.add("wounded", result.wounded);
  }

  static Preview preview(const Request& /*request*/, const Arguments& args) {
    return {with_words("search", args), {{"morale", "of a change to morale"}, {"killed", "of a death"}}};
  }

  static Request read(const Rulebook& book, Arguments& args, Tags<SearchTag> supplied = {}) {
    const auto& modifiers = book.get<SearchTables>().modifiers;
    return {modifiers.apply(args.own.tags(modifiers, supplied)).umpire(args.own.umpire())};
  }

  static void tell(const Request& /*request*/, const SearchResult& result, Narrative& told) {
    told.fact("{} It takes {}.{}", result.story, counted(result.turns, "turn"), tell_morale(result.morale));
  }

  static Request read_searchers(const Campaign& game, Arguments& args) {
    Request request = read(game.book(), args, search_tags(game));
    for (const UnitId id : french_named(game, args)) {
      std::vector<UnitId>& alike = game.units[id].officer() ? request.officers : request.searchers;
      alike.push_back(id);
    }
    if (request.searchers.size() > 1 || request.officers.size() > 1) {
      forbid("One unit searches, under one officer. Name at most one of each.");
    }
    if (!request.officers.empty() && args.own.typed(name_of(SearchTag::no_officer))) {
      refuse("{} is an officer. Leave him out, or leave out no-officer.", game.units[request.officers[0]].name);
    }
    return request;
  }

  static Request supply(const Campaign& game, Arguments& args) {
    check_unasked(game, args, Ask::search);
    if (game.keep_up > 0) {
      args.forbid_unless_forced("Your orders forbid a halt for {}.", counted(game.keep_up, "more turn"));
    }
    return read_searchers(game, args);
  }

  static void apply(Campaign& game, const Request& request, const SearchResult& result, Dice& dice, Narrative& told) {
    told = play_scene(game, dice, [&](const Scene& scene) {
      if (game.asks(Ask::search)) {
        game.drop_question();
      }
      for (const UnitId id : request.searchers) {
        scene.routine("{} searches.", game.units[id].name);
      }
      for (const UnitId id : request.officers) {
        scene.routine("{} oversees the search.", game.units[id].name);
      }
      take_finds(scene, result, request.searchers);
    });
  }
};

struct BrawlVerb {
  static constexpr VerbInfo info = {.name = "brawl", .alone = {"throw for a fight among the searchers", "brawl"}};
  using Request = const SearchTables*;
  using Result = SearchTables::Brawl;

  static Result rule(const Rulebook& /*book*/, Request tables, Dice& dice) { return throw_brawl(*tables, dice); }

  static void fields(Request /*tables*/, const Result& brawl, Record& record) {
    record.add("morale", brawl.morale);
    record.add("killed", brawl.killed);
    record.add("wounded", brawl.wounded);
    record.add("goods", brawl.goods);
  }

  static Preview preview(Request /*tables*/, const Arguments& /*args*/) {
    return {"brawl", {{"killed", "of a death"}}};
  }

  static Request read(const Rulebook& book, Arguments& /*args*/) { return &book.get<SearchTables>(); }

  static void tell(Request /*tables*/, const Result& brawl, Narrative& told) {
    told.fact("{}.{}", capitalised(brawl.text), tell_morale(brawl.morale));
  }
};

}  // namespace

Action chosen_search(Campaign& game, std::span<const std::string> typed, const Circumstances& circumstances) {
  Vocabulary words(Use::in_game);
  SearchVerb::words(game.book(), words);
  Arguments args(words, typed, circumstances, game.directory());
  Action action = by_rule<SearchVerb>(game.book(), SearchVerb::read_searchers(game, args), args,
                                      std::bind_front(SearchVerb::apply, std::ref(game)));
  action.heading = "choose " + action.heading;
  return action;
}

constexpr Verb search_verb = verb_of<SearchVerb, Campaign>;
constexpr Verb brawl_verb = verb_of<BrawlVerb>;

}  // namespace volley::retreat
