#include "rulesets/retreat/verbs/unit_fire.hpp"

#include <algorithm>
#include <array>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/fire.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"

namespace volley::retreat {
namespace {

Weapon weapon_meant(const Campaign& game, const Unit& firer, Arguments& args) {
  return args.own.choice<Weapon>().value_or(usual_weapon(game, firer));
}

/// The unit does not carry that weapon.
Objection against_weapon(const Campaign& game, const Unit& firer, Weapon weapon) {
  if (firer.kit.weapon == Firearm::none) {
    return objection_to(firer.name, "has no firearms");
  }
  const Weapon usual = usual_weapon(game, firer);
  if (weapon != usual && !(is_gun(weapon) && is_gun(usual))) {
    return objection_to(firer.name, formatted("has no {}", name_of(weapon)));
  }
  return {};
}

Objection against_firing(const Campaign& game, const Unit& firer, Weapon weapon) {
  return first_of({against_weapon(game, firer, weapon), objection_of(firer, why_not_fire(game, firer, weapon))});
}

Weapon read_weapon(const Campaign& game, const Unit& firer, Arguments& args) {
  const Weapon weapon = weapon_meant(game, firer, args);
  args.forbid_unless_forced(against_weapon(game, firer, weapon));
  refuse_other_weapons_words(args, weapon);
  if (firer.kit.weapon != Firearm::none) {
    args.forbid_unless_forced(objection_of(firer, why_not_fire(game, firer, weapon)));
  }
  return weapon;
}

UnitFire::Mark read_mark(Campaign& game, Arguments& args, Unit& firer, Weapon weapon, UnitId id, Inches range) {
  Unit& unit = game.units[id];
  UnitFire::Mark mark = {.firer = &firer,
                         .unit = &unit,
                         .shot = aim(game, firer, weapon, range, unit),
                         .target = target_of(game, unit),
                         .led = unit.action->led,
                         .supplied = has_ammunition(game, firer, weapon)};
  const int most = is_gun(weapon) ? unit.body.men.size() : mark.shot.men;
  mark.shot.men = typed_men(args, weapon).value_or(mark.shot.men);
  if (mark.shot.men > most) {
    args.forbid_unless_forced("{} has only {} {}.", is_gun(weapon) ? unit.name : firer.name,
                              counted(most, "man", "men"), is_gun(weapon) ? "to expose" : "able to fire");
  }
  mark.shot.modifiers = fire_modifiers(game.tables<FireTables>(), args);
  mark.target.nerve = with_typed(game.book(), *mark.target.nerve, args.other);
  mark.target.nerve->umpire = args.other.umpire();
  return mark;
}

/// A Russian who fires on several units has measured to the foremost.
void take_range(Unit& firer, std::span<const UnitFire::Mark> marks) {
  Unit* nearest_french = nullptr;
  for (const UnitFire::Mark& mark : marks) {
    Unit& target = *mark.unit;
    if (firer.french() && !target.french()) {
      take_measure(firer, target, mark.shot.range);
    } else if (!firer.french() && target.french() &&
               (nearest_french == nullptr || lead_of(target) > lead_of(*nearest_french))) {
      nearest_french = &target;
    }
  }
  if (nearest_french != nullptr) {
    take_measure(*nearest_french, firer, marks[0].shot.range);
  }
}

/// Which target each of several units takes: one of those named, or with none its own last.
class Aiming {
 public:
  Aiming(const Campaign& game, Arguments& args) : game_(&game), args_(&args), named_(units_named(args, args.other)) {}

  [[nodiscard]] const std::vector<UnitId>& named() const { return named_; }

  [[nodiscard]] std::vector<UnitId> targets_of(const Unit& firer) const {
    if (!named_.empty()) {
      return named_;
    }
    const Unit* last = last_target(*game_, firer);
    return last != nullptr && last->present() ? std::vector{game_->id_of(*last)} : std::vector<UnitId>();
  }

  [[nodiscard]] std::optional<Inches> range(const Unit& firer, UnitId target) const {
    const std::optional<Inches> typed = args_->own.range();
    return typed ? typed : range_between(*game_, firer, game_->units[target]);
  }

  [[nodiscard]] bool reaches(const Unit& firer, UnitId target) const {
    const std::optional<Inches> inches = range(firer, target);
    return inches && game_->tables<FireTables>().bands[weapon_meant(*game_, firer, *args_)].reaches(*inches);
  }

  [[nodiscard]] bool knows_a_range(const Unit& firer) const {
    return std::ranges::any_of(targets_of(firer), [&](UnitId target) { return range(firer, target).has_value(); });
  }

  [[nodiscard]] Hindrance why_no_shot(const Unit& firer) const {
    const std::vector<UnitId> targets = targets_of(firer);
    if (targets.empty()) {
      return {"has no last target"};
    }
    if (!knows_a_range(firer)) {
      return {"has no known range"};
    }
    return {std::ranges::any_of(targets, [&](UnitId target) { return reaches(firer, target); }) ? ""
                                                                                                : "is out of range"};
  }

  /// The targets are dealt out in turn, but a unit passes over any that it cannot reach.
  [[nodiscard]] UnitId dealt_to(const Unit& firer, std::size_t turn) const {
    std::vector<UnitId> targets = targets_of(firer);
    std::ranges::rotate(targets, targets.begin() + static_cast<std::ptrdiff_t>(turn % targets.size()));
    const auto reached = std::ranges::find_if(targets, [&](UnitId target) { return reaches(firer, target); });
    return reached == targets.end() ? targets[0] : *reached;
  }

 private:
  const Campaign* game_;
  Arguments* args_;
  std::vector<UnitId> named_;
};

std::vector<UnitId> choose_firers(Campaign& game, Arguments& args, const Aiming& aiming) {
  const auto objection = [&](UnitId id) {
    const Unit& unit = fighting_unit(game, id);
    return against_firing(game, unit, weapon_meant(game, unit, args));
  };
  // Where the game knows too little of them all, the player is asked instead.
  const bool knows_some = std::ranges::any_of(units_named(args, args.own), [&](UnitId id) {
    return (!objection(id) || args.force) && aiming.knows_a_range(game.units[id]);
  });
  const auto needless =
      against_each(game, [&](const Unit& unit) { return knows_some ? aiming.why_no_shot(unit) : Hindrance(); });
  return select(args, "the units that fire", objection, needless);
}

/// Asks for a target, or for a range, that any of the firers lacks.
void ask_what_is_missing(const Campaign& game, const Aiming& aiming, std::span<const UnitId> firers) {
  std::vector<std::string> names;
  bool have_targets = true;
  for (const UnitId id : firers) {
    names.push_back(game.units[id].handle());
    have_targets = have_targets && !aiming.targets_of(game.units[id]).empty();
  }
  const std::string who = listed_briefly(names);
  if (!have_targets) {
    throw Question(formatted("Name the target of {}. \"status\" lists the names.", who), "Target of " + who,
                   Question::target);
  }
  if (std::ranges::none_of(firers, [&](UnitId id) { return aiming.knows_a_range(game.units[id]); })) {
    throw Question(
        formatted("The range is missing, and the game does not know it for {}. Add it in inches, such as 8 or 7.5.",
                  who),
        formatted("Range from {}, in inches", who), Question::range);
  }
}

}  // namespace

UnitFire::UnitFire(Campaign& game, Arguments& args) : game_(&game), teller_(game) {
  check_fight(game, args);
  if (units_named(args, args.own).size() > 1) {
    read_several(args);
  } else {
    read_one(args, fighting_unit(game, unit_named(args, args.own, "the unit that fires")));
  }
}

void UnitFire::read_one(Arguments& args, Unit& firer) {
  Campaign& game = *game_;
  const Weapon weapon = read_weapon(game, firer, args);
  recall_target(game, args);
  const std::vector<UnitId> targets = units_named(args, args.other);
  if (targets.empty() || (targets.size() > 1 && (!is_gun(weapon) || typed_men(args, weapon)))) {
    refuse("Name one target after the unit that fires. Only a gun with no exposed=N can have several.");
  }
  if (targets.size() > 1) {
    // One range must serve for them all.
    args.own.required_range();
  }
  std::vector<std::string> names;
  int men = 0;
  for (const UnitId id : targets) {
    names.push_back(target_unit(game, args, firer, id).name);
    const Inches range = range_of_shot(game, args, std::array{game.id_of(firer)}, args.directory()[id]);
    men += marks_.emplace_back(read_mark(game, args, firer, weapon, id, range)).shot.men;
  }
  Shot whole = marks_[0].shot;
  whole.men = men;
  const auto& tables = game.tables<FireTables>();
  if (has_ammunition(game, firer, Weapon::ball)) {
    check_canister_reaches(tables, whole);
  }
  heading_ = formatted("{}, {}, on {}", firer.name, describe_shot(tables, whole, args.own), listed(names));
}

void UnitFire::read_several(Arguments& args) {
  Campaign& game = *game_;
  const Aiming aiming(game, args);
  drop_other_side(game, args.own, aiming.named());
  const std::vector<UnitId> firers = choose_firers(game, args, aiming);
  ask_what_is_missing(game, aiming, firers);
  std::vector<std::string> firer_names;
  std::vector<std::string> target_names;
  for (const UnitId id : firers) {
    Unit& firer = game.units[id];
    const Weapon weapon = weapon_meant(game, firer, args);
    refuse_other_weapons_words(args, weapon);
    const UnitId target = aiming.dealt_to(firer, marks_.size());
    const std::string& name = target_unit(game, args, firer, target).name;
    const std::optional<Inches> range = aiming.range(firer, target);
    if (!range) {
      refuse("The game does not know the range from {} to {}. Fire it by itself, or add one range for all.", firer.name,
             name);
    }
    args.shots.push_back({&args.directory()[id], &args.directory()[target], range});
    const Mark& mark = marks_.emplace_back(read_mark(game, args, firer, weapon, target, *range));
    heading_ =
        formatted("{}, {}, on {}", firer.name, describe_shot(game.tables<FireTables>(), mark.shot, args.own), name);
    firer_names.push_back(firer.name);
    if (std::ranges::count(target_names, name) == 0) {
      target_names.push_back(name);
    }
  }
  std::vector<std::string> unaimed;
  for (const UnitId id : aiming.named()) {
    if (std::ranges::count(target_names, game.units[id].name) == 0) {
      unaimed.push_back(game.units[id].name);
    }
  }
  if (!unaimed.empty()) {
    args.remark(formatted("No unit fires on {}.", listed_briefly(unaimed)));
  }
  several_firers_ = firers.size() > 1;
  if (several_firers_) {
    heading_ = formatted("fire, {}, on {}", listed_briefly(firer_names), listed_briefly(target_names));
  }
}

std::optional<UnitFire::Mark> UnitFire::mark_now(std::size_t place) const {
  Mark mark = marks_[place];
  if (!several_firers_ || place == 0) {
    return mark;
  }
  const bool ran_out = mark.supplied && !has_ammunition(*game_, *mark.firer, mark.shot.weapon);
  if (ran_out || gave_way_.contains(mark.unit) || !mark.unit->present() || !mark.firer->steady()) {
    return std::nullopt;
  }
  mark.shot.men = std::min(mark.shot.men, aim(*game_, *mark.firer, mark.shot.weapon, mark.shot.range, *mark.unit).men);
  mark.target.body = mark.unit->body;
  mark.target.nerve = brought_up_to_date(*mark.target.nerve, mark.led, *mark.unit);
  return mark;
}

std::optional<UnitFire::Fired> UnitFire::roll(std::size_t place, FireResult& sum, Dice& dice) const {
  const std::optional<Mark> mark = mark_now(place);
  if (!mark) {
    return std::nullopt;
  }
  if (several_firers_) {
    dice.section("{} on {}, {}\"", mark->firer->name, mark->unit->name, mark->shot.range);
  } else if (size() > 1) {
    dice.section("On {}", mark->unit->name);
  }
  FireResult result = fire_at(game_->book(), mark->shot, mark->target, dice);
  for (const auto field :
       {&Casualties::hits, &Casualties::killed, &Casualties::dying, &Casualties::wounded, &Casualties::horses_killed,
        &Casualties::horses_wounded, &Casualties::bolted, &Casualties::stunned}) {
    sum.casualties.*field += result.casualties.*field;
  }
  sum.morale = std::max(sum.morale, result.morale);
  return Fired{mark->shot, std::move(result)};
}

void UnitFire::apply(std::size_t place, const std::optional<Fired>& fired, Dice& dice) {
  const Scene scene = teller_.scene(dice);
  Unit& firer = *marks_[place].firer;
  Unit& target = *marks_[place].unit;
  if (!fired) {
    held_fire_.add(firer.name, "holds its fire", "hold their fire");
    return;
  }
  if (several_firers_ || place == 0) {
    discharge(scene, firer, fired->shot);
    take_range(firer, several_firers_ ? std::span(marks_).subspan(place, 1) : std::span(marks_));
    hand_over(scene.game, firer);
  }
  const std::string who = several_firers_ ? formatted("{} on {}", firer.name, target.name) : target.name;
  enter_shot(scene, firer, target, fired->shot, fired->result, who);
  if (fired->result.morale > Reaction::steady) {
    gave_way_.insert(&target);
  }
  if (several_firers_) {
    check_attack(scene);
    scene.line();
  }
}

void UnitFire::tell(const FireResult& /*sum*/, Dice& dice, Narrative& told) {
  const Scene scene = teller_.scene(dice);
  scene.routine("{}", held_fire_.text());
  check_attack(scene);
  told = teller_.finish(dice);
}

}  // namespace volley::retreat
