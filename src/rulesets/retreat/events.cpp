#include "rulesets/retreat/events.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/column.hpp"
#include "rulesets/retreat/fight.hpp"
#include "rulesets/retreat/march.hpp"
#include "rulesets/retreat/orders.hpp"

namespace volley::retreat {
namespace {

using Reason = Halt::Reason;

/// Whether the force has what the card needs.
bool applies(const Campaign& game, Deed deed) {
  if (deed == Deed::fall_out || deed == Deed::wounded_die || deed == Deed::shelter) {
    return game.wounded > 0;
  }
  return deed != Deed::wheel || gun_of(game).has_value();
}

bool needs_a_halt(Deed deed) {
  return deed == Deed::cart || deed == Deed::work || deed == Deed::await_guard || deed == Deed::await_poles;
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

void do_deed(const Scene& scene, const Happening& happening, const Event& event) {
  Campaign& game = scene.game;
  const int men = event.thrown[Quantity::men];
  const int wounded = event.thrown[Quantity::wounded];
  Errand errand = {event.card, men, event.thrown[Quantity::turns], event.thrown[Quantity::away], happening.reward};
  const auto ask = [&](Ask what, int how_many) {
    errand.men = how_many;
    game.pending.push_back({what, errand});
  };
  switch (happening.deed) {
    case Deed::nothing:
      return;
    case Deed::join:
      add_wounded(game, men / 2);
      return add_joiners(scene, Joiners::strays, men - (men / 2));
    case Deed::shelter:
      return ask(Ask::shelter, wounded);
    case Deed::fork:
      game.fork = true;
      game.since_fork = 0;
      return;
    case Deed::cart:
      return ask(Ask::cart, event.thrown[Quantity::pullers]);
    case Deed::fall_out:
    case Deed::wounded_die:
      lose_wounded(game, wounded, happening.deed == Deed::fall_out ? Fate::left_behind : Fate::dead);
      return scene.routine("Wounded still with you: {}.", game.wounded);
    case Deed::work:
      errand.morale = happening.morale;
      return halt_for(scene, Reason::work, errand);
    case Deed::stores:
      return find_stores(scene, event);
    case Deed::await_guard:
    case Deed::await_poles:
      errand.joiners = happening.deed == Deed::await_guard ? Joiners::guard : Joiners::poles;
      return ask(Ask::wait, men);
    case Deed::village:
      return ask(Ask::village, 0);
    case Deed::wounded_join:
      return add_wounded(game, wounded);
    case Deed::stragglers:
      return ask(Ask::stragglers, wounded);
    case Deed::die:
    case Deed::run_off:
      return lose_men(scene, Among::anyone, random_man(scene, Among::anyone), men,
                      happening.deed == Deed::die ? Fate::dead : Fate::missing);
    case Deed::rear_vanish:
    case Deed::lead_vanish:
      return lose_men(scene, Among::rank_and_file, happening.deed == Deed::lead_vanish ? 0 : last_man, men,
                      Fate::missing);
    case Deed::exhausted:
      return ask(Ask::exhausted, men);
    case Deed::shadow:
      game.shadow = std::max(1, event.thrown[Quantity::distance]);
      return;
    case Deed::wheel:
      return ask(Ask::wheel, 0);
    case Deed::courier:
      return obey_orders(scene, event.order);
  }
}

void carry_out(const Scene& scene, const Happening& happening, const Event& event) {
  if (!applies(scene.game, happening.deed)) {
    scene.dice.ruling("card-needs");
    scene.fact("You have no {}, so nothing comes of it.", happening.deed == Deed::wheel ? "gun" : "wounded");
    return;
  }
  if (scene.game.keep_up > 0 && needs_a_halt(happening.deed)) {
    scene.dice.ruling("orders");
    scene.fact("Your orders forbid a halt.");
    return;
  }
  do_deed(scene, happening, event);
  if (happening.deed != Deed::work) {
    scene.change_morale(happening.morale);
  }
}

void test_fork(const Scene& scene) {
  const auto& tables = scene.book.get<MarchTables>();
  const bool wrong = scene.dice.roll("the fork", tables.fork_die) % 2 == 0;
  scene.dice.reads("{}", wrong ? "even: wrong road" : "odd: right road");
  scene.dice.ruling("fork");
  scene.fact("You took the {} road at the fork.", wrong ? "wrong" : "right");
  const int inches = std::exchange(scene.game.since_fork, 0);
  if (wrong) {
    halt_for(scene, Reason::wrong_road, {.turns = tables.fork_turns, .inches = inches});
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

void suffer_brawl(const Scene& scene, const SearchResult& result, std::span<const int> searchers) {
  Campaign& game = scene.game;
  int killed = result.killed;
  int wounded = result.wounded;
  if (!searchers.empty()) {
    const int own_killed = take_named(scene, searchers, killed, "Dead");
    const int own_wounded = take_named(scene, searchers, wounded, "Wounded");
    game.men[Fate::dead] += own_killed;
    game.wounded += own_wounded;
    killed -= own_killed;
    wounded -= own_wounded;
    tidy(scene);
  }
  if (killed > 0) {
    lose_men(scene, Among::rank_and_file, random_man(scene, Among::rank_and_file), killed, Fate::dead);
  }
  if (wounded > 0) {
    const int first = random_man(scene, Among::rank_and_file);
    game.wounded += take_men(scene, Among::rank_and_file, first, wounded, "Wounded");
  }
}

}  // namespace

Event throw_card_for(const Rulebook& book, const Campaign& game, Card card, Dice& dice) {
  Event event = throw_card(book, card, dice);
  const Happening& happening = happening_of(book, card);
  if (!applies(game, happening.deed) || (game.keep_up > 0 && needs_a_halt(happening.deed))) {
    event.morale -= happening.morale;
  }
  return event;
}

Event play_card(const Scene& scene, std::optional<Card> card) {
  Campaign& game = scene.game;
  const Card drawn = card ? *card : game.deck.pick(scene.dice);
  game.deck.remove(drawn);
  if (!game.pending.empty() && game.pending.front().ask == Ask::card) {
    game.pending.erase(game.pending.begin());
  }
  if (std::exchange(game.fork, false)) {
    test_fork(scene);
  }
  const Event event = throw_card_for(scene.book, game, drawn, scene.dice);
  const Happening& happening = happening_of(scene.book, drawn);
  if (scene.telling()) {
    scene.fact("{}", tell_event(scene.book, event));
  }
  const bool shadowed = std::exchange(game.shadow, 0) > 0;
  if (shadowed) {
    scene.dice.ruling("lone-cossack");
    scene.fact("The lone Cossack {}.", happening.enemy ? "joins them" : "rides off");
  }
  carry_out(scene, happening, event);
  if (event.way) {
    carry_out(scene, happening.ways[*event.way], event);
  }
  if (happening.enemy) {
    meet(scene, *happening.enemy, event, shadowed);
  }
  if (happening.search) {
    offer_search(game);
  }
  return event;
}

std::optional<Event> next_card(const Scene& scene, std::optional<Card> card) {
  if (card || !scene.game.own_deck) {
    return play_card(scene, card);
  }
  std::vector<Pending>& pending = scene.game.pending;
  if (pending.empty() || pending.front().ask != Ask::card) {
    pending.insert(pending.begin(), {Ask::card});
  }
  return std::nullopt;
}

void obey_orders(const Scene& scene, int thrown) {
  Campaign& game = scene.game;
  const auto& tables = scene.book.get<OrderTables>();
  scene.dice.ruling("orders");
  switch (tables.orders.at(thrown).order) {
    case Order::nothing:
      return;
    case Order::keep_up:
      return keep_up(scene, tables.keep_up_turns);
    case Order::hold:
      return hold(scene);
    case Order::detach:
      return game.pending.push_back({Ask::detach, {.men = tables.detached}});
    case Order::execute:
      return game.prisoners > 0 ? game.pending.push_back({Ask::execute}) : scene.fact("You have none.");
    case Order::spare:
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

void take_finds(const Scene& scene, const SearchResult& result, std::span<const int> searchers) {
  Campaign& game = scene.game;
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
