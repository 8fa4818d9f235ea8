#include <algorithm>

#include "rulesets/brigade/game/limits.hpp"
#include "rulesets/brigade/game/objections.hpp"
#include "rulesets/brigade/game/tale.hpp"
#include "rulesets/brigade/game/telling.hpp"
#include "rulesets/brigade/verbs/verbs.hpp"
#include "rulesets/brigade/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/game/story.hpp"

namespace volley::brigade {
namespace {

struct Deployment {
  std::vector<GroupId> brigades;
  /// The units that take `formation`.
  std::vector<UnitId> units;
  std::optional<Formation> formation;
  /// They were named one by one, and so have had their choice.
  bool spends_choice = false;
};

/// Whether a brigade, or a unit or its brigade, was typed by name and not as one of a side or run.
bool is_outright(const Words& words, GroupId brigade, std::optional<UnitId> unit = {}) {
  return std::ranges::any_of(words.all, [&](const Words::Typed& typed) {
    return typed.name != nullptr && typed.outright &&
           (typed.name->unit ? typed.name->unit == unit : typed.name->group == brigade);
  });
}

Objection against_deploying(const Battle& battle, GroupId id) {
  const Brigade& own = battle.groups[id];
  const bool drills_now = battle.tables->stages[own.stage].orders[Order::change_formation].has_value();
  return {.why = formatted("{} deployed already.", leading(own.name)),
          .cure = drills_now ? formatted("For a formation, type such as: orders {} square.", own.handle()) : ""};
}

/// A side or a run stands for those of its units that may take the formation, unless that is none.
void check_forming(const Battle& battle, Arguments& args, Deployment& plan) {
  const auto bar = [&](UnitId unit) {
    const bool deploying = std::ranges::count(plan.brigades, battle.units[unit].group) > 0;
    const bool is_free = deploying && battle.units[unit].formation != Formation::artillery;
    return is_free ? Bar() : battle.bars_forming(unit, *plan.formation);
  };
  std::vector<UnitId> kept;
  Story left_out;
  for (const UnitId unit : plan.units) {
    if (bar(unit) && !args.force && !is_outright(args.own, battle.units[unit].group, unit)) {
      left_out.add(battle.units[unit].name, bar(unit).reason(), formatted("(each {})", bar(unit).reason()));
    } else {
      kept.push_back(unit);
    }
  }
  if (!kept.empty() && kept.size() < plan.units.size()) {
    args.remark("Left out: " + left_out.text());
    plan.units = kept;
  }
  for (const UnitId unit : plan.units) {
    args.forbid_unless_forced(objection_of(battle, unit, bar(unit)));
  }
}

std::vector<UnitId> foot_of(const Battle& battle, GroupId brigade) {
  return battle.units_where([&](UnitId id) {
    return battle.units[id].group == brigade && battle.units[id].formation != Formation::artillery;
  });
}

Deployment read_deployment(const Battle& battle, Arguments& args) {
  Deployment plan = {.formation = read_drill(args.own)};
  std::vector<UnitId> foot;
  std::vector<GroupId> deployed;
  // Members named beside their brigade are the ones to take the formation.
  for (const Name* name : plan.formation ? args.own.names() : names_apart(args.own)) {
    const std::optional<GroupId> brigade = name->group;
    if (name->unit) {
      plan.units.push_back(*name->unit);
      continue;
    }
    if (battle.groups[*brigade].stage == Stage::entering) {
      plan.brigades.push_back(*brigade);
    } else if (!plan.formation) {
      deployed.push_back(*brigade);
    }
    std::ranges::copy(foot_of(battle, *brigade), std::back_inserter(foot));
  }
  for (const GroupId brigade : deployed) {
    if (plan.brigades.empty() || is_outright(args.own, brigade)) {
      args.forbid_unless_forced(against_deploying(battle, brigade));
    }
  }
  if (args.own.names().empty() || (!plan.units.empty() && !plan.formation)) {
    refuse("Name a brigade to deploy, or units and their formation: {}.", listed(drills, "or"));
  }
  plan.spends_choice = !plan.units.empty();
  if (plan.units.empty() && plan.formation) {
    plan.units = foot;
  }
  check_forming(battle, args, plan);
  return plan;
}

void enter_deployment(Battle& battle, const Deployment& plan, Dice& dice) {
  for (const GroupId brigade : plan.brigades) {
    battle.deploy(brigade, dice);
  }
  for (const UnitId unit : plan.units) {
    battle.units[unit].formation = *plan.formation;
    if (plan.spends_choice) {
      battle.units[unit].turn.may_form = false;
    }
  }
}

void deploy_and_tell(Battle& battle, const Deployment& plan, Dice& dice, Narrative& told) {
  const Battle before = battle;
  Tale tale(battle);
  enter_deployment(battle, plan, dice);
  tale.end_phase();
  for (const UnitId unit : plan.units) {
    if (battle.units[unit].level == Level::steady) {
      tale.order(unit, Order::change_formation);
    }
  }
  Story formed;
  for (const UnitId unit : battle.units.ids()) {
    const Unit& own = battle.units[unit];
    if (std::ranges::count(plan.units, unit) + std::ranges::count(plan.brigades, own.group) > 0) {
      formed.add(own.name, formatted("{} {}", own.level == Level::steady ? "deployed as" : "will rally as",
                                     name_of(own.formation)));
    }
  }
  told.add(tale.finish()).routine("{}", formed.text());
  tell_changes(before, battle, told);
  if (told.empty()) {
    told.routine("Nothing changes.");
  }
}

struct DeployVerb {
  static constexpr VerbInfo info = {
      .name = "deploy",
      .in_game = {"take a brigade from entering to fresh, with a free formation for each unit",
                  "deploy blue\ndeploy all\ndeploy red column\ndeploy b1 b2 square"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the brigade; or units, to choose their formation in that turn");
    words.choice("formation; march columns form line unless you say", drills);
  }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const Deployment plan = read_deployment(battle, args);
    check_throws(*battle.tables, throws_on_deploying(battle, plan.brigades),
                 "Deploy fewer brigades at once, or set fewer failures.");
    return bookkeeping(with_words("deploy", args), [&battle, plan](Dice& dice) {
      Narrative told;
      deploy_and_tell(battle, plan, dice, told);
      return told;
    });
  }
};

}  // namespace

void do_deploy(Battle& battle, GroupId brigade, std::optional<Formation> formation, Dice& dice, Narrative& told) {
  const Deployment plan = {{brigade}, formation ? foot_of(battle, brigade) : std::vector<UnitId>(), formation};
  if (told.is_mute()) {
    enter_deployment(battle, plan, dice);
  } else {
    deploy_and_tell(battle, plan, dice, told);
  }
}

constexpr Verb deploy_verb = verb_of<DeployVerb, Battle>;

}  // namespace volley::brigade
