#include "rulesets/retreat/rules/fire.hpp"

#include <algorithm>

#include "rulesets/retreat/rules/move.hpp"

namespace volley::retreat {
namespace {

bool fire_singly(const Shot& shot, int men) { return men == 1 || shot.singly; }

int throws_for(const FireTables& tables, const FireTables::Band& band, int men) {
  if (tables.volley_dice == VolleyDice::one) {
    return 1;
  }
  return tables.volley_dice == VolleyDice::per_man ? men : band.dice;
}

/// Up to a full volley of muskets or carbines.
int volley(const FireTables& tables, const FireTables::Band& band, const Shot& shot, int men, Dice& dice) {
  Need need = {.score = band.need, .modifiers = shot.modifiers, .always = tables.always_hits};
  if (fire_singly(shot, men)) {
    need.score = tables.single.at(shot.range, "single").row.need;
    return dice.hits("to hit", men, tables.die, need);
  }
  const int short_by = tables.volley - men;
  need.modifiers.add(short_by == 1 ? "a man short" : "men short", tables.a_man_short * short_by);
  dice.ruling("volley-dice");
  const int hits = dice.hits("to hit", throws_for(tables, band, men), tables.die, need);
  if (hits > men) {
    dice.reads("{} hits, one a man", men);
    dice.ruling("hits-per-man");
  }
  return std::min(hits, men);
}

struct Volleys {
  int men_left = 0;
  int hits = 0;

  auto operator<=>(const Volleys&) const = default;
};

}  // namespace

int shoot(const FireTables& tables, const Shot& shot, Dice& dice) {
  const FireTables::Band& band = tables.bands[shot.weapon].at(shot.range, name_of(shot.weapon)).row;
  if (is_gun(shot.weapon)) {
    return dice.hits("to hit", shot.men, tables.gun_die, {Need::Way::at_most, band.need, shot.modifiers});
  }
  if (shot.weapon == Weapon::pistol) {
    return dice.hits("to hit", shot.men, tables.die,
                     {Need::Way::at_least, band.need, shot.modifiers, tables.always_hits});
  }
  if (shot.men > tables.volley) {
    dice.ruling("many-men");
  }
  Volleys volleys = {.men_left = shot.men};
  dice.repeat(volleys, [&](Volleys& now) {
    const int men = std::min(now.men_left, tables.volley);
    now.hits += volley(tables, band, shot, men, dice);
    now.men_left -= men;
    return now.men_left == 0;
  });
  return volleys.hits;
}

void announce_volleys(const FireTables& tables, const Shot& shot, Dice& dice) {
  if (is_gun(shot.weapon) || shot.weapon == Weapon::pistol || shot.men <= tables.volley) {
    return;
  }
  const FireTables::Band& band = tables.bands[shot.weapon].at(shot.range, name_of(shot.weapon)).row;
  int throws = 0;
  int volleys = 0;
  for (int left = shot.men; left > 0; left -= tables.volley, ++volleys) {
    const int men = std::min(left, tables.volley);
    throws += fire_singly(shot, men) ? men : throws_for(tables, band, men);
  }
  dice.together({"to hit"}, throws, "the {} volleys to hit, in turn", volleys);
}

Nerve shaken(const Rulebook& book, Nerve nerve, const Body& body) {
  nerve.killed = body.killed;
  nerve.wounded = body.men.wounded();
  if (nerve.wounded == body.men.size() && body.men.mounted() == 0) {
    nerve.limp = &book.get<MoveTables>().dice[Gait::wounded];
  }
  return nerve;
}

FireResult come_under_fire(const Rulebook& book, FunctionRef<int()> count_hits, const Target& target, Dice& dice) {
  const auto casualties = [&](FireResult& now) {
    now.casualties = take_hits(book.get<HitTables>(), count_hits, target.mounted, target.body, dice);
  };
  const auto morale = [&](FireResult& now) {
    const Losses losses = now.casualties.losses;
    dice.forget(now.casualties.losses);
    if (target.nerve && losses.hit) {
      Nerve nerve = *target.nerve;
      if (now.casualties.body) {
        nerve = shaken(book, nerve, *now.casualties.body);
      } else {
        nerve.killed += losses.killed;
        nerve.wounded += losses.wounded;
      }
      const MoraleResult tested = test_morale(book.get<MoraleTables>(), nerve, Flight::aside, dice);
      now.morale = tested.reaction;
      now.inches = tested.inches;
    }
  };
  FireResult result;
  dice.stages(result, casualties, morale);
  return result;
}

FireResult fire_at(const Rulebook& book, const Shot& shot, const Target& target, Dice& dice) {
  return come_under_fire(book, [&] { return shoot(book.get<FireTables>(), shot, dice); }, target, dice);
}

}  // namespace volley::retreat
