#include "rulesets/powder/game/tale.hpp"

namespace volley::powder {
namespace {

/// "causing 2 hits and taking 1".
std::string exchange_of(int caused, int taken) {
  const std::string number = caused == 0 ? counted(taken, "hit") : std::to_string(taken);
  return formatted("{} and taking {}", causing(caused), taken == 0 ? "none" : number);
}

}  // namespace

void show_only(const Narrative& screen, Narrative& told) { told.routine("{}", screen.text()); }

std::string called(const Battle& battle, const std::vector<UnitId>& units) {
  constexpr std::size_t most_named = 4;
  return units.size() <= most_named
             ? battle.names_of_units(units)
             : formatted("{} units of {}", units.size(), battle.side_name(battle.side_of(units[0])));
}

std::string causing(int hits) { return hits == 0 ? "causing no loss" : "causing " + counted(hits, "hit"); }

void retell_harm(std::string_view who, const Unit& before, const Harm& harm, std::string_view by, Narrative& told) {
  using Weight = Narrative::Weight;
  const std::string agent = by.empty() ? "" : formatted(" by {}", by);
  const std::string state = listed(new_states(before, harm));
  const std::string lead = state.empty() ? "" : capitalised(state) + ", ";
  if (harm.test == Break::destroyed) {
    told.story("{} broke and fled the field.", who).headline(Weight::great, "{} destroyed{}", who, agent);
    return;
  }
  if (harm.test == Break::retires) {
    told.story("{}{} fell back.", lead, who).headline(Weight::fair, "{} driven back{}", who, agent);
    return;
  }
  if (harm.test == Break::holds) {
    told.story("{}{} {}stood firm.", lead, who, lead.empty() ? "" : "still ");
  } else if (!state.empty()) {
    told.story("That left {} {}.", who, state);
  }
  if (!state.empty()) {
    told.headline(Weight::slight, "{} {}{}", who, state, agent);
  }
}

void retell_round(std::string_view attacker, std::string_view defender, const MeleeResult& result, Narrative& told) {
  told.fight();
  const int by_attacker = result.attacker.hits;
  const int by_defender = result.defender.hits;
  if (result.loser == Loser::none) {
    told.story("{} and {} fought hand to hand to a standstill, {} to {}.", attacker, defender,
               counted(by_attacker, "hit"), by_defender);
  } else if (result.loser == Loser::defender) {
    told.story("{} beat {} hand to hand, {}.", attacker, defender, exchange_of(by_attacker, by_defender));
  } else {
    told.story("{} beat off {}, {}.", defender, attacker, exchange_of(by_defender, by_attacker));
  }
  if (!gives_way(result.attacker.test) && !gives_way(result.defender.test)) {
    told.headline(Narrative::Weight::fair, "{} locked in melee with {}", attacker, defender);
  }
}

void headline_result(const Battle& battle, Narrative& told) {
  if (const std::optional<SideId> winner = battle.leader()) {
    told.headline(Narrative::Weight::final, "Victory to {}", battle.side_name(*winner));
  } else {
    told.headline(Narrative::Weight::final, "Honours even");
  }
}

}  // namespace volley::powder
