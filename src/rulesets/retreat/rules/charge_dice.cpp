#include "rulesets/retreat/rules/charge_dice.hpp"

#include <algorithm>
#include <array>

#include "rulesets/retreat/rules/move.hpp"
#include "volley/core/text.hpp"

namespace volley::retreat {
namespace {

/// So many bouts seldom leave more men dying than this. If they do, the player is asked again.
int likely_dying(int bouts) { return std::min(bouts, 2 + (bouts / 3)); }

/// House rules may give these tables different dice, and then one handful cannot serve them all.
bool small_throws_are_alike(const Rulebook& book) {
  const auto& hits = book.get<HitTables>();
  const auto& morale = book.get<MoraleTables>();
  const std::array throws = {&hits.hit.dice,
                             &hits.dying_turns,
                             &hits.rider_or_horse.dice,
                             &hits.fall.dice,
                             &hits.bolting.dice,
                             &morale.rout,
                             &morale.panic.dice,
                             &morale.panic_inches[Reaction::falls_back],
                             &morale.panic_inches[Reaction::routs],
                             &morale.panic_inches[Reaction::flees],
                             &book.get<MoveTables>().dice[Gait::wounded]};
  const Pool* first = throws[0]->plain_pool();
  return first != nullptr && std::ranges::all_of(throws, [&](const Expression* each) {
           return each->plain_pool() != nullptr && each->plain_pool()->die == first->die;
         });
}

}  // namespace

void ChargeDice::before_charge(const Nerve& defender) const {
  if (!dice_->recording()) {
    return;
  }
  if (charge_->closing_fire) {
    dice_->together({"morale"}, 4, "morale, in order as needed: defender ({}), attacker if hit, attacker, defender",
                    need_of(defender));
    announce_volleys(book_->get<FireTables>(), *charge_->closing_fire, *dice_);
  }
  before_last_test(defender);
}

void ChargeDice::before_hits(int hits) const {
  if (!dice_->recording() || hits == 0) {
    return;
  }
  const int most_men = std::max(charge_->attacker.body.men.size(), charge_->defender.body.men.size());
  const int later = likely_dying(most_men) + dice_for_either_to_flee();
  if (charge_->attacker.body.men.mounted() > 0) {
    spare((2 * hits) + later, "rider or horse, falls, hit table, turns to live, bolting, flight");
  } else {
    spare(hits + later, "hit table, turns to live, flight");
  }
}

void ChargeDice::before_pairs(int bouts) const {
  if (dice_->recording()) {
    dice_->together({"pairs", "attacker", "defender"}, 2 * bouts, "{}: attacker, defender{}", counted(bouts, "pair"),
                    bouts > 1 ? ", attacker..." : "");
  }
}

void ChargeDice::before_bout(int bouts_left) const {
  if (dice_->recording()) {
    spare(1 + likely_dying(bouts_left - 1) + dice_for_either_to_flee(), "turns to live, flight");
  }
}

void ChargeDice::before_attackers_test(const Nerve& attacker, const std::optional<Nerve>& defender) const {
  if (defender) {
    dice_->together({"morale"}, 2, "morale: attacker ({}), defender ({})", need_of(attacker), need_of(*defender));
  }
  spare_for_flight(attacker, defender ? dice_to_flee(*defender) : 0);
}

void ChargeDice::before_last_test(const Nerve& side) const {
  if (dice_->recording()) {
    spare_for_flight(side, 0);
  }
}

void ChargeDice::spare_for_flight(const Nerve& first, int dice_later) const {
  // A request counts its dice by the size of the first throw.
  const int each = first.panic ? 1 : std::max(1, dice_to_flee(first));
  spare((dice_to_flee(first) + dice_later + each - 1) / each, first.panic ? "panic, flight" : "flight");
}

void ChargeDice::spare(int throws, std::string_view uses) const {
  if (small_throws_are_alike(*book_)) {
    const bool one_throw = throws == 1;
    dice_->spare({"what follows", "rider or horse", "fall", "hit table", "turns to live", "bolting", "rout", "panic",
                  "distance"},
                 throws, one_throw ? std::string(uses) : formatted("what follows, in order as needed: {}", uses));
  }
}

int ChargeDice::dice_to_flee(const Nerve& side) const {
  const auto& tables = book_->get<MoraleTables>();
  const Expression& furthest = side.panic ? tables.panic_inches[Reaction::flees] : tables.rout;
  return (side.panic ? tables.panic.dice.dice() : 0) + (side.limp != nullptr ? *side.limp : furthest).dice();
}

int ChargeDice::dice_for_either_to_flee() const {
  Nerve either;
  either.panic = charge_->attacker.nerve.panic || charge_->defender.nerve.panic || charge_->fire_takes_last_chip;
  return dice_to_flee(either);
}

std::string ChargeDice::need_of(const Nerve& side) const {
  const Need need = morale_need(book_->get<MoraleTables>(), side);
  return need.way == Need::Way::under ? formatted("under {}", need.number()) : formatted("{} or less", need.number());
}

}  // namespace volley::retreat
