#include "rulesets/retreat/rules/close_combat.hpp"

#include <algorithm>
#include <utility>

#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr int most_bouts = 100;
/// With house rules nobody might ever be hurt or give way.
constexpr int most_rounds = 1'000;

struct Round {
  Combat combat;
  int bouts_left = 0;

  auto operator<=>(const Round&) const = default;
};

bool test_side(const Rulebook& book, const Nerve& nerve, Combat::Side& side, Dice& dice) {
  const MoraleResult tested =
      test_morale(book.get<MoraleTables>(), shaken(book, nerve, side.body), Flight::aside, dice);
  side.reaction = tested.reaction;
  side.inches = tested.inches;
  return tested.passed;
}

void receive_charge(const Rulebook& book, const Charge& charge, Combat& combat, Dice& dice) {
  dice.section("The defender sees the charge");
  combat.fired = test_side(book, charge.defender.nerve, combat.defender, dice) && charge.closing_fire.has_value();
  if (!combat.fired) {
    return;
  }
  dice.section("Closing fire, {} at {}\"", name_of(charge.closing_fire->weapon), charge.closing_fire->range);
  const Target target = {.nerve = charge.attacker.nerve, .body = combat.attacker.body};
  FireResult result = fire_at(book, *charge.closing_fire, target, dice);
  combat.attacker = {std::move(*result.casualties.body), result.morale, result.inches};
}

/// Every man fights if he has an opponent to himself, and fit men to spare set upon those who are already fighting.
int bouts_between(const Ranks& one, const Ranks& other, int to_one) {
  const int pairs = std::min(one.size(), other.size());
  return std::clamp(std::max(one.fit(), other.fit()), pairs, pairs * to_one);
}

Fighter fighter_of(Fighter fighter, const Man& man) {
  const auto add = [&](MeleeTag tag, bool applies) { fighter.tags.set(tag, applies || fighter.tags.has(tag)); };
  add(MeleeTag::wounded, !man.able());
  add(MeleeTag::mounted, man.mounted);
  add(MeleeTag::second, man.bouts > 0);
  return fighter;
}

void after_bout(Body& body, Man man, const MeleeResult& result, bool lost, Dice& dice) {
  man.bouts = static_cast<std::uint8_t>(std::min(man.bouts + 1, most_bouts));
  if (harm_man(body, man, lost ? result.harm : Harm::none, dice) == Harm::dying) {
    body.dying.push_back(result.turns_to_live);
    dice.forget(body.dying);
  }
}

/// The freshest man on each side.
void fight_bout(const Rulebook& book, const Charge& charge, bool charging, Combat& combat, Dice& dice) {
  const Man attacker = combat.attacker.body.men.take(0);
  const Man defender = combat.defender.body.men.take(0);
  Fighter first = fighter_of(charge.attacker.fighter, attacker);
  first.tags.set(MeleeTag::charging, charging);
  const MeleeResult result = fight_round(book, first, fighter_of(charge.defender.fighter, defender), dice);
  after_bout(combat.attacker.body, attacker, result, result.loser == Loser::attacker, dice);
  after_bout(combat.defender.body, defender, result, result.loser == Loser::defender, dice);
}

void fight_pairs(const Rulebook& book, const Charge& charge, Combat& combat, Dice& dice) {
  const bool charging = charge.charging && !combat.contact;
  if (combat.contact) {
    combat.attacker.body.men.rest();
    combat.defender.body.men.rest();
  }
  combat.contact = true;
  combat.attacker.reaction = combat.defender.reaction = std::nullopt;
  dice.section("Hand to hand");
  dice.ruling("pairs");
  const int bouts = bouts_between(combat.attacker.body.men, combat.defender.body.men, charge.to_one);
  Round round = {std::move(combat), bouts};
  dice.repeat(round, [&](Round& now) {
    fight_bout(book, charge, charging, now.combat, dice);
    return --now.bouts_left == 0 || now.combat.attacker.gives_way() || now.combat.defender.gives_way();
  });
  combat = std::move(round.combat);
}

void test_after(const Rulebook& book, const Charge& charge, Combat& combat, Dice& dice) {
  if (!combat.attacker.body.men.empty()) {
    dice.section("The attacker's morale");
    test_side(book, charge.attacker.nerve, combat.attacker, dice);
  }
  if (!combat.defender.body.men.empty()) {
    Nerve nerve = charge.defender.nerve;
    nerve.panic = nerve.panic || (combat.fired && charge.fire_takes_last_chip);
    dice.section("The defender's morale");
    test_side(book, nerve, combat.defender, dice);
  }
}

}  // namespace

Combat fight_units(const Rulebook& book, const Charge& charge, Dice& dice) {
  const auto parted = [&](const Combat& now) {
    return now.attacker.gives_way() || now.defender.gives_way() ||
           now.attacker.body.bolting > charge.attacker.body.bolting;
  };
  const auto receive = [&](Combat& now) {
    if (charge.charging) {
      receive_charge(book, charge, now, dice);
    }
  };
  const auto pairs = [&](Combat& now) {
    if (!parted(now)) {
      fight_pairs(book, charge, now, dice);
    }
  };
  const auto morale = [&](Combat& now) {
    if (now.contact) {
      test_after(book, charge, now, dice);
    }
  };
  Combat combat = {.attacker = {charge.attacker.body}, .defender = {charge.defender.body}};
  dice.stages(combat, receive, pairs, morale);
  if (charge.finish && !parted(combat)) {
    int rounds = 1;
    dice.repeat(combat, [&](Combat& now) {
      if (!dice.enumerating() && ++rounds > most_rounds) {
        refuse("This melee has not ended within the limit of 1,000 rounds. Leave out --finish.");
      }
      dice.stages(now, pairs, morale);
      return parted(now);
    });
  }
  return combat;
}

}  // namespace volley::retreat
