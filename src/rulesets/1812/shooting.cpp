// Fire between the stands of a saved game.

#include <algorithm>

#include "rulesets/1812/game_verbs.hpp"

namespace volley::war1812 {
namespace {

/// What it would fire at this range: a gun it serves, or else its own arms.
std::optional<Weapon> weapon_of(const Battle& battle, const Stand& stand, Inches range) {
  if (const std::optional<int> served = battle.gun_served_by(stand)) {
    const bool close = battle.book().get<FireTables>().bands[Weapon::canister].reaches(range);
    return battle.stands[*served].weapon == Arms::rocket ? Weapon::rocket : close ? Weapon::canister : Weapon::shot;
  }
  return stand.gun ? std::nullopt : from_name<Weapon>(name_of(stand.weapon));
}

Weapon read_weapon(const Battle& battle, const Stand& stand, Inches range, Arguments& args) {
  const std::optional<Weapon> own = weapon_of(battle, stand, range);
  const std::optional<Weapon> typed = args.own.choice<Weapon>();
  const auto is_cannon = [](Weapon weapon) { return weapon == Weapon::canister || weapon == Weapon::shot; };
  if (own && typed && own != typed && !(is_cannon(*own) && is_cannon(*typed))) {
    args.forbid_unless_forced("{} has no {}: it fires {}.", stand.name, name_of(*typed), name_of(*own));
  }
  return typed.value_or(own.value_or(stand.gun ? Weapon::shot : Weapon::musket));
}

void check_turn_to_shoot(const Battle& battle, const Stand& stand, Arguments& args) {
  const bool in_ambush = stand.place == Place::hidden && battle.phase != Phase::setup;
  if (!in_ambush && (!battle.shooting() || battle.acting() != stand.army)) {
    const std::string why = stand.name + " cannot shoot now.";
    if (battle.phase < Phase::first_fires) {
      args.forbid_unless_forced({why + " Both armies move first.", R"(Type "next", or "next fire" to skip.)"});
    } else {
      object_out_of_turn(battle, why, args);
    }
  }
  if (stand.turn.fired) {
    args.forbid_unless_forced("{} has already fired this turn.", stand.name);
  }
}

Objection why_gunless(const Stand& stand) {
  if (stand.gun->holder != stand.army) {
    return {formatted("The gun of {} has been captured.", stand.name)};
  }
  const std::string why = stand.name + " is not at its gun.";
  if (stand.gun->crew) {
    return {why, "Fire it with the stand that serves it now."};
  }
  return {why, formatted(R"(Going back takes an action in its army's move: "crew {}".)", stand.short_name)};
}

void check_shooter(const Battle& battle, const Stand& stand, Arguments& args) {
  check_present(stand, args);
  if (!args.odds) {
    check_turn_to_shoot(battle, stand, args);
  }
  const std::optional<int> served = battle.gun_served_by(stand);
  if (served && battle.stands[*served].gun->limbered) {
    args.forbid_unless_forced(
        {formatted("The gun of {} is limbered.", stand.name),
         formatted(R"(It unlimbers in its army's move, with "move {} unlimber".)", stand.short_name)});
  } else if (!served && stand.gun) {
    args.forbid_unless_forced(why_gunless(stand));
  } else if (!served && stand.weapon == Arms::none) {
    args.forbid_unless_forced("{} has nothing to shoot with.", stand.name);
  }
}

Tags<Shaken> shaken(const Stand& stand) {
  return Tags<Shaken>()
      .set_count(Shaken::canister_losses, stand.canister_losses)
      .set(Shaken::bombarded, stand.bombarded)
      .set_count(Shaken::ties, stand.ties)
      .set(Shaken::general_lost, stand.saw_general_fall);
}

Target as_target(const Battle& battle, const Stand& stand, bool from_ambush) {
  return {.figures = battle.figures(stand),
          .gunners = battle.gun_served_by(stand).has_value(),
          .shaken = shaken(stand),
          .exposure = Tags<Exposure>().set(Exposure::ambushed, from_ambush && !stand.ambushed),
          .shelter = Tags<Shelter>()
                         .set(Shelter::soft_cover, stand.cover == Cover::soft)
                         .set(Shelter::hard_cover, stand.cover == Cover::hard)
                         .set(Shelter::rushing, stand.turn.rushing)};
}

/// What being shot at leaves behind, hit or miss.
void come_under_fire(Stand& target, const Shot& shot, Dice& dice) {
  if (shot.target.exposure.has(Exposure::ambushed)) {
    dice.ruling("ambush");
    target.ambushed = true;
  }
  if (is_gun(shot.weapon)) {
    dice.ruling("bombardment");
    target.bombarded = target.turn.shelled = true;
  }
  if (shot.weapon == Weapon::rocket && !target.turn.under_rockets) {
    dice.ruling("rocket-turns");
    target.turn.under_rockets = true;
    target.rocketed = std::min(target.rocketed + 1, limits::figures);
  }
}

void take_effect(Battle& battle, Stand& target, const Shot& shot, const FireResult& result, const Defeat& defeat,
                 Dice& dice, Narrative& told) {
  // Cornered gunners have lost the duel too, whatever becomes of them.
  const bool cornered_at_gun = result.cornered && shot.target.gunners && is_gun(shot.weapon);
  if (result.gun_abandoned || cornered_at_gun) {
    battle.leave_gun(target, target.army);
  }
  if (cornered_at_gun) {
    told.fact("It abandons the gun.");
  }
  if (result.cornered) {
    corner(battle, target, defeat, told);
  } else if (result.outcome == Effect::destroyed) {
    destroy(battle, target, defeat, dice, told);
  } else if (result.outcome == Effect::recoil) {
    if (target.foe) {
      dice.ruling("shot-apart");
      told.fact("It is out of its fight with {}.", battle.stands.at(*target.foe).name);
    }
    give_ground(battle, target);
  }
}

Action play_fire(Battle& battle, Arguments& args) {
  check_game(battle, args);
  const Group shooters = named_stands(battle, args.own, "the stand that shoots");
  Stand& target = named_stand(battle, args.other, "the target");
  const Stand& shooter = *shooters.front();
  const Inches range = args.own.required_range();
  check_one_army(shooters);
  const bool from_ambush = std::ranges::count(shooters, Place::hidden, &Stand::place) > 0;
  const Shot shot = read_shot(battle.book(), args,
                              {.weapon = read_weapon(battle, shooter, range, args),
                               .range = range,
                               .shooter = {.figures = battle.figures(shooter),
                                           .shaken = shaken(shooter),
                                           .haste = Tags<Haste>().set(Haste::rushing, shooter.turn.rushing),
                                           .crossfire = Tags<Crossfire>().set_count(
                                               Crossfire::supports, static_cast<int>(shooters.size()) - 1)},
                               .target = as_target(battle, target, from_ambush)});
  if (shot.stray) {
    // It may come down on anyone, seen or unseen.
    check_present(target, args);
    if (!shooter.turn.rocket_astray) {
      args.forbid_unless_forced("No rocket of {} has strayed this turn.", shooter.name);
    }
  } else {
    check_enemies(shooter, target, args);
    for (const Stand* each : shooters) {
      check_shooter(battle, *each, args);
    }
    check_in_view(target, args);
    if (battle.visibility() && range > *battle.visibility()) {
      args.forbid_unless_forced("In this {} nobody can see past {}\".", name_of(*battle.weather), *battle.visibility());
    }
  }
  return with_fire_stakes(tracked(
      formatted("{}, {} at {}\", on {}", tell_group(shooters), name_of(shot.weapon), range, args.other.spelled()),
      [&book = battle.book(), shot](Dice& dice) { return fire(book, shot, dice); }, fire_fields,
      [&battle, &target, shooters, shot, from_ambush](const FireResult& result, Dice& dice) {
        Group seen = shooters;
        if (!result.strayed) {
          seen.push_back(&target);
        }
        Narrative told;
        if (from_ambush) {
          told.decisive("An ambush.");
        }
        tell_arrivals(seen, told);
        for (Stand* each : shooters) {
          come_into_view(*each);
          each->turn.fired = true;
        }
        shooters.front()->turn.rocket_astray = result.strayed;
        if (!result.strayed) {
          target.place = Place::table;
          come_under_fire(target, shot, dice);
        }
        const Defeat defeat = {shot.weapon == Weapon::canister ? Blow::canister : Blow::fire,
                               battle.number_of(*shooters.front())};
        tell_fire(result, target.name, told);
        take_effect(battle, target, shot, result, defeat, dice, told);
        return told;
      }));
}

}  // namespace

constexpr Verb play_fire_verb = {.name = "fire",
                                 .about = "a stand shoots; the game supplies what it knows of both",
                                 .examples = "fire a1 b2 8\nfire a11 b1 3 flanked\nfire a1 a2 vs b7 5",
                                 .words =
                                     [](const Rulebook& book, Vocabulary& words) {
                                       words.unit("the shooter, then any that support it").other().unit("the target");
                                       shot_words(book, words.own().range().choice<Weapon>("weapon"));
                                     },
                                 .play = naming_stands<play_fire>};

}  // namespace volley::war1812
