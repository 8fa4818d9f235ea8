#include "rulesets/retreat/game/objections.hpp"

#include <algorithm>

#include "rulesets/retreat/game/choices.hpp"
#include "rulesets/retreat/game/fire.hpp"
#include "rulesets/retreat/game/melee.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

Hindrance why_not_handle_arms(const Unit& unit) {
  if (const Hindrance hindrance = why_absent(unit)) {
    return hindrance;
  }
  if (unit.routing()) {
    return {"is routing", R"(Type "rally {}" once it is behind friends or an officer reaches it.)"};
  }
  if (unit.action->contact) {
    return {"is locked hand to hand", R"("melee" fights on, and "move {}" breaks off.)"};
  }
  return {unit.body.men.any_able() ? "" : "has no man fit to handle a weapon"};
}

bool round_is_due(const Campaign& game, const Unit& one, const Unit& other) {
  return (one.action->contact == game.id_of(other) && owes_round(game, one)) ||
         (other.action->contact == game.id_of(one) && owes_round(game, other));
}

}  // namespace

Objection objection_of(const Unit& unit, const Hindrance& hindrance) {
  return {.why = std::string(hindrance.why),
          .cure = formatted(fmt::runtime(hindrance.cure), unit.typed()),
          .who = unit.name,
          .untimely = hindrance.untimely};
}

Hindrance why_absent(const Unit& unit) {
  if (unit.body.men.empty() || !unit.action) {
    return {"has no man left"};
  }
  if (unit.action->heart > Heart::routing) {
    return {unit.action->heart == Heart::fled ? "has fled" : "has surrendered"};
  }
  return {};
}

Hindrance why_not_act(const Unit& unit) {
  if (unit.present() && unit.action->chips == 0) {
    return {"has no chips left this turn", R"("next" starts another.)", true};
  }
  return why_absent(unit);
}

Hindrance why_not_move(const Unit& unit) {
  if (unit.present() && unit.body.men.stunned() > 0) {
    return {"has a man stunned until next turn", "", true};
  }
  return why_not_act(unit);
}

Hindrance why_not_load(const Unit& unit) {
  if (unit.kit.weapon == Firearm::none) {
    return {"has nothing to load"};
  }
  if (const Hindrance hindrance = why_not_handle_arms(unit)) {
    return hindrance;
  }
  if (const Hindrance hindrance = why_not_act(unit)) {
    return hindrance;
  }
  return {unit.action->loaded() ? "is loaded already" : ""};
}

Hindrance why_not_fire(const Campaign& game, const Unit& unit, Weapon weapon) {
  if (const Hindrance hindrance = why_not_handle_arms(unit)) {
    return hindrance;
  }
  // Odds pass over the last three. Loading is last of all, since it would cure none of the others.
  if (!has_ammunition(game, unit, weapon)) {
    return {"has no ammunition for that"};
  }
  if (const Hindrance hindrance = why_not_act(unit)) {
    return hindrance;
  }
  if (unit.action->fired && unit.is_foot()) {
    return {"has fired this turn", "", true};
  }
  if (unit.action->loading > 0) {
    return {"is not loaded", R"(Type "load {}" first.)", true};
  }
  return {};
}

Hindrance why_not_fight(const Campaign& game, const Unit& attacker, const Unit& defender) {
  if (!attacker.present()) {
    return why_absent(attacker);
  }
  if (attacker.routing()) {
    return {"is routing"};
  }
  // A charge is a move.
  if (!in_contact(game, attacker, defender) && attacker.body.men.stunned() > 0) {
    return why_not_move(attacker);
  }
  if (attacker.action->closing || round_is_due(game, attacker, defender)) {
    return {};
  }
  return why_not_act(attacker);
}

Hindrance why_not_pass(const Unit& unit) {
  if (owes_rout(unit)) {
    return {"is routing, and must run", R"(Type "move {}".)"};
  }
  return why_not_act(unit);
}

Hindrance why_not_rally(const Campaign& game, const Unit& unit) {
  if (!unit.routing()) {
    return {unit.steady() ? "is not routing" : "is gone for good"};
  }
  const auto shelters = [&](const Unit& other) { return other.french() == unit.french() && other.steady(); };
  return {std::ranges::any_of(game.units, shelters) ? "" : "has no steady friend or officer left to rally it"};
}

bool owes_round(const Campaign& game, const Unit& unit) {
  return unit.steady() && unit.action->contact && !unit.action->fought && game.units[*unit.action->contact].steady();
}

bool owes_rout(const Unit& unit) {
  return unit.present() && unit.routing() && unit.action->moves == 0 && !why_not_move(unit);
}

void check_playing(const Campaign& game, Arguments& args) {
  args.forbid_unless_forced({tell_ending(game), R"("undo" takes back the last command.)"});
}

void check_on_road(const Campaign& game, Arguments& args) {
  check_playing(game, args);
  if (game.fight) {
    args.forbid_unless_forced(untimely({"A fight is open.", R"(Close it with "end", or let "auto" play it.)"}));
  }
}

void check_unasked(const Campaign& game, Arguments& args, std::optional<Ask> answered) {
  check_on_road(game, args);
  if (!game.pending.empty() && game.pending.front().ask != answered) {
    args.forbid_unless_forced(untimely({"A question waits. " + question_of(game), how_to_answer(game)}));
  }
}

void check_between_fights(const Campaign& game, Arguments& args, std::string_view what) {
  check_playing(game, args);
  if (game.fight) {
    forbid(R"(Units {} on the march. Close the fight with "end", or let "auto" play it.)", what);
  }
}

void check_fight(const Campaign& game, Arguments& args) {
  check_playing(game, args);
  if (!game.fight) {
    forbid("No fight is open: a card opens one. {}",
           game.pending.empty() ? R"("march" plays the next turn.)" : question_and_answers(game));
  }
}

}  // namespace volley::retreat
