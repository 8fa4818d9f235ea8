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

void spend_chip(Activity& action) {
  action.chips = std::max(0, action.chips - 1);
  action.closing = false;
}

/// The unit holds one of those who are still upon it, if there are any.
void turn_to_next_foe(Campaign& game, Unit& unit) {
  const int place = place_of(game, unit);
  unit.action->contact.reset();
  unit.action->fought = false;
  for (const Unit& other : game.units) {
    if (other.action && other.action->contact == place) {
      unit.action->contact = place_of(game, other);
      unit.action->fought = other.action->fought;
      return;
    }
  }
}

void break_contact(Campaign& game, Unit& unit) {
  if (!unit.action->contact) {
    return;
  }
  const int place = place_of(game, unit);
  unit.action->contact.reset();
  unit.action->fought = false;
  for (Unit& other : game.units) {
    if (other.action && other.action->contact == place) {
      turn_to_next_foe(game, other);
    }
  }
}

/// After a round between the two.
void hold(const Campaign& game, Unit& unit, const Unit& foe) {
  Activity& action = *unit.action;
  if (!action.contact || action.contact == place_of(game, foe)) {
    action.contact = place_of(game, foe);
    action.fought = true;
  }
}

bool round_is_due(const Campaign& game, const Unit& one, const Unit& other) {
  return (one.action->contact == place_of(game, other) && owes_round(game, one)) ||
         (other.action->contact == place_of(game, one) && owes_round(game, other));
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
    scene.decisive("{} has no man left.", unit.name);
  }
}

std::string tell_losses(const Body& before, const Body& after) {
  const Losses lost = losses_since(before, after);
  std::vector<std::string> parts;
  if (lost.killed > 0) {
    parts.push_back(formatted("{} killed or dying", lost.killed));
  }
  if (lost.wounded > 0) {
    parts.push_back(formatted("{} wounded", lost.wounded));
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

Hindrance why_not_act(const Unit& unit) {
  if (unit.body.men.empty() || !unit.action) {
    return {"has no man left"};
  }
  if (unit.action->heart > Heart::routing) {
    return {unit.action->heart == Heart::fled ? "has fled" : "has surrendered"};
  }
  if (unit.action->chips == 0) {
    return {"has no chips left this turn", R"("next" starts another.)"};
  }
  return {};
}

Hindrance why_not_move(const Unit& unit) {
  if (unit.present() && unit.body.men.stunned() > 0) {
    return {"has a man stunned until next turn"};
  }
  return why_not_act(unit);
}

Hindrance why_not_load(const Unit& unit) {
  if (const Hindrance hindrance = why_not_act(unit)) {
    return hindrance;
  }
  if (unit.action->heart == Heart::routing) {
    return {"is routing", R"(Type "rally {}" once it is behind friends or an officer reaches it.)"};
  }
  if (unit.action->contact) {
    return {"is locked hand to hand", R"("melee" fights on, and "move {}" breaks off.)"};
  }
  return {unit.body.men.able() == 0 ? "has no man fit to handle a weapon" : ""};
}

Hindrance why_not_fire(const Campaign& game, const Unit& unit, Weapon weapon) {
  if (const Hindrance hindrance = why_not_load(unit)) {
    return hindrance;
  }
  // Loading is named last, since it would cure neither of the others.
  if (!has_ammunition(game, unit, weapon)) {
    return {"has no ammunition for that"};
  }
  if (unit.action->fired && is_foot(unit)) {
    return {"has fired this turn"};
  }
  if (unit.action->loading > 0) {
    return {"is not loaded", R"(Type "load {}" first.)"};
  }
  return {};
}

Hindrance why_not_fight(const Campaign& game, const Unit& attacker, const Unit& defender) {
  if (!attacker.present()) {
    return why_not_act(attacker);
  }
  if (attacker.action->heart == Heart::routing) {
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

Hindrance why_not_rally(const Campaign& game, const Unit& unit) {
  if (unit.action->heart != Heart::routing) {
    return {unit.steady() ? "is not routing" : "is gone for good"};
  }
  const auto shelters = [&](const Unit& other) { return other.french() == unit.french() && other.steady(); };
  return {std::ranges::any_of(game.units, shelters) ? "" : "has no steady friend or officer left to rally it"};
}

bool owes_round(const Campaign& game, const Unit& unit) {
  return unit.steady() && unit.action->contact && !unit.action->fought && game.units[*unit.action->contact].steady();
}

bool owes_rout(const Unit& unit) {
  return unit.present() && unit.action->heart == Heart::routing && unit.action->moves == 0 && !why_not_move(unit);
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

void check_attack(const Scene& scene) {
  const int run_at = scene.game.fight->run_at;
  if (run_at == 100) {
    return;
  }
  const Strength russians = strength_of(scene.game, false);
  const auto remains = [](const Unit& unit) { return !unit.french() && unit.present(); };
  if (std::ranges::any_of(scene.game.units, remains) && russians.out * 100 >= russians.men * run_at) {
    scene.dice.ruling("flank-attack");
    scene.decisive("With {} of {} down or routed, all the Russians run.", russians.out, russians.men);
    all_russians(scene.game, Heart::fled);
  }
}

void break_off(const Scene& scene, Unit& unit) {
  if (const std::optional<int> contact = unit.action->contact) {
    scene.dice.ruling("locked");
    scene.fact("{} breaks off from {}.", unit.name, scene.game.units[*contact].name);
    break_contact(scene.game, unit);
  }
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
  Activity& action = *unit.action;
  spend_chip(action);
  ++action.moves;
  action.closing = inches >= 0 && action.heart == Heart::steady;
  shift(game, unit, inches);
}

void load(const Scene& scene, Unit& unit) {
  Activity& action = *unit.action;
  spend_chip(action);
  if (action.loading > 0) {
    --action.loading;
  } else if (action.spares_fired > 0) {
    --action.spares_fired;
  }
  if (action.loading > 0) {
    scene.routine("{}: loading, {} more to go.", unit.name, action.loading);
  } else if (action.spares_fired > 0) {
    scene.dice.ruling("two-pistols");
    scene.routine("{}: loaded, with {} a man still empty.", unit.name, counted(action.spares_fired, "pistol"));
  } else {
    scene.routine("{}: loaded.", unit.name);
  }
}

void rally(const Scene& scene, Unit& unit) {
  unit.action->heart = Heart::steady;
  scene.fact("{} rallies.", unit.name);
}

Nerve nerve_of(const Rulebook& book, const Campaign& game, const Unit& unit) {
  Nerve nerve = {.base = unit.french() ? game.morale : book.get<MoraleTables>().base[unit.troops],
                 .panic = unit.action->chips == 0};
  nerve.tags.set(MoraleTag::elite, unit.kit.elite).set(MoraleTag::officer, unit.officer() || unit.action->led);
  return nerve;
}

void react(const Scene& scene, Unit& unit, Reaction reaction, int inches) {
  Activity& action = *unit.action;
  if (reaction == Reaction::steady) {
    scene.fact("{} {}.", unit.name, action.heart == Heart::steady ? "stands" : "is no worse");
    return;
  }
  shift(scene.game, unit, -inches);
  action.closing = false;
  if (reaction == Reaction::falls_back) {
    scene.fact("{} falls back {}\".", unit.name, inches);
    return;
  }
  // The rout counts as its move.
  spend_chip(action);
  ++action.moves;
  action.has_routed = true;
  action.heart = std::max(action.heart, reaction == Reaction::routs ? Heart::routing : Heart::fled);
  action.chips = reaction == Reaction::routs ? action.chips : 0;
  scene.decisive("{} {} {}\"{}.", unit.name, name_of(reaction), inches,
                 reaction == Reaction::flees ? ", for good" : "");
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
  Activity& action = *firer.action;
  spend_chip(action);
  action.fired = game.fight->blows = true;
  if (firer.kit.is_gun()) {
    const auto& tables = scene.book.get<FightTables>();
    action.loading = tables.gun_reload + std::max(0, tables.gun_crew - firer.body.men.fit());
  } else if (action.spares_fired + 1 < firer.kit.pistols) {
    scene.dice.ruling("two-pistols");
    ++action.spares_fired;
  } else {
    action.loading = 1;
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
  scene.decisive("Caught before they can turn out, the Russians surrender. Prisoners: {}.", scene.game.prisoners);
}

Charge charge_of(const Rulebook& book, const Campaign& game, const Unit& attacker, const Unit& defender) {
  const auto& tables = book.get<FightTables>();
  Charge charge = {.attacker = {attacker.body, fighter_of(attacker), nerve_of(book, game, attacker)},
                   .defender = {defender.body, fighter_of(defender), nerve_of(book, game, defender)},
                   .charging = !in_contact(game, attacker, defender),
                   .to_one = tables.to_one};
  charge.attacker.nerve.panic = attacker.action->chips <= (attacker.action->closing ? 0 : 1);
  const Weapon weapon = usual_weapon(game, defender);
  if (charge.charging && !why_not_fire(game, defender, weapon) &&
      book.get<FireTables>().bands[weapon].reaches(tables.close)) {
    charge.closing_fire = aim(book, game, defender, weapon, tables.close, attacker);
    charge.fire_takes_last_chip = defender.action->chips == 1;
  }
  return charge;
}

void settle_charge(const Scene& scene, Unit& attacker, Unit& defender, const Charge& charge, const Clash& clash) {
  Campaign& game = scene.game;
  if (!in_contact(game, attacker, defender)) {
    break_off(scene, attacker);
  }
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
    hold(game, attacker, defender);
    hold(game, defender, attacker);
  }
  if (scene.telling() && (clash.contact || clash.fired)) {
    scene.fact("{}: {}. {}: {}.", attacker.name, tell_losses(attacker.body, clash.attacker.body), defender.name,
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
