#include "rulesets/retreat/game/due.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/fire.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "rulesets/retreat/game/melee.hpp"
#include "rulesets/retreat/game/objections.hpp"
#include "rulesets/retreat/game/turn.hpp"

namespace volley::retreat {
namespace {

struct RoundDue {
  const Unit* unit;
  const Unit* foe;

  /// The referee's, which waits for the player to decide on closing fire.
  bool is_charge = false;

  [[nodiscard]] std::string command() const {
    return formatted("{} {} {}", is_charge ? "charge" : "melee", unit->typed(), foe->typed());
  }
};

/// The melees that have yet to be fought this turn, each once.
std::vector<RoundDue> rounds_due(const Campaign& game) {
  std::vector<RoundDue> rounds;
  for (const Unit& unit : game.units) {
    if (const std::optional<UnitId> target = charge_target(game, unit)) {
      rounds.insert(rounds.begin(), {&unit, &game.units[*target], true});
    }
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

Objection against_leaving_routs(const Campaign& game, bool of_both_sides) {
  std::vector<std::string> names;
  std::vector<std::string> typed;
  bool may_rally = false;
  for (const Unit& unit : game.units) {
    if (owes_rout(unit) && (of_both_sides || !game.is_referees(unit.side()))) {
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

/// At its last target, or else at the nearest, if the game knows the range and the weapon reaches.
std::optional<std::string> shot_due(const Campaign& game, const Unit& unit, const Unit* nearest) {
  const Weapon weapon = usual_weapon(game, unit);
  if (why_not_fire(game, unit, weapon)) {
    return std::nullopt;
  }
  for (const Unit* target : {last_target(game, unit), nearest}) {
    if (target == nullptr || !target->present() || target->french() == unit.french()) {
      continue;
    }
    const std::optional<Inches> range = range_between(game, unit, *target);
    if (range && game.tables<FireTables>().bands[weapon].reaches(*range)) {
      return formatted("fire {} {}", unit.typed(), target->typed());
    }
  }
  return std::nullopt;
}

void add_unit_acts(const Campaign& game, const Unit& unit, const Unit* nearest, std::vector<Due>& all) {
  if (std::optional<std::string> shot = shot_due(game, unit, nearest)) {
    all.push_back({std::move(*shot)});
  }
  if (!why_not_move(unit)) {
    all.push_back({"move " + unit.typed(), owes_rout(unit)});
  }
  if (unit.present() && !why_not_rally(game, unit)) {
    all.push_back({"rally " + unit.typed(), owes_rout(unit)});
  }
  if (!why_not_load(unit)) {
    all.push_back({"load " + unit.typed()});
  }
  if (!why_not_pass(unit)) {
    all.push_back({"pass " + unit.typed()});
  }
  if (!unit.french() && owes_rout(unit) && !game.handover && !is_decided(game)) {
    all.push_back({"auto " + unit.typed()});
  }
}

/// What Enter does.
std::string next_step(const Campaign& game, const std::vector<RoundDue>& rounds) {
  if (!rounds.empty()) {
    return rounds[0].command();
  }
  if (is_decided(game)) {
    return "end";
  }
  // Whether Russians run on or rally is for the referee to say.
  if (const auto router = std::ranges::find_if(game.units, owes_rout); router != game.units.end()) {
    return (router->french() || game.handover ? "move " : "auto ") + router->typed();
  }
  return next_russian(game) && !game.handover ? "auto enemy" : "next";
}

std::vector<Due> due_in_fight(const Campaign& game) {
  const std::vector<RoundDue> rounds = rounds_due(game);
  std::vector<Due> all;
  all.reserve(game.units.size());
  for (const RoundDue& round : rounds) {
    // Only the umpire can have set friends fighting.
    all.push_back({round.command() + (round.unit->french() == round.foe->french() ? " --force" : ""), true});
    if (round.is_charge) {
      all.push_back({round.command() + " hold-fire", true});
    }
  }
  const Unit* first_french = foremost(game, true);
  const Unit* first_russian = foremost(game, false);
  for (const Unit& unit : game.units) {
    if (!game.is_referees(unit.side()) || owes_rout(unit)) {
      add_unit_acts(game, unit, unit.french() ? first_russian : first_french, all);
    }
  }
  if (std::ranges::none_of(all, &Due::compulsory)) {
    all.push_back({"next"});
  }
  if (rounds.empty()) {
    all.push_back({"end"});
  }
  if (next_russian(game) && !game.handover && !is_decided(game)) {
    all.push_back({"auto enemy"});
  }
  all.push_back({"auto"});
  if (const auto usual = std::ranges::find(all, next_step(game, rounds), &Due::command); usual != all.end()) {
    usual->usual = true;
  }
  return all;
}

std::vector<Due> answers_due(const Campaign& game) {
  std::vector<Due> all;
  for (const std::string& answer : open_answers(game)) {
    all.push_back({.command = "choose " + answer, .compulsory = true, .answers = true});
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

Objection both_of(const Objection& rounds, const Objection& routs) {
  if (rounds && routs) {
    return {rounds.why + ' ' + routs.why, rounds.cure + ' ' + routs.cure};
  }
  return first_of({rounds, routs});
}

}  // namespace

Objection against_ending_fight(const Campaign& game) {
  const std::vector<RoundDue> rounds = rounds_due(game);
  if (rounds.empty()) {
    return {};
  }
  if (const RoundDue& first = rounds[0]; first.is_charge) {
    return {formatted("{} is charging {}.", first.unit->name, first.foe->name),
            formatted(R"(Type "{}" to fire as it comes, or add "hold-fire".)", first.command())};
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
  return both_of(against_ending_fight(game), against_leaving_routs(game, true));
}

Objection left_to_player(const Campaign& game) {
  return both_of(against_ending_fight(game), against_leaving_routs(game, false));
}

std::vector<Due> Campaign::due(const View& /*view*/) const {
  if (over()) {
    return {};
  }
  if (fight) {
    return due_in_fight(*this);
  }
  std::vector<Due> all =
      pending.empty() ? std::vector<Due>{{.command = "march", .usual = true}, {"march until"}} : answers_due(*this);
  if (pending.empty() && keep_up == 0) {
    all.push_back({"search"});
  }
  add_column_acts(*this, all);
  return all;
}

}  // namespace volley::retreat
