// What follows a shot or a fight: losses, the cornered stand's choice, falling back and breaking through.

#include <algorithm>

#include "rulesets/1812/game_verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

Question choose_surrender(Battle& battle, Stand& stand, const Defeat& defeat, Said& said) {
  const std::optional<int> captor =
      defeat.by && battle.stands.at(*defeat.by).army != stand.army ? defeat.by : std::nullopt;
  const bool guard_named = said.own.all.size() > 1;
  Stand& guard = captor && !guard_named ? battle.stands[*captor]
                                        : named_stand(battle, said.own, "the enemy stand that goes as its guard");
  if (guard.army == stand.army) {
    refuse("{} is not an enemy of {}. Name the enemy stand that goes as its guard.", guard.name, stand.name);
  }
  check_present(guard, said);
  return bookkeeping(stand.name + " surrenders", [&battle, &stand, &guard](Dice& dice) {
    battle.leave_gun(stand, guard.army);
    guard.fate = guard.fighting() ? Fate::guarding : guard.fate;
    return fmt::format("{} surrenders, and {} takes it to the rear.{}", stand.name, guard.name,
                       lose(battle, stand, Fate::captured, dice));
  });
}

Question play_choose(Battle& battle, Said& said) {
  const Stand* waiting = battle.first_in(Plight::cornered);
  if (waiting == nullptr) {
    forbid("There is nothing to choose: no stand is cornered. {}", battle.due());
  }
  if (battle.ended) {
    check_game(battle, said);
  }
  const std::optional<Choice> choice = said.own.choice<Choice>();
  if (!choice) {
    refuse("{}", battle.due());
  }
  Stand& stand = battle.stands[battle.number_of(*waiting)];
  const Defeat defeat = stand.defeat.value_or(Defeat{});
  if (choice == Choice::surrender) {
    return choose_surrender(battle, stand, defeat, said);
  }
  if (choice == Choice::destroyed) {
    return bookkeeping(stand.name + " is given up", [&battle, &stand, defeat](Dice& dice) {
      return fmt::format("{} is destroyed.{}", stand.name, destroy(battle, stand, defeat, dice));
    });
  }
  return bookkeeping(stand.name + " makes a last stand", [&battle, &stand](Dice& dice) {
    dice.ruling("last-stand");
    stand.plight = Plight::last_stand;
    battle.reckon();
    return battle.due();
  });
}

Question play_fall_back(Battle& battle, Said& said) {
  Stand& stand = named_stand(battle, said.own, "the stand that falls back");
  Stand* foe = stand.foe ? &battle.stands.at(*stand.foe) : &stand;
  check_game(battle, said, std::array{foe});
  if (!stand.turn.may_fall_back) {
    said.object("{} cannot fall back: {}.", stand.name,
                stand.plight == Plight::last_stand ? "it is making a last stand"
                : stand.foe                        ? "it stayed after the tie, and is locked in that fight"
                                                   : "it has not just tied. In its army's move, use \"move\"");
  }
  return bookkeeping(with_words("fall back", said), [&battle, &stand, foe](Dice& /*dice*/) {
    give_ground(battle, stand);
    foe->plight = foe->plight == Plight::last_stand ? Plight::none : foe->plight;
    return fmt::format("{} falls back, and the fight is over.", stand.name);
  });
}

Question play_breakthrough(Battle& battle, Said& said) {
  check_game(battle, said);
  Stand& stand = named_stand(battle, said.own, "the stand that breaks through");
  check_present(stand, said);
  if (!stand.turn.may_break_through) {
    said.object("{} has not just destroyed a stand in hand to hand.", stand.name);
  }
  return bookkeeping(with_words("breakthrough", said), [&stand](Dice& /*dice*/) {
    stand.cover = Cover::open;
    stand.turn.may_break_through = stand.turn.fought = false;
    return fmt::format("{} goes on up to two base depths, and may fight an enemy that it reaches.", stand.name);
  });
}

Question play_recoil(Battle& battle, Said& said) {
  check_game(battle, said);
  Stand& stand = named_stand(battle, said.own, "the stand that recoils");
  check_present(stand, said);
  const bool cannot = said.own.has(blocked);
  return bookkeeping(with_words("recoil", said), [&battle, &stand, cannot](Dice& /*dice*/) {
    come_into_view(stand);
    if (cannot) {
      return fmt::format("{} cannot recoil.{}", stand.name, corner(battle, stand, {}));
    }
    give_ground(battle, stand);
    return stand.name + " recoils a base depth.";
  });
}

std::string reward(Battle& battle, Stand& winner) {
  if (winner.plight == Plight::last_stand) {
    give_ground(battle, winner);
    return fmt::format(" {} breaks out to friends or cover.", winner.name);
  }
  winner.turn.may_break_through = true;
  return fmt::format(R"( {} may go on ("breakthrough {}"), and a stand right behind is pushed back ("recoil NAME").)",
                     winner.name, winner.short_name);
}

}  // namespace

void come_into_view(Stand& stand) {
  stand.turn.left_hiding = stand.turn.left_hiding || stand.place == Place::hidden;
  stand.place = Place::table;
}

void give_ground(Battle& battle, Stand& stand) {
  battle.release(stand);
  stand.cover = Cover::open;
  stand.plight = Plight::none;
  stand.defeat.reset();
}

std::string corner(Battle& battle, Stand& stand, const Defeat& defeat) {
  if (!stand.fighting()) {
    return "";
  }
  battle.release(stand);
  stand.plight = Plight::cornered;
  stand.defeat = defeat;
  return R"( Type "choose" and destroyed, last-stand or surrender.)";
}

std::string destroy(Battle& battle, Stand& stand, const Defeat& defeat, Dice& dice) {
  if (!stand.fighting()) {
    return "";
  }
  std::string told;
  if (defeat.blow == Blow::canister) {
    dice.ruling("seen");
    told = " Its friends saw the canister, and are shaken.";
    for (Stand& each : battle.stands) {
      if (each.army == stand.army && each.fighting() && each.place != Place::reserve) {
        each.canister_losses = std::min(each.canister_losses + 1, limits::figures);
      }
    }
  }
  if (defeat.blow == Blow::melee && defeat.by) {
    told = reward(battle, battle.stands.at(*defeat.by));
  }
  return told + lose(battle, stand, Fate::destroyed, dice);
}

std::string lose(Battle& battle, Stand& stand, Fate fate, Dice& dice) {
  battle.take_off(stand, fate);
  battle.reckon();
  std::string told;
  if (stand.type == Troops::command) {
    dice.ruling("seen");
    told = fmt::format(" {} was a general, and his army is shaken.", stand.name);
  }
  told += ' ' + battle.tell_losses(stand.army);
  if (battle.any_broken() && !battle.ended) {
    dice.ruling("simultaneous");
    told += ' ' + battle.due();
  }
  return told;
}

constexpr Verb choose_verb = {.name = "choose",
                              .about = "what becomes of a stand that cannot recoil",
                              .examples = "choose destroyed\nchoose last-stand\nchoose surrender\nchoose surrender a7",
                              .words =
                                  [](const Rulebook& /*book*/, Vocabulary& words) {
                                    words.choice<Choice>("its player's choice");
                                    words.unit("the guard for a surrender, if not the stand that beat it");
                                  },
                              .play = on<Battle, play_choose>,
                              .without_units = true};

constexpr Verb fall_back_verb = {.name = "fall-back",
                                 .about = "leave a fight after a tie",
                                 .examples = "fall-back a1",
                                 .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the stand"); },
                                 .play = on<Battle, play_fall_back>,
                                 .without_units = true};

constexpr Verb breakthrough_verb = {
    .name = "breakthrough",
    .about = "go on after destroying a stand in hand to hand",
    .examples = "breakthrough a1",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the winner"); },
    .play = on<Battle, play_breakthrough>,
    .without_units = true};

constexpr Verb recoil_verb = {
    .name = "recoil",
    .about = "push back the stand behind one that was destroyed",
    .examples = "recoil b3\nrecoil b3 blocked",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the stand").add(blocked); },
    .play = on<Battle, play_recoil>,
    .without_units = true};

}  // namespace volley::war1812
