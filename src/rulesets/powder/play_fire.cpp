// Fire and closing fire in a saved game.

#include "rulesets/powder/play.hpp"
#include "volley/core/refusal.hpp"

namespace volley::powder {
namespace {

struct Volley {
  int firer = 0;
  Shot shot;
  /// Its segments were taken from its order, not typed.
  bool by_order = false;
};

int volleys_a_turn(const FireTables& tables, const Regiment& regiment) {
  return regiment.unit.formation == Formation::square ? std::max(tables.square_most / tables.square_dice, 1) : 1;
}

bool can_fire(const Battle& battle, int id) {
  const Regiment& regiment = battle.regiments[id];
  return battle.book().get<UnitTables>().usual_shots(regiment.unit.arm, Band::short_range) > 0 &&
         regiment.unit.formation != Formation::limbered && !battle.locked(id) &&
         regiment.doings.volleys < volleys_a_turn(battle.book().get<FireTables>(), regiment);
}

/// The last unit to charge this one, if they have yet to fight.
std::optional<int> charger_of(const Battle& battle, int id) {
  std::optional<int> charger;
  for (const Melee& melee : battle.melees) {
    if (melee.defender == id && !melee.fought && battle.regiments[melee.attacker].footing.charging) {
      charger = melee.attacker;
    }
  }
  return charger;
}

void check_firer(const Battle& battle, Said& said, int id, int target, bool closing) {
  const Regiment& firer = battle.regiments[id];
  check_enemies(battle, said, id, target);
  if (!closing && battle.side_of(id) != battle.side && !said.odds) {
    said.object(R"({} must wait: this turn belongs to {}. If it is being charged, add "closing".)", firer.name,
                battle.armies[battle.side].name);
  }
  if (!closing || battle.foes_of(id) != std::vector{target}) {
    check_free(battle, said, id);
  }
  if (firer.unit.formation == Formation::limbered) {
    said.object("{} is limbered.", firer.name);
  }
  const int most = volleys_a_turn(battle.book().get<FireTables>(), firer);
  if (firer.doings.volleys >= most) {
    said.object("{} has fired{} in this turn.", firer.name, most > 1 ? fmt::format(" from {} faces", most) : "");
  }
}

Volley read_volley(const Battle& battle, Said& said, int id, Inches range, bool closing) {
  const Regiment& firer = battle.regiments[id];
  Volley volley = {id, read_shot(battle.book(), firer.unit, firer.weapon, range, said)};
  volley.shot.closing = closing;
  if (!said.own.typed(word::segments.name)) {
    // Guns that have stood unlimbered all turn cannot have moved, whatever their division was given.
    const bool stood = firer.unit.formation == Formation::unlimbered && firer.doings.spent == 0;
    volley.shot.segments = stood ? 0 : firer.doings.segments;
    volley.by_order = battle.book().get<FireTables>().for_segments(volley.shot.segments) != 0;
  } else if (firer.doings.ordered && said.own.number(word::segments) > firer.doings.segments) {
    said.object("{} was given only {}.", firer.name, counted(firer.doings.segments, "segment"));
  }
  return volley;
}

FireResult throw_volley(const Rulebook& book, const Volley& volley, const Target& target, Dice& dice) {
  if (volley.by_order) {
    dice.note("Its order gave {}. If it used fewer, type segments=N.", counted(volley.shot.segments, "segment"));
    dice.ruling("segments-used");
  }
  return fire(book, volley.shot, target, dice);
}

/// Marks one volley on both units.
void mark(Battle& battle, const Volley& volley, int target_id, const Target& target, const FireResult& result) {
  const Shot& shot = volley.shot;
  Regiment& hit = battle.regiments[target_id];
  if (!shot.closing) {
    battle.reach(Phase::fire);
  } else if (battle.melee_of(volley.firer, target_id) == nullptr) {
    battle.engage(target_id, volley.firer, false);
  }
  ++battle.regiments[volley.firer].doings.volleys;
  hit.unit.disordered = hit.unit.disordered || result.disordered;
  hit.doings.shelled = hit.doings.shelled || (is_gun(shot.weapon) && result.hits > 0);
  battle.suffer(target_id, result.unsaved, result.test);
  if (shot.closing && stops_charge(target, result)) {
    battle.part(volley.firer, target_id);
  }
}

struct Salvo {
  FireResult sum{};
  std::string told{};
};

/// Several units fire in turn, for as long as the target stands its ground.
Salvo fire_in_turn(Battle& battle, const std::vector<Volley>& volleys, int target_id, const Target& target,
                   Dice& dice) {
  const Regiment& hit = battle.regiments[target_id];
  FireResult sum;
  std::vector<int> idle;
  const std::string points = scoring(battle, dice, [&] {
    Target now = target;
    for (const Volley& volley : volleys) {
      if (gives_way(sum.test)) {
        idle.push_back(volley.firer);
        continue;
      }
      dice.section("{}", battle.regiments[volley.firer].name);
      const FireResult result = throw_volley(battle.book(), volley, now, dice);
      mark(battle, volley, target_id, now, result);
      sum = {sum.hits + result.hits, sum.unsaved + result.unsaved, sum.disordered || result.disordered,
             result.test ? result.test : sum.test};
      now.unit.hits = hit.unit.hits;
      now.unit.disordered = hit.unit.disordered;
      now.nerve.set(BreakTag::shelled, hit.doings.shelled || now.nerve.has(BreakTag::shelled));
    }
  });
  const std::string unfired = idle.empty() ? "" : fmt::format(" {} did not fire.", battle.names_of_units(idle));
  return {sum, tell_fire(hit.name, volleys[0].shot, target, sum) + unfired + points};
}

Question play_fire(Battle& battle, Said& said) {
  check_playing(battle, said);
  const std::vector<int> firers =
      units_named(battle, said.own, "the unit that fires", [&](int id) { return can_fire(battle, id); });
  const std::optional<int> charger = firers.size() == 1 ? charger_of(battle, firers[0]) : std::nullopt;
  const int target_id = charger && said.other.units().empty() ? *charger : unit_named(battle, said.other, "the target");
  const bool closing = charger == target_id || said.own.has(word::closing);
  if (closing && firers.size() > 1) {
    refuse("Closing fire comes from the one unit that is charged. Name only that one.");
  }
  const Inches range = closing ? said.own.range().value_or(0) : said.own.required_range();

  std::vector<Volley> volleys;
  for (const int id : firers) {
    volleys.push_back(read_volley(battle, said, id, range, closing));
    check_firer(battle, said, id, target_id, closing);
  }
  check_standing(battle, said, target_id);
  if (!closing) {
    check_free(battle, said, target_id);
    check_phase(battle, said, Phase::fire);
  } else if (charger != target_id) {
    check_charge(battle, said, target_id);
  }

  const Regiment& regiment = battle.regiments[target_id];
  const Target target = read_target(battle.book(), regiment.unit, true, said.other, regiment.nerve());
  const std::string at = fmt::format("{} on {}, ", battle.names_of_units(firers), regiment.name);
  if (volleys.size() > 1) {
    return action(
        fmt::format("{}fire at {}\"", at, range),
        [&battle, volleys, target_id, target](Dice& dice) {
          return fire_in_turn(battle, volleys, target_id, target, dice);
        },
        [](const Salvo& salvo, Record& record) { fire_fields(salvo.sum, record); },
        [](const Salvo& salvo) { return salvo.told; });
  }
  const Volley& volley = volleys[0];
  const auto rule = [&book = battle.book(), volley, target](Dice& dice) {
    return throw_volley(book, volley, target, dice);
  };
  const auto apply = [&battle, volley, target_id, target](const FireResult& result, Dice& dice) {
    const std::string points = scoring(battle, dice, [&] { mark(battle, volley, target_id, target, result); });
    return tell_fire(battle.regiments[target_id].name, volley.shot, target, result) + points;
  };
  return with_fire_stakes(tracked(at + describe(volley.shot, said.own.range()), rule, fire_fields, apply), true);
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
