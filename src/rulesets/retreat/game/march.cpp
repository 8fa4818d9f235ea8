#include "rulesets/retreat/game/march.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/events.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/report.hpp"
#include "rulesets/retreat/rules/orders.hpp"

namespace volley::retreat {
namespace {

using Reason = Halt::Reason;

struct Train {
  int vehicles = 0;
  /// For the worst off, when the men on foot are shared out evenly.
  int pullers_short = 0;
};

Train train_of(const Campaign& game) {
  int vehicles = 0;
  int hauled = 0;
  int missing = 0;
  const auto add = [&](int pullers) {
    ++vehicles;
    hauled += pullers > 0 ? 1 : 0;
    missing += pullers;
  };
  for (const Cart& cart : game.carts) {
    add(cart.pullers);
  }
  for (const Unit& unit : game.units) {
    if (unit.kit.is_gun() && unit.french()) {
      add(unit.pullers);
    }
  }
  for (auto unit = game.units.begin(); unit != game.units.end() && missing > 0; ++unit) {
    missing -= unit->french() ? unit->body.men.fit_on_foot() : 0;
  }
  return {vehicles, missing > 0 ? (missing + hauled - 1) / hauled : 0};
}

void regain_fork(const Scene& scene, int since_fork) {
  const int lost = std::min(since_fork, scene.game.inches);
  scene.game.inches -= lost;
  scene.dice.ruling("fork");
  if (lost > 0) {
    scene.fact("You are back at the fork, and the {}\" on the wrong road are lost.", lost);
  } else {
    scene.fact("You are back at the fork.");
  }
}

void finish(const Scene& scene, const Halt& halt) {
  if (halt.reason == Reason::cart) {
    scene.headline(Weight::slight, "The cart is mended");
    add_cart(scene, halt.errand.men);
  } else if (halt.reason == Reason::waiting) {
    scene.headline(Weight::slight, "The {} come in", capitalised(name_of(halt.errand.joiners)));
    add_joiners(scene, halt.errand.joiners, halt.errand.men);
  } else if (halt.reason == Reason::wrong_road) {
    scene.headline(Weight::slight, "The column retraces its steps");
    regain_fork(scene, halt.errand.inches);
  } else if (halt.reason == Reason::wheel) {
    scene.headline(Weight::slight, "The gun rolls again");
    scene.fact("The wheel is back on.");
  } else if (halt.reason == Reason::search) {
    scene.routine("The search is over.");
  } else {
    report_work_done(scene, halt.errand);
    scene.fact("The work is done.");
  }
  scene.change_morale(halt.errand.morale);
}

/// Spends a turn on a halt. Returns whether that ends it.
bool work_at(const Scene& scene, const MarchTables& tables, Halt& halt) {
  Dice& dice = scene.dice;
  if (halt.reason == Reason::waiting) {
    const int come = std::max(0, dice.roll("they come", tables.joiners[halt.errand.joiners].come));
    halt.errand.inches = std::max(0, halt.errand.inches - come);
    dice.reads("{}\", {}\" to go", come, halt.errand.inches);
    return halt.errand.inches == 0;
  }
  if (halt.reason == Reason::wheel) {
    const bool mended = dice.test("the wheel", tables.wheel_die, {.score = tables.wheel_need});
    dice.reads("{}", mended ? "mended" : "still off");
    return mended;
  }
  return halt.reason != Reason::orders && --halt.errand.turns <= 0;
}

/// The turn's own dice end a hold, whatever else keeps the column.
void test_hold(const Scene& scene, int thrown) {
  std::vector<Halt>& halts = scene.game.halts;
  const auto is_hold = [](const Halt& halt) { return halt.reason == Reason::orders; };
  if (std::ranges::none_of(halts, is_hold)) {
    return;
  }
  const Span until = scene.tables<OrderTables>().hold_until;
  if (thrown >= until.from && thrown <= until.to) {
    std::erase_if(halts, is_hold);
    scene.dice.ruling("orders");
    scene.routine("{}", halts.empty() ? "You may move on again." : "The order to hold is over.");
  }
}

/// All who are awaited come on, and the first piece of work gets a turn.
void work_at_halts(const Scene& scene, const MarchTables& tables) {
  std::vector<Halt>& halts = scene.game.halts;
  bool worked = false;
  for (std::size_t place = 0; place < halts.size();) {
    const bool queued = halts[place].is_work() && std::exchange(worked, true);
    if (queued || !work_at(scene, tables, halts[place])) {
      ++place;
      continue;
    }
    const Halt ended = halts[place];
    halts.erase(halts.begin() + static_cast<std::ptrdiff_t>(place));
    finish(scene, ended);
  }
}

/// What slows the column: the worse of its wounded and its vehicles, and the coin.
struct Drag {
  std::string_view why;
  int inches;
  int coin;
};

Drag drag_of(const MarchTables& tables, const Campaign& game) {
  const Train train = train_of(game);
  const int wounded = walking(game) > 0 ? tables.wounded_pace : 0;
  const int vehicles = train.vehicles > 0 ? tables.vehicle_pace + (tables.a_puller_short * train.pullers_short) : 0;
  const int coin = game.stores[Store::coin] > 0 ? tables.coin_pace : 0;
  if (wounded <= vehicles) {
    return {"wounded", wounded, coin};
  }
  return {train.pullers_short > 0 ? "too few pullers" : "vehicles", vehicles, coin};
}

int advance(const Scene& scene, const MarchTables& tables, int thrown, const Modifiers& ground) {
  Campaign& game = scene.game;
  Dice& dice = scene.dice;
  const Drag drag = drag_of(tables, game);
  int inches = std::max(0, thrown + drag.inches + drag.coin + ground.total());
  if (scene.telling()) {
    const std::string why = pace_of(tables, game).add(ground).text();
    dice.reads("{}{}{}: {}\"", thrown, why.empty() ? "" : ", ", why, inches);
    dice.ruling(walking(game) > 0 ? "wounded-pace" : "pace");
  }
  if (stragglers_walk(game)) {
    const int most = std::max(0, dice.roll("stragglers", tables.straggler_pace, ground));
    dice.reads("at most {}\"", most);
    dice.ruling("stragglers");
    inches = std::min(inches, most);
  }
  if (game.half_moves > 0) {
    --game.half_moves;
    inches = (inches + 1) / 2;
    dice.note("Half of that, helping the spent men: {}\".", inches);
  }
  return inches;
}

/// On a turn with no card.
void watch_shadow(const Scene& scene, const MarchTables& tables, int thrown) {
  Campaign& game = scene.game;
  if (game.shadow == 0 || (thrown != tables.shadow_leaves_on && thrown != tables.shadow_charges_on)) {
    return;
  }
  const int distance = std::exchange(game.shadow, 0);
  scene.dice.ruling("lone-cossack");
  if (thrown == tables.shadow_leaves_on) {
    scene.fact("The lone Cossack rides off.");
    return;
  }
  Enemy enemy = {.encounter = {.from = Bearing::flank, .attacks = true}, .distance = distance};
  const int more = scene.dice.roll("cossacks", tables.shadow_with);
  enemy.men[Troops::cossacks] = 1 + more;
  scene.decisive("The lone Cossack charges from {}\", with {} more!", distance, more);
  open_fight(scene, enemy);
}

}  // namespace

Modifiers pace_of(const MarchTables& tables, const Campaign& game) {
  const Drag drag = drag_of(tables, game);
  return Modifiers().add(drag.why, drag.inches).add("coin", drag.coin);
}

bool lacks_pullers(const Campaign& game) { return train_of(game).pullers_short > 0; }

bool stragglers_walk(const Campaign& game) { return game.stragglers > 0 && game.stragglers > carted(game); }

bool is_halted(const Campaign& game) {
  return std::ranges::any_of(game.halts,
                             [&](const Halt& halt) { return halt.reason != Reason::wheel || game.keep_up == 0; });
}

void march_turn(const Scene& scene, const Modifiers& ground, std::optional<Card> card, Marched& marched) {
  Campaign& game = scene.game;
  const auto& tables = scene.tables<MarchTables>();
  const MarchDice thrown = throw_march(tables, scene.dice);
  if (scene.reporting()) {
    scene.told->end_turn(game.overview().progress());
  }
  ++game.turn;
  ++marched.turns;
  test_hold(scene, thrown.total);
  if (is_halted(game)) {
    scene.dice.reads("{}: halted", thrown.total);
    scene.dice.ruling("halts");
    if (scene.telling() && !ground.text().empty()) {
      scene.dice.note("Halted, so this changes nothing: {}.", ground.text());
    }
  } else {
    const int inches = advance(scene, tables, thrown.total, ground);
    game.inches += inches;
    game.since_fork += game.fork ? inches : 0;
    marched.inches += inches;
  }
  work_at_halts(scene, tables);
  game.keep_up = std::max(0, game.keep_up - 1);
  if (game.inches >= tables.goal) {
    return;
  }
  if (!thrown.draws || game.deck.left == 0) {
    watch_shadow(scene, tables, thrown.total);
    return;
  }
  marched.card_due = true;
  if (game.own_deck && !card) {
    ask_for_card(game);
    return;
  }
  const Draw draw = draw_card(game, card, scene.dice);
  play_card(scene, draw);
  marched.event = draw.event;
}

void halt_for(const Scene& scene, Reason reason, const Errand& errand) {
  const bool timed = reason != Reason::waiting && reason != Reason::wheel && reason != Reason::orders;
  if (timed && errand.turns <= 0) {
    finish(scene, {reason, errand});
  } else {
    scene.game.halts.push_back({reason, errand});
  }
}

}  // namespace volley::retreat
