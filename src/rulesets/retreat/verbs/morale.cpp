// Morale tests, and the panic table.

#include <algorithm>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/rules/fire.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"
#include "volley/game/story.hpp"

namespace volley::retreat {
namespace {

void reaction_fields(const MoraleResult& result, Record& record) {
  record.add("reaction", result.reaction);
  record.add("inches", result.inches);
}

void test_fields(const MoraleResult& result, Record& record) {
  record.add("number", result.number);
  record.add("passed", result.passed);
  reaction_fields(result, record);
}

/// Each unit tests for itself. The result has the lowest number, the worst reaction and the longest flight.
class UnitTests {
 public:
  using Tally = std::optional<MoraleResult>;

  UnitTests(Campaign& game, Arguments& args) : game_(&game), teller_(game) {
    check_fight(game, args);
    drop_other_side(game, args.own);
    const auto objection = against_each(game, why_absent);
    std::vector<std::string> names;
    bool an_officer_leads = false;
    for (const UnitId id : select(args, "the unit that tests", objection)) {
      Unit& unit = fighting_unit(game, id);
      Nerve nerve = shaken(game.book(), with_typed(game.book(), nerve_of(game, unit), args.own), unit.body);
      nerve.umpire = args.own.umpire();
      tests_.push_back({&unit, nerve, unit.action->led});
      names.push_back(unit.name);
      an_officer_leads = an_officer_leads || unit.action->leads;
    }
    // An officer who runs takes his bonus from the men who test after him.
    preview_ = {.heading = "morale of " + listed_briefly(names),
                .stakes = {{"passed", size() > 1 ? "that all pass" : "of passing"}},
                .needs_game = size() > 1 && an_officer_leads};
  }

  [[nodiscard]] Preview preview() const { return preview_; }
  [[nodiscard]] std::size_t size() const { return tests_.size(); }

  MoraleResult roll(std::size_t place, Tally& worst, Dice& dice) const {
    const auto& tables = game_->tables<MoraleTables>();
    const Test& test = tests_[place];
    if (size() > 1) {
      dice.section("{}", test.unit->name);
    }
    if (place == 0 && dice.recording()) {
      announce(dice);
    }
    const MoraleResult result =
        test_morale(tables, brought_up_to_date(test.nerve, test.led, *test.unit), Flight::counted, dice);
    const MoraleResult so_far = worst.value_or(result);
    worst = {.number = std::min(so_far.number, result.number),
             .passed = so_far.passed && result.passed,
             .reaction = std::max(so_far.reaction, result.reaction),
             .inches = std::max(so_far.inches, result.inches)};
    return result;
  }

  static void fields(const Tally& worst, Record& record) { test_fields(worst.value_or(MoraleResult{}), record); }

  void apply(std::size_t place, const MoraleResult& result, Dice& dice) {
    Unit& unit = *tests_[place].unit;
    if (size() > 1 && result.reaction == Reaction::steady && unit.steady()) {
      standing_.add(unit.name, "stands", "stand");
    } else {
      react(teller_.scene(dice), unit, result.reaction, result.inches);
    }
  }

  void tell(const Tally& /*worst*/, Dice& dice, Narrative& told) {
    const Scene scene = teller_.scene(dice);
    scene.routine("{}", standing_.text());
    check_attack(scene);
    told = teller_.finish(dice);
  }

 private:
  struct Test {
    Unit* unit;
    Nerve nerve;
    bool led;
  };

  /// So that a player is asked once for all the tests.
  void announce(Dice& dice) const {
    std::vector<std::string> names;
    names.reserve(size());
    for (const Test& test : tests_) {
      names.push_back(test.unit->handle());
    }
    dice.together({"morale"}, static_cast<int>(size()), "the morale of {}", listed(in_runs(names)));
  }

  Campaign* game_;
  Teller teller_;
  std::vector<Test> tests_;
  Preview preview_;
  Story standing_;
};

struct MoraleVerb {
  static constexpr VerbInfo info = {
      .name = "morale",
      .alone = {"test a unit's morale (French unless you say)",
                "morale peasants killed=2\nmorale base=9 wounded=3 officer panic"},
      .in_game = {"test named units' morale", "morale p1\nmorale l2 officer\nmorale l1-l4"}};
  struct Request {
    std::string heading;
    Nerve nerve;
    std::optional<Troops> troops{};
  };
  using Result = MoraleResult;
  using InTurn = UnitTests;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      nerve_words(book, words.unit("the units that test").umpire("the morale test"));
    } else {
      morale_words(book, words);
    }
  }

  static MoraleResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return test_morale(book.get<MoraleTables>(), request.nerve, Flight::counted, dice);
  }

  static void fields(const Request& /*request*/, const MoraleResult& result, Record& record) {
    test_fields(result, record);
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
