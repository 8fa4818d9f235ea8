// What follows a shot or a fight: losses, the cornered stand's choice, falling back and breaking through.

#include <algorithm>
#include <utility>

#include "rulesets/1812/game_verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

void lose(Battle& battle, Stand& stand, Fate fate, Dice& dice, Narrative& told) {
  battle.take_off(stand, fate);
  stand.turn.fell_in_melee = battle.phase == Phase::melee;
  battle.reckon();
  if (stand.type == Troops::command) {
    dice.ruling("seen");
    told.decisive("{} was a general, and his army is shaken.", stand.name);
  }
  // Both sides read this entry, so the break point is on the screen only.
  const std::string losses = battle.tell_losses(stand.army, {.players = true});
  const Morale morale = battle.morale(stand.army);
  if (morale.broken()) {
    told.decisive("{}", losses);
  } else {
    told.fact("{}", losses).hint(R"(They break at {} (see "morale").)", morale.breaks_at);
  }
  if (battle.any_broken() && !battle.ended) {
    dice.ruling("simultaneous");
    tell_due(battle, told);
  }
}

Action choose_surrender(Battle& battle, Stand& stand, const Defeat& defeat, Arguments& args) {
  const std::optional<int> captor =
      defeat.by && battle.stands.at(*defeat.by).army != stand.army ? defeat.by : std::nullopt;
  const bool guard_named = args.own.all.size() > 1;
  Stand& guard = captor && !guard_named ? battle.stands[*captor]
                                        : named_stand(battle, args.own, "the enemy stand that goes as its guard");
  if (guard.army == stand.army) {
    refuse("{} is not an enemy of {}. Name the enemy stand that goes as its guard.", guard.name, stand.name);
  }
  check_present(guard, args);
  if (guard.foe) {
    args.forbid_unless_forced(
        {formatted("{} is locked in a fight with {}.", guard.name, battle.stands.at(*guard.foe).name),
         R"(Name another guard: "choose surrender NAME".)"});
  }
  return bookkeeping(stand.name + " surrenders", [&battle, &stand, &guard](Dice& dice) {
    battle.leave_gun(stand, guard.army);
    if (guard.fighting()) {
      battle.take_off(guard, Fate::guarding);
      guard.turn.fell_in_melee = battle.phase == Phase::melee;
    }
    Narrative told;
    told.decisive("{} surrenders, and {} takes it to the rear.", stand.name, guard.name);
    lose(battle, stand, Fate::captured, dice, told);
    return told;
  });
}

Action play_choose(Battle& battle, Arguments& args) {
  const Stand* waiting = battle.first_in(Plight::cornered);
  const Due due = battle.due();
  const std::string awaited(trim(due.fact + ' ' + due.hint));
  if (waiting == nullptr) {
    forbid("There is nothing to choose: no stand is cornered. {}", awaited);
  }
  if (battle.ended) {
    check_game(battle, args);
  }
  const std::optional<Choice> choice = args.own.choice<Choice>();
  if (!choice) {
    refuse("{}", awaited);
  }
  Stand& stand = battle.stands[battle.number_of(*waiting)];
  const Defeat defeat = stand.defeat.value_or(Defeat{});
  if (choice == Choice::surrender) {
    return choose_surrender(battle, stand, defeat, args);
  }
  if (choice == Choice::destroyed) {
    return bookkeeping(stand.name + " is given up", [&battle, &stand, defeat](Dice& dice) {
      Narrative told;
      told.decisive("{} is destroyed.", stand.name);
      destroy(battle, stand, defeat, dice, told);
      return told;
    });
  }
  return bookkeeping(stand.name + " makes a last stand", [&battle, &stand](Dice& dice) {
    dice.ruling("last-stand");
    stand.plight = Plight::last_stand;
    battle.reckon();
    return Narrative().decisive("{} is making a last stand.", stand.name).hint("{}", battle.due().hint);
  });
}

Objection why_no_falling_back(const Stand& stand) {
  const std::string cannot = stand.name + " cannot fall back: ";
  if (stand.plight == Plight::last_stand) {
    return {cannot + "it is making a last stand."};
  }
  if (stand.foe) {
    return {cannot + "it stayed after the tie, and is locked in that fight."};
  }
  return {cannot + "it has not just tied.", R"(In its army's move, use "move".)"};
}

Action play_fall_back(Battle& battle, Arguments& args) {
  Stand& stand = named_stand(battle, args.own, "the stand that falls back");
  Stand* foe = stand.foe ? &battle.stands.at(*stand.foe) : &stand;
  check_game(battle, args, std::array{foe});
  if (!stand.turn.may_fall_back) {
    args.forbid_unless_forced(why_no_falling_back(stand));
  }
  const Action asked = bookkeeping(with_words("fall back", args), [&battle, &stand, foe](Dice& /*dice*/) {
    give_ground(battle, stand);
    foe->plight = foe->plight == Plight::last_stand ? Plight::none : foe->plight;
    return formatted("{} falls back, and the fight is over.", stand.name);
  });
  return stand.unseen() ? secret(asked) : asked;
}

std::string go_on(Stand& stand, Dice& dice) {
  stand.cover = Cover::open;
  if (std::exchange(stand.turn.may_pursue, false) && !stand.turn.may_break_through) {
    dice.ruling("pursuit");
    return formatted("{} follows up a base depth, and fights no more this turn.", stand.name);
  }
  stand.turn.may_break_through = stand.turn.fought = false;
  stand.turn.broke_through = true;
  return formatted("{} goes on up to two base depths, and may fight an enemy that it reaches.", stand.name);
}

Action play_breakthrough(Battle& battle, Arguments& args) {
  check_game(battle, args);
  Stand& stand = named_stand(battle, args.own, "the stand that breaks through");
  check_present(stand, args);
  if (!stand.turn.may_break_through && !stand.turn.may_pursue) {
    args.forbid_unless_forced("{} has not just beaten a stand in hand to hand.", stand.name);
  } else if (stand.foe) {
    args.forbid_unless_forced("{} is locked in a fight with {}.", stand.name, battle.stands.at(*stand.foe).name);
  }
  const Action asked =
      bookkeeping(with_words("breakthrough", args), [&stand](Dice& dice) { return go_on(stand, dice); });
  return stand.unseen() ? secret(asked) : asked;
}

Action play_recoil(Battle& battle, Arguments& args) {
  check_game(battle, args);
  Stand& stand = named_stand(battle, args.own, "the stand that recoils");
  check_present(stand, args);
  const bool in_melee = battle.phase == Phase::melee;
  if (in_melee && stand.foe && battle.owes_a_fight(stand)) {
    const Stand& foe = battle.stands.at(*stand.foe);
    args.forbid_unless_forced(
        {formatted("{} has still to fight {}, and all hand to hand is at once.", stand.name, foe.name),
         formatted(R"(Type "melee {} {}" first.)", stand.short_name, foe.short_name)});
  }
  const bool cannot = args.own.has(blocked);
  return bookkeeping(with_words("recoil", args), [&battle, &stand, cannot, in_melee](Dice& /*dice*/) {
    Narrative told;
    tell_arrivals({&stand}, told);
    stand.place = Place::table;
    if (cannot) {
      told.decisive("{} cannot recoil.", stand.name);
      corner(battle, stand, {}, told);
      return told;
    }
    if (in_melee && stand.cover != Cover::open) {
      stand.turn.pushed_from_cover = true;
    }
    give_ground(battle, stand);
    return told.fact("{} recoils a base depth.", stand.name);
  });
}

void reward(Battle& battle, Stand& winner, Narrative& told) {
  if (winner.plight == Plight::last_stand) {
    const bool leaves_gun = battle.gun_served_by(winner).has_value();
    battle.leave_gun(winner, winner.army);
    give_ground(battle, winner);
    told.decisive("{} breaks out to friends or cover{}.", winner.name, leaves_gun ? ", leaving the gun" : "");
    return;
  }
  winner.turn.may_break_through = true;
  told.fact("{} may go on, and a stand right behind is pushed back.", winner.name);
  told.hint(R"(For those, type "breakthrough {}" and "recoil NAME".)", winner.short_name);
}

}  // namespace

void come_into_view(Stand& stand) {
  stand.turn.left_hiding = stand.turn.left_hiding || stand.place == Place::hidden;
  stand.place = Place::table;
}

void give_ground(Battle& battle, Stand& stand) {
  battle.release(stand);
  battle.lose_touch(stand);
  stand.turn.contact = stand.turn.may_pursue = stand.turn.may_break_through = false;
  stand.cover = Cover::open;
  stand.plight = Plight::none;
  stand.defeat.reset();
}

void corner(Battle& battle, Stand& stand, const Defeat& defeat, Narrative& told) {
  if (!stand.fighting()) {
    return;
  }
  battle.release(stand);
  stand.plight = Plight::cornered;
  stand.defeat = defeat;
  told.hint("{}", battle.due().hint);
}

void destroy(Battle& battle, Stand& stand, const Defeat& defeat, Dice& dice, Narrative& told) {
  if (!stand.fighting()) {
    return;
  }
  if (defeat.blow == Blow::canister) {
    dice.ruling("seen");
    told.fact("Its friends saw the canister, and are shaken.");
    for (Stand& each : battle.stands) {
      if (each.army == stand.army && each.fighting() && each.place != Place::reserve) {
        each.canister_losses = std::min(each.canister_losses + 1, limits::figures);
      }
    }
  }
  if (defeat.blow == Blow::melee && defeat.by && battle.stands.at(*defeat.by).in_view()) {
    reward(battle, battle.stands[*defeat.by], told);
  }
  lose(battle, stand, Fate::destroyed, dice, told);
}

constexpr Verb choose_verb = {.name = "choose",
                              .about = "what becomes of a stand that cannot recoil",
                              .examples = "choose destroyed\nchoose last-stand\nchoose surrender\nchoose surrender a7",
                              .words =
                                  [](const Rulebook& /*book*/, Vocabulary& words) {
                                    words.choice<Choice>("its player's choice");
                                    words.unit("the guard for a surrender, if not the stand that beat it");
                                  },
                              .play = naming_stands<play_choose>,
                              .without_units = true};

constexpr Verb fall_back_verb = {.name = "fall-back",
                                 .about = "leave a fight after a tie",
                                 .examples = "fall-back a1",
                                 .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the stand"); },
                                 .play = naming_stands<play_fall_back>,
                                 .without_units = true};

constexpr Verb breakthrough_verb = {
    .name = "breakthrough",
    .about = "go on after beating a stand in hand to hand",
    .examples = "breakthrough a1",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the winner"); },
    .play = naming_stands<play_breakthrough>,
    .without_units = true};

constexpr Verb recoil_verb = {
    .name = "recoil",
    .about = "push back the stand behind one that was destroyed",
    .examples = "recoil b3\nrecoil b3 blocked",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the stand").add(blocked); },
    .play = naming_stands<play_recoil>,
    .without_units = true};

}  // namespace volley::war1812
