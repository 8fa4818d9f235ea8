#include <algorithm>

#include "rulesets/1812/battle.hpp"

namespace volley::war1812 {
namespace {

constexpr std::size_t longest_name = 60;

std::string read_name(const Reader& written) {
  std::string name(trim(written.text()));
  if (name.empty() || width(name) > longest_name) {
    written.reject(fmt::format("a name must have from 1 to {} letters.", longest_name));
  }
  return name;
}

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
  const std::optional<Reader> own_letter = written.find("short");
  const std::string letter = own_letter ? read_name(*own_letter) : army == Party::first ? "a" : "b";
  int place = 0;
  for (const Reader& row : written["stands"].list()) {
    const Stand pattern = read_stand(battle, army, row);
    const int count = row.number_or("count", 1, 1, limits::units);
    if (battle.stands.size() + count > limits::units) {
      row.reject(fmt::format("this is past the limit of {} stands in a game.", limits::units));
    }
    for (int copy = 1; copy <= count; ++copy) {
      Stand& stand = battle.stands.emplace_back(pattern);
      stand.name += count > 1 ? fmt::format("-{}", copy) : "";
      stand.short_name = letter + std::to_string(++place);
      if (stand.type == Troops::artillery) {
        stand.gun = {.holder = army, .crew = battle.number_of(stand)};
      }
    }
  }
  if (place == 0) {
    written["stands"].reject("an army needs at least one stand.");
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
      fixed->reject(fmt::format(R"(this must be an army's name: "{}" or "{}".)", armies[Party::first].name,
                                armies[Party::second].name));
    }
  }
  for (const Party army : all_of<Party>) {
    read_army(*this, army, written[static_cast<std::size_t>(army)]);
  }
}

}  // namespace volley::war1812
