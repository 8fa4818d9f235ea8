#include <algorithm>

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/game/tale.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "rulesets/powder/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/game/story.hpp"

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

Preview preview_of_one(std::string_view who, const BreakTest& test) {
  return {formatted("break test, {} from {}", who, name_of(test.cause)),
          {{"break", "that it holds", {Break::holds}}, {"break", "that it is destroyed", {Break::destroyed}}}};
}

/// The units of one command test in turn, each as it stood before any of them did.
class BreakTests {
 public:
  /// The worst result.
  using Tally = Break;

  BreakTests(Battle& battle, Arguments& args) : battle_(&battle), score_(battle.both_points()) {
    args.forbid_unless_forced(against_playing(battle));
    units_ = select(args, "the unit that tests", [&](UnitId id) { return against_destroyed(battle, id); });
    std::int64_t thrown = 0;
    for (const UnitId id : units_) {
      const Regiment& regiment = battle.units[id];
      BreakTest& test = tests_.emplace_back(read_test(battle.book(), regiment.unit, args.own, regiment.nerve()));
      test.flanked = test.flanked || regiment.footing.flanked;
      thrown += dice_of(test).dice();
    }
    if (thrown > limits::dice) {
      refuse("These tests are past the limit of {} dice. Name fewer units at a time.", limits::dice);
    }
  }

  [[nodiscard]] Preview preview() const {
    const std::string who = battle_->names_of_units(units_);
    if (size() == 1) {
      return preview_of_one(who, tests_[0]);
    }
    return {formatted("break tests, {} from {}", who, name_of(tests_[0].cause)),
            {{"break", "that all hold", {Break::holds}}, {"break", "that any is destroyed", {Break::destroyed}}}};
  }

  [[nodiscard]] std::size_t size() const { return units_.size(); }

  Break roll(std::size_t place, Break& worst, Dice& dice) const {
    if (size() > 1 && dice.recording()) {
      if (place == 0) {
        ask_together(dice);
      }
      dice.section("{}", battle_->units[units_[place]].name);
    }
    const Break result = test_break(battle_->book().get<MoraleTables>(), tests_[place], dice);
    worst = std::max(worst, result);
    return result;
  }

  static void fields(Break worst, Record& record) { record.add("break", worst); }

  void apply(std::size_t place, Break result, Dice& /*dice*/) {
    const Regiment& tested = battle_->units[units_[place]];
    const int taken = tests_[place].unit.hits - tested.unit.hits;
    const Harm harm = {.unsaved = taken, .test = result};
    tell_harm(tested.name, tested.unit, harm, screen_);
    retell_harm(tested.name, tested.unit, harm, "", story_);
    battle_->suffer(units_[place], taken, result);
  }

  void tell(Break /*worst*/, Dice& dice, Narrative& told) const {
    show_only(screen_, told);
    told.add(story_);
    tell_points(*battle_, score_, dice, told);
  }

 private:
  [[nodiscard]] const Expression& dice_of(const BreakTest& test) const {
    return battle_->book().get<MoraleTables>().charts[test.unit.arm][test.cause].dice;
  }

  /// Unless a house rule gives the arms different dice.
  void ask_together(Dice& dice) const {
    const auto differs = [&](const BreakTest& test) { return dice_of(test).text() != dice_of(tests_[0]).text(); };
    if (std::ranges::any_of(tests_, differs)) {
      return;
    }
    std::vector<std::string> names;
    names.reserve(size());
    for (const UnitId id : units_) {
      names.push_back(battle_->units[id].handle());
    }
    dice.together({"break test"}, static_cast<int>(size()), "the break tests of {} in turn", listed(in_runs(names)));
  }

  Battle* battle_;
  /// Before the tests.
  BothPoints score_;
  std::vector<UnitId> units_;
  /// For each of the units.
  std::vector<BreakTest> tests_;
  Narrative screen_;
  Narrative story_;
};

struct MoraleVerb {
  static constexpr VerbInfo info = {
      .name = "morale",
      .alone = {"a break test on its own", "morale disordered excess=2 shelled\nmorale cavalry melee shaken"},
      .in_game = {"a break test that the umpire calls for", "morale f1\nmorale r2 melee flanked\nmorale morand"}};
  using Request = BreakTest;
  using Result = Break;
  using InTurn = BreakTests;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<MoraleTables>();
    if (words.in_game()) {
      words.unit("the units that test, or their division");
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

  static Break rule(const Rulebook& book, const BreakTest& test, Dice& dice) {
    return test_break(book.get<MoraleTables>(), test, dice);
  }

  static void fields(const BreakTest& /*test*/, Break result, Record& record) { record.add("break", result); }

  static Preview preview(const BreakTest& test, const Arguments& /*args*/) {
    return preview_of_one(name_of(test.unit.arm), test);
  }

  static BreakTest read(const Rulebook& book, Arguments& args) {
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
    return read_test(book, unit, words, {});
  }

  static void tell(const BreakTest& test, Break result, Narrative& told) {
    tell_harm("The unit", test.unit, {.test = result}, told);
  }
};

}  // namespace

constexpr Verb morale_verb = verb_of<MoraleVerb, Battle>;

}  // namespace volley::powder
