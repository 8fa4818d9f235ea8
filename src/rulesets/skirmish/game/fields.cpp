// What is saved, listed, set and read from a roster.

#include <algorithm>
#include <stdexcept>

#include "rulesets/skirmish/game/objections.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/aim.hpp"

namespace volley::skirmish {
namespace {

constexpr int most_turns = 1'000'000;

/// Declares an id, or several. This game's JSON gives each as its place in a list, where the engine would give a name.
template <class Ids>
Declared<Ids> by_place(Fields& f, std::string_view key, Ids& ids) {
  f.derived(key, [&ids] { return Archive::save(ids); });
  return f(key, ids).unlisted();
}

void set_wounds(Man& man, int wounds, int fatal) {
  // A man whom only the number of his wounds killed lives if it was wrong.
  man.body.dead = wounds == fatal || (man.body.dead && man.body.wounds < fatal);
  man.body.wounds = wounds;
  if (man.doings.opening) {
    man.doings.opening->wounds = wounds;
  }
}

void body_fields(const MenTables& tables, Man& man, Fields& f) {
  f("wounds", man.body.wounds).range(0, tables.fatal_wounds).on_set([&](int wounds) {
    set_wounds(man, wounds, tables.fatal_wounds);
  });
  f("endurance", man.body.endurance).range(0, tables.full_endurance).on_set([&](int points) {
    man.body.endurance = points;
    if (man.doings.opening) {
      man.doings.opening->exhausted = man.body.exhausted();
    }
  });
  f("dead", man.body.dead);
  f("shrug", man.body.shrug);
  f("spare_point", man.body.spare_point);
}

void weapon_fields(int reload_turns, Man& man, Fields& f) {
  f("weapon", man.firearm).from_roster();
  f("to_load", man.to_load).range(0, reload_turns);
  f.derived("loaded", [&man] { return man.to_load == 0; }).unlisted().on_set([&man, reload_turns](bool loaded) {
    man.to_load = loaded ? 0 : reload_turns;
  });
  f("bayonet", man.bayonet).from_roster();
  f("sword", man.sword).from_roster();
}

void turn_fields(Skirmish& game, UnitId id, Fields& f) {
  Man& man = game.units[id];
  f("deed", man.doings.activity).on_set([&game, id](Activity deed) {
    game.units[id].doings.activity = deed;
    if (deed == Activity::moved) {
      forget_ranges(game, id);
    }
  });
  f("response", man.doings.response);
  f("disturbed", man.doings.disturbed);
  f("lost_turn", man.lost);
  f("lost_next", man.lost_next);
  f("opening", man.doings.opening);
  f("engaged", man.doings.engaged).fixed();
  f("driven_back", man.doings.driven_back).fixed();
}

std::string first_contact(const Skirmish& game, UnitId id) {
  const std::vector<UnitId> enemies = game.touching(id);
  return enemies.empty() ? "none" : game.units[enemies[0]].short_name;
}

void set_contact(Skirmish& game, UnitId id, const std::string& typed) {
  forget_ranges(game, id);
  if (fold(typed) == "none") {
    game.break_contact(id);
    return;
  }
  const UnitId other = man_named(game.directory(), typed);
  if (other == id) {
    refuse("A man cannot be in contact with himself. Name an enemy, or none.");
  }
  if (const Objection away = against_absent(game, other)) {
    refuse("{} Name an enemy on the table, or none.", away.reason());
  }
  forget_ranges(game, other);
  game.make_contact({id, other});
  game.distance_line.set_gap(id, other, 0);
  if (game.contacts.size() > limits::units) {
    refuse("That is past the limit of 1,000 pairs in contact. Set some to none first.");
  }
  game.units[id].doings.driven_back = false;
  game.units[other].doings.driven_back = false;
}

void pair_fields(Pair& pair, Fields& f) {
  by_place(f, "attacker", pair.attacker);
  by_place(f, "defender", pair.defender);
}

}  // namespace

void Skirmish::unit_fields(UnitId id, Fields& f) {
  Man& man = units[id];
  man.name_fields(f);
  by_place(f, "squad", man.group).fixed();
  f("rank", man.rank);
  f("bugle", man.bugle).from_roster();
  f("trait", man.trait).from_roster().on_set([&man](Trait trait) { man.give(trait); });
  body_fields(book().get<MenTables>(), man, f);
  weapon_fields(reload_turns(man), man, f);
  turn_fields(*this, id, f);
  // Only his own cover is saved, but his squad's is shown where he has none.
  f("cover", man.cover).internal();
  f.derived("cover", [this, id] { return cover_of(id); }).on_set([&man](Cover cover) { man.cover = cover; });
  f.derived("contact", [this, id] { return first_contact(*this, id); })
      .unlisted()
      .on_set([this, id](const std::string& typed) { set_contact(*this, id, typed); });
}

void Skirmish::group_fields(GroupId id, Fields& f) {
  Squad& squad = groups[id];
  f("name", squad.name).fixed();
  by_place(f, "side", squad.side).fixed();
  f("withdrawn", squad.withdrawn);
  f("tactics", squad.tactics).from_roster();
  f("cover", squad.cover).from_roster().on_set([this, id](Cover cover) {
    groups[id].cover = cover;
    for (const UnitId man : units_of(id)) {
      units[man].cover.reset();
    }
  });
}

void Skirmish::fields(Fields& f) {
  f("turn", turn).range(1, most_turns);
  f("phase", phase);
  by_place(f, "initiative", initiative);
  f("sides", sides.all);
  f.list("squads", groups, [this](GroupId id, Fields& inner) { group_fields(id, inner); });
  f.list("men", units, [this](UnitId id, Fields& inner) { unit_fields(id, inner); });
  f.list("contacts", contacts, pair_fields);
  f.list("fought", fought, pair_fields);
  by_place(f, "fallen", fallen);
  f("apart", apart).from_roster().on_set([this](std::optional<Inches> inches) {
    apart = inches;
    distance_line = {};
  });
  f.derived("over", [this] { return over(); });
}

void Skirmish::after_load() {
  if (sides.size() != 2) {
    throw std::invalid_argument("it does not have two sides");
  }
}

void Skirmish::after_set() {
  const int fatal = book().get<MenTables>().fatal_wounds;
  for (Man& man : units) {
    man.body.wounds = std::min(man.body.wounds, man.body.dead ? fatal : fatal - 1);
    man.to_load = std::min(man.to_load, reload_turns(man));
    man.bayonet = man.bayonet && man.armed();
  }
  clear_contacts();
  std::erase_if(fallen, [&](UnitId officer) { return !units[officer].body.dead; });
}

}  // namespace volley::skirmish
