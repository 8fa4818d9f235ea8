#include "rulesets/retreat/hits.hpp"

#include <utility>

#include "volley/tables/print.hpp"

namespace volley::retreat {
namespace {

struct Struggle {
  Casualties casualties{};
  /// Still to be thrown for.
  int men_hit = 0;
  int riders_thrown = 0;
  int horses_hurt = 0;

  auto operator<=>(const Struggle&) const = default;
};

}  // namespace

HitTables HitTables::read(const Reader& file) {
  return {.hit = file["hit"].roll_table<Harm>("hit"),
          .dying_turns = file["hit"]["dying-turns"].dice(0),
          .rider_or_horse = file["rider-or-horse"].roll_table<Struck>("rider-or-horse"),
          .wounds_to_kill_a_horse = file["rider-or-horse"]["wounds-to-kill"].number(1),
          .fall = file["fall"].roll_table<Fall>("fall"),
          .bolting = file["bolting"].roll_table<Bolting>("bolting"),
          .bolt_inches = file["bolting"]["inches"].dice(0),
          .bolt_turns = file["bolting"]["turns"].number(0)};
}

void HitTables::print(Document& page, Detail /*detail*/) const {
  page.heading("Hits");
  page.table({"Table", "Dice", "Results"});
  page.row(table_row("Hit", hit));
  page.row(table_row("Rider or horse", rider_or_horse));
  page.row(table_row("Fall", fall));
  page.row(table_row("Bolting", bolting));
  page.paragraph(fmt::format("A dying man lasts {} turns. A horse dies of {} wounds, and bolts {}\" for {} turns.",
                             dying_turns.text(), wounds_to_kill_a_horse, bolt_inches.text(), bolt_turns));
}

Casualties take_hits(const HitTables& tables, FunctionRef<int()> count_hits, bool mounted, Dice& dice) {
  const auto to_hit = [&](Struggle& now) {
    now.casualties.hits = now.men_hit = count_hits();
    now.casualties.losses.hit = now.men_hit > 0;
    dice.settle("hits", now.casualties.hits);
  };
  const auto rider_or_horse = [&](Struggle& now) {
    const int hits = now.men_hit;
    const auto struck = dice.look_up_each("rider or horse", mounted ? hits : 0, tables.rider_or_horse);
    now.men_hit = mounted ? struck[Struck::rider] : hits;
    now.casualties.horses_killed = now.riders_thrown = struck[Struck::horse_killed];
    now.casualties.horses_wounded = now.horses_hurt = struck[Struck::horse_wounded];
    dice.settle("horses_killed", now.casualties.horses_killed);
    dice.settle("horses_wounded", now.casualties.horses_wounded);
  };
  const auto falls = [&](Struggle& now) {
    const auto fell = dice.look_up_each("fall", std::exchange(now.riders_thrown, 0), tables.fall);
    now.men_hit += fell[Fall::hurt];
    now.casualties.stunned = fell[Fall::stunned];
    dice.settle("stunned", now.casualties.stunned);
  };
  const auto hit_table = [&](Struggle& now) {
    const auto harm = dice.look_up_each("hit table", std::exchange(now.men_hit, 0), tables.hit);
    Casualties& men = now.casualties;
    men.killed = harm[Harm::killed];
    men.dying = harm[Harm::dying];
    men.wounded = harm[Harm::wounded];
    men.losses = {men.losses.hit, men.killed + men.dying, men.wounded};
    dice.aside("turns to live", tables.dying_turns, men.dying);
    dice.settle("killed", men.killed);
    dice.settle("dying", men.dying);
    dice.settle("wounded", men.wounded);
  };
  const auto bolting = [&](Struggle& now) {
    const auto horses = dice.look_up_each("bolting", std::exchange(now.horses_hurt, 0), tables.bolting);
    now.casualties.bolted = horses[Bolting::bolted];
    dice.settle("bolted", now.casualties.bolted);
  };
  Struggle struggle;
  dice.stages(struggle, to_hit, rider_or_horse, falls, hit_table, bolting);
  return struggle.casualties;
}

}  // namespace volley::retreat
