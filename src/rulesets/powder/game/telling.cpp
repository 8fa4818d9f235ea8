#include "rulesets/powder/game/telling.hpp"

namespace volley::powder {

std::vector<std::string_view> new_states(const Unit& before, const Harm& harm) {
  std::vector<std::string_view> states;
  if (harm.disordered) {
    states.emplace_back("disordered");
  }
  if (!before.shaken() && before.after(harm.unsaved).shaken()) {
    states.emplace_back("shaken");
  }
  return states;
}

void tell_harm(std::string_view who, const Unit& before, const Harm& harm, Narrative& told) {
  const std::vector<std::string_view> states = new_states(before, harm);
  const std::string state = states.empty() ? "" : " is " + listed(states);
  if (harm.test == Break::destroyed) {
    told.decisive("{} is destroyed.", who);
  } else if (harm.test == Break::retires) {
    told.decisive("{}{}{} retires one move.", who, state, states.empty() ? "" : ", and");
  } else if (harm.test == Break::holds) {
    told.fact("{}{}{} holds its ground.", who, state, states.empty() ? "" : ", but");
  } else if (!states.empty()) {
    told.fact("{}{}.", who, state);
  }
}

void tell_round(std::string_view attacker, std::string_view defender, const MeleeResult& result, Narrative& told) {
  const bool attacker_lost = result.loser == Loser::attacker;
  const std::string caused = counted(attacker_lost ? result.defender.hits : result.attacker.hits, "hit");
  const int taken = attacker_lost ? result.attacker.hits : result.defender.hits;
  if (result.loser == Loser::none) {
    told.fact("A tie, with {} to {}.", caused, taken);
  } else {
    told.decisive("{} wins, causing {} and taking {}.", attacker_lost ? defender : attacker, caused, taken);
  }
}

void tell_late_fate(const Regiment& regiment, Break fate, Narrative& told) {
  told.routine("{} now leaves the {}, as its earlier test decided.", regiment.name,
               fate == Break::destroyed ? "table" : "melee");
}

void tell_points(const Battle& battle, const BothPoints& before, Dice& dice, Narrative& told) {
  if (told.is_mute() || battle.both_points() == before) {
    return;
  }
  dice.ruling("victory-points");
  if (battle.over()) {
    dice.ruling("game-end");
  }
  told.routine("Points: {}.", battle.score());
}

}  // namespace volley::powder
