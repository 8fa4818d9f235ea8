// Rallying, passing, fleeing, attaching an officer, and ending a turn or a fight.

#include "rulesets/retreat/game/turn.hpp"

#include <algorithm>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/due.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/verbs/verbs.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/game/story.hpp"

namespace volley::retreat {
namespace {

struct RallyVerb {
  static constexpr VerbInfo info = {
      .name = "rally", .in_game = {"end a rout, once the unit is behind friends or an officer reaches it", "rally l2"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the routing units"); }

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    const std::vector<UnitId> ids = select(
        args, "the unit that rallies", against_each(game, [&](const Unit& unit) { return why_not_rally(game, unit); }));
    return scene_action(game, "rally", [ids](const Scene& scene) {
      for (const UnitId id : ids) {
        rally(scene, scene.game.units[id]);
      }
    });
  }
};

struct PassVerb {
  static constexpr VerbInfo info = {.name = "pass",
                                    .in_game = {"units give up their chips for this turn", "pass l1\npass russians"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the units that do nothing more"); }

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    const std::vector<UnitId> ids = select(args, "the units that pass", against_each(game, why_not_pass));
    return scene_action(game, "pass", [ids](const Scene& scene) {
      Story story;
      for (const UnitId id : ids) {
        Unit& unit = scene.game.units[id];
        pass(*unit.action);
        hand_over(scene.game, unit);
        story.add(unit.name, "does nothing more this turn", "do nothing more this turn");
      }
      scene.dice.ruling("passing");
      scene.routine("{}", story.text());
    });
  }
};

struct AttachVerb {
  static constexpr VerbInfo info = {.name = "attach",
                                    .in_game = {"an officer joins a unit in a fight, and steadies it", "attach co l4"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the officer, and the unit that he has reached").journey();
  }

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    std::vector<UnitId> ids = units_named(args, args.own);
    const auto is_officer = [&](UnitId id) { return fighting_unit(game, id).officer(); };
    if (ids.size() != 2 || std::ranges::count_if(ids, is_officer) != 1) {
      refuse(R"(Name one officer and one unit of men: "attach OFFICER UNIT".)");
    }
    std::ranges::partition(ids, is_officer);
    Unit& officer = game.units[ids[0]];
    Unit& unit = game.units[ids[1]];
    if (officer.french() != unit.french()) {
      forbid("{} and {} are not on the same side.", officer.name, unit.name);
    }
    if (!officer.steady()) {
      forbid("{} {}, and can lead nobody.", officer.name, officer.present() ? "is routing" : why_absent(officer).why);
    }
    if (!unit.present()) {
      forbid("{} {}.", unit.name, why_absent(unit).why);
    }
    if (officer.action->contact) {
      args.forbid_unless_forced(objection_of(officer, {"is locked hand to hand", R"("move {}" breaks off.)"}));
    }
    return scene_action(game, "attach",
                        [&officer, &unit](const Scene& scene) { attach_officer(scene, officer, unit); });
  }
};

struct FleeVerb {
  static constexpr VerbInfo info = {
      .name = "flee", .in_game = {"units leave the table for good; French who do are lost", "flee c1\nflee peasants"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the units that leave"); }

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    const auto objection = against_each(game, why_absent);
    std::vector<Unit*> units;
    for (const UnitId id : select(args, "the units that leave", objection)) {
      units.push_back(&game.units[id]);
    }
    if (std::ranges::count(units, units[0]->side(), &Unit::side) < std::ssize(units)) {
      refuse(R"(Name units of one side. "end" takes the whole column out of the fight.)");
    }
    return scene_action(game, "flee", [units](const Scene& scene) {
      flee(scene, units);
      hand_over(scene.game, *units[0]);
    });
  }
};

struct NextVerb {
  static constexpr VerbInfo info = {.name = "next", .in_game = {"start the next turn of a fight", "next"}};

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    args.forbid_unless_forced(against_ending_turn(game));
    return fight_action(game, "next", [](const Scene& scene) {
      next_turn(scene);
      if (const Objection due = left_to_player(scene.game)) {
        scene.routine("{}", due.why);
        scene.hint("{}", due.cure);
      }
    });
  }
};

struct EndVerb {
  static constexpr VerbInfo info = {.name = "end", .in_game = {"close the fight and settle morale", "end"}};

  static Action play(Campaign& game, Arguments& args) {
    check_fight(game, args);
    args.forbid_unless_forced(against_ending_fight(game));
    return scene_action(game, "end of the fight", end_fight);
  }
};

}  // namespace

constexpr Verb rally_verb = verb_of<RallyVerb, Campaign>;
constexpr Verb pass_verb = verb_of<PassVerb, Campaign>;
constexpr Verb attach_verb = verb_of<AttachVerb, Campaign>;
constexpr Verb flee_verb = verb_of<FleeVerb, Campaign>;
constexpr Verb next_verb = verb_of<NextVerb, Campaign>;
constexpr Verb end_verb = verb_of<EndVerb, Campaign>;

}  // namespace volley::retreat
