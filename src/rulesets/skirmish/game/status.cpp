// What the players see of a game, and what the umpire may set.

#include <algorithm>

#include "rulesets/skirmish/game/telling.hpp"
#include "volley/core/refusal.hpp"

namespace volley::skirmish {
namespace {

constexpr int last_turn = 1'000'000;
constexpr auto no_yes = named("no", "yes");

std::string arms_of(const Man& man) {
  if (man.sword) {
    return "sword";
  }
  return man.arm == Arm::none ? "" : std::string(name_of(man.arm)) + (man.bayonet ? "+bay." : "");
}

std::string state_of(const Skirmish& game, int id) {
  const Man& man = game.men[id];
  std::vector<std::string> parts;
  if (man.lost != Lost::no) {
    parts.emplace_back(man.lost == Lost::wound ? "hurt" : "cowering");
  } else if (man.deed != Deed::nothing) {
    parts.emplace_back(name_of(man.deed));
  } else if (man.response != Response::untested) {
    parts.emplace_back(man.response == Response::passed ? "may move" : "stays");
  }
  for (const Pair pair : game.contacts) {
    if (pair.has(id)) {
      parts.push_back("vs " + game.men[pair.other_than(id)].short_name);
    }
  }
  if (man.lost_next != Lost::no) {
    parts.emplace_back("loses next");
  }
  return join(parts);
}

Document::Row row_of(const Skirmish& game, int id) {
  const Man& man = game.men[id];
  const std::string name = man.name + (man.rank == Rank::officer ? " (off.)" : man.rank == Rank::nco ? " (NCO)" : "");
  if (!game.on_table(id)) {
    return {man.short_name, name, "", "", "", "", "", man.body.dead ? "dead" : "withdrawn"};
  }
  return {man.short_name,
          name,
          std::string(man.trait.value_or(Trait::none) == Trait::none ? "" : name_of(*man.trait)),
          std::to_string(man.body.wounds),
          std::to_string(man.body.endurance),
          arms_of(man),
          man.arm == Arm::none ? ""
          : man.to_load == 0   ? "ready"
                               : formatted("in {}", man.to_load),
          state_of(game, id)};
}

std::string ending_of(const Skirmish& game) {
  const std::optional<int> won = game.winner();
  if (!won) {
    return "The skirmish is over, and neither side holds the field.";
  }
  return formatted("The skirmish is over: victory to {}, with {} dead against {}.", game.sides[*won], game.dead(*won),
                   game.dead(1 - *won));
}

void set_contact(Skirmish& game, int id, std::string_view typed) {
  if (fold(typed) == "none") {
    break_contact(game, id);
    return;
  }
  const int other = game.man_named(typed);
  if (other == id) {
    refuse("A man cannot be in contact with himself. Name an enemy, or none.");
  }
  if (!game.on_table(other)) {
    refuse("{} {}. Name an enemy on the table, or none.", game.men[other].name, absent(game, other));
  }
  make_contact(game, {id, other});
  if (game.contacts.size() > limits::units) {
    refuse("That is past the limit of 1,000 pairs in contact. Set some to none first.");
  }
  game.men[id].driven_back = false;
  game.men[other].driven_back = false;
}

void contact_setting(Skirmish& game, int id, Settings& settings) {
  const std::vector<int> enemies = touching(game, id);
  settings.text("contact", enemies.empty() ? "none" : game.men[enemies[0]].short_name,
                [&game, id](std::string_view typed) { set_contact(game, id, typed); });
}

void man_settings(Skirmish& game, int id, Settings& settings) {
  const auto& tables = game.book().get<MenTables>();
  Man& man = game.men[id];
  settings.number("wounds", man.body.wounds, 0, tables.fatal_wounds, [&man, &tables](int wounds) {
    // A man whom only the number of his wounds killed lives if it was wrong.
    man.body.dead = wounds == tables.fatal_wounds || (man.body.dead && man.body.wounds < tables.fatal_wounds);
    man.body.wounds = wounds;
    if (man.opening) {
      man.opening->wounds = wounds;
    }
  });
  settings.number("endurance", man.body.endurance, 0, tables.full_endurance, [&man](int points) {
    man.body.endurance = points;
    if (man.opening) {
      man.opening->exhausted = man.body.exhausted();
    }
  });
  settings.flag("dead", man.body.dead);
  settings.choice("trait", static_cast<std::size_t>(man.trait.value_or(Trait::none)), names_of<Trait>,
                  [&man](std::size_t trait) { man.give(static_cast<Trait>(trait)); });
  settings.flag("shrug", man.body.shrug);
  settings.flag("spare-point", man.body.spare_point);
  settings.choice("rank", man.rank);
  settings.flag("bugle", man.bugle);
  settings.choice("weapon", man.arm);
  settings.number("to-load", man.to_load, 0, reload_turns(game, man));
  settings.choice("loaded", man.to_load == 0 ? 1 : 0, no_yes,
                  [&game, &man](std::size_t loaded) { man.to_load = loaded == 1 ? 0 : reload_turns(game, man); });
  settings.flag("bayonet", man.bayonet);
  settings.flag("sword", man.sword);
  settings.choice("deed", man.deed);
  settings.choice("response", man.response);
  settings.flag("disturbed", man.disturbed);
  settings.choice("lost-turn", man.lost);
  settings.choice("lost-next", man.lost_next);
  contact_setting(game, id, settings);
}

void cover_setting(Skirmish& game, int id, Settings& settings) {
  settings.choice("cover", static_cast<std::size_t>(game.cover_of(id)), names_of<Cover>,
                  [&game, id](std::size_t cover) { game.men[id].cover = static_cast<Cover>(cover); });
}

/// A squad's own values, and each value of a man for all its men at once.
void squad_settings(Skirmish& game, int id, Settings& settings) {
  Squad& squad = game.squads[id - game.size()];
  settings.flag("withdrawn", squad.withdrawn);
  settings.choice("tactics", squad.tactics);
  settings.choice("cover", static_cast<std::size_t>(squad.cover), names_of<Cover>,
                  [&game, &squad, id](std::size_t cover) {
                    squad.cover = static_cast<Cover>(cover);
                    for (const int man : game.men_of(id)) {
                      game.men[man].cover.reset();
                    }
                  });
  std::vector<int> members = game.men_of(id);
  std::erase_if(members, [&](int man) { return game.men[man].body.dead; });
  const auto each = std::make_shared<std::vector<Settings>>(members.size());
  for (std::size_t place = 0; place < members.size(); ++place) {
    man_settings(game, members[place], (*each)[place]);
  }
  for (std::size_t value = 0; !members.empty() && value < each->front().all().size(); ++value) {
    const Settings::Setting& first = each->front().all()[value];
    const bool alike =
        std::ranges::all_of(*each, [&](const Settings& man) { return man.all()[value].shown == first.shown; });
    settings.text(first.name, alike ? first.shown : "various", [each, value](std::string_view typed) {
      for (const Settings& man : *each) {
        man.all()[value].assign(typed);
      }
    });
  }
}

void tell_cover(const Skirmish& game, std::vector<std::string>& sentences) {
  for (const Cover cover : {Cover::soft, Cover::hard}) {
    std::vector<std::string> men;
    for (int id = 0; id < game.size(); ++id) {
      if (game.on_table(id) && game.cover_of(id) == cover) {
        men.push_back(game.men[id].short_name);
      }
    }
    if (!men.empty()) {
      sentences.push_back(formatted("In {} cover: {}.", name_of(cover), listed(in_runs(men))));
    }
  }
}

/// How far the turn has gone and what it waits for, and then what the players should do.
void tell_turn(const Skirmish& game, Document& page) {
  const Objection witnesses = witnesses_awaited(game);
  const Objection fights = fights_awaited(game);
  std::vector<std::string> facts;
  tell_cover(game, facts);
  if (game.initiative) {
    facts.push_back(formatted("Initiative: {}.", game.sides[*game.initiative]));
  }
  if (game.phase > Phase::shooting) {
    facts.push_back(formatted("The turn has reached {}.", title_of(game.phase)));
  }
  for (const Objection* awaited : {&fights, &witnesses}) {
    if (*awaited) {
      facts.push_back(awaited->why);
    }
  }
  if (!facts.empty()) {
    page.paragraph(join(facts, " "));
  }
  if (witnesses) {
    page.hint(witnesses.cure);
    return;
  }
  constexpr auto still_open = named(
      "Shooting (fire), then initiative and movement (move, charge), other actions (reload, fix, draw) and "
      "hand to hand (melee).",
      "Movement (move, charge), then other actions (reload, fix, draw) and hand to hand (melee).",
      "Other actions (reload, fix, unfix, draw, sheathe), then hand to hand (melee).", "Hand to hand (melee).");
  page.hint(formatted("{} {}", still_open[static_cast<std::size_t>(game.phase)],
                      fights ? fights.cure : "\"next\" ends the turn."));
}

}  // namespace

Overview Skirmish::overview() const {
  const std::string_view awaited = over() ? "over" : fallen.empty() ? name_of(phase) : "witness";
  return {.turn = turn,
          .brief = formatted("turn {}, {} v {}, {}", turn, left(0), left(1), awaited),
          .ending = over() ? ending_of(*this) : "",
          .along = {"turn", static_cast<double>(turn)},
          .lines = {{sides[0] + " dead", static_cast<double>(dead(0))},
                    {sides[1] + " dead", static_cast<double>(dead(1))}}};
}

Document Skirmish::status(const View& /*view*/) const {
  Document page = {.title = formatted("Skirmish, turn {}: {} {}, {} {}", turn, sides[0], left(0), sides[1], left(1))};
  page.table({"", "Man", "Trait", "Wnd", "End", "Arms", "Load", "Now"});
  for (int man = 0; man < size(); ++man) {
    if (man == 0 || men[man].squad != men[man - 1].squad) {
      page.row({"", squads[men[man].squad].name + ':', "", "", "", "", "", ""});
    }
    page.row(row_of(*this, man));
  }
  if (over()) {
    page.paragraph(ending_of(*this));
  } else {
    tell_turn(*this, page);
  }
  return page;
}

Tree Skirmish::state(const View& /*view*/) const {
  Skirmish shown = *this;
  for (int man = 0; man < size(); ++man) {
    shown.men[man].cover = cover_of(man);
  }
  Tree tree = Archive::save(shown);
  Archive::put(tree, "over", over());
  Archive::put(tree, "winner", winner() ? std::optional(sides[*winner()]) : std::nullopt);
  return tree;
}

void Skirmish::settings(std::optional<int> unit, std::int64_t /*now*/, Settings& settings) {
  if (unit && is_squad(*unit)) {
    squad_settings(*this, *unit, settings);
    return;
  }
  if (unit) {
    man_settings(*this, *unit, settings);
    cover_setting(*this, *unit, settings);
    return;
  }
  settings.number("turn", turn, 1, last_turn);
  settings.choice("phase", phase);
  settings.text("initiative", initiative ? sides[*initiative] : "none", [this](std::string_view typed) {
    const auto* side = std::ranges::find(sides, fold(typed), fold);
    if (side == sides.end() && fold(typed) != "none") {
      refuse("initiative must be {}, {} or none, not \"{}\".", sides[0], sides[1], typed);
    }
    initiative = side == sides.end() ? std::nullopt : std::optional(static_cast<int>(side - sides.begin()));
  });
  const Inches usual = apart.value_or(book().get<TacticsTables>().apart);
  settings.number("apart", static_cast<int>(usual), 0, limits::table_number, [this](int inches) { apart = inches; });
}

void Skirmish::after_set() {
  const int fatal = book().get<MenTables>().fatal_wounds;
  for (Man& man : men) {
    man.body.wounds = std::min(man.body.wounds, man.body.dead ? fatal : fatal - 1);
    man.to_load = std::min(man.to_load, reload_turns(*this, man));
    man.bayonet = man.bayonet && man.arm != Arm::none;
  }
  clear_contacts(*this);
  std::erase_if(fallen, [&](int officer) { return !men[officer].body.dead; });
}

}  // namespace volley::skirmish
