#include "rulesets/retreat/game/unit_fields.hpp"

#include <algorithm>
#include <utility>

#include "rulesets/retreat/game/actions.hpp"
#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/line.hpp"
#include "volley/core/refusal.hpp"

namespace volley::retreat {
namespace {

constexpr int most_horse_wounds = 100;

/// A value that means nothing at present is only saved.
template <class T>
void only_if(bool applies, Declared<T> field) {
  if (!applies) {
    field.internal();
  }
}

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
  if (unit.french() && more < 0) {
    game.men[Fate::dead] += more;
    game.ledger.revive(unit, -more);
  } else if (unit.french()) {
    count_lost(game, unit, more, Fate::dead);
  }
}

void set_heart(Campaign& game, Unit& unit, Heart heart) {
  const auto captive = [&] {
    return !unit.french() && unit.action->heart == Heart::surrendered ? unit.body.men.size() : 0;
  };
  game.prisoners = std::max(0, game.prisoners - captive());
  unit.action->heart = heart;
  game.prisoners += captive();
}

/// A game of format 1 has neither `mustered` nor `fought`, and its men are the best witness of both.
void infer_from_men(Unit& unit) {
  unit.count_muster();
  if (unit.action) {
    unit.action->fought = unit.action->contact && unit.body.men.count([](const Man& man) { return man.bouts > 0; }) > 0;
  }
}

void men_fields(Unit& unit, Fields& f) {
  Ranks& men = unit.body.men;
  f.derived("fit", [&] { return men.fit(); }).range(0, Ranks::most).on_set([&](int count) {
    set_men(unit, false, count);
  });
  f.derived("wounded", [&] { return men.wounded(); }).range(0, Ranks::most).on_set([&](int count) {
    set_men(unit, true, count);
  });
  f.derived("wounds", [&] { return men.wounded(); }).range(0, men.size()).unlisted().on_set([&](int count) {
    men.change_each([&](Man& man) { man.wounded = count-- > 0; });
  });
  f.derived("horses", [&] { return men.mounted(); }).range(0, men.size()).on_set([&](int horses) {
    men.change_each([&](Man& man) {
      man.mounted = horses-- > 0;
      man.horse_wounds = man.mounted ? man.horse_wounds : std::uint8_t{0};
    });
  });
  if (men.mounted() > 0) {
    const auto worst = [&] { return std::ranges::max(men.all(), {}, &Man::horse_wounds).horse_wounds; };
    f.derived("horse_wounds", worst).range(0, most_horse_wounds).unlisted().on_set([&](std::uint8_t wounds) {
      men.change_each([&](Man& man) { man.horse_wounds = man.mounted ? wounds : std::uint8_t{0}; });
    });
  }
}

/// What can be set in a fight, but not by plain assignment to an `Activity`.
void fighting_fields(Campaign& game, Unit& unit, Fields& f) {
  Activity& action = *unit.action;
  Ranks& men = unit.body.men;
  f.derived("stunned", [&] { return men.stunned(); }).range(0, men.size()).unlisted().on_set([&](int count) {
    men.change_each([&](Man& man) { man.footing = count-- > 0 ? Footing::stunned : Footing::up; });
  });
  int number = 0;
  for (int& turns : unit.body.dying) {
    f(formatted("dying-{}", ++number), turns).range(1, limits::table_number).unlisted();
  }
  f("heart", action.heart).unlisted().on_set([&](Heart heart) { set_heart(game, unit, heart); });
  if (unit.kit.pistols > 1) {
    f("spares_fired", action.spares_fired).range(0, unit.kit.pistols - 1).unlisted();
  }
  f("contact", action.contact).unlisted().on_set([&](std::optional<UnitId> foe) {
    if (foe) {
      refuse(R"(contact can only be set to none. "melee" starts one.)");
    }
    break_contact(game, unit);
  });
  f("position", action.position)
      .range(-limits::table_number, limits::table_number)
      .unlisted()
      .on_set([&](int position) {
        action.position = position;
        lose_track(game, unit);
      });
  f("placed", action.placed).unlisted().on_set([&](bool placed) {
    lose_track(game, unit);
    action.placed = placed;
  });
}

}  // namespace

void saved_fields(Campaign& game, Unit& unit, Fields& f) {
  Body& body = unit.body;
  const bool fighting = unit.action.has_value();
  f("name", unit.name).fixed();
  f("short", unit.short_name).fixed();
  f("troops", unit.troops).fixed();
  f("role", unit.role).fixed(!unit.french());
  unit.kit.fields(f);
  only_if(unit.kit.is_gun(), f("pullers", unit.pullers).range(0, Ranks::most));
  const auto infer = [&] { infer_from_men(unit); };
  f("mustered", unit.mustered)
      .range(unit.on_foot_at_start(), limits::table_number)
      .if_missing(infer)
      .fixed(!unit.french());
  f("men", body.men).internal();
  only_if(fighting, f("killed", body.killed).range(0, body.killed + body.men.size()).on_set([&](int killed) {
    set_killed(game, unit, killed);
  }));
  only_if(fighting, f("dying", body.dying));
  only_if(fighting, f("bolting", body.bolting));
  f("action", unit.action).unlisted();
  f("regiment", unit.regiment).internal();
  f("drafted", unit.drafted).internal();
}

/// `fighting_fields` sets most of those that are fixed here.
void Activity::fields(Fields& f) {
  f("heart", heart).fixed();
  f("chips", chips).range(0, Ranks::most);
  f("moves", moves).range(0, Ranks::most);
  f("fired", fired);
  f("loading", loading);
  f("spares_fired", spares_fired).fixed();
  f("led", led);
  f("has_routed", has_routed);
  f("position", position).fixed();
  f("placed", placed).fixed();
  f("leads", leads).fixed();
  f("contact", contact).fixed();
  f("closing", closing).internal();
  f("charging", charging).internal();
  f("played", played).internal();
  f("fought", fought).internal();
}

/// Only its `saved_fields` are saved. The rest are ways to list and set them.
void Campaign::unit_fields(UnitId id, Fields& f) {
  if (const std::optional<int> cart = cart_of(id)) {
    carts[*cart].fields(f);
    return;
  }
  Unit& unit = units[id];
  saved_fields(*this, unit, f);
  f.derived("pistols", [&] { return unit.kit.weapon == Firearm::pistol ? unit.kit.pistols : 0; });
  men_fields(unit, f);
  if (unit.action) {
    fighting_fields(*this, unit, f);
  }
}

}  // namespace volley::retreat
