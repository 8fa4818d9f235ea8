#include "rulesets/retreat/actions.hpp"

#include <algorithm>

#include "rulesets/retreat/fight.hpp"

namespace volley::retreat {
namespace {

int place_of(const Campaign& game, const Unit& unit) { return static_cast<int>(&unit - game.units.data()); }

/// Foot have one chip to move and one to fire. Riders and officers spend theirs as they like.
bool is_foot(const Unit& unit) { return !unit.officer() && !unit.rides(); }

std::optional<Store> store_for(const Unit& unit, Weapon weapon) {
  if (!unit.french() || weapon == Weapon::pistol) {
    return std::nullopt;
  }
  return weapon == Weapon::canister ? Store::canister : weapon == Weapon::ball ? Store::shot : Store::rounds;
}

void spend_chip(Action& action) {
  action.chips = std::max(0, action.chips - 1);
  action.closing = false;
}

void break_contact(Campaign& game, Unit& unit) {
  const int place = place_of(game, unit);
  for (Unit& other : game.units) {
    if (other.action && other.action->contact == place) {
      other.action->contact.reset();
    }
  }
  unit.action->contact.reset();
}

void take_body(const Scene& scene, Unit& unit, const Body& body) {
  scene.game.men[Fate::dead] += unit.french() ? body.killed - unit.body.killed : 0;
  if (body.bolting > unit.body.bolting) {
    unit.action->chips = 0;
    unit.action->closing = false;
    break_contact(scene.game, unit);
  }
  unit.body = body;
  if (body.men.empty()) {
    break_contact(scene.game, unit);
    scene.tell("{} has no man left.", unit.name);
  }
}

/// Some attackers all run once enough of them are down or routed.
void check_attack(const Scene& scene) {
  const int run_at = scene.game.fight->run_at;
  if (run_at == 100) {
    return;
  }
  const Strength russians = strength_of(scene.game, false);
  const auto remains = [](const Unit& unit) { return !unit.french() && unit.present(); };
  if (std::ranges::any_of(scene.game.units, remains) && russians.out * 100 >= russians.men * run_at) {
    scene.dice.ruling("flank-attack");
    scene.tell("With {} of {} down or routed, all the Russians run.", russians.out, russians.men);
    all_russians(scene.game, Heart::fled);
  }
}

std::string tell_losses(const Body& before, const Body& after) {
  const Losses lost = losses_since(before, after);
  std::vector<std::string> parts;
  if (lost.killed > 0) {
    parts.push_back(fmt::format("{} killed or dying", lost.killed));
  }
  if (lost.wounded > 0) {
    parts.push_back(fmt::format("{} wounded", lost.wounded));
  }
  return (parts.empty() ? "no man hurt" : join(parts)) + (after.bolting > before.bolting ? ", a horse bolts" : "");
}

Fighter fighter_of(const Unit& unit) {
  Fighter fighter;
  fighter.tags.set(MeleeTag::bayonet, unit.kit.blade == Blade::bayonet)
      .set(MeleeTag::sword, unit.kit.blade == Blade::sword)
      .set(MeleeTag::unarmed, unit.kit.unarmed())
      .set(MeleeTag::officer, unit.officer())
      .set(MeleeTag::elite, unit.kit.elite);
  return fighter;
}

}  // namespace

std::string_view why_not_act(const Unit& unit) {
  if (unit.body.men.empty() || !unit.action) {
    return "has no man left";
  }
  if (unit.action->heart > Heart::routing) {
    return unit.action->heart == Heart::fled ? "has fled" : "has surrendered";
  }
  return unit.action->chips == 0 ? "has no chips left this turn: \"next\" starts another" : "";
}

std::string_view why_not_move(const Unit& unit) {
  return unit.body.men.stunned() > 0 ? "has a man stunned until next turn" : why_not_act(unit);
}

std::string_view why_not_load(const Unit& unit) {
  if (const std::string_view why = why_not_act(unit); !why.empty()) {
    return why;
  }
  if (unit.action->heart == Heart::routing) {
    return "is routing: \"rally\" it once it is behind friends or an officer reaches it";
  }
  return unit.body.men.able() == 0 ? "has no man fit to handle a weapon" : "";
}

std::string_view why_not_fire(const Campaign& game, const Unit& unit, Weapon weapon) {
  if (const std::string_view why = why_not_load(unit); !why.empty()) {
    return why;
  }
  if (unit.action->loading > 0) {
    return "is not loaded: \"load\" it first";
  }
  if (unit.action->fired && is_foot(unit)) {
    return "has fired this turn";
  }
  return has_ammunition(game, unit, weapon) ? "" : "has no ammunition for that";
}

std::string_view why_not_fight(const Unit& unit) {
  if (unit.present() && unit.action->heart == Heart::routing) {
    return "is routing";
  }
  // A charge is a move.
  if (unit.present() && !unit.action->contact && unit.body.men.stunned() > 0) {
    return why_not_move(unit);
  }
  return unit.present() && unit.action->closing ? "" : why_not_act(unit);
}

Weapon usual_weapon(const Campaign& game, const Unit& unit) {
  if (unit.kit.is_gun()) {
    const bool ball = !has_ammunition(game, unit, Weapon::canister) && has_ammunition(game, unit, Weapon::ball);
    return ball ? Weapon::ball : Weapon::canister;
  }
  return unit.kit.weapon == Firearm::pistol    ? Weapon::pistol
         : unit.kit.weapon == Firearm::carbine ? Weapon::carbine
                                               : Weapon::musket;
}

bool has_ammunition(const Campaign& game, const Unit& unit, Weapon weapon) {
  const std::optional<Store> store = store_for(unit, weapon);
  return unit.kit.weapon != Firearm::none && (!store || game.stores[*store] > 0);
}

void shift(Campaign& game, Unit& unit, int inches) {
  int& position = unit.action->position;
  position = std::clamp(position + (unit.french() ? inches : -inches), -limits::table_number, limits::table_number);
  break_contact(game, unit);
}

void all_russians(Campaign& game, Heart heart) {
  for (Unit& unit : game.units) {
    if (!unit.french() && unit.present()) {
      unit.action->heart = heart;
      unit.action->chips = 0;
      break_contact(game, unit);
      game.prisoners += heart == Heart::surrendered ? unit.body.men.size() : 0;
    }
  }
  game.fight->may_surrender = false;
}

Move move_of(const Unit& unit) {
  const int fit = unit.body.men.fit();
  const Gait gait = unit.kit.is_gun() ? Gait::hauled
                    : unit.rides()    ? Gait::mounted
                    : fit == 0        ? Gait::wounded
                                      : Gait::foot;
  return {.gait = gait,
          .half = is_foot(unit) && unit.action->moves > 0,
          .pullers_short = gait == Gait::hauled ? std::max(0, unit.pullers - fit) : 0};
}

int throw_move_for(const Rulebook& book, const Unit& unit, const Move& move, Dice& dice) {
  if (unit.action->heart != Heart::routing || move.gait == Gait::wounded) {
    return throw_move(book.get<MoveTables>(), move, dice);
  }
  const int inches = std::max(0, dice.roll("rout", book.get<MoraleTables>().rout, move.modifiers));
  dice.reads("{}\"", inches);
  return inches;
}

void make_move(Campaign& game, Unit& unit, int inches) {
  Action& action = *unit.action;
  spend_chip(action);
  ++action.moves;
  action.closing = inches >= 0 && action.heart == Heart::steady;
  shift(game, unit, inches);
}

void load(const Scene& scene, Unit& unit) {
  Action& action = *unit.action;
  spend_chip(action);
  action.loading = std::max(0, action.loading - 1);
  if (action.loading == 0) {
    scene.tell("{}: loaded.", unit.name);
  } else {
    scene.tell("{}: loading, {} more to go.", unit.name, action.loading);
  }
}

void rally(const Scene& scene, Unit& unit) {
  unit.action->heart = Heart::steady;
  scene.tell("{} rallies.", unit.name);
}

Nerve nerve_of(const Rulebook& book, const Campaign& game, const Unit& unit) {
  Nerve nerve = {.base = unit.french() ? game.morale : book.get<MoraleTables>().base[unit.troops],
                 .panic = unit.action->chips == 0};
  nerve.tags.set(MoraleTag::elite, unit.kit.elite).set(MoraleTag::officer, unit.officer() || unit.action->led);
  return nerve;
}

void react(const Scene& scene, Unit& unit, Reaction reaction, int inches) {
  Action& action = *unit.action;
  if (reaction == Reaction::steady) {
    scene.tell("{} {}.", unit.name, action.heart == Heart::steady ? "stands" : "is no worse");
    return;
  }
  shift(scene.game, unit, -inches);
  action.closing = false;
  if (reaction == Reaction::falls_back) {
    scene.tell("{} falls back {}\".", unit.name, inches);
    return;
  }
  // The rout counts as its move.
  spend_chip(action);
  ++action.moves;
  action.has_routed = true;
  action.heart = std::max(action.heart, reaction == Reaction::routs ? Heart::routing : Heart::fled);
  action.chips = reaction == Reaction::routs ? action.chips : 0;
  scene.tell("{} {} {}\"{}.", unit.name, name_of(reaction), inches, reaction == Reaction::flees ? ", for good" : "");
  check_attack(scene);
}

Shot aim(const Rulebook& book, const Campaign& game, const Unit& firer, Weapon weapon, Inches range,
         const Unit& target) {
  Shot shot = {.weapon = weapon, .range = range, .men = std::max(1, firer.body.men.able())};
  if (is_gun(weapon)) {
    const int men = target.body.men.size();
    shot.men = weapon == Weapon::canister ? men : std::min(men, book.get<FireTables>().usual_men[weapon]);
  } else if (store_for(firer, weapon) && game.stores[Store::rounds] > 0) {
    shot.men = std::min(shot.men, game.stores[Store::rounds]);
  }
  shot.singly = firer.body.men.mounted() > 0;
  return shot;
}

Target target_of(const Rulebook& book, const Campaign& game, const Unit& unit) {
  return {.nerve = nerve_of(book, game, unit), .body = unit.body};
}

void discharge(const Scene& scene, Unit& firer, const Shot& shot) {
  Campaign& game = scene.game;
  Action& action = *firer.action;
  spend_chip(action);
  action.fired = game.fight->blows = true;
  action.loading = 1;
  if (firer.kit.is_gun()) {
    const auto& tables = scene.book.get<FightTables>();
    action.loading = tables.gun_reload + std::max(0, tables.gun_crew - firer.body.men.fit());
  }
  if (const std::optional<Store> store = store_for(firer, shot.weapon)) {
    scene.dice.ruling("ammunition");
    game.stores[*store] = std::max(0, game.stores[*store] - (is_gun(shot.weapon) ? 1 : shot.men));
  }
}

void suffer(const Scene& scene, Unit& target, const FireResult& result) {
  if (result.casualties.hits == 0) {
    return;
  }
  take_body(scene, target, *result.casualties.body);
  if (result.morale) {
    react(scene, target, *result.morale, result.inches);
  }
  check_attack(scene);
}

bool in_contact(const Campaign& game, const Unit& one, const Unit& other) {
  return one.action->contact == place_of(game, other) || other.action->contact == place_of(game, one);
}

bool would_surrender(const Campaign& game, const Unit& attacker) {
  return attacker.french() && game.fight->may_surrender;
}

void accept_surrender(const Scene& scene, Unit& attacker) {
  if (!attacker.action->closing) {
    spend_chip(*attacker.action);
  }
  all_russians(scene.game, Heart::surrendered);
  scene.dice.ruling("battery");
  scene.tell("Caught before they can turn out, the Russians surrender. Prisoners: {}.", scene.game.prisoners);
}

Charge charge_of(const Rulebook& book, const Campaign& game, const Unit& attacker, const Unit& defender) {
  const auto& tables = book.get<FightTables>();
  Charge charge = {.attacker = {attacker.body, fighter_of(attacker), nerve_of(book, game, attacker)},
                   .defender = {defender.body, fighter_of(defender), nerve_of(book, game, defender)},
                   .charging = !in_contact(game, attacker, defender),
                   .to_one = tables.to_one};
  charge.attacker.nerve.panic = attacker.action->chips <= (attacker.action->closing ? 0 : 1);
  const Weapon weapon = usual_weapon(game, defender);
  if (charge.charging && !defender.action->contact && why_not_fire(game, defender, weapon).empty() &&
      book.get<FireTables>().bands[weapon].reaches(tables.close)) {
    charge.closing_fire = aim(book, game, defender, weapon, tables.close, attacker);
    charge.fire_takes_last_chip = defender.action->chips == 1;
  }
  return charge;
}

void settle_charge(const Scene& scene, Unit& attacker, Unit& defender, const Charge& charge, const Clash& clash) {
  Campaign& game = scene.game;
  if (!attacker.action->closing) {
    spend_chip(*attacker.action);
    attacker.action->moves += charge.charging ? 1 : 0;
  }
  attacker.action->closing = false;
  attacker.action->position = defender.action->position;
  if (clash.fired) {
    discharge(scene, defender, *charge.closing_fire);
  }
  game.fight->blows = game.fight->blows || clash.contact;
  if (clash.contact && attacker.present() && defender.present()) {
    attacker.action->contact = place_of(game, defender);
    defender.action->contact = place_of(game, attacker);
  }
  if (scene.telling() && (clash.contact || clash.fired)) {
    scene.tell("{}: {}. {}: {}.", attacker.name, tell_losses(attacker.body, clash.attacker.body), defender.name,
               tell_losses(defender.body, clash.defender.body));
  }
  take_body(scene, attacker, clash.attacker.body);
  take_body(scene, defender, clash.defender.body);
  const auto take_reaction = [&](Unit& unit, const Clash::Side& side) {
    if (side.reaction && unit.present()) {
      react(scene, unit, *side.reaction, side.inches);
    }
  };
  take_reaction(attacker, clash.attacker);
  take_reaction(defender, clash.defender);
  check_attack(scene);
}

}  // namespace volley::retreat
