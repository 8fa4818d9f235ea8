#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/game/telling.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "rulesets/powder/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"

namespace volley::powder {
namespace {

BreakTest read_test(const Rulebook& book, const Unit& unit, Words& words, Tags<BreakTag> tags) {
  const bool ridden = words.has(word::ridden_down);
  const Cause cause = words.choice<Cause>().value_or(ridden ? Cause::melee : Cause::shooting);
  const std::optional<int> over = words.number(word::excess);
  return {.unit = over ? unit.after(unit.stamina + *over - unit.hits) : unit,
          .cause = cause,
          .tags = words.tags(book.get<MoraleTables>().modifiers, tags),
          .flanked = words.has(word::flanked),
          .defeated = cause == Cause::melee,
          .ridden_down = ridden,
          .umpire = words.umpire()};
}

struct MoraleVerb {
  static constexpr VerbInfo info = {
      .name = "morale",
      .alone = {"a break test on its own", "morale disordered excess=2 shelled\nmorale cavalry melee shaken"},
      .in_game = {"a break test that the umpire calls for", "morale f1\nmorale r2 melee flanked"}};
  struct Request {
    BreakTest test;
    /// For the heading: its name, or else its arm.
    std::string_view who;
    UnitId id{};
  };
  using Result = Break;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<MoraleTables>();
    if (words.in_game()) {
      words.unit("the unit that tests");
    } else {
      unit_words(words);
      words.add(word::shaken, formatted("{:+}", tables.shaken))
          .add(word::disordered, formatted("{:+}", tables.disordered));
      stamina_words(book, words);
    }
    words.choice("what it tests for", Cause::shooting).add(tables.modifiers);
    words.add(word::flanked, formatted("{:+}", tables.flanked))
        .add(word::ridden_down, formatted("{:+}", tables.ridden_down));
    words.add(word::excess, formatted("{:+} each", tables.excess)).umpire("the throw");
  }

  static Break rule(const Rulebook& book, const Request& request, Dice& dice) {
    return test_break(book.get<MoraleTables>(), request.test, dice);
  }

  static void fields(const Request& /*request*/, Break result, Record& record) { record.add("break", result); }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {formatted("break test, {} from {}", request.who, name_of(request.test.cause)),
            {{"break", "that it holds", {Break::holds}}, {"break", "that it is destroyed", {Break::destroyed}}}};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    Words& words = args.own;
    const Unit unit = read_unit(book, words);
    idle_unless_stamina(book, unit, words);
    words.idle(name_of(unit.formation));
    if (!words.typed(word::hits.name)) {
      words.idle(word::stamina.name);
      words.idle(name_of(unit.nation));
    }
    if (words.typed(word::excess.name) && words.typed(word::hits.name)) {
      refuse("hits=N and excess=N both give the unit's hits. Give one of them.");
    }
    return {read_test(book, unit, words, {}), name_of(unit.arm)};
  }

  static void tell(const Request& request, Break result, Narrative& told) {
    tell_harm("The unit", request.test.unit, {.test = result}, told);
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const UnitId id = unit_named(args, args.own, "the unit that tests");
    args.forbid_unless_forced(against_destroyed(battle, id));
    const Regiment& regiment = battle.units[id];
    BreakTest test = read_test(battle.book(), regiment.unit, args.own, regiment.nerve());
    test.flanked = test.flanked || regiment.footing.flanked;
    return {test, regiment.name, id};
  }

  static void apply(Battle& battle, const Request& request, Break result, Dice& dice, Narrative& told) {
    const Regiment& tested = battle.units[request.id];
    const int taken = request.test.unit.hits - tested.unit.hits;
    const std::string score = battle.score();
    tell_harm(tested.name, tested.unit, {.unsaved = taken, .test = result}, told);
    battle.suffer(request.id, taken, result);
    tell_points(battle, score, dice, told);
  }
};

}  // namespace

constexpr Verb morale_verb = verb_of<MoraleVerb, Battle>;

}  // namespace volley::powder
