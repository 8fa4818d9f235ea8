#include "volley/game/roster.hpp"

#include "rulesets/1812/battle.hpp"

namespace volley::war1812 {
namespace {

constexpr Arms usual_weapon(Troops type) {
  switch (type) {
    case Troops::artillery:
      return Arms::gun;
    case Troops::dragoons:
    case Troops::horse:
      return Arms::carbine;
    case Troops::command:
      return Arms::none;
    default:
      return Arms::musket;
  }
}

Stand read_stand(const Battle& battle, Party army, const Reader& row) {
  const Troops type = row.choice_or("type", Troops::regulars);
  Stand stand = {
      .name = read_name(row["name"]),
      .army = army,
      .type = type,
      .weapon = row.choice_or("weapon", usual_weapon(type)),
      .figures = row.number_or("figures", battle.book().get<StandTables>().figures[type], 1, limits::figures),
      .famous = row.flag_or("famous", false),
      .shaman = row.flag_or("shaman", false),
      .place = row.choice_or("place", Place::table),
      .cover = row.choice_or("cover", Cover::open)};
  if ((type == Troops::artillery) != (stand.weapon == Arms::gun || stand.weapon == Arms::rocket)) {
    row["weapon"].reject(R"(type = "artillery" has a "gun" or a "rocket", and no other type does.)");
  }
  if (stand.famous && type != Troops::command) {
    row["famous"].reject(R"(only a general is famous. Add type = "command".)");
  }
  if (stand.place == Place::hidden && battle.attacker != enemy_of(army)) {
    row["place"].reject(R"(only the defender hides. Put attacker = "the other army's name" at the top of the file.)");
  }
  return stand;
}

void read_army(Battle& battle, Party army, const Reader& written) {
  const std::string letter = read_name_or(written, "short", army == Party::first ? "a" : "b");
  int place = 0;
  for (const Reader& row : at_least_one(written["stands"], "stand")) {
    const Stand pattern = read_stand(battle, army, row);
    const int count = read_count(row, battle.stands.size(), "stands");
    for (int copy = 1; copy <= count; ++copy) {
      Stand& stand = battle.stands.emplace_back(pattern);
      stand.name = copy_name(pattern.name, copy, count);
      stand.short_name = letter + std::to_string(++place);
      if (stand.type == Troops::artillery) {
        stand.gun = {.holder = army, .crew = battle.number_of(stand)};
      }
    }
  }
}

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  const std::vector<Reader> written = roster["army"].list();
  if (written.size() != count_of<Party>) {
    roster["army"].reject("a battle has two armies. Give each its own [[army]].");
  }
  for (const Party army : all_of<Party>) {
    armies[army].name = read_name(written[static_cast<std::size_t>(army)]["name"]);
  }
  if (const std::optional<Reader> fixed = roster.find("weather")) {
    weather = fixed->choice<Weather>();
  }
  if (const std::optional<Reader> fixed = roster.find("attacker")) {
    attacker = army_named(fixed->text());
    if (!attacker) {
      fixed->reject(formatted(R"(this must be an army's name: "{}" or "{}".)", armies[Party::first].name,
                              armies[Party::second].name));
    }
  }
  for (const Party army : all_of<Party>) {
    read_army(*this, army, written[static_cast<std::size_t>(army)]);
  }
}

}  // namespace volley::war1812
