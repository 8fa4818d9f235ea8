#include "rulesets/retreat/game/due.hpp"

#include <algorithm>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/turn.hpp"

namespace volley::retreat {
namespace {

struct RoundDue {
  const Unit* unit;
  const Unit* foe;

  [[nodiscard]] std::string command() const { return formatted("melee {} {}", unit->typed(), foe->typed()); }
};

/// The melees that have yet to be fought this turn, each once.
std::vector<RoundDue> rounds_due(const Campaign& game) {
  std::vector<RoundDue> rounds;
  for (const Unit& unit : game.units) {
    if (!owes_round(game, unit)) {
      continue;
    }
    const Unit& foe = game.units[*unit.action->contact];
    const bool listed_already = &foe < &unit && owes_round(game, foe) && foe.action->contact == game.id_of(unit);
    if (!listed_already) {
      rounds.push_back({&unit, &foe});
    }
  }
  return rounds;
}

Objection against_leaving_routs(const Campaign& game) {
  std::vector<std::string> names;
  std::vector<std::string> typed;
  bool may_rally = false;
  for (const Unit& unit : game.units) {
    if (owes_rout(unit)) {
      names.push_back(unit.name);
      typed.push_back(unit.typed());
      may_rally = may_rally || !why_not_rally(game, unit);
    }
  }
  if (names.empty()) {
    return {};
  }
  return {formatted("Routing, and still to run this turn: {}.", listed(names)),
          formatted(R"(Type "move {}"{}.)", join(typed, " "),
                    may_rally ? R"(, or "rally" a unit that is behind friends or has an officer with it)" : "")};
}

std::vector<Due> due_in_fight(const Campaign& game) {
  std::vector<Due> all;
  for (const RoundDue& round : rounds_due(game)) {
    // Only the umpire can have set friends fighting.
    all.push_back({round.command() + (round.unit->french() == round.foe->french() ? " --force" : ""), true});
  }
  const bool may_end = all.empty();
  for (const Unit& unit : game.units) {
    if (!why_not_move(unit)) {
      all.push_back({"move " + unit.typed(), owes_rout(unit)});
    }
    if (unit.present() && !why_not_rally(game, unit)) {
      all.push_back({"rally " + unit.typed(), owes_rout(unit)});
    }
    if (!why_not_load(unit)) {
      all.push_back({"load " + unit.typed()});
    }
  }
  if (std::ranges::none_of(all, &Due::compulsory)) {
    all.push_back({"next"});
  }
  if (may_end) {
    all.push_back({"end"});
  }
  if (next_russian(game)) {
    all.push_back({"auto enemy"});
  }
  all.push_back({"auto"});
  return all;
}

std::vector<Due> answers_due(const Campaign& game) {
  std::vector<Due> all;
  for (const std::string& answer : open_answers(game)) {
    all.push_back({"choose " + answer, true});
  }
  // The umpire has taken the last card while one was due.
  if (all.empty()) {
    all.push_back({"set question=none", true});
  }
  return all;
}

/// What the column may do whether or not a question waits.
void add_column_acts(const Campaign& game, std::vector<Due>& all) {
  if (!game.carting && room_in_carts(game) > 0) {
    all.push_back({"load wounded"});
  }
  all.push_back({"regroup"});
  for (const std::string& burden : burdens_of(game)) {
    all.push_back({"abandon " + typed_name(burden)});
  }
  if (game.wounded > 0) {
    all.push_back({"abandon wounded"});
  }
}

}  // namespace

Objection against_ending_fight(const Campaign& game) {
  const std::vector<RoundDue> rounds = rounds_due(game);
  if (rounds.empty()) {
    return {};
  }
  std::vector<std::string> pairs;
  pairs.reserve(rounds.size());
  for (const RoundDue& round : rounds) {
    pairs.push_back(formatted("{} with {}", round.unit->name, round.foe->name));
  }
  return {formatted("Still to fight hand to hand this turn: {}.", listed(pairs)),
          formatted(R"(Type "{}" to fight on.)", rounds[0].command())};
}

Objection against_ending_turn(const Campaign& game) {
  const Objection rounds = against_ending_fight(game);
  const Objection routs = against_leaving_routs(game);
  if (rounds && routs) {
    return {rounds.why + ' ' + routs.why, rounds.cure + ' ' + routs.cure};
  }
  return first_of({rounds, routs});
}

std::vector<Due> Campaign::due(const View& /*view*/) const {
  if (over()) {
    return {};
  }
  if (fight) {
    return due_in_fight(*this);
  }
  std::vector<Due> all = pending.empty() ? std::vector<Due>{{"march"}, {"march until"}} : answers_due(*this);
  if (pending.empty() && keep_up == 0) {
    all.push_back({"search"});
  }
  add_column_acts(*this, all);
  return all;
}

}  // namespace volley::retreat
