// Morale tests, and the panic table.

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/rules/fire.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/game/select.hpp"

namespace volley::retreat {
namespace {

void reaction_fields(const MoraleResult& result, Record& record) {
  record.add("reaction", result.reaction);
  record.add("inches", result.inches);
}

struct MoraleVerb {
  static constexpr VerbInfo info = {.name = "morale",
                                    .alone = {"test a unit's morale (French unless you say)",
                                              "morale peasants killed=2\nmorale base=9 wounded=3 officer panic"},
                                    .in_game = {"test a named unit's morale", "morale p1\nmorale l2 officer"}};
  struct Request {
    std::string heading;
    Nerve nerve;
    std::optional<Troops> troops{};
    UnitId id{};
  };
  using Result = MoraleResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      nerve_words(book, words.unit("the unit that tests").umpire("the morale test"));
    } else {
      morale_words(book, words);
    }
  }

  static MoraleResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return test_morale(book.get<MoraleTables>(), request.nerve, Flight::counted, dice);
  }

  static void fields(const Request& /*request*/, const MoraleResult& result, Record& record) {
    record.add("number", result.number);
    record.add("passed", result.passed);
    reaction_fields(result, record);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading, {{"passed", "of passing"}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    if (args.own.typed(word::base.name)) {
      return {"morale", *read_nerve(book, args.own, std::nullopt)};
    }
    const Troops troops = args.own.choice<Troops>().value_or(Troops::french);
    return {formatted("morale of the {}", name_of(troops)), *read_nerve(book, args.own, troops), troops};
  }

  static void supply_unnamed(const Campaign& game, const Arguments& args, Request& request) {
    supply_base(game, args.own, request.troops, request.nerve);
  }

  static void tell(const Request& request, const MoraleResult& result, Narrative& told) {
    told.fact("{}. {}", result.passed ? "Passed" : "Failed",
              tell_reaction(request.troops, result.reaction, result.inches));
  }

  static Request supply(Campaign& game, Arguments& args) {
    check_fight(game, args);
    const UnitId id = unit_named(args, args.own, "the unit that tests");
    const Unit& unit = fighting_unit(game, id);
    args.forbid_unless_forced(objection_of(unit, why_absent(unit)));
    Nerve nerve = shaken(game.book(), with_typed(game.book(), nerve_of(game, unit), args.own), unit.body);
    nerve.umpire = args.own.umpire();
    return {.heading = "morale of " + unit.name, .nerve = nerve, .id = id};
  }

  static void apply(Campaign& game, const Request& request, const MoraleResult& result, Dice& dice, Narrative& told) {
    told = play_scene(game, dice, [&](const Scene& scene) {
      react(scene, game.units[request.id], result.reaction, result.inches);
      check_attack(scene);
    });
  }
};

struct PanicVerb {
  static constexpr VerbInfo info = {.name = "panic", .alone = {"throw on the panic table", "panic"}};
  /// The umpire's modifier.
  using Request = int;
  using Result = MoraleResult;

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.umpire("the throw, towards steady"); }

  static MoraleResult rule(const Rulebook& book, int umpire, Dice& dice) {
    return panic(book.get<MoraleTables>(), {}, umpire, Flight::counted, dice);
  }

  static void fields(int /*umpire*/, const MoraleResult& result, Record& record) { reaction_fields(result, record); }

  static Preview preview(int /*umpire*/, const Arguments& /*args*/) {
    return {"panic table", {{"reaction", "that the unit routs or flees", {Reaction::routs, Reaction::flees}}}};
  }

  static int read(const Rulebook& /*book*/, Arguments& args) { return args.own.umpire(); }

  static void tell(int /*umpire*/, const MoraleResult& result, Narrative& told) {
    told = tell_reaction(std::nullopt, result.reaction, result.inches);
  }
};

}  // namespace

constexpr Verb morale_verb = verb_of<MoraleVerb, Campaign>;
constexpr Verb panic_verb = verb_of<PanicVerb>;

}  // namespace volley::retreat
