#include "rulesets/retreat/game/events.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/march.hpp"
#include "rulesets/retreat/game/report.hpp"
#include "rulesets/retreat/rules/orders.hpp"

namespace volley::retreat {
namespace {

using Reason = Halt::Reason;

/// Whether the force has what the card needs.
bool applies(const Campaign& game, Effect effect) {
  if (effect == Effect::fall_out || effect == Effect::wounded_die || effect == Effect::shelter) {
    return game.wounded > 0;
  }
  return effect != Effect::wheel || gun_of(game).has_value();
}

bool needs_a_halt(Effect effect) {
  return effect == Effect::cart || effect == Effect::work || effect == Effect::await_guard ||
         effect == Effect::await_poles;
}

void find_stores(const Scene& scene, const Event& event) {
  Campaign& game = scene.game;
  const int rounds = event.thrown[Quantity::rounds] * muskets(game);
  add_stores(game, Store::rounds, rounds);
  add_stores(game, Store::shot, event.thrown[Quantity::shot]);
  add_stores(game, Store::food, event.thrown[Quantity::food]);
  if (rounds > 0) {
    scene.fact("That is {} rounds.", rounds);
  }
}

void take_effect(const Scene& scene, const Happening& happening, const Event& event) {
  Campaign& game = scene.game;
  const int men = event.thrown[Quantity::men];
  const int wounded = event.thrown[Quantity::wounded];
  Errand errand = {event.card, men, event.thrown[Quantity::turns], event.thrown[Quantity::away], happening.reward};
  const auto ask = [&](Ask what, int how_many) {
    errand.men = how_many;
    game.pending.push_back({what, errand});
  };
  switch (happening.effect) {
    case Effect::nothing:
      return;
    case Effect::join:
      add_wounded(game, men / 2);
      return add_joiners(scene, Joiners::strays, men - (men / 2));
    case Effect::shelter:
      return ask(Ask::shelter, wounded);
    case Effect::fork:
      game.fork = true;
      game.since_fork = 0;
      return;
    case Effect::cart:
      return ask(Ask::cart, event.thrown[Quantity::pullers]);
    case Effect::fall_out:
    case Effect::wounded_die:
      lose_wounded(game, wounded, happening.effect == Effect::fall_out ? Fate::left_behind : Fate::dead);
      return scene.routine("Wounded still with you: {}.", game.wounded);
    case Effect::work:
      errand.morale = happening.morale;
      return halt_for(scene, Reason::work, errand);
    case Effect::stores:
      return find_stores(scene, event);
    case Effect::await_guard:
    case Effect::await_poles:
      errand.joiners = happening.effect == Effect::await_guard ? Joiners::guard : Joiners::poles;
      return ask(Ask::wait, men);
    case Effect::village:
      return ask(Ask::village, 0);
    case Effect::wounded_join:
      return add_wounded(game, wounded);
    case Effect::stragglers:
      return ask(Ask::stragglers, wounded);
    case Effect::die:
    case Effect::run_off:
      return lose_men(scene, Among::anyone, random_man(scene, Among::anyone), men,
                      happening.effect == Effect::die ? Fate::dead : Fate::missing);
    case Effect::rear_vanish:
    case Effect::lead_vanish:
      return lose_men(scene, Among::rank_and_file, happening.effect == Effect::lead_vanish ? 0 : last_man, men,
                      Fate::missing);
    case Effect::exhausted:
      return ask(Ask::exhausted, men);
    case Effect::shadow:
      game.shadow = std::max(1, event.thrown[Quantity::distance]);
      return;
    case Effect::wheel:
      return ask(Ask::wheel, 0);
    case Effect::courier:
      return obey_orders(scene, event.order);
  }
}

/// Returns whether anything came of it. What comes of a courier is for his orders to say.
bool carry_out(const Scene& scene, const Happening& happening, const Event& event) {
  if (!applies(scene.game, happening.effect)) {
    scene.dice.ruling("card-needs");
    scene.fact("You have no {}, so nothing comes of it.", happening.effect == Effect::wheel ? "gun" : "wounded");
    return false;
  }
  if (scene.game.keep_up > 0 && needs_a_halt(happening.effect)) {
    scene.dice.ruling("orders");
    scene.fact("Your orders forbid a halt.");
    return false;
  }
  take_effect(scene, happening, event);
  if (happening.effect != Effect::work) {
    scene.change_morale(happening.morale);
  }
  return happening.morale != 0 || (happening.effect != Effect::nothing && happening.effect != Effect::courier);
}

bool throw_fork(const Campaign& game, Dice& dice) {
  const bool wrong = dice.roll("the fork", game.tables<MarchTables>().fork_die, {}, odd) % 2 == 0;
  dice.reads("{}", wrong ? "even: wrong road" : "odd: right road");
  dice.ruling("fork");
  return wrong;
}

void pass_fork(const Scene& scene, bool wrong) {
  scene.fact("You took the {} road at the fork.", wrong ? "wrong" : "right");
  scene.game.fork = false;
  const int inches = std::exchange(scene.game.since_fork, 0);
  if (wrong) {
    scene.headline(Weight::fair, "The column is on the wrong road");
    halt_for(scene, Reason::wrong_road, {.turns = scene.tables<MarchTables>().fork_turns, .inches = inches});
  }
}

void meet(const Scene& scene, const Encounter& encounter, const Event& event, bool shadowed) {
  Enemy enemy = {
      .encounter = encounter, .distance = event.thrown[Quantity::distance], .surprised = event.first == First::french};
  for (const Troops troops : all_of<Troops>) {
    const std::optional<Quantity> quantity = from_name<Quantity>(name_of(troops));
    enemy.men[troops] = quantity ? event.thrown[*quantity] : 0;
  }
  enemy.men[Troops::cossacks] += shadowed ? 1 : 0;
  open_fight(scene, enemy);
}

void keep_up(const Scene& scene, int turns) {
  Campaign& game = scene.game;
  game.keep_up = turns;
  if (gun_of(game) && std::ranges::count(game.halts, Reason::wheel, &Halt::reason) > 0) {
    game.pending.push_back({Ask::wheel});
  }
  if (std::erase_if(game.halts, [](const Halt& halt) { return halt.reason != Reason::wrong_road; }) > 0) {
    scene.fact("The halt is broken off.");
  }
}

void hold(const Scene& scene) {
  scene.game.keep_up = 0;
  if (std::ranges::count(scene.game.halts, Reason::orders, &Halt::reason) == 0) {
    halt_for(scene, Reason::orders, {});
  }
}

void suffer_brawl(const Scene& scene, const SearchResult& result, std::span<const UnitId> searchers) {
  int killed = result.killed;
  int wounded = result.wounded;
  if (!searchers.empty()) {
    killed -= take_named(scene, searchers, killed, Fate::dead);
    wounded -= take_named(scene, searchers, wounded, std::nullopt);
    tidy(scene);
  }
  if (killed > 0) {
    lose_men(scene, Among::rank_and_file, random_man(scene, Among::rank_and_file), killed, Fate::dead);
  }
  if (wounded > 0) {
    lose_men(scene, Among::rank_and_file, random_man(scene, Among::rank_and_file), wounded, std::nullopt);
  }
}

}  // namespace

Draw draw_card(const Campaign& game, std::optional<Card> card, Dice& dice) {
  const Card drawn = card ? *card : game.deck.pick(dice);
  Draw draw;
  if (game.fork) {
    draw.wrong_road = throw_fork(game, dice);
  }
  draw.event = throw_card(game.book(), drawn, dice);
  const Happening& happening = happening_of(game.book(), drawn);
  if (!applies(game, happening.effect) || (game.keep_up > 0 && needs_a_halt(happening.effect))) {
    draw.event.morale -= happening.morale;
  }
  return draw;
}

void play_card(const Scene& scene, const Draw& draw) {
  Campaign& game = scene.game;
  const Event& event = draw.event;
  game.deck.remove(event.card);
  if (game.asks(Ask::card)) {
    game.drop_question();
  }
  if (draw.wrong_road) {
    pass_fork(scene, *draw.wrong_road);
  }
  const Happening& happening = happening_of(game.book(), event.card);
  if (scene.telling()) {
    scene.routine("{}:", capitalised(event.card.name()));
    scene.fact("{}", tell_happening(scene.game.book(), event));
  }
  const bool shadowed = std::exchange(game.shadow, 0) > 0;
  if (shadowed) {
    scene.dice.ruling("lone-cossack");
    scene.fact("The lone Cossack {}.", happening.enemy ? "joins them" : "rides off");
  }
  bool mattered = carry_out(scene, happening, event);
  if (event.way) {
    mattered = carry_out(scene, happening.ways[*event.way], event) || mattered;
  }
  if (happening.enemy) {
    meet(scene, *happening.enemy, event, shadowed);
  } else if (mattered) {
    report_card(scene, happening, event.card);
  }
  if (happening.search) {
    offer_search(game);
  }
}

void ask_for_card(Campaign& game) {
  if (!game.asks(Ask::card)) {
    game.pending.insert(game.pending.begin(), {Ask::card});
  }
}

void obey_orders(const Scene& scene, int thrown) {
  Campaign& game = scene.game;
  const auto& tables = scene.tables<OrderTables>();
  scene.dice.ruling("orders");
  switch (tables.orders.at(thrown).order) {
    case Order::nothing:
      return;
    case Order::keep_up:
      scene.headline(Weight::slight, "A courier forbids any halt");
      return keep_up(scene, tables.keep_up_turns);
    case Order::hold:
      scene.headline(Weight::slight, "A courier halts the column");
      return hold(scene);
    case Order::detach:
      scene.headline(Weight::slight, "A courier takes men away");
      return game.pending.push_back({Ask::detach, {.men = tables.detached}});
    case Order::execute:
      if (game.prisoners == 0) {
        return scene.fact("You have none.");
      }
      scene.headline(Weight::slight, "An order comes to shoot the prisoners");
      return game.pending.push_back({Ask::execute});
    case Order::spare:
      if (game.executions > 0) {
        scene.headline(Weight::slight, "An order to spare prisoners comes too late");
      }
      return scene.change_morale(tables.each_execution * std::exchange(game.executions, 0));
  }
}

void offer_search(Campaign& game) {
  if (game.keep_up == 0 && game.deck.left != 0) {
    game.pending.push_back({Ask::search});
  }
}

Tags<SearchTag> search_tags(const Campaign& game) {
  return Tags<SearchTag>().set(SearchTag::no_officer, std::ranges::none_of(game.units, &Unit::officer));
}

void take_finds(const Scene& scene, const SearchResult& result, std::span<const UnitId> searchers) {
  Campaign& game = scene.game;
  report_search(scene, result);
  scene.fact("{}", result.story);
  suffer_brawl(scene, result, searchers);
  scene.change_morale(result.morale);
  for (const Store store : all_of<Store>) {
    add_stores(game, store, store == Store::coin ? 0 : result.stores[store]);
  }
  if (result.stores[Store::coin] > 0) {
    game.pending.push_back({Ask::coin});
  }
  if (result.turns > 0) {
    halt_for(scene, Reason::search, {.turns = result.turns});
  }
}

}  // namespace volley::retreat
