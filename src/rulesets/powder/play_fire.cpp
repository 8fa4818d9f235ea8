// Fire and closing fire in a saved game.

#include "rulesets/powder/hits.hpp"
#include "rulesets/powder/play.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

struct Volley {
  int firer = 0;
  Shot shot;
  /// The players did not say how many segments it used.
  bool by_order = false;
};

std::vector<int> read_firers(const Battle& battle, Arguments& args) {
  const auto reach = [&](int id) {
    return battle.book().get<FireTables>().weapons[battle.regiments[id].weapon].long_range;
  };
  const auto ready = [&](int id) { return has_volley(battle, id) && !battle.locked(id); };
  const auto able = [&](int id) { return ready(id) && args.own.range().value_or(0) <= reach(id); };
  std::vector<int> firers = units_named(battle, args.own, "the unit that fires", able);
  if (!args.force && std::ranges::none_of(firers, able)) {
    // The refusal should speak of the unit that comes nearest to firing.
    std::ranges::stable_sort(firers, std::greater(), [&](int id) { return std::pair(ready(id), reach(id)); });
  }
  return firers;
}

/// A unit with one charger need not name it.
int read_target_unit(const Battle& battle, Arguments& args, const std::vector<int>& chargers) {
  if (chargers.empty() || !args.other.units().empty()) {
    return unit_named(battle, args.other, "the target");
  }
  if (chargers.size() > 1) {
    refuse("{} are charging it. Name the one to fire at.", battle.names_of_units(chargers));
  }
  return chargers[0];
}

void check_firer(const Battle& battle, Arguments& args, int id, int target, bool closing) {
  const Regiment& firer = battle.regiments[id];
  check_enemies(battle, args, id, target);
  if (firer.unit.formation == Formation::limbered) {
    args.forbid_unless_forced("{} is limbered.", firer.name);
  }
  const int most = volleys_a_turn(battle.book().get<FireTables>(), firer);
  if (firer.doings.volleys >= most) {
    args.forbid_unless_forced("{} has fired{} in this turn.", firer.name,
                              most > 1 ? formatted(" from {} faces", most) : "");
  }
  if (closing) {
    args.forbid_unless_forced(against_closing_fire(battle, id, target));
    return;
  }
  check_free(battle, args, id);
  if (battle.side_of(id) != battle.side && !args.odds) {
    args.forbid_unless_forced(
        {formatted("{} must wait: this turn belongs to {}.", firer.name, battle.armies[battle.side].name),
         battle.locked(target) ? "" : R"(If it is being charged, add "closing".)"});
  }
}

int segments_used(const Regiment& firer) {
  const Doings& doings = firer.doings;
  // Guns that have stood unlimbered all turn cannot have moved, whatever their division was given.
  if (firer.unit.formation == Formation::unlimbered && doings.spent == 0) {
    return 0;
  }
  return doings.itemised ? doings.spent : doings.segments;
}

Volley read_volley(const Battle& battle, Arguments& args, int id, Inches range, bool closing) {
  const auto& tables = battle.book().get<FireTables>();
  const Regiment& firer = battle.regiments[id];
  const Doings& doings = firer.doings;
  Volley volley = {id, read_shot(battle.book(), firer.unit, firer.weapon, range, args)};
  volley.shot.closing = closing;
  const int typed = volley.shot.segments;
  // A charge with no range is taken to spend all, so there the players know better.
  const int formed = doings.has_charged() ? 0 : doings.spent;
  if (!args.own.typed(word::segments.name)) {
    volley.shot.segments = segments_used(firer);
    volley.by_order = true;
  } else if (doings.ordered && typed > doings.segments) {
    args.forbid_unless_forced("{} was given only {}.", firer.name, counted(doings.segments, "segment"));
  } else if (typed < formed && tables.for_segments(typed) != tables.for_segments(formed)) {
    args.forbid_unless_forced("{} has spent {} on changing formation.", firer.name, counted(formed, "segment"));
  }
  return volley;
}

/// Whether the shot would differ, had the firer used more or less of its order than it is taken to have.
bool segments_in_doubt(const Battle& battle, const Volley& volley) {
  const auto& tables = battle.book().get<FireTables>();
  const Doings& doings = battle.regiments[volley.firer].doings;
  return volley.by_order && volley.shot.segments > 0 &&
         tables.for_segments(doings.spent) != tables.for_segments(doings.segments);
}

FireResult throw_volley(const Battle& battle, const Volley& volley, const Target& target, Dice& dice) {
  if (dice.recording() && segments_in_doubt(battle, volley)) {
    dice.note("Its order gave {}, and it is taken to have used {}.",
              counted(battle.regiments[volley.firer].doings.segments, "segment"), volley.shot.segments);
    dice.ruling("segments-used");
  }
  return fire(battle.book(), volley.shot, target, dice);
}

void hint_at_segments(Narrative& told) { told.hint("For another number of segments, undo this and add segments=N."); }

/// Marks one volley on both units.
void mark(Battle& battle, const Volley& volley, int target_id, const Target& target, const FireResult& result) {
  const Shot& shot = volley.shot;
  Regiment& hit = battle.regiments[target_id];
  if (!shot.closing) {
    battle.reach(Phase::fire);
  } else if (battle.melee_of(volley.firer, target_id) == nullptr) {
    battle.engage(target_id, volley.firer, false);
  }
  if (Melee* melee = shot.closing ? battle.melee_of(volley.firer, target_id) : nullptr) {
    melee->fired_on = true;
  }
  ++battle.regiments[volley.firer].doings.volleys;
  hit.unit.disordered = hit.unit.disordered || result.disordered;
  hit.doings.shelled = hit.doings.shelled || (is_gun(shot.weapon) && result.hits > 0);
  battle.suffer(target_id, result.unsaved, result.test);
  if (shot.closing && stops_charge(target, result)) {
    battle.part(volley.firer, target_id);
  }
}

/// Each throw is within the limit on dice, but a thousand units' throws together need not be.
void check_salvo_size(const Rulebook& book, const std::vector<Volley>& volleys, const Target& target) {
  const std::int64_t a_shot = book.get<HitTables>().die.dice();
  const std::int64_t a_test = book.get<MoraleTables>().charts[target.unit.arm][Cause::shooting].dice.dice();
  std::int64_t thrown = 0;
  for (const Volley& volley : volleys) {
    thrown += (dice_to_throw(book, volley.shot) * a_shot) + a_test;
  }
  if (thrown > limits::dice) {
    refuse("This fire is past the limit of {} dice. Name fewer units at a time.", limits::dice);
  }
}

struct Salvo {
  FireResult sum{};
  Narrative told{};
};

/// Several units fire in turn, for as long as the target stands its ground.
Salvo fire_in_turn(Battle& battle, const std::vector<Volley>& volleys, int target_id, const Target& target,
                   Dice& dice) {
  const Regiment& hit = battle.regiments[target_id];
  FireResult sum;
  std::vector<int> idle;
  const std::string score = battle.score();
  bool in_doubt = false;
  Target now = target;
  for (const Volley& volley : volleys) {
    if (gives_way(sum.test)) {
      idle.push_back(volley.firer);
      continue;
    }
    dice.section("{}", battle.regiments[volley.firer].name);
    in_doubt = in_doubt || segments_in_doubt(battle, volley);
    const FireResult result = throw_volley(battle, volley, now, dice);
    mark(battle, volley, target_id, now, result);
    sum = {sum.hits + result.hits, sum.unsaved + result.unsaved, sum.disordered || result.disordered,
           result.test ? result.test : sum.test};
    now.unit.hits = hit.unit.hits;
    now.unit.disordered = hit.unit.disordered;
    now.nerve.set(BreakTag::shelled, hit.doings.shelled || now.nerve.has(BreakTag::shelled));
  }
  Narrative told;
  tell_fire(hit.name, volleys[0].shot, target, sum, told);
  if (!idle.empty()) {
    told.routine("{} did not fire.", battle.names_of_units(idle));
  }
  tell_points(battle, score, dice, told);
  if (in_doubt) {
    hint_at_segments(told);
  }
  return {sum, told};
}

Action play_fire(Battle& battle, Arguments& args) {
  check_playing(battle, args);
  const std::vector<int> firers = read_firers(battle, args);
  const std::vector<int> chargers = firers.size() == 1 ? battle.chargers_of(firers[0]) : std::vector<int>();
  const int target_id = read_target_unit(battle, args, chargers);
  const bool charged = std::ranges::count(chargers, target_id) > 0;
  const bool closing = charged || args.own.has(word::closing);
  if (closing && firers.size() > 1) {
    refuse("Closing fire comes from the one unit that is charged. Name only that one.");
  }
  const Inches range = closing ? args.own.range().value_or(0) : args.own.required_range();

  std::vector<Volley> volleys;
  for (const int id : firers) {
    volleys.push_back(read_volley(battle, args, id, range, closing));
    check_firer(battle, args, id, target_id, closing);
  }
  check_standing(battle, args, target_id);
  if (!closing) {
    check_free(battle, args, target_id);
    check_phase(battle, args, Phase::fire);
  } else if (!charged) {
    check_charge(battle, args, target_id);
  }

  const Regiment& regiment = battle.regiments[target_id];
  const Target target = read_target(battle.book(), regiment.unit, true, args.other, regiment.nerve());
  const std::string at = formatted("{} on {}, ", battle.names_of_units(firers), regiment.name);
  if (volleys.size() > 1) {
    check_salvo_size(battle.book(), volleys, target);
    return action(
        formatted("{}fire at {}\"", at, range),
        [&battle, volleys, target_id, target](Dice& dice) {
          return fire_in_turn(battle, volleys, target_id, target, dice);
        },
        [](const Salvo& salvo, Record& record) { fire_fields(salvo.sum, record); },
        [](const Salvo& salvo) { return salvo.told; });
  }
  const Volley& volley = volleys[0];
  const auto rule = [&battle, volley, target](Dice& dice) { return throw_volley(battle, volley, target, dice); };
  const auto apply = [&battle, volley, target_id, target](const FireResult& result, Dice& dice) {
    const std::string score = battle.score();
    mark(battle, volley, target_id, target, result);
    Narrative told;
    tell_fire(battle.regiments[target_id].name, volley.shot, target, result, told);
    tell_points(battle, score, dice, told);
    if (segments_in_doubt(battle, volley)) {
      hint_at_segments(told);
    }
    return told;
  };
  return with_fire_stakes(tracked(at + describe(volley.shot, args.own.range()), rule, fire_fields, apply), true);
}

}  // namespace

constexpr Verb play_fire_verb = {
    .name = "fire",
    .about = "one unit fires on another, or gives closing fire at its charger",
    .examples = "fire f1 r1 3\nfire f4 r2 14 cover\nfire f1 f2 vs r1 5\nfire r1 f1 closing",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          shot_words(book, words.unit("the firers, or their division").range().other().unit("the target"));
        },
    .play = on<Battle, play_fire>};

}  // namespace volley::powder
