// Reading the squads from a roster, and throwing for their traits.

#include "volley/game/roster.hpp"

#include <algorithm>
#include <functional>

#include "rulesets/skirmish/game/state.hpp"

namespace volley::skirmish {
namespace {

/// A man is his name, or a table of what sets him apart from the `usual` man of his squad.
void add_man(Skirmish& game, const Reader& written, const Man& usual, Rank rank) {
  const UnitId id = game.units.add(usual);
  Man& man = game.units[id];
  if (!written.is_table()) {
    man.name = read_name(written);
  } else if (written.find("name") || !(written.find("count") || written.find("rank"))) {
    man.name = read_name(written["name"]);
  }
  if (written.is_table() && rank == Rank::soldier) {
    rank = written.choice_or("rank", rank);
  }
  man.rank = rank;
  man.firearm = rank == Rank::officer ? Firearm::none : usual.firearm;
  if (written.is_table()) {
    read_unit_fields(written, game, id);
  }
  if (man.sword && rank != Rank::officer) {
    written["sword"].note("only an officer may start with his sword drawn. Leave this out, and \"draw\" in the game.");
  }
  if (man.bugle && rank != Rank::officer) {
    written["bugle"].note("a bugle or whistle counts only with an officer. Give it to him.");
  }
  if (man.bayonet && !man.armed() && written.is_table() && written.find("bayonet")) {
    written["bayonet"].note("a bayonet needs a musket or rifle. Give him a weapon, or leave this out.");
  }
  man.bayonet = man.bayonet && man.armed();
  if (written.is_table()) {
    game.muster_copies(written, "-", "men");
  }
}

void add_men(Skirmish& game, const Reader& row, GroupId squad) {
  Man usual;
  usual.group = squad;
  usual.firearm = row.choice_or("weapon", Firearm::musket);
  usual.body.endurance = game.book().get<MenTables>().full_endurance;
  usual.bayonet = row.flag_or("bayonets", false);
  if (usual.bayonet && !usual.armed()) {
    row["bayonets"].note("bayonets need muskets or rifles. Give the squad a weapon, or leave this out.");
  }
  std::vector<Man>& all = game.units.all;
  const std::ptrdiff_t first = std::ssize(all);
  for (const Rank rank : {Rank::officer, Rank::nco}) {
    if (const std::optional<Reader> leader = row.find(name_of(rank))) {
      leader->attempt([&] { add_man(game, *leader, usual, rank); });
    }
  }
  if (const std::optional<Reader> men = row.find("men")) {
    read_each(men->list(), [&](const Reader& man) { add_man(game, man, usual, Rank::soldier); });
  }
  // The leaders come first, however they were given.
  std::ranges::stable_sort(all.begin() + first, all.end(), std::greater(), &Man::rank);
  all.insert(all.end(), row.number_or("count", 0, 0, limits::units), usual);
  check_limit(row, all.size(), "men");
}

SideId read_side(Skirmish& game, const Reader& row) {
  const Reader written = row.find("side").value_or(row["name"]);
  const SideId side = game.muster_side(read_name(written));
  if (game.sides.size() > 2) {
    written.note(formatted(R"(this would be a third side. Give the squad the side "{}" or "{}".)",
                           game.sides[first_side], game.sides[second_side]));
  }
  return side;
}

void add_squad(Skirmish& game, const Reader& row, ShortNames& short_names) {
  const std::string name = read_name(row["name"]);
  const GroupId squad = game.groups.add({{{name}, read_side(game, row)}});
  read_group_fields(row, game, squad);
  add_men(game, row, squad);
  const std::string initials = row.find("short") ? read_name(row["short"]) : short_names.initials(name);
  short_names.reserve(initials);
  int number = 0;
  for (const UnitId id : game.units_of(squad)) {
    Man& man = game.units[id];
    man.short_name = initials + std::to_string(++number);
    man.name = man.name.empty() ? formatted("{}-{}", name, number) : man.name;
  }
  if (number == 0 && !row.has_mistakes()) {
    row.reject(R"(this squad has nobody in it. Add men = ["a name", "another"] or count = 6.)");
  }
}

std::string first_command(const Skirmish& game) {
  for (const UnitId id : game.units.ids()) {
    if (const Man& man = game.units[id]; man.armed() && !man.sword) {
      const Man& enemy = game.units[game.units_of(opponent_of(game.side_of(id)))[0]];
      return formatted("Turn 1 opens with shooting, such as: fire {} {} 12", man.typed(), enemy.typed());
    }
  }
  return "Nobody can shoot, so turn 1 opens with movement, such as: move " + game.units[UnitId{0}].typed();
}

}  // namespace

void Skirmish::muster(const Reader& roster, bool /*own_deck*/) {
  Fields own;
  fields(own);
  read_fields(roster, own);
  ShortNames short_names;
  read_each(roster["squads"].list(), [&](const Reader& row) { add_squad(*this, row, short_names); });
  if (sides.size() < 2 && !roster.has_mistakes()) {
    roster["squads"].reject("a skirmish needs two sides. Add a squad of another side.");
  }
}

Narrative Skirmish::begin(Dice& dice) {
  for (Man& man : units) {
    if (!man.trait_given) {
      man.give(dice.look_up(man.name, book().get<MenTables>().traits));
      if (man.rank != Rank::soldier) {
        dice.ruling("leaders");
      }
    }
  }
  Narrative told;
  if (dice.recording()) {
    told.fact("{} ({}) against {} ({}), all loaded.", sides[first_side], counted(left(first_side), "man", "men"),
              sides[second_side], counted(left(second_side), "man", "men"));
    told.hint("\"status\" lists the men.").hint("{}", first_command(*this));
  }
  return told;
}

}  // namespace volley::skirmish
