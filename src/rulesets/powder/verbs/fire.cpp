#include "rulesets/powder/game/fire.hpp"

#include <algorithm>

#include "rulesets/powder/game/objections.hpp"
#include "rulesets/powder/game/tale.hpp"
#include "rulesets/powder/rules/hits.hpp"
#include "rulesets/powder/verbs/shot.hpp"
#include "rulesets/powder/verbs/verbs.hpp"
#include "rulesets/powder/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/select.hpp"

namespace volley::powder {
namespace {

/// A gun needs no `artillery` beside it, but artillery must say which gun.
Weapon read_weapon(Words& words) {
  const std::optional<Weapon> weapon = words.choice<Weapon>();
  if (!weapon && words.typed(name_of(Arm::artillery))) {
    refuse("Artillery has two sizes of gun. Add light-gun or heavy-gun.");
  }
  return weapon.value_or(Weapon::musket);
}

void idle_firer_words(const FireTables& tables, const Shot& shot, const Target& target, Words& words) {
  if (musketry_bonus(tables, shot) == 0 && closing_bonus(tables, shot) == 0) {
    words.idle(name_of(shot.firer.nation));
  }
  if (closing_bonus(tables, shot) == 0 && !target.tests) {
    words.idle(word::closing.name);
  }
  if (shot.firer.shaken()) {
    words.idle(word::disordered.name);
  }
}

/// A unit need not name its one charger, or else its last target.
UnitId read_target_unit(const Battle& battle, Arguments& args, const std::vector<UnitId>& chargers) {
  if (chargers.empty() && !args.own.typed(word::closing.name)) {
    recall_target(battle, args);
  } else if (!chargers.empty() && args.other.names().empty()) {
    if (chargers.size() > 1) {
      refuse("{} are charging it. Name the one to fire at.", battle.names_of_units(chargers));
    }
    args.add_target(args.directory()[chargers[0]]);
  }
  return unit_named(args, args.other, "the target");
}

Volley read_volley(const Battle& battle, Arguments& args, UnitId id, Inches range, bool closing) {
  const auto& tables = battle.book().get<FireTables>();
  const Regiment& firer = battle.units[id];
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
    args.forbid_unless_forced("{} has spent {} on changing formation or facing.", firer.name,
                              counted(formed, "segment"));
  }
  return volley;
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

/// One unit fires or several in turn, for as long as the target stands its ground.
class Salvo {
 public:
  struct Tally {
    FireResult sum{};
    bool shelled = false;
    auto operator<=>(const Tally&) const = default;
  };

  Salvo(Battle& battle, Arguments& args) : battle_(&battle), score_(battle.both_points()) {
    args.forbid_unless_forced(against_playing(battle));
    const std::vector<UnitId> named = units_named(args, args.own);
    const std::vector<UnitId> chargers = named.size() == 1 ? battle.chargers_of(named[0]) : std::vector<UnitId>();
    target_id_ = read_target_unit(battle, args, chargers);
    const bool charged = std::ranges::count(chargers, target_id_) > 0;
    const bool closing = charged || args.own.has(word::closing);
    range_ = args.own.range();
    leave_out_side(args, battle.side_of(target_id_));

    const std::vector<UnitId> firers = select(
        args, "the unit that fires", [&](UnitId id) { return against_firer(battle, id, target_id_, closing); },
        [&](UnitId id) { return named.size() == 1 ? Objection() : against_shot(battle, id, range_.value_or(0)); });
    if (closing && firers.size() > 1) {
      refuse("Closing fire comes from the one unit that is charged. Name only that one.");
    }
    if (closing) {
      note_target(args, firers, args.directory()[target_id_]);
    } else {
      args.forbid_unless_forced(against_locked(battle, target_id_));
      range_ = range_of_shot(battle, args, firers, args.directory()[target_id_]);
    }
    for (const UnitId id : firers) {
      volleys_.push_back(read_volley(battle, args, id, range_.value_or(0), closing));
    }
    if (closing && !charged) {
      args.forbid_unless_forced(against_charge(battle, target_id_));
    }
    const Regiment& regiment = battle.units[target_id_];
    target_ = read_target(battle.book(), regiment.unit, true, args.other, regiment.nerve());
    if (firers.size() > 1) {
      check_salvo_size(battle.book(), volleys_, target_);
    }
    heading_ = formatted("{} on {}, ", battle.names_of_units(firers), regiment.name);
  }

  /// One unit's, with no word typed.
  Salvo(Battle& battle, UnitId id, UnitId target, std::optional<Inches> range)
      : battle_(&battle), score_(battle.both_points()), range_(range), target_id_(target) {
    const Regiment& firer = battle.units[id];
    const Shot shot = {.firer = firer.unit,
                       .weapon = firer.weapon,
                       .band = battle.book().get<FireTables>().band(firer.weapon, range.value_or(0)),
                       .segments = segments_used(firer),
                       .closing = !range};
    volleys_.push_back({id, shot});
    target_ = {.unit = battle.units[target].unit, .tests = true, .nerve = battle.units[target].nerve()};
  }

  [[nodiscard]] Preview preview() const {
    return {heading_ + (size() == 1 ? describe(volleys_[0].shot, range_) : formatted("fire at {}\"", *range_)),
            fire_stakes(target_)};
  }

  [[nodiscard]] std::size_t size() const { return volleys_.size(); }

  /// Nothing if the target has given way already.
  std::optional<FireResult> roll(std::size_t place, Tally& tally, Dice& dice) const {
    if (gives_way(tally.sum.test)) {
      return std::nullopt;
    }
    const Volley& volley = volleys_[place];
    if (dice.recording()) {
      note_firer(volley, dice);
    }
    const FireResult result = fire(battle_->book(), volley.shot, target_after(tally), dice);
    FireResult& sum = tally.sum;
    sum = {sum.hits + result.hits, sum.unsaved + result.unsaved, sum.disordered || result.disordered,
           result.test ? result.test : sum.test};
    tally.shelled = tally.shelled || (is_gun(volley.shot.weapon) && result.hits > 0);
    return result;
  }

  static void fields(const Tally& tally, Record& record) { fire_fields(tally.sum, record); }

  void apply(std::size_t place, const std::optional<FireResult>& result, Dice& /*dice*/) {
    const Volley& volley = volleys_[place];
    if (!result) {
      idle_.push_back(volley.firer);
      return;
    }
    fired_.push_back(volley.firer);
    in_doubt_ = in_doubt_ || segments_in_doubt(*battle_, volley);
    mark_volley(*battle_, volley, target_id_, target_, *result);
  }

  void tell(const Tally& tally, Dice& dice, Narrative& told) const {
    if (told.is_mute()) {
      return;
    }
    Narrative screen;
    tell_fire(battle_->units[target_id_].name, volleys_[0].shot, target_, tally.sum, screen);
    show_only(screen, told);
    retell(tally.sum, told);
    if (!idle_.empty()) {
      told.routine("{} did not fire.", battle_->names_of_units(idle_));
    }
    tell_points(*battle_, score_, dice, told);
    if (in_doubt_) {
      told.hint("For another number of segments, undo this and add segments=N.");
    }
  }

 private:
  [[nodiscard]] Target target_after(const Tally& tally) const {
    Target now = target_;
    now.unit.hits = std::min(now.unit.hits + tally.sum.unsaved, now.unit.stamina);
    now.unit.disordered = now.unit.disordered || tally.sum.disordered;
    now.nerve.set(BreakTag::shelled, tally.shelled || now.nerve.has(BreakTag::shelled));
    return now;
  }

  /// Fire that does nothing is left untold, unless it meets a charge.
  void retell(const FireResult& result, Narrative& told) const {
    const Shot& shot = volleys_[0].shot;
    const bool disorders = result.disordered && !target_.unit.disordered;
    if (result.unsaved == 0 && !disorders && !result.test && !shot.closing) {
      return;
    }
    const std::string firers = called(*battle_, fired_);
    const std::string& target = battle_->units[target_id_].name;
    const std::string hits = causing(result.unsaved);
    if (shot.closing) {
      told.story("{} fired into the charge of {}, {}.", firers, target, hits);
    } else {
      told.story("{} fired on {}{} at {}\", {}.", firers, shot.flank ? "the flank of " : "", target, *range_, hits);
    }
    const Harm harm = {result.unsaved, disorders, result.test};
    retell_harm(target, target_.unit, harm, firers, told);
    if (shot.closing && !gives_way(result.test) && stops_charge(target_, result)) {
      told.story("The charge came to a stop.");
      told.headline(Narrative::Weight::fair, "The charge of {} is stopped", target);
    } else if (result.unsaved > 0 && !gives_way(result.test) && new_states(target_.unit, harm).empty()) {
      told.headline(Narrative::Weight::slight, "{} under fire", target);
    }
  }

  void note_firer(const Volley& volley, Dice& dice) const {
    const Regiment& firer = battle_->units[volley.firer];
    if (size() > 1) {
      dice.section("{}", firer.name);
    }
    if (segments_in_doubt(*battle_, volley)) {
      dice.note("Its order gave {}, and it is taken to have used {}.", counted(firer.doings.segments, "segment"),
                volley.shot.segments);
      dice.ruling("segments-used");
    }
  }

  Battle* battle_;
  /// Before the fire.
  BothPoints score_;
  std::string heading_;
  std::optional<Inches> range_;
  std::vector<Volley> volleys_;
  UnitId target_id_{};
  Target target_;
  std::vector<UnitId> fired_;
  std::vector<UnitId> idle_;
  bool in_doubt_ = false;
};

struct FireVerb {
  static constexpr VerbInfo info = {
      .name = "fire",
      .alone = {"shooting and saves; then any break test, if you give the target's hits",
                "fire 3 french vs column\nfire 14 heavy-gun vs russian cover hits=3\nfire 2 french closing vs cavalry "
                "shaken"},
      .in_game = {"one unit fires on another, or gives closing fire at its charger",
                  "fire f1 r1 3\nfire f4 r2 14 cover\nfire f1 f2 vs r1 5\nfire r1 f1 closing"}};
  struct Request {
    Shot shot;
    Target target;
    Inches range = 0;
  };
  using Result = FireResult;
  using InTurn = Salvo;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      shot_words(book, words.unit("the firers, or their division").range().other().unit("the target, if not the last"));
      return;
    }
    unit_words(words.range().choice("weapon", Weapon::musket).both());
    shot_words(book, words);
    stamina_words(book, words.other());
  }

  static FireResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return fire(book, request.shot, request.target, dice);
  }

  static void fields(const Request& /*request*/, const FireResult& result, Record& record) {
    fire_fields(result, record);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    const Unit& unit = request.target.unit;
    const std::string hurt = request.target.tests ? formatted(" with {} of {} hits", unit.hits, unit.stamina) : "";
    return {formatted("{}, on {}{}", describe(request.shot, request.range), describe(unit), hurt),
            fire_stakes(request.target)};
  }

  static Request read(const Rulebook& book, Arguments& args) {
    const Weapon weapon = read_weapon(args.own);
    const Unit firer = read_unit(book, args.own, is_gun(weapon) ? Arm::artillery : Arm::infantry);
    if (is_gun(weapon) != (firer.arm == Arm::artillery)) {
      refuse("A {} is not a weapon of {}. Muskets are for infantry, and light-gun or heavy-gun for artillery.",
             name_of(weapon), describe(firer));
    }
    if (firer.formation == Formation::limbered) {
      forbid("Limbered guns cannot fire. Unlimber first.");
    }
    const Inches range = args.own.required_range();
    const Shot shot = read_shot(book, firer, weapon, range, args);
    const bool tests = args.other.typed(word::hits.name) || args.other.typed(word::shaken.name);
    const Target target = read_target(book, read_unit(book, args.other), tests, args.other);

    idle_firer_words(book.get<FireTables>(), shot, target, args.own);
    idle_unless_stamina(book, target.unit, args.other);
    if (!tests) {
      for (const std::string_view name : {word::disordered.name, word::stamina.name, name_of(target.unit.nation)}) {
        args.other.idle(name);
      }
    }
    return {shot, target, range};
  }

  static void tell(const Request& request, const FireResult& result, Narrative& told) {
    tell_fire("The target", request.shot, request.target, result, told);
  }
};

}  // namespace

void do_fire(Battle& battle, UnitId id, UnitId target, std::optional<Inches> range, Dice& dice, Narrative& told) {
  carry_out_in_turn(Salvo(battle, id, target, range), dice, told);
}

constexpr Verb fire_verb = verb_of<FireVerb, Battle>;

}  // namespace volley::powder
