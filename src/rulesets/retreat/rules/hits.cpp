#include "rulesets/retreat/rules/hits.hpp"

#include <algorithm>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "volley/tables/print.hpp"

namespace volley::retreat {
namespace {

/// Where a man was when he was hit. With no named unit there is no need to tell, and all count as `any`.
enum class Seat { any, on_foot, saddle, thrown };
constexpr auto names(Seat /*unused*/) { return named("any", "on-foot", "saddle", "thrown"); }

struct Struggle {
  Casualties casualties{};
  /// Still to be thrown for.
  EnumMap<Seat, int> men_hit{};
  /// Thrown for the men of one seat, and still to fall on them.
  EnumMap<Harm, int> harms{};
  Seat seat = Seat::any;
  int riders_thrown = 0;
  int horses_hurt = 0;

  bool operator==(const Struggle&) const = default;

  [[nodiscard]] std::uint64_t hash() const {
    const Casualties& lost = casualties;
    std::uint64_t sum = lost.body ? lost.body->men.hash() : 0;
    for (const int count : {lost.hits, lost.killed, lost.dying, lost.wounded, lost.horses_killed, lost.horses_wounded,
                            lost.bolted, lost.stunned, lost.losses.killed, lost.losses.wounded, men_hit[Seat::any],
                            men_hit[Seat::on_foot], men_hit[Seat::saddle], men_hit[Seat::thrown], harms[Harm::killed],
                            harms[Harm::dying], harms[Harm::wounded], riders_thrown, horses_hurt}) {
      sum = (sum * 1'000'003) + static_cast<std::uint64_t>(count);
    }
    return sum;
  }
};

template <class Kind>
int sum_of(const EnumMap<Kind, int>& counts) {
  return std::accumulate(counts.values.begin(), counts.values.end(), 0);
}

constexpr auto is_mounted = [](const Man& man) { return man.mounted; };
constexpr auto is_thrown = [](const Man& man) { return man.footing == Footing::thrown; };

int hits_on_riders(const Ranks& men, int hits, Dice& dice) {
  const int riders = men.mounted();
  if (riders == 0 || riders == men.size()) {
    return riders == 0 ? 0 : hits;
  }
  const auto on_rider = [&](int man) { return man < riders ? 1 : 0; };
  int on_riders = 0;
  for (int hit = 0; hit < hits; ++hit) {
    const int rider = on_rider(dice.draw("which man", men.size(), on_rider));
    dice.reads("{}", rider == 1 ? "a rider" : "a man on foot");
    on_riders += rider;
  }
  return on_riders;
}

void hit_horses(const HitTables& tables, int killed, int wounded, Struggle& now, Dice& dice) {
  Ranks& men = now.casualties.body->men;
  for (int hit = 0; hit < killed + wounded && men.mounted() > 0; ++hit) {
    Man man = *men.take_any("which horse", is_mounted, dice);
    if (hit >= killed && ++man.horse_wounds < tables.wounds_to_kill_a_horse) {
      if (std::exchange(man.just_hit, true)) {
        dice.note("The same horse is wounded again.");
      }
    } else {
      if (hit >= killed) {
        dice.note("Wound number {} kills the horse.", tables.wounds_to_kill_a_horse);
      }
      man = {man.bouts, man.wounded, Footing::thrown};
      ++now.riders_thrown;
    }
    men.add(man);
  }
  now.horses_hurt = wounded > 0 ? men.count_just_hit() : 0;
}

/// On a man of that seat who is still standing, or failing that on any.
void hit_man(Casualties& lost, Seat seat, Harm harm, Dice& dice) {
  const auto seated = [&](const Man& man) {
    return seat == Seat::thrown ? is_thrown(man) : !is_thrown(man) && man.mounted == (seat == Seat::saddle);
  };
  Body& body = *lost.body;
  const bool anyone = std::ranges::none_of(body.men.all(), seated);
  Man man = *body.men.take_any("which man", [&](const Man& each) { return anyone || seated(each); }, dice);
  man.footing = seat == Seat::thrown ? Footing::up : man.footing;
  man.just_hit = true;
  const Harm suffered = harm_man(man, harm, dice);
  put_back(body, man, suffered >= Harm::dying);
  lost.killed += suffered == Harm::killed ? 1 : 0;
  lost.dying += suffered == Harm::dying ? 1 : 0;
  dice.ruling("random-hits");
}

/// The worst first: all the deaths, and then one wound, so that the odds merge between wounds.
void hit_men(Struggle& now, Dice& dice) {
  const Ranks& men = now.casualties.body->men;
  for (const Harm harm : {Harm::killed, Harm::dying}) {
    for (; now.harms[harm] > 0 && !men.empty(); --now.harms[harm]) {
      hit_man(now.casualties, now.seat, harm, dice);
    }
  }
  if (now.harms[Harm::wounded] > 0 && !men.empty()) {
    --now.harms[Harm::wounded];
    hit_man(now.casualties, now.seat, Harm::wounded, dice);
  }
  if (men.empty()) {
    now.harms = {};
  }
}

void rider_or_horse(const HitTables& tables, bool mounted, Struggle& now, Dice& dice) {
  Casualties& lost = now.casualties;
  const int hits = std::exchange(now.men_hit[Seat::any], 0);
  const int if_unnamed = mounted ? hits : 0;
  const int on_riders = lost.body ? hits_on_riders(lost.body->men, hits, dice) : if_unnamed;
  const auto struck = dice.look_up_each("rider or horse", on_riders, tables.rider_or_horse);
  now.men_hit[lost.body ? Seat::on_foot : Seat::any] += hits - on_riders;
  now.men_hit[lost.body ? Seat::saddle : Seat::any] += struck[Struck::rider];
  if (lost.body) {
    hit_horses(tables, struck[Struck::horse_killed], struck[Struck::horse_wounded], now, dice);
  } else {
    now.riders_thrown = struck[Struck::horse_killed];
    now.horses_hurt = struck[Struck::horse_wounded];
  }
  lost.horses_killed = now.riders_thrown;
  lost.horses_wounded = now.horses_hurt;
  dice.settle("horses_killed", lost.horses_killed);
  dice.settle("horses_wounded", lost.horses_wounded);
}

void falls(const HitTables& tables, Struggle& now, Dice& dice) {
  Casualties& lost = now.casualties;
  const auto fell = dice.look_up_each("fall", std::exchange(now.riders_thrown, 0), tables.fall);
  now.men_hit[lost.body ? Seat::thrown : Seat::any] += fell[Fall::hurt];
  for (int rider = 0; lost.body && rider < fell[Fall::stunned]; ++rider) {
    Man man = *lost.body->men.take_any("which rider", is_thrown, dice);
    man.footing = Footing::stunned;
    lost.body->men.add(man);
  }
  lost.stunned = fell[Fall::stunned];
  // A named rider may yet be killed by the same volley.
  if (!lost.body) {
    dice.settle("stunned", lost.stunned);
  }
}

/// For the next seat that has any men hit.
void hit_table(const HitTables& tables, Struggle& now, Dice& dice) {
  Casualties& lost = now.casualties;
  for (const Seat seat : all_of<Seat>) {
    if (const int hits = std::exchange(now.men_hit[seat], 0); hits > 0) {
      const auto thrown = dice.look_up_each("hit table", hits, tables.hit);
      if (lost.body) {
        now.seat = seat;
        now.harms = thrown;
        now.harms[Harm::none] = 0;
      } else {
        lost.killed += thrown[Harm::killed];
        lost.dying += thrown[Harm::dying];
        lost.wounded += thrown[Harm::wounded];
      }
      return;
    }
  }
}

void count_losses(const HitTables& tables, Casualties& lost, Dice& dice) {
  if (!lost.body) {
    lost.losses = {lost.losses.hit, lost.killed + lost.dying, lost.wounded};
    dice.aside("turns to live", tables.dying_turns, lost.dying);
  } else if (lost.losses.hit) {
    Body& body = *lost.body;
    lost.wounded = body.men.count_just_hit();
    lost.stunned = std::min(lost.stunned, body.men.stunned());
    lost.losses = {!body.men.empty(), body.killed, body.men.wounded()};
    if (body.men.count(is_thrown) > 0) {
      body.men.change_each([](Man& man) { man.footing = is_thrown(man) ? Footing::up : man.footing; });
    }
    for (int man = 0; man < lost.dying; ++man) {
      body.dying.push_back(dice.aside("turns to live", tables.dying_turns));
    }
    dice.forget(body.dying);
  }
  if (lost.body) {
    dice.settle("stunned", lost.stunned);
  }
  dice.settle("killed", lost.killed);
  dice.settle("dying", lost.dying);
  dice.settle("wounded", lost.wounded);
}

Dice::ToGo harm_men(const HitTables& tables, Struggle& now, Dice& dice) {
  if (sum_of(now.harms) > 0) {
    hit_men(now, dice);
  } else {
    hit_table(tables, now, dice);
  }
  const int to_go = (2 * sum_of(now.men_hit)) + sum_of(now.harms);
  if (to_go == 0) {
    now.seat = Seat::any;
    count_losses(tables, now.casualties, dice);
  }
  return {to_go};
}

void bolting(const HitTables& tables, Struggle& now, Dice& dice) {
  Casualties& lost = now.casualties;
  lost.bolted = dice.look_up_each("bolting", std::exchange(now.horses_hurt, 0), tables.bolting)[Bolting::bolted];
  if (lost.body && lost.bolted > 0 && lost.body->men.mounted() > 0) {
    lost.body->bolting = tables.bolt_turns;
  }
  dice.settle("bolted", lost.bolted);
}

}  // namespace

HitTables HitTables::read(const Reader& file) {
  return {.hit = file["hit"].roll_table<Harm>("hit"),
          .dying_turns = file["hit"]["dying-turns"].dice(0),
          .rider_or_horse = file["rider-or-horse"].roll_table<Struck>("rider-or-horse"),
          .wounds_to_kill_a_horse = file["rider-or-horse"]["wounds-to-kill"].number(1, 100),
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
  page.paragraph(formatted("A dying man lasts {} turns. A horse dies of {} wounds, and bolts {}\" for {} turns.",
                           dying_turns.text(), wounds_to_kill_a_horse, bolt_inches.text(), bolt_turns));
}

Casualties take_hits(const HitTables& tables, FunctionRef<int()> count_hits, bool mounted,
                     const std::optional<Body>& body, Dice& dice) {
  const auto to_hit = [&](Struggle& now) {
    now.casualties.hits = now.men_hit[Seat::any] = count_hits();
    now.casualties.losses.hit = now.casualties.hits > 0;
    dice.settle("hits", now.casualties.hits);
  };
  Struggle struggle = {.casualties = {.body = body}};
  dice.stages(
      struggle, to_hit, [&](Struggle& now) { rider_or_horse(tables, mounted, now, dice); },
      [&](Struggle& now) { falls(tables, now, dice); }, [&](Struggle& now) { return harm_men(tables, now, dice); },
      [&](Struggle& now) { bolting(tables, now, dice); });
  return std::move(struggle.casualties);
}

Harm harm_man(Man& man, Harm harm, Dice& dice) {
  if (harm == Harm::wounded && std::exchange(man.wounded, true)) {
    dice.note("A second wound kills.");
    return Harm::killed;
  }
  return harm;
}

void put_back(Body& body, Man man, bool down) {
  if (down) {
    ++body.killed;
  } else {
    body.men.add(man);
  }
}

Losses losses_since(const Body& before, const Body& after) {
  return {.killed = after.killed - before.killed, .wounded = std::max(0, after.men.wounded() - before.men.wounded())};
}

std::string tell_casualties(const Casualties& lost) {
  if (lost.hits == 0) {
    return "No hits.";
  }
  std::vector<std::string> parts;
  const auto tell = [&](int count, std::string_view one, std::string_view many) {
    if (count > 0) {
      parts.push_back(counted(count, one, many));
    }
  };
  tell(lost.killed, "killed", "killed");
  tell(lost.dying, "dying", "dying");
  tell(lost.wounded, "wounded", "wounded");
  tell(lost.horses_killed, "horse killed", "horses killed");
  tell(lost.stunned, "rider stunned", "riders stunned");
  tell(lost.horses_wounded, "horse wounded", "horses wounded");
  tell(lost.bolted, "horse bolts", "horses bolt");
  return parts.empty() ? counted(lost.hits, "hit") + ", but no harm done." : join(parts) + '.';
}

}  // namespace volley::retreat
