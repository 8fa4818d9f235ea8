#include "rulesets/retreat/verbs/unit_melee.hpp"

#include <algorithm>
#include <set>

#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/melee.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/game/turn.hpp"
#include "rulesets/retreat/solo/tactics.hpp"
#include "rulesets/retreat/verbs/words.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/select.hpp"
#include "volley/game/status.hpp"
#include "volley/game/story.hpp"
#include "volley/referee/verb.hpp"

namespace volley::retreat {
namespace {

struct Pairing {
  Unit* attacker;
  Unit* defender;
};

/// What one or more melees come to.
struct MeleeSum {
  struct Side {
    int gave_way = 0;
    int killed = 0;
    int wounded = 0;
    /// The worst.
    std::optional<Reaction> reaction{};

    auto operator<=>(const Side&) const = default;

    void add(const Body& before, const Combat::Side& after) {
      const Losses lost = losses_since(before, after.body);
      gave_way += after.gives_way() ? 1 : 0;
      killed += lost.killed;
      wounded += lost.wounded;
      reaction = std::max(reaction, after.reaction);
    }
    [[nodiscard]] int score() const { return -((gave_way * 4 * Ranks::most) + (2 * killed) + wounded); }
  };

  Side attacker{};
  Side defender{};
  bool contact = false;

  auto operator<=>(const MeleeSum&) const = default;

  void add(const Charge& charge, const Combat& combat) {
    attacker.add(charge.attacker.body, combat.attacker);
    defender.add(charge.defender.body, combat.defender);
    contact = contact || combat.contact;
  }

  /// The loser is the side that gives way, or failing that the one that suffers more.
  void list(Record& record) const {
    record.add("loser", lower({attacker.score(), defender.score()}));
    record.add("contact", contact);
    record.add("attacker_killed", attacker.killed);
    record.add("attacker_wounded", attacker.wounded);
    record.add("attacker_morale", Value::or_none(attacker.reaction));
    record.add("defender_killed", defender.killed);
    record.add("defender_wounded", defender.wounded);
    record.add("defender_morale", Value::or_none(defender.reaction));
  }
};

void read_side(const Rulebook& book, Words& words, Charge::Side& side) {
  const bool is_officer = side.fighter.tags.has(MeleeTag::officer);
  side.fighter = {words.tags(book.get<MeleeTables>().modifiers, side.fighter.tags), words.umpire()};
  // Typed for a unit, the word means an officer attached to it. He steadies the men, but strikes only his own blows.
  side.fighter.tags.set(MeleeTag::officer, is_officer);
  side.nerve = with_typed(book, side.nerve, words);
}

Charge read_charge(const Campaign& game, const Pairing& pair, Arguments& args) {
  Charge charge = charge_of(game, *pair.attacker, *pair.defender);
  read_side(game.book(), args.own, charge.attacker);
  read_side(game.book(), args.other, charge.defender);
  charge.charging = charge.charging || charge.attacker.fighter.tags.has(MeleeTag::charging);
  charge.finish = args.finish;
  const bool referee_declines =
      game.is_referees(pair.defender->side()) && !game.tables<TacticsTables>().doctrine.follows(Practice::closing_fire);
  if (charge.closing_fire && (args.other.has(word::hold_fire) || referee_declines)) {
    charge.closing_fire.reset();
  }
  return charge;
}

std::string heading_of(const Pairing& pair, const Charge& charge) {
  return formatted("{} {} {}", pair.attacker->name, charge.charging ? "charges" : "fights on with",
                   pair.defender->name);
}

void enter_melee(const Scene& scene, const Pairing& pair, const Charge& charge, const Combat& combat) {
  Unit& attacker = *pair.attacker;
  const bool is_referees = charge_target(scene.game, attacker) == scene.game.id_of(*pair.defender);
  if (!is_referees && !in_contact(scene.game, attacker, *pair.defender)) {
    lose_track(scene.game, attacker);
    hand_over(scene.game, attacker);
  }
  settle_charge(scene, attacker, *pair.defender, charge, combat);
  // Its go was broken off for the player's decision, and lasts while it has a chip.
  if (is_referees && (attacker.action->chips == 0 || !attacker.steady())) {
    hand_over(scene.game, attacker);
  }
}

/// The rule for two units, which has exact odds.
struct OneMelee {
  struct Request {
    std::string heading;
    Charge charge;
    bool past_budget = false;
  };
  using Result = Combat;

  static Combat rule(const Rulebook& book, const Request& request, Dice& dice) {
    return fight_units(book, request.charge, dice);
  }

  static void fields(const Request& request, const Combat& combat, Record& record) {
    MeleeSum sum;
    sum.add(request.charge, combat);
    sum.list(record);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {.heading = request.heading, .stakes = winners_at_stake(), .past_budget = request.past_budget};
  }
};

/// Each is fought on the game that the one before it left. A unit whose foe has given way by then stays where it is.
class SeveralMelees {
 public:
  using Tally = MeleeSum;
  using Fought = std::optional<std::pair<Charge, Combat>>;

  SeveralMelees(Campaign& game, const std::vector<Pairing>& pairs, Arguments& args) : game_(&game), teller_(game) {
    std::vector<std::string> attackers;
    std::vector<std::string> defenders;
    for (const Pairing& pair : pairs) {
      planned_.push_back({pair, read_charge(game, pair, args), pair.attacker->action->led, pair.defender->action->led});
      attackers.push_back(pair.attacker->name);
      if (std::ranges::count(defenders, pair.defender->name) == 0) {
        defenders.push_back(pair.defender->name);
      }
    }
    heading_ = formatted("hand to hand, {}, against {}", listed_briefly(attackers), listed_briefly(defenders));
  }

  [[nodiscard]] Preview preview() const {
    return {.heading = heading_, .stakes = winners_at_stake(), .needs_game = true};
  }
  [[nodiscard]] std::size_t size() const { return planned_.size(); }

  Fought roll(std::size_t place, MeleeSum& sum, Dice& dice) const {
    const Planned& planned = planned_[place];
    if (place > 0 && !can_go_ahead(planned.pair)) {
      return std::nullopt;
    }
    const Charge charge = charge_now(planned);
    dice.section("{}", heading_of(planned.pair, charge));
    Combat combat = fight_units(game_->book(), charge, dice);
    sum.add(charge, combat);
    return std::pair(charge, std::move(combat));
  }

  static void fields(const MeleeSum& sum, Record& record) { sum.list(record); }

  void apply(std::size_t place, const Fought& fought, Dice& dice) {
    const Pairing& pair = planned_[place].pair;
    if (!fought) {
      held_back_.add(pair.attacker->name, "has no melee left to fight", "have no melee left to fight");
      return;
    }
    const Scene scene = teller_.scene(dice);
    const auto& [charge, combat] = *fought;
    enter_melee(scene, pair, charge, combat);
    scene.line();
    if (combat.attacker.gives_way()) {
      gave_way_.insert(pair.attacker);
    }
    if (combat.defender.gives_way()) {
      gave_way_.insert(pair.defender);
    }
  }

  void tell(const MeleeSum& /*sum*/, Dice& dice, Narrative& told) {
    teller_.scene(dice).routine("{}", held_back_.text());
    told = teller_.finish(dice);
  }

 private:
  struct Planned {
    Pairing pair;
    /// With the words typed, as things stood before any had fought.
    Charge charge;
    bool attacker_led;
    bool defender_led;
  };

  [[nodiscard]] bool can_go_ahead(const Pairing& pair) const {
    const auto stands = [&](const Unit* unit) { return unit->present() && !gave_way_.contains(unit); };
    return stands(pair.attacker) && stands(pair.defender);
  }

  [[nodiscard]] Charge charge_now(const Planned& planned) const {
    const auto& [attacker, defender] = planned.pair;
    const Charge now = charge_of(*game_, *attacker, *defender);
    Charge charge = planned.charge;
    charge.attacker.body = now.attacker.body;
    charge.attacker.nerve = brought_up_to_date(charge.attacker.nerve, planned.attacker_led, *attacker);
    charge.defender.body = now.defender.body;
    charge.defender.nerve = brought_up_to_date(charge.defender.nerve, planned.defender_led, *defender);
    charge.closing_fire = charge.closing_fire ? now.closing_fire : std::nullopt;
    charge.fire_takes_last_chip = now.fire_takes_last_chip;
    return charge;
  }

  Campaign* game_;
  Teller teller_;
  std::vector<Planned> planned_;
  std::string heading_;
  std::set<const Unit*> gave_way_;
  Story held_back_;
};

/// Each unit with the foe that it holds, and each such pair once.
std::vector<Pairing> pairs_in_contact(Campaign& game, Arguments& args) {
  const auto objection = [&](UnitId id) {
    const Unit& unit = fighting_unit(game, id);
    const std::optional<UnitId> foe = unit.action->contact;
    return foe ? objection_of(unit, why_not_fight(game, unit, game.units[*foe])) : Objection();
  };
  const auto needless = against_each(
      game, [&](const Unit& unit) { return Hindrance{owes_round(game, unit) ? "" : "has no round to fight"}; });
  const std::vector<UnitId> named = units_named(args, args.own);
  const auto is_free = [&](UnitId id) { return !fighting_unit(game, id).action->contact; };
  const bool all_free = !named.empty() && std::ranges::all_of(named, is_free);
  if (all_free && named.size() > 1) {
    refuse("None of those is in a melee. For a charge, name the units that are attacked too.");
  }
  std::vector<Pairing> pairs;
  for (const UnitId id : all_free ? named : select(args, "the unit that attacks", objection, needless)) {
    if (is_free(id)) {
      refuse("Name the unit that is attacked, since {} is in no melee. \"status\" lists the names.",
             game.units[id].name);
    }
    Unit& attacker = game.units[id];
    Unit& defender = target_unit(game, args, attacker, *attacker.action->contact);
    const auto is_the_same = [&](const Pairing& pair) {
      return pair.attacker == &defender && pair.defender == &attacker;
    };
    if (std::ranges::none_of(pairs, is_the_same)) {
      pairs.push_back({&attacker, &defender});
    }
  }
  return pairs;
}

/// A unit that is fighting one of the targets keeps to it, and the rest are dealt out in turn.
std::vector<Pairing> pairs_dealt(Campaign& game, Arguments& args, const std::vector<UnitId>& targets) {
  const auto foe_among_targets = [&](const Unit& unit) {
    return std::ranges::find_if(targets, [&](UnitId id) { return in_contact(game, unit, fighting_unit(game, id)); });
  };
  const auto objection = [&](UnitId id) {
    const Unit& unit = fighting_unit(game, id);
    const auto foe = foe_among_targets(unit);
    return objection_of(unit, why_not_fight(game, unit, game.units[foe == targets.end() ? targets[0] : *foe]));
  };
  const auto needless = [&](UnitId id) {
    const Unit& unit = fighting_unit(game, id);
    const bool locked = unit.action->contact && foe_among_targets(unit) == targets.end();
    return objection_of(unit, {locked ? "is locked hand to hand" : ""});
  };
  std::vector<Pairing> pairs;
  std::size_t dealt = 0;
  for (const UnitId id : select(args, "the units that attack", objection, needless)) {
    Unit& attacker = game.units[id];
    const auto foe = foe_among_targets(attacker);
    const UnitId target = foe == targets.end() ? targets[dealt++ % targets.size()] : *foe;
    pairs.push_back({&attacker, &target_unit(game, args, attacker, target)});
  }
  std::vector<std::string> spared;
  for (const UnitId id : targets) {
    if (std::ranges::count(pairs, &game.units[id], &Pairing::defender) == 0) {
      spared.push_back(game.units[id].name);
    }
  }
  if (!spared.empty()) {
    args.remark(formatted("No unit attacks {}.", listed_briefly(spared)));
  }
  return pairs;
}

std::vector<Pairing> read_pairs(Campaign& game, Arguments& args) {
  const std::vector<UnitId> targets = units_named(args, args.other);
  if (targets.empty()) {
    return pairs_in_contact(game, args);
  }
  if (units_named(args, args.own).size() > 1) {
    drop_other_side(game, args.own, targets);
    return pairs_dealt(game, args, targets);
  }
  Unit& attacker = fighting_unit(game, unit_named(args, args.own, "the unit that attacks"));
  Unit& defender = target_unit(game, args, attacker, unit_named(args, args.other, "the unit that is attacked"));
  args.forbid_unless_forced(objection_of(attacker, why_not_fight(game, attacker, defender)));
  return {{&attacker, &defender}};
}

}  // namespace

Action unit_melee(Campaign& game, Arguments& args) {
  check_fight(game, args);
  const std::vector<Pairing> pairs = read_pairs(game, args);
  const Pairing first = pairs[0];
  if (would_surrender(game, *first.attacker) && !first.defender->french()) {
    return scene_action(game, first.attacker->name + " reaches " + first.defender->name,
                        [first](const Scene& scene) { accept_surrender(scene, *first.attacker); });
  }
  if (pairs.size() > 1) {
    return in_turn(SeveralMelees(game, pairs, args));
  }
  const auto apply = [&game, first](const OneMelee::Request& request, const Combat& combat, Dice& dice,
                                    Narrative& told) {
    told = play_scene(game, dice, [&](const Scene& scene) { enter_melee(scene, first, request.charge, combat); });
  };
  const Charge charge = read_charge(game, first, args);
  return by_rule<OneMelee>(game.book(), {heading_of(first, charge), charge, finish_is_past_budget(game.book(), charge)},
                           args, apply);
}

}  // namespace volley::retreat
