#include "rulesets/1812/game/fire.hpp"

#include "rulesets/1812/game/objections.hpp"
#include "rulesets/1812/game/telling.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"

namespace volley::war1812 {
namespace {

void check_range(const FireTables& tables, const Shot& shot) {
  if (tables.bands[shot.weapon].reaches(shot.range)) {
    return;
  }
  const Reach& farthest = tables.bands[shot.weapon].bands.back().reach;
  if (shot.weapon == Weapon::canister && tables.bands[Weapon::shot].reaches(shot.range)) {
    forbid("{}\" is out of range: canister reaches {}{}\". Type shot in its place.", shot.range,
           farthest.under ? "under " : "", farthest.to);
  }
  forbid_range(shot.range, name_of(shot.weapon), farthest);
}

Weapon read_weapon(const Battle& battle, UnitId id, Inches range, Arguments& args) {
  const Stand& stand = battle.units[id];
  const std::optional<Weapon> own = weapon_of(battle, id, range);
  const std::optional<Weapon> typed = args.own.choice<Weapon>();
  const auto is_cannon = [](Weapon weapon) { return weapon == Weapon::canister || weapon == Weapon::shot; };
  if (own && typed && own != typed && !(is_cannon(*own) && is_cannon(*typed))) {
    args.forbid_unless_forced("{} has no {}: it fires {}.", stand.name, name_of(*typed), name_of(*own));
  }
  return typed.value_or(own.value_or(stand.gun ? Weapon::shot : Weapon::musket));
}

std::vector<UnitId> read_shooters(const Battle& battle, Arguments& args) {
  constexpr std::string_view what = "the stand that shoots";
  check_no_army(args.own, what);
  return select_stands(battle, args, what, [&](UnitId id) {
    const Stand& stand = battle.units[id];
    const bool is_past = args.odds && !battle.shooting();
    return first_of(
        {against_unseen(stand), against_weapon(battle, id), is_past ? Objection() : against_second_shot(stand)});
  });
}

void check_stray(const Battle& battle, const Firing& firing, Arguments& args) {
  // The rocket may come down on anyone, seen or unseen.
  args.forbid_unless_forced(against_absent(battle.units[firing.target]));
  if (const Stand& shooter = battle.units[firing.shooters[0]]; !shooter.turn.rocket_astray) {
    args.forbid_unless_forced(untimely({formatted("No rocket of {} has strayed this turn.", shooter.name)}));
  }
}

void check_stands(const Battle& battle, const Firing& firing, Arguments& args) {
  args.forbid_unless_forced(against_friend(battle, firing.shooters[0], firing.target));
  for (const UnitId id : firing.shooters) {
    const Stand& stand = battle.units[id];
    args.forbid_unless_forced(against_absent(stand));
    args.forbid_unless_forced(untimely(against_shooting_now(battle, stand)));
    args.forbid_unless_forced(untimely(against_second_shot(stand)));
    args.forbid_unless_forced(against_weapon(battle, id));
  }
  args.forbid_unless_forced(against_unseen(battle.units[firing.target]));
}

/// The range is that of the first shooter. A support may be nearer or farther.
Inches read_range(const Battle& battle, const Firing& firing, Arguments& args) {
  const Name& target = args.directory()[firing.target];
  const std::span<const UnitId> shooters = firing.shooters;
  note_target(args, shooters.subspan(1), target);
  return range_of_shot(battle, args, shooters.first(1), target);
}

struct FireVerb {
  static constexpr VerbInfo info = {
      .name = "fire",
      .alone = {"one stand shoots at another",
                "fire 8 vs militia soft-cover\nfire 3 canister vs warband flanked\nfire 18 rocket vs artillery"},
      .in_game = {"a stand shoots; the game supplies what it knows of both",
                  "fire a1 b2 8\nfire a11 b1 3 flanked\nfire a1 a2 vs b7 5"}};
  static constexpr Tag stray = {"stray", "a rocket that strayed came down on this target"};
  struct Request {
    Shot shot;
    /// With no game: gunners shoot, but no weapon was typed.
    bool gun_unnamed = false;
    /// In a game. The names are for the heading.
    Firing firing{};
    std::string shooter_names{};
  };
  using Result = FireResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<FireTables>();
    if (words.in_game()) {
      words.unit("the shooter, then any that support it").other().unit("the target, if not the last");
      words.own().range().choice<Weapon>("weapon");
    } else {
      stand_words(book, words.range().choice("weapon", Weapon::musket));
    }
    words.add(stray).add(tables.shooter).add(tables.shooter_on_target);
    words.other().add(tables.target_on_shooter).add(tables.target).add(word::blocked);
    words.both().add(tables.either).umpire("its throw");
  }

  static FireResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    if (request.gun_unnamed) {
      dice.note("The gunners fire muskets.");
    }
    return fire(book, request.shot, dice);
  }

  static void fields(const Request& /*request*/, const FireResult& result, Record& record) {
    record.add("outcome", result.outcome);
    record.add("cornered", result.cornered);
    record.add("gun_abandoned", result.gun_abandoned);
    record.add("strayed", result.strayed);
    record.add_without_odds("bearing", result.strayed ? Value(result.bearing) : Value());
    record.add_without_odds("inches", result.strayed ? Value(result.inches) : Value());
  }

  static Preview preview(const Request& request, const Arguments& args) {
    const Shot& shot = request.shot;
    std::string heading = formatted("{} at {}\"", name_of(shot.weapon), shot.range);
    if (!request.shooter_names.empty()) {
      heading = request.shooter_names + ", " + heading;
    } else if (!is_gun(shot.weapon)) {
      heading += ", " + counted(shot.shooter.figures, "figure");
    }
    const std::string target = args.other.spelled();
    heading.append(", on ").append(target.empty() ? name_of(Troops::regulars) : target);
    return {std::move(heading),
            {{"outcome", "that the target is destroyed", {Effect::destroyed}},
             {"outcome", "of any effect", {Effect::recoil, Effect::destroyed}}}};
  }

  /// Lays the typed words over what is `known` of the shot. Forbids one out of range.
  static Shot read_shot(const Rulebook& book, Arguments& args, Shot known) {
    const auto& tables = book.get<FireTables>();
    check_range(tables, known);
    known.stray = args.own.has(stray);
    if (known.stray && known.weapon != Weapon::rocket) {
      refuse("\"stray\" is for a rocket, not {} fire. Add rocket, or leave it out.", name_of(known.weapon));
    }
    Shooter& shooter = known.shooter;
    shooter.shaken = args.own.tags(tables.either, shooter.shaken);
    shooter.haste = args.own.tags(tables.shooter, shooter.haste);
    shooter.crossfire = args.own.tags(tables.shooter_on_target, shooter.crossfire);
    shooter.umpire = args.own.umpire();
    Target& target = known.target;
    target.blocked = args.other.has(word::blocked);
    target.shaken = args.other.tags(tables.either, target.shaken);
    target.exposure = args.other.tags(tables.target, target.exposure);
    target.shelter = args.other.tags(tables.target_on_shooter, target.shelter);
    target.umpire = args.other.umpire();
    return known;
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const std::optional<Weapon> weapon = args.own.choice<Weapon>();
    Shot known = {.weapon = weapon.value_or(Weapon::musket), .range = args.own.required_range()};
    if (is_gun(known.weapon)) {
      known.target.gunners = are_gunners(args.other);
    } else {
      known.shooter.figures = read_figures(book, args.own);
    }
    if (book.get<FireTables>().target_roll == TargetRoll::figures) {
      known.target.figures = read_figures(book, args.other);
    }
    return {.shot = read_shot(book, args, known), .gun_unnamed = !weapon && args.own.typed(name_of(Troops::artillery))};
  }

  static void tell(const Request& request, const FireResult& result, Narrative& told) {
    tell_fire(result, "The target", told);
    if (result.cornered) {
      told.fact("It is destroyed, unless it makes a last stand or surrenders.");
    }
    if (request.gun_unnamed) {
      told.hint("For their gun, type canister, shot or rocket.");
    }
  }

  static Request supply(const Battle& battle, Arguments& args) {
    args.forbid_unless_forced(against_playing(battle));
    const std::vector<UnitId> shooters = read_shooters(battle, args);
    // Where a rocket came down says nothing of what it was aimed at.
    const bool strayed = args.own.typed(stray.name);
    if (!strayed) {
      recall_target(battle, args);
    }
    const Firing firing = {shooters, stand_named(args, args.other, "the target")};
    if (!strayed) {
      check_stands(battle, firing, args);
    }
    const Inches range = strayed ? args.own.required_range() : read_range(battle, firing, args);
    const Weapon weapon = read_weapon(battle, firing.shooters[0], range, args);
    const Shot shot = read_shot(battle.book(), args, shot_of(battle, firing, weapon, range));
    if (strayed) {
      check_stray(battle, firing, args);
    } else {
      args.forbid_unless_forced(against_range(battle, range));
    }
    return {.shot = shot, .firing = firing, .shooter_names = stand_names(battle, firing.shooters)};
  }

  static void apply(Battle& battle, const Request& request, const FireResult& result, Dice& dice, Narrative& told) {
    mark_shot(battle, request.firing, request.shot, result, dice, told);
  }
};

}  // namespace

constexpr Verb fire_verb = discreet_verb_of<FireVerb>;

}  // namespace volley::war1812
