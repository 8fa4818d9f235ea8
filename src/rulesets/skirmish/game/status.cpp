// Showing a game.

#include "volley/game/status.hpp"

#include <algorithm>

#include "rulesets/skirmish/game/due.hpp"
#include "volley/game/story.hpp"
#include "volley/words/naming.hpp"

namespace volley::skirmish {
namespace {

constexpr std::size_t most_listed = 4;

std::string arms_of(const Man& man) {
  if (!man.armed() || man.sword) {
    return man.sword ? "sword" : "";
  }
  return formatted("{}{}", name_of(man.firearm), man.bayonet ? "+bay." : "");
}

std::string load_of(const Man& man) {
  if (!man.armed()) {
    return "";
  }
  return man.to_load == 0 ? "ready" : formatted("in {}", man.to_load);
}

std::string state_of(const Skirmish& game, UnitId id) {
  const Man& man = game.units[id];
  std::vector<std::string> parts;
  if (man.lost != Lost::no) {
    parts.emplace_back(man.lost == Lost::wound ? "hurt" : "cowering");
  } else if (man.doings.activity != Activity::nothing) {
    parts.emplace_back(name_of(man.doings.activity));
  } else if (man.doings.response != Response::untested) {
    parts.emplace_back(man.doings.response == Response::passed ? "may move" : "stays");
  }
  std::vector<std::string> enemies;
  for (const UnitId enemy : game.touching(id)) {
    enemies.push_back(game.units[enemy].short_name);
  }
  if (!enemies.empty()) {
    parts.push_back("vs " + listed_briefly(enemies, 2));
  }
  if (man.lost_next != Lost::no) {
    parts.emplace_back("loses next");
  }
  return join(parts);
}

Document::Row row_of(const Skirmish& game, UnitId id) {
  constexpr EnumMap<Rank, const char*> ranks = {{"", " (NCO)", " (off.)"}};
  const Man& man = game.units[id];
  const std::string name = man.name + ranks[man.rank];
  if (!game.on_table(id)) {
    return {man.short_name, name, "", "", "", "", "", man.body.dead ? "dead" : "withdrawn"};
  }
  const std::string trait(man.trait == Trait::none ? "" : name_of(man.trait));
  return {man.short_name,
          name,
          trait,
          std::to_string(man.body.wounds),
          std::to_string(man.body.endurance),
          arms_of(man),
          load_of(man),
          state_of(game, id)};
}

Notice notice_of(const Skirmish& game, UnitId id) {
  const Man& man = game.units[id];
  if (!game.on_table(id)) {
    return Notice::quiet;
  }
  if (game.in_contact(id)) {
    return still_to_fight(game, id).empty() ? Notice::engaged : Notice::due;
  }
  if (man.doings.activity == Activity::shot || man.doings.disturbed || man.lost_next != Lost::no) {
    return Notice::engaged;
  }
  const bool worn = man.body.wounds > 0 || man.body.endurance < game.book().get<MenTables>().full_endurance;
  return worn || man.to_load > 0 || !state_of(game, id).empty() ? Notice::marked : Notice::quiet;
}

/// A column for these would leave no room for what the men are doing.
void tell_squads(const Skirmish& game, Narrative& told) {
  std::vector<std::string> squads;
  for (const GroupId squad : game.groups.ids()) {
    const std::string& first = game.units[game.units_of(squad).at(0)].short_name;
    squads.push_back(formatted("{} ({})", game.groups[squad].name, Numbered(first).stem));
  }
  told.fact("Squads: {}.", listed_briefly(squads, most_listed));
}

/// Beyond a few, the men's own rows say who they are.
void tell_fights(const Skirmish& game, const Objection& fights, Narrative& told) {
  const auto count = std::ranges::count_if(game.contacts, [&](Pair pair) { return fight_due(game, pair).has_value(); });
  told.fact("{}", count <= 2 ? fights.why : formatted("In contact, to fight: {} pairs.", count));
}

void tell_cover(const Skirmish& game, Cover cover, Narrative& told) {
  std::vector<std::string> men;
  for (const UnitId id : game.units.ids()) {
    if (game.on_table(id) && game.cover_of(id) == cover) {
      men.push_back(game.units[id].short_name);
    }
  }
  if (!men.empty()) {
    told.fact("In {} cover: {}.", name_of(cover), listed_briefly(men, most_listed));
  }
}

/// What the turn waits for, and then what the players should do.
void tell_turn(const Skirmish& game, Document& page) {
  constexpr EnumMap<Phase, std::string_view> still_open = {
      {"To come: fire; initiative, move, charge; reload, fix, draw; melee.",
       "To come: move, charge; reload, fix, draw; melee.", "To come: reload, fix, unfix, draw, sheathe; melee.",
       "To come: melee."}};
  const Objection witnesses = witnesses_awaited(game);
  const Objection fights = fights_awaited(game);
  Narrative told;
  tell_squads(game, told);
  tell_cover(game, Cover::soft, told);
  tell_cover(game, Cover::hard, told);
  if (game.initiative) {
    told.fact("Initiative: {}.", game.sides[*game.initiative]);
  }
  tell_fights(game, fights, told);
  page.paragraph(told.fact("{}", witnesses.why).text());
  const std::string to_end = fights ? "" : " Then \"next\".";
  page.hint(witnesses ? witnesses.cure : formatted("{}{}", still_open[game.phase], to_end));
}

/// Men who have withdrawn still count, since they are no loss.
std::vector<Measure> measures_of(const Skirmish& game) {
  std::vector<Measure> dead;
  std::vector<Measure> alive;
  std::vector<Measure> endurance;
  for (const std::string& side : game.sides) {
    dead.push_back({side + " dead"});
    alive.push_back({side + " men", 0, "Men"});
    // It is what a man's response is tested against, and so stands for morale.
    endurance.push_back({side + " endurance", 0, "Endurance"});
  }
  for (const UnitId id : game.units.ids()) {
    const Body& body = game.units[id].body;
    const auto side = index_of(game.side_of(id));
    (body.dead ? dead : alive)[side].value += 1;
    endurance[side].value += body.dead ? 0 : body.endurance;
  }
  std::vector<Measure> all = std::move(dead);
  all.insert(all.end(), alive.begin(), alive.end());
  all.insert(all.end(), endurance.begin(), endurance.end());
  return all;
}

}  // namespace

Overview Skirmish::overview() const {
  const std::string_view awaited = fallen.empty() ? name_of(phase) : "witness";
  const std::optional<SideId> won = winner();
  return {
      .turn = turn,
      .brief = formatted("turn {}, {} v {}, {}", turn, left(first_side), left(second_side), over() ? "over" : awaited),
      .outcome = outcome_of(over(), won.has_value()),
      .winner = won ? std::optional(sides[*won]) : std::nullopt,
      .ending = ending(),
      .along = {"turn", static_cast<double>(turn)},
      .lines = measures_of(*this)};
}

Document Skirmish::status(const View& /*view*/) const {
  const std::string reached = phase > Phase::shooting && !over() ? formatted(", {}", phase_titles[phase]) : "";
  Document page = {.title = formatted("Skirmish, turn {}{}: {} {}, {} {}", turn, reached, sides[first_side],
                                      left(first_side), sides[second_side], left(second_side))};
  page.table({"", "Man", "Trait", "Wnd", "End", "Arms", "Load", "Now"});
  for (const GroupId squad : groups.ids()) {
    for (const UnitId man : units_of(squad)) {
      page.unit_row(man, notice_of(*this, man), row_of(*this, man));
    }
  }
  if (over()) {
    page.paragraph(ending());
  } else if (!closing) {
    tell_turn(*this, page);
  }
  return page;
}

}  // namespace volley::skirmish
