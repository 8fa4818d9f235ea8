#include <utility>

#include "rulesets/1812/verbs.hpp"
#include "volley/core/refusal.hpp"

namespace volley::war1812 {
namespace {

std::string describe(const Shot& shot, const Arguments& args) {
  const std::string target = args.other.spelled();
  return formatted("{} at {}\"{}, on {}", name_of(shot.weapon), shot.range,
                   is_gun(shot.weapon) ? "" : ", " + counted(shot.shooter.figures, "figure"),
                   target.empty() ? name_of(Troops::regulars) : target);
}

Action ask_fire(const Rulebook& book, Arguments& args) {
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
  const Shot shot = read_shot(book, args, known);
  const bool gun_unnamed = !weapon && args.own.typed(name_of(Troops::artillery));
  return with_fire_stakes(question(
      describe(shot, args),
      [&book, shot, gun_unnamed](Dice& dice) {
        if (gun_unnamed) {
          dice.note("The gunners fire muskets.");
        }
        return fire(book, shot, dice);
      },
      fire_fields,
      [gun_unnamed](const FireResult& result) {
        Narrative told;
        tell_fire(result, "The target", told);
        if (result.cornered) {
          told.fact("It is destroyed, unless it makes a last stand or surrenders.");
        }
        if (gun_unnamed) {
          told.hint("For their gun, type canister, shot or rocket.");
        }
        return told;
      }));
}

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

}  // namespace

void shot_words(const Rulebook& book, Vocabulary& words) {
  const auto& tables = book.get<FireTables>();
  words.add(stray).add(tables.shooter).add(tables.shooter_on_target);
  words.other().add(tables.target_on_shooter).add(tables.target).add(blocked);
  words.both().add(tables.either).umpire("its throw");
}

Shot read_shot(const Rulebook& book, Arguments& args, Shot known) {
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
  target.blocked = args.other.has(blocked);
  target.shaken = args.other.tags(tables.either, target.shaken);
  target.exposure = args.other.tags(tables.target, target.exposure);
  target.shelter = args.other.tags(tables.target_on_shooter, target.shelter);
  target.umpire = args.other.umpire();
  return known;
}

void fire_fields(const FireResult& result, Record& record) {
  record.add("outcome", result.outcome);
  record.add("cornered", result.cornered);
  record.add("gun_abandoned", result.gun_abandoned);
  record.add("strayed", result.strayed);
  record.add_without_odds("bearing", result.strayed ? Value(result.bearing) : Value());
  record.add_without_odds("inches", result.strayed ? Value(result.inches) : Value());
}

void tell_fire(const FireResult& result, std::string_view target, Narrative& told) {
  if (result.strayed) {
    told.fact("The rocket strays {}\" toward {} o'clock, the target being at 12.", result.inches, result.bearing);
    told.hint(R"(If it comes down on a stand, fire at that one with "stray".)");
  } else if (result.outcome == Effect::none) {
    told.fact("No effect.");
  } else if (result.cornered) {
    told.decisive("{} is beaten and cannot recoil.", target);
  } else if (result.outcome == Effect::destroyed) {
    told.decisive("{} is destroyed.", target);
  } else if (result.gun_abandoned) {
    told.fact("{} recoils a base depth and abandons the gun; going back takes an action.", target);
  } else {
    told.fact("{} recoils a base depth.", target);
  }
}

Action with_fire_stakes(Action asked) {
  return std::move(asked)
      .at_stake("outcome", "that the target is destroyed", {Effect::destroyed})
      .at_stake("outcome", "of any effect", {Effect::recoil, Effect::destroyed});
}

constexpr Verb fire_verb = {
    .name = "fire",
    .about = "one stand shoots at another",
    .examples = "fire 8 vs militia soft-cover\nfire 3 canister vs warband flanked\nfire 18 rocket vs artillery",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          stand_words(book, words.range().choice("weapon", Weapon::musket));
          shot_words(book, words);
        },
    .ask = ask_fire};

}  // namespace volley::war1812
