#include "rulesets/retreat/rules/close_combat.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "rulesets/retreat/rules/charge_dice.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr int most_bouts = 100;
/// With house rules nobody might ever be hurt or give way.
constexpr int most_rounds = 1'000;
/// The states that a round can start from, times the men on each side. This much takes about half a second.
constexpr int most_exact_work = 32'000;

struct Round {
  Combat combat;
  int bouts_left = 0;
  /// Until the first round has been fought.
  bool charging = false;

  bool operator==(const Round&) const = default;
  [[nodiscard]] std::uint64_t hash() const { return mixed(combat.attacker.hash(), combat.defender.hash()); }
};

/// Two men, before or after they fight.
struct Bout {
  struct Place {
    Man man{};
    bool down = false;
    /// If he is dying.
    std::optional<int> turns_to_live{};

    bool operator==(const Place&) const = default;
  };

  Place attacker;
  Place defender;
  bool charging = false;

  bool operator==(const Bout&) const = default;
  [[nodiscard]] std::uint64_t hash() const { return mixed(attacker.man.rank(), defender.man.rank()); }
};

/// Every man fights if he has an opponent to himself, and fit men to spare set upon those who are already fighting.
int bouts_between(const Ranks& one, const Ranks& other, int to_one) {
  const int pairs = std::min(one.size(), other.size());
  return std::clamp(std::max(one.fit(), other.fit()), pairs, pairs * to_one);
}

Fighter fighter_of(const Fighter& unit, const Man& man) {
  Fighter fighter = unit;
  const auto add = [&](MeleeTag tag, bool applies) { fighter.tags.set(tag, applies || fighter.tags.has(tag)); };
  add(MeleeTag::wounded, !man.able());
  add(MeleeTag::mounted, man.mounted);
  add(MeleeTag::second, man.bouts > 0);
  return fighter;
}

void after_blows(Bout::Place& place, const MeleeResult& result, bool lost, Dice& dice) {
  place.man.bouts = static_cast<std::uint8_t>(std::min(place.man.bouts + 1, most_bouts));
  const Harm harm = harm_man(place.man, lost ? result.harm : Harm::none, dice);
  if (harm >= Harm::dying) {
    place = {.down = true};
  }
  if (harm == Harm::dying) {
    place.turns_to_live = result.turns_to_live;
    dice.forget(place.turns_to_live);
  }
}

void leave_bout(Body& body, const Bout::Place& place) {
  put_back(body, place.man, place.down);
  if (place.turns_to_live) {
    body.dying.push_back(*place.turns_to_live);
  }
}

/// For the odds: once the firing is over, nothing reads these.
void forget_past_hurts(Body& body) {
  body.dying.clear();
  body.men.change_each([](Man& man) { man.horse_wounds = 0; });
}

/// How many ways a side's losses can stand while it may yet fight on.
int ways_to_stand(const MoraleTables& tables, const Charge::Side& side, bool may_panic) {
  const bool may_be_steadied = may_panic && std::ranges::any_of(tables.panic.rows, [](const auto& row) {
                                 return row.result == Reaction::steady;
                               });
  const Body& body = side.body;
  Nerve nerve = side.nerve;
  int ways = 0;
  for (int killed = 0; killed < body.men.size(); ++killed) {
    nerve.killed = body.killed + killed;
    for (int fit = 0; fit <= std::min(body.men.fit(), body.men.size() - killed); ++fit) {
      nerve.wounded = body.men.size() - killed - fit;
      ways += may_be_steadied || morale_need(tables, nerve).met_by(static_cast<int>(tables.die.lowest())) ? 1 : 0;
    }
  }
  return ways;
}

/// Whether a fit man of each side may lose a bout and be no more than wounded.
bool is_open_fight(const Rulebook& book, const Charge& charge) {
  const auto& tables = book.get<MeleeTables>();
  const auto bonus = [&](const Charge::Side& side) {
    return tables.modifiers.apply(fighter_of(side.fighter, side.body.men.all()[0]).tags).total() + side.fighter.umpire;
  };
  const std::int64_t swing = tables.die.highest() - tables.die.lowest();
  const int lead = std::abs(bonus(charge.attacker) - bonus(charge.defender));
  return std::ranges::any_of(book.get<HitTables>().hit.rows, [&](const auto& row) {
    return row.result == Harm::wounded && std::max(row.span.from, 1) <= swing - lead && row.span.to >= lead - swing;
  });
}

/// The steps of one charge.
class Clash {
 public:
  Clash(const Rulebook& book, const Charge& charge, Dice& dice)
      : book_(&book), charge_(&charge), dice_(&dice), players_dice_(book, charge, dice) {}

  [[nodiscard]] bool parted(const Combat& combat) const {
    return combat.attacker.gives_way() || combat.defender.gives_way() ||
           combat.attacker.body.bolting > charge_->attacker.body.bolting;
  }

  void fight(Round& round) {
    dice_->stages(
        round, [&](Round& now) { receive_charge(now); }, [&](Round& now) { pair_off(now); },
        [&](Round& now) { return fight_bout(now); }, [&](Round& now) { test_both(now.combat); });
  }

 private:
  void receive_charge(Round& round) {
    if (!round.charging) {
      return;
    }
    Combat& combat = round.combat;
    dice_->section("The defender sees the charge");
    const Nerve nerve = shaken(*book_, charge_->defender.nerve, combat.defender.body);
    players_dice_.before_charge(nerve);
    combat.fired = test_side(nerve, combat.defender) && charge_->closing_fire.has_value();
    if (!combat.fired) {
      return;
    }
    const Shot& shot = *charge_->closing_fire;
    dice_->section("Closing fire, {} at {}\"", name_of(shot.weapon), shot.range);
    const auto count_hits = [&] {
      const int hits = shoot(book_->get<FireTables>(), shot, *dice_);
      players_dice_.before_hits(hits);
      return hits;
    };
    const Target target = {.nerve = charge_->attacker.nerve, .body = combat.attacker.body};
    FireResult result = come_under_fire(*book_, count_hits, target, *dice_);
    combat.attacker = {std::move(*result.casualties.body), result.morale, result.inches};
  }

  void pair_off(Round& round) {
    Combat& combat = round.combat;
    if (dice_->enumerating()) {
      forget_past_hurts(combat.attacker.body);
      forget_past_hurts(combat.defender.body);
    }
    if (parted(combat)) {
      return;
    }
    if (std::exchange(combat.contact, true)) {
      combat.attacker.body.men.rest();
      combat.defender.body.men.rest();
    }
    combat.attacker.reaction = combat.defender.reaction = std::nullopt;
    dice_->section("Hand to hand");
    dice_->ruling("pairs");
    round.bouts_left = bouts_between(combat.attacker.body.men, combat.defender.body.men, charge_->to_one);
    players_dice_.before_pairs(round.bouts_left);
  }

  /// The freshest man on each side.
  Dice::ToGo fight_bout(Round& round) {
    if (round.bouts_left == 0) {
      return {};
    }
    Body& attacker = round.combat.attacker.body;
    Body& defender = round.combat.defender.body;
    players_dice_.before_bout(round.bouts_left);
    Bout bout = {{attacker.men.take(0)}, {defender.men.take(0)}, round.charging};
    dice_->recall(bouts_, bout, [&](Bout& now) { strike(now); });
    leave_bout(attacker, bout.attacker);
    leave_bout(defender, bout.defender);
    round.bouts_left = attacker.men.empty() || defender.men.empty() ? 0 : round.bouts_left - 1;
    round.charging = round.charging && round.bouts_left > 0;
    if (dice_->enumerating()) {
      attacker.men.excuse_all_but(round.bouts_left);
      defender.men.excuse_all_but(round.bouts_left);
    }
    return {round.bouts_left};
  }

  void strike(Bout& bout) {
    Fighter first = fighter_of(charge_->attacker.fighter, bout.attacker.man);
    first.tags.set(MeleeTag::charging, bout.charging);
    const MeleeResult result =
        fight_round(*book_, first, fighter_of(charge_->defender.fighter, bout.defender.man), *dice_);
    after_blows(bout.attacker, result, result.loser == Loser::attacker, *dice_);
    after_blows(bout.defender, result, result.loser == Loser::defender, *dice_);
  }

  void test_both(Combat& combat) {
    if (!combat.contact) {
      return;
    }
    const bool spent = combat.fired && charge_->fire_takes_last_chip;
    const auto attackers_nerve = [&] { return shaken(*book_, charge_->attacker.nerve, combat.attacker.body); };
    const auto defenders_nerve = [&] {
      Nerve nerve = shaken(*book_, charge_->defender.nerve, combat.defender.body);
      nerve.panic = nerve.panic || spent;
      return nerve;
    };
    const bool defender_tests = !combat.defender.body.men.empty();
    if (!combat.attacker.body.men.empty()) {
      dice_->section("The attacker's morale");
      dice_->recall(attackers_tests_, combat.attacker, [&](Combat::Side& side) {
        const Nerve nerve = attackers_nerve();
        if (dice_->recording()) {
          players_dice_.before_attackers_test(nerve, defender_tests ? std::optional(defenders_nerve()) : std::nullopt);
        }
        test_side(nerve, side);
      });
    }
    if (defender_tests) {
      dice_->section("The defender's morale");
      dice_->recall(spent ? spent_defenders_tests_ : defenders_tests_, combat.defender, [&](Combat::Side& side) {
        const Nerve nerve = defenders_nerve();
        players_dice_.before_last_test(nerve);
        test_side(nerve, side);
      });
    }
  }

  bool test_side(const Nerve& nerve, Combat::Side& side) {
    const MoraleResult tested = test_morale(book_->get<MoraleTables>(), nerve, Flight::aside, *dice_);
    side.reaction = tested.reaction;
    side.inches = tested.inches;
    return tested.passed;
  }

  const Rulebook* book_;
  const Charge* charge_;
  Dice* dice_;
  ChargeDice players_dice_;
  Dice::Memo bouts_;
  Dice::Memo attackers_tests_;
  Dice::Memo defenders_tests_;
  Dice::Memo spent_defenders_tests_;
};

}  // namespace

Combat fight_units(const Rulebook& book, const Charge& charge, Dice& dice) {
  Clash clash(book, charge, dice);
  Round round = {.combat = {.attacker = {charge.attacker.body}, .defender = {charge.defender.body}},
                 .charging = charge.charging};
  if (!charge.finish) {
    clash.fight(round);
    return std::move(round.combat);
  }
  // The first round is inside the loop, or the odds would solve the loop afresh for each way that it can go.
  int rounds = 0;
  dice.repeat(round, [&](Round& now) {
    if (!dice.enumerating() && ++rounds > most_rounds) {
      refuse("This melee has not ended within the limit of 1,000 rounds. Leave out --finish.");
    }
    clash.fight(now);
    return clash.parted(now.combat);
  });
  return std::move(round.combat);
}

bool finish_is_past_budget(const Rulebook& book, const Charge& charge) {
  if (!charge.finish || charge.attacker.body.men.empty() || charge.defender.body.men.empty()) {
    return false;
  }
  const auto& tables = book.get<MoraleTables>();
  const int starts = ways_to_stand(tables, charge.attacker, charge.attacker.nerve.panic) *
                     ways_to_stand(tables, charge.defender, charge.defender.nerve.panic || charge.fire_takes_last_chip);
  return starts * charge.attacker.body.men.size() * charge.defender.body.men.size() > most_exact_work &&
         is_open_fight(book, charge);
}

}  // namespace volley::retreat
