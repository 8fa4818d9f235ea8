#include "rulesets/brigade/solo/results.hpp"

#include <algorithm>

#include "rulesets/brigade/game/telling.hpp"

namespace volley::brigade {
namespace {

std::string ending_of(const Battle& battle) {
  if (const std::optional<SideId> winner = battle.winner()) {
    return formatted("{}: {} routed", winner == first_side ? "won" : "lost", battle.sides[opponent_of(*winner)]);
  }
  return battle.decided() ? "drawn: both routed"
                          : "undecided after " + counted(battle.book().get<Tactics>().turns, "turn");
}

}  // namespace

int losses_of(const Battle& battle, SideId side) {
  return static_cast<int>(std::ranges::count_if(battle.units, [&](const Unit& unit) {
    return unit.level != Level::steady && battle.groups[unit.group].side == side;
  }));
}

double strength_of(const Battle& battle, const Tactics& tactics, SideId side) {
  const double half_a_stage = tactics.half_a_stage;
  const double a_level = tactics.worth[Setback::level];
  const int whole = Brigade().morale();
  double strength = 0;
  int units = 0;
  for (const Unit& unit : battle.units) {
    const Brigade& brigade = battle.groups[unit.group];
    if (brigade.side == side) {
      const double morale = std::max(0.0, brigade.morale() - (brigade.failures / (brigade.failures + half_a_stage)));
      strength += morale / whole * (1 - (a_level * static_cast<int>(unit.level)));
      ++units;
    }
  }
  return strength / units;
}

std::int64_t all_failures(const Battle& battle) {
  std::int64_t failures = 0;
  for (const Brigade& brigade : battle.groups) {
    failures += brigade.all_failures;
  }
  return failures;
}

Run measure(const Battle& battle, int turns) {
  std::array<int, 2> morale{};
  std::array<int, 2> failures{};
  for (const Brigade& brigade : battle.groups) {
    morale[index_of(brigade.side)] += brigade.morale();
    failures[index_of(brigade.side)] += brigade.all_failures;
  }
  return {.won = battle.winner() == first_side,
          .ending = ending_of(battle),
          .measures = {turns, losses_of(battle, first_side), morale[0], failures[0], losses_of(battle, second_side),
                       morale[1], failures[1]}};
}

void tell_states(const Battle& battle, Narrative& told) {
  for (const GroupId id : battle.groups.ids()) {
    EnumMap<Level, int> count{};
    for (const UnitId unit : battle.units_of(id)) {
      ++count[battle.units[unit].level];
    }
    const Brigade& brigade = battle.groups[id];
    told.line().routine("{} ended {}: {} steady, {}, {} running.", leading(brigade.name), name_of(brigade.stage),
                        count[Level::steady], counted(count[Level::mob], "mob"), count[Level::running]);
  }
}

}  // namespace volley::brigade
