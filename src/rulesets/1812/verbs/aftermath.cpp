// What follows a shot or a fight: the cornered stand's choice, falling back, breaking through and recoiling.

#include "rulesets/1812/game/aftermath.hpp"

#include <utility>

#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/game/report.hpp"
#include "rulesets/1812/game/telling.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"

namespace volley::war1812 {
namespace {

/// What an unseen stand does is known only to its own army.
Narrative as_seen(const Battle& battle, UnitId id, Narrative told) {
  return battle.units[id].unseen() ? told.keep_secret({battle.side_name(battle.side_of(id))}) : told;
}

struct ChooseVerb {
  static constexpr VerbInfo info = {
      .name = "choose",
      .in_game = {"what becomes of a stand that cannot recoil",
                  "choose destroyed\nchoose last-stand\nchoose surrender\nchoose surrender a7"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.choice<Choice>("its player's choice").unit("the guard for a surrender, if not the stand that beat it");
  }

  static UnitId read_guard(const Battle& battle, UnitId id, const Defeat& defeat, Arguments& args) {
    const bool captor_goes = defeat.by && battle.are_enemies(id, *defeat.by) && args.own.names().empty();
    const UnitId guard =
        captor_goes ? *defeat.by : stand_named(args, args.own, "the enemy stand that goes as its guard");
    if (!battle.are_enemies(id, guard)) {
      refuse("{} is not an enemy of {}. Name the enemy stand that goes as its guard.", battle.units[guard].name,
             battle.units[id].name);
    }
    args.forbid_unless_forced(against_absent(battle.units[guard]));
    args.forbid_unless_forced(against_locked(battle, guard, R"(Name another guard: "choose surrender NAME".)"));
    return guard;
  }

  static Action play(Battle& battle, Arguments& args) {
    const std::optional<UnitId> cornered = battle.first_in(Plight::cornered);
    const Awaited now = awaited(battle);
    const std::string advice(trim(now.fact + ' ' + now.hint));
    if (!cornered) {
      forbid("There is nothing to choose: no stand is cornered. {}", advice);
    }
    if (battle.ended) {
      args.forbid_unless_forced(against_playing(battle));
    }
    const std::optional<Choice> choice = args.own.choice<Choice>();
    if (!choice) {
      refuse("{}", advice);
    }
    const UnitId id = *cornered;
    const Stand& stand = battle.units[id];
    if (choice == Choice::surrender) {
      const UnitId guard = read_guard(battle, id, stand.defeat.value_or(Defeat{}), args);
      return bookkeeping(stand.name + " surrenders",
                         [&battle, id, guard](Dice& dice) { return surrender(battle, id, guard, dice); });
    }
    if (choice == Choice::destroyed) {
      return bookkeeping(stand.name + " is given up", [&battle, id](Dice& dice) {
        Narrative told;
        give_up(battle, id, dice, told);
        return told;
      });
    }
    return bookkeeping(stand.name + " makes a last stand", [&battle, id](Dice& dice) {
      Narrative told;
      make_last_stand(battle, id, dice, told);
      return told;
    });
  }
};

struct FallBackVerb {
  static constexpr VerbInfo info = {.name = "fall-back", .in_game = {"leave a fight after a tie", "fall-back a1"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the stand"); }

  static Objection against_falling_back(const Stand& stand) {
    if (stand.turn.may_fall_back) {
      return {};
    }
    if (stand.plight == Plight::last_stand) {
      return objection_to(stand.name, "cannot fall back: it is making a last stand");
    }
    if (stand.foe) {
      return objection_to(stand.name, "cannot fall back: it stayed after the tie, and is locked in that fight");
    }
    return objection_to(stand.name, "cannot fall back: it has not just tied", R"(In its army's move, use "move".)");
  }

  static Action play(Battle& battle, Arguments& args) {
    const UnitId id = stand_named(args, args.own, "the stand that falls back");
    const Stand& stand = battle.units[id];
    const UnitId foe = stand.foe.value_or(id);
    args.forbid_unless_forced(against_playing(battle, {foe}));
    args.forbid_unless_forced(against_falling_back(stand));
    return bookkeeping(with_words("fall back", args), [&battle, id](Dice& /*dice*/) {
      Narrative told;
      fall_back(battle, id, told);
      return as_seen(battle, id, told);
    });
  }
};

struct BreakthroughVerb {
  static constexpr VerbInfo info = {.name = "breakthrough",
                                    .in_game = {"go on after beating a stand in hand to hand", "breakthrough a1"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the winner"); }

  static Narrative break_through(Stand& stand, Dice& dice) {
    Narrative told;
    stand.cover = Cover::open;
    if (std::exchange(stand.turn.may_pursue, false) && !stand.turn.may_break_through) {
      dice.ruling("pursuit");
      return told.routine("{} follows up a base depth, and fights no more this turn.", stand.name);
    }
    stand.turn.may_break_through = stand.turn.fought = false;
    stand.turn.broke_through = true;
    told.routine("{} goes on up to two base depths, and may fight an enemy that it reaches.", stand.name);
    return told.story("{} breaks through.", stand.name);
  }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const UnitId id = stand_named(args, args.own, "the stand that breaks through");
    const Stand& stand = battle.units[id];
    args.forbid_unless_forced(against_absent(stand));
    if (stand.turn.may_break_through || stand.turn.may_pursue) {
      args.forbid_unless_forced(against_locked(battle, id));
    } else {
      args.forbid_unless_forced("{} has no win in hand to hand left to follow up.", stand.name);
    }
    return bookkeeping(with_words("breakthrough", args), [&battle, id](Dice& dice) {
      forget_ranges(battle, id);
      return as_seen(battle, id, break_through(battle.units[id], dice));
    });
  }
};

struct RecoilVerb {
  static constexpr VerbInfo info = {
      .name = "recoil",
      .in_game = {"push back the stand behind one that was destroyed", "recoil b3\nrecoil b3 blocked"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the stand").add(word::blocked); }

  static Narrative recoil(Battle& battle, UnitId id, bool blocked) {
    Stand& stand = battle.units[id];
    Narrative told;
    tell_arrivals(battle, {id}, told);
    report_arrivals(battle, {id}, told);
    stand.place = Place::table;
    if (blocked) {
      told.decisive("{} cannot recoil.", stand.name);
      corner(battle, id, {}, told);
      return told;
    }
    if (battle.phase == Phase::melee && stand.cover != Cover::open) {
      stand.turn.pushed_from_cover = true;
    }
    battle.recoil(id);
    return told.routine("{} recoils a base depth.", stand.name).story("{} is pushed back.", stand.name);
  }

  static Action play(Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const UnitId id = stand_named(args, args.own, "the stand that recoils");
    const Stand& stand = battle.units[id];
    args.forbid_unless_forced(against_absent(stand));
    if (battle.phase == Phase::melee && stand.foe && battle.owes_a_fight(id)) {
      const Stand& foe = battle.units[*stand.foe];
      args.forbid_unless_forced(
          {formatted("{} has still to fight {}, and all hand to hand is at once.", stand.name, foe.name),
           formatted(R"(Type "melee {} {}" first.)", stand.short_name, foe.short_name)});
    }
    const bool blocked = args.own.has(word::blocked);
    return bookkeeping(with_words("recoil", args),
                       [&battle, id, blocked](Dice& /*dice*/) { return recoil(battle, id, blocked); });
  }
};

}  // namespace

constexpr Verb choose_verb = discreet_verb_of<ChooseVerb>;
constexpr Verb fall_back_verb = discreet_verb_of<FallBackVerb>;
constexpr Verb breakthrough_verb = discreet_verb_of<BreakthroughVerb>;
constexpr Verb recoil_verb = discreet_verb_of<RecoilVerb>;

}  // namespace volley::war1812
