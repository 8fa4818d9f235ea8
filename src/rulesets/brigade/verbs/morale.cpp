// A unit's checks and rallies, and a brigade's saving throw.

#include "rulesets/brigade/game/objections.hpp"
#include "rulesets/brigade/game/telling.hpp"
#include "rulesets/brigade/verbs/test.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::brigade {
namespace {

struct MoraleVerb : TestVerb {
  static constexpr VerbInfo info = {.name = "morale",
                                    .alone = {"a unit's morale check", "morale\nmorale tired +1"},
                                    .in_game = {"a unit checks as if it were hit", "morale b1"}};

  static bool rule(const Rulebook& book, const Request& request, Dice& dice) {
    return check_morale(book.get<Tables>(), request.troops, dice);
  }

  static Request read(const Rulebook& /*book*/, Arguments& args) { return read_test("morale check", args.own); }

  static void tell(const Request& /*request*/, bool passed, Narrative& told) {
    tell_test(passed, "the unit holds", "a formed unit becomes a mob, and a mob runs", told);
  }

  struct InGame : Testing {
    InGame(Battle& game, Arguments& args) : Testing(game, args, "morale check") {}

    [[nodiscard]] Opening opening(const Request& request) const { return test_of("morale", table_of(request).morale); }

    void apply(UnitId unit, const Request& /*request*/, bool passed, Dice& dice) { deeds.check(unit, passed, dice); }
  };
  using InTurn = EachUnit<MoraleVerb>;
};

struct RallyVerb : TestVerb {
  static constexpr VerbInfo info = {
      .name = "rally",
      .alone = {"stop a running unit, or form up a mob", "rally\nrally cowed"},
      .in_game = {"use a unit's order to win back one morale level", "rally b1\nrally blue"}};

  static bool rule(const Rulebook& book, const Request& request, Dice& dice) {
    return rally(book.get<Tables>(), request.troops, dice);
  }

  static Request read(const Rulebook& book, Arguments& args) {
    Request request = read_test("rally", args.own);
    require(book.get<Tables>(), {Act::Kind::rally}, request.troops.stage);
    return request;
  }

  static void tell(const Request& /*request*/, bool passed, Narrative& told) {
    tell_test(passed, "a running unit stops, or a mob forms up", "the unit does not rally", told);
  }

  struct InGame : Testing {
    InGame(Battle& game, Arguments& args) : Testing(game, args, "rally") {}

    [[nodiscard]] std::optional<Act> act(UnitId /*unit*/) const override { return Act{Act::Kind::rally}; }
    [[nodiscard]] Bar bar(UnitId unit) const override { return battle->bars_rally(unit); }
    [[nodiscard]] Opening opening(const Request& request) const { return test_of("rally", *table_of(request).rally); }

    void apply(UnitId unit, const Request& /*request*/, bool passed, Dice& dice) { deeds.rally(unit, passed, dice); }
  };
  using InTurn = EachUnit<RallyVerb>;
};

struct ShiftVerb {
  static constexpr VerbInfo info = {.name = "shift",
                                    .alone = {"a brigade's saving throw against the next stage", "shift\nshift cowed"},
                                    .in_game = {"an extra saving throw, by the umpire's order", "shift blue --force"}};
  struct Request {
    std::string heading;
    Troops troops;
    GroupId brigade{};
  };
  using Result = Stage;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    (words.in_game() ? words.unit("the brigade") : stage_words(words)).umpire("the throw");
  }

  static Stage rule(const Rulebook& book, const Request& request, Dice& dice) {
    return saving_throw(book.get<Tables>(), request.troops, dice);
  }

  static void fields(const Request& /*request*/, Stage stage, Record& record) { record.add("stage", stage); }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    const Stage stage = request.troops.stage;
    return {request.heading, {{"stage", formatted("of staying {}", name_of(stage)), {stage}}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const TestVerb::Request test = TestVerb::read_test("saving throw", args.own);
    require(book.get<Tables>(), {Act::Kind::save}, test.troops.stage);
    return {test.heading, test.troops};
  }

  static void tell(const Request& request, Stage after, Narrative& told) {
    told.fact("The brigade {} {}{}.", after == request.troops.stage ? "stays" : "is now", name_of(after),
              after == Stage::routed ? ", and has lost" : "");
  }

  static Request supply(const Battle& battle, Arguments& args) {
    const std::vector<const Name*> named = names_apart(args.own);
    const Name& name = named.size() == 1 ? *named[0] : args.own.name("the brigade");
    const Brigade& own = battle.groups[*name.group];
    if (name.unit) {
      refuse("A saving throw is the whole brigade's. Type: shift {}", own.name);
    }
    require(*battle.tables, {Act::Kind::save}, own.stage);
    args.forbid_unless_forced(against_playing(battle));
    args.forbid_unless_forced(
        untimely({formatted("No saving throw is due for {}: the next is thrown unasked, at failure {}.", own.name,
                            *battle.next_save(*name.group))}));
    return {formatted("saving throw, {} ({})", own.name, name_of(own.stage)),
            {.stage = own.stage, .modifiers = Modifiers().umpire(args.own.umpire())},
            *name.group};
  }

  static void apply(Battle& battle, const Request& request, Stage stage, Dice& dice, Narrative& told) {
    const Battle before = battle;
    Tale tale(battle);
    battle.after_save(request.brigade, stage, dice);
    if (stage == request.troops.stage) {
      told.routine("{}: still {}.", leading(battle.groups[request.brigade].name), name_of(stage));
    }
    tell_changes(before, battle, told);
    told.add(tale.finish());
  }
};

}  // namespace

constexpr Verb morale_verb = verb_of<MoraleVerb, Battle>;
constexpr Verb rally_verb = verb_of<RallyVerb, Battle>;
constexpr Verb shift_verb = verb_of<ShiftVerb, Battle>;

}  // namespace volley::brigade
