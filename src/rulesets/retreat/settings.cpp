// What the umpire may overrule.

#include <algorithm>
#include <utility>

#include "rulesets/retreat/actions.hpp"
#include "rulesets/retreat/column.hpp"
#include "rulesets/retreat/retreat.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr int most = limits::table_number;
constexpr int most_horse_wounds = 100;

/// Adds or removes men until `count` of them are wounded, or fit.
void set_men(Unit& unit, bool wounded, int count) {
  Ranks& men = unit.body.men;
  const auto present = [&] { return wounded ? men.wounded() : men.fit(); };
  const Man recruit = {.wounded = wounded, .mounted = unit.rides()};
  while (present() > count) {
    men.take(std::ranges::find(men.all(), wounded, &Man::wounded) - men.all().begin());
  }
  if (men.size() + count - present() > Ranks::most) {
    refuse("That is past the limit of {} men in a unit.", Ranks::most);
  }
  men.add(recruit, count - present());
}

/// The dead leave the ranks, the fit first, and those who were counted by mistake come back fit.
void set_killed(Campaign& game, Unit& unit, int killed) {
  Body& body = unit.body;
  const int more = killed - std::exchange(body.killed, killed);
  const int of_the_wounded = std::max(0, more - body.men.fit());
  set_men(unit, false, body.men.fit() - (more - of_the_wounded));
  set_men(unit, true, body.men.wounded() - of_the_wounded);
  body.dying.resize(std::min<std::size_t>(body.dying.size(), killed));
  game.men[Fate::dead] += unit.french() ? more : 0;
}

void set_heart(Campaign& game, Unit& unit, Heart heart) {
  const auto captive = [&] {
    return !unit.french() && unit.action->heart == Heart::surrendered ? unit.body.men.size() : 0;
  };
  game.prisoners = std::max(0, game.prisoners - captive());
  unit.action->heart = heart;
  game.prisoners += captive();
}

void men_settings(Unit& unit, Settings& settings) {
  Ranks& men = unit.body.men;
  settings.number("fit", men.fit(), 0, Ranks::most, [&unit](int count) { set_men(unit, false, count); });
  settings.number("wounded", men.wounded(), 0, Ranks::most, [&unit](int count) { set_men(unit, true, count); });
  settings.number("wounds", men.wounded(), 0, men.size(),
                  [&men](int count) { men.change_each([&](Man& man) { man.wounded = count-- > 0; }); });
  settings.number("horses", men.mounted(), 0, men.size(), [&men](int horses) {
    men.change_each([&](Man& man) {
      man.mounted = horses-- > 0;
      man.horse_wounds = man.mounted ? man.horse_wounds : std::uint8_t{0};
    });
  });
  if (men.mounted() > 0) {
    const int worst = std::ranges::max(men.all(), {}, &Man::horse_wounds).horse_wounds;
    settings.number("horse-wounds", worst, 0, most_horse_wounds, [&men](int wounds) {
      men.change_each([&](Man& man) { man.horse_wounds = static_cast<std::uint8_t>(man.mounted ? wounds : 0); });
    });
  }
}

void action_settings(Campaign& game, Unit& unit, Settings& settings) {
  Activity& action = *unit.action;
  Ranks& men = unit.body.men;
  settings.number("stunned", men.stunned(), 0, men.size(), [&men](int count) {
    men.change_each([&](Man& man) { man.footing = count-- > 0 ? Footing::stunned : Footing::up; });
  });
  settings.number("killed", unit.body.killed, 0, unit.body.killed + men.size(),
                  [&game, &unit](int killed) { set_killed(game, unit, killed); });
  for (std::size_t man = 0; man < unit.body.dying.size(); ++man) {
    settings.number(formatted("dying-{}", man + 1), unit.body.dying[man], 1, most);
  }
  settings.number("bolting", unit.body.bolting, 0, most);
  settings.choice("heart", static_cast<std::size_t>(action.heart), names_of<Heart>,
                  [&game, &unit](std::size_t heart) { set_heart(game, unit, static_cast<Heart>(heart)); });
  settings.number("chips", action.chips, 0, Ranks::most);
  settings.number("moves", action.moves, 0, Ranks::most);
  settings.flag("fired", action.fired);
  settings.number("loading", action.loading, 0, most);
  if (unit.kit.pistols > 1) {
    settings.number("spares-fired", action.spares_fired, 0, unit.kit.pistols - 1);
  }
  settings.flag("led", action.led);
  settings.flag("has-routed", action.has_routed);
  settings.number("position", action.position, -most, most);
  if (action.contact) {
    static constexpr auto parted = named("none");
    settings.choice("contact", 0, parted, [&game, &unit](std::size_t /*none*/) { shift(game, unit, 0); });
  }
}

void unit_settings(Campaign& game, Unit& unit, Settings& settings) {
  men_settings(unit, settings);
  settings.choice("weapon", unit.kit.weapon);
  if (unit.kit.weapon == Firearm::pistol) {
    settings.number("pistols", unit.kit.pistols, 1, Kit::most_pistols,
                    [&unit](int pistols) { unit.kit.pistols = static_cast<std::uint8_t>(pistols); });
  }
  settings.choice("blade", unit.kit.blade);
  settings.flag("elite", unit.kit.elite);
  if (unit.french()) {
    settings.choice("role", unit.role);
    settings.number("mustered", unit.mustered, unit.on_foot_at_start(), most);
  }
  if (unit.kit.is_gun()) {
    settings.number("pullers", unit.pullers, 0, Ranks::most);
  }
  if (unit.action) {
    action_settings(game, unit, settings);
  }
}

void card_settings(Campaign& game, Settings& settings) {
  static constexpr auto decks = named("referee", "mine");
  settings.choice("deck", game.own_deck ? 1 : 0, decks, [&game](std::size_t deck) { game.own_deck = deck == 1; });
  settings.text("drawn", "", [&game](std::string_view card) { game.deck.remove(Card::parse(card)); });
  settings.text("undrawn", "", [&game](std::string_view card) { game.deck.put_back(Card::parse(card)); });
  settings.flag("fork", game.fork);
  if (game.fork) {
    settings.number("since-fork", game.since_fork, 0, limits::faces);
  }
  settings.number("shadow", game.shadow, 0, most);
  settings.number("half-moves", game.half_moves, 0, most);
  settings.number("keep-up", game.keep_up, 0, most);
  if (!game.pending.empty()) {
    settings.text("question", std::string(name_of(game.pending.front().ask)), [&game](std::string_view typed) {
      if (fold(typed) != "none") {
        refuse(R"(Answer a question with "choose", or drop it with question=none.)");
      }
      game.pending.erase(game.pending.begin());
    });
  }
  // With 0 the halt is called off, and brings nothing.
  const int turns = game.halts.empty() ? 0 : std::max(1, game.halts.front().errand.turns);
  settings.number("halt", turns, 0, most, [&game](int left) {
    if (game.halts.empty()) {
      game.halts.emplace_back();
    }
    game.halts.front().errand.turns = left;
    if (left == 0) {
      game.halts.erase(game.halts.begin());
    }
  });
  if (const auto wait = std::ranges::find(game.halts, Halt::Reason::waiting, &Halt::reason); wait != game.halts.end()) {
    settings.number("awaited", wait->errand.inches, 0, most);
  }
}

void game_settings(Campaign& game, Settings& settings) {
  settings.number("morale", game.morale, -most, most);
  settings.number("inches", game.inches, 0, limits::faces);
  settings.number("turn", game.turn, 0, limits::faces);
  settings.number("wounded", game.wounded, 0, most);
  settings.number("stragglers", game.stragglers, 0, game.wounded);
  settings.flag("carting", game.carting);
  for (const Store store : all_of<Store>) {
    settings.number(name_of(store), game.stores[store], 0, limits::faces);
  }
  settings.number("abandoned", game.abandoned, 0, most);
  settings.number("prisoners", game.prisoners, 0, most);
  settings.number("executions", game.executions, 0, most);
  settings.flag("gun-lost", game.gun_lost);
  settings.flag("commander-lost", game.commander_lost);
  card_settings(game, settings);
  if (game.fight) {
    settings.number("fight-turn", game.fight->turn, 1, most);
    settings.number("unready", game.fight->unready, 0, 100);
    settings.flag("may-surrender", game.fight->may_surrender);
    settings.flag("blows", game.fight->blows);
    settings.flag("attacked", game.fight->attacked);
    settings.choice("from", game.fight->from);
    settings.number("run-at", game.fight->run_at, 1, 100);
  }
}

}  // namespace

void Retreat::settings(std::optional<int> unit, std::int64_t /*now*/, Settings& settings) {
  if (!unit) {
    game_settings(game, settings);
  } else if (*unit < first_cart) {
    unit_settings(game, game.units[*unit], settings);
  } else {
    settings.number("pullers", game.carts[*unit - first_cart].pullers, 0, limits::figures);
    settings.number("room", game.carts[*unit - first_cart].room, 0, limits::figures);
  }
}

void Retreat::after_set() {
  game.stragglers = std::min(game.stragglers, game.wounded);
  game.since_fork = game.fork ? game.since_fork : 0;
  game.men[Fate::by_umpire] =
      men_with_column(game) + men_lost(game) - game.men[Fate::mustered] - game.men[Fate::joined];
  for (Unit& unit : game.units) {
    if (game.fight && !unit.action && !unit.body.men.empty()) {
      unit.action.emplace();
    }
    if (unit.kit.weapon != Firearm::pistol) {
      unit.kit.pistols = 1;
    }
    if (unit.action) {
      unit.action->spares_fired = std::min(unit.action->spares_fired, unit.kit.pistols - 1);
    }
    unit.count_muster();
  }
  tidy(game);
}

}  // namespace volley::retreat
