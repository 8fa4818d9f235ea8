// Reading the rear guard from a roster.

#include <algorithm>
#include <set>

#include "rulesets/retreat/column.hpp"
#include "rulesets/retreat/march.hpp"
#include "rulesets/retreat/retreat.hpp"
#include "volley/referee/tokens.hpp"

namespace volley::retreat {
namespace {

constexpr std::size_t most_units = 200;
constexpr std::size_t longest_name = 60;

/// Whether the game gives out names that are this and a number.
bool is_reserved(const std::string& name) {
  std::string folded = fold_name(name);
  folded.erase(folded.find_last_not_of("0123456789-") + 1);
  const auto is_it = [&](const Stem& stem) { return folded == stem.name || folded == stem.short_name; };
  return !folded.empty() && (is_it(cart_stem) || std::ranges::any_of(joiner_stems.values, is_it) ||
                             std::ranges::any_of(enemy_stems.values, is_it));
}

std::string read_name(const Reader& written) {
  std::string name(trim(written.text()));
  if (name.empty() || width(name) > longest_name || printable(name) != name) {
    written.reject(fmt::format("a name must be from 1 to {} plain letters.", longest_name));
  }
  if (is_reserved(name)) {
    written.reject(fmt::format("the game uses \"{}\" for those you meet on the road. Choose another name.", name));
  }
  return name;
}

/// The first letter of its name, or else the first two, if nothing else has taken them.
std::string initials_for(const std::string& name, const std::set<std::string>& taken) {
  for (const std::size_t letters : {1, 2}) {
    std::string start = fold(name).substr(0, letters);
    if (start.find_first_not_of("abcdefghijklmnopqrstuvwxyz") == std::string::npos && !is_reserved(start) &&
        !taken.contains(start)) {
      return start;
    }
  }
  return "";
}

void read_units(const Rulebook& book, const Reader& entry, std::set<std::string>& shorts, Campaign& game) {
  const auto& tables = book.get<FightTables>();
  Unit pattern = {.role = entry.choice_or("role", Role::men), .kit = Kit::read(entry)};
  const bool gun = pattern.kit.is_gun();
  const Man man = {.mounted = entry.flag_or("mounted", false)};
  const int count = entry.number_or("count", 1, 1, gun ? Ranks::most : limits::figures);
  if (gun && (pattern.officer() || man.mounted)) {
    entry.reject("a gun's crew must be ordinary men on foot.");
  }
  if (pattern.role == Role::commander && count + std::ranges::count(game.units, Role::commander, &Unit::role) > 1) {
    entry.reject("there can be only one commander.");
  }
  pattern.pullers = gun ? entry.number_or("pullers", count, 0, Ranks::most) : 0;
  const int size = gun ? count : pattern.officer() || man.mounted ? 1 : tables.troops[Troops::french].size;
  if (game.units.size() + ((count + size - 1) / size) > most_units) {
    entry.reject(fmt::format("this is past the limit of {} units in a rear guard.", most_units));
  }
  const std::string name = read_name(entry["name"]);
  const std::optional<Reader> given = entry.find("short");
  const std::string short_name = given ? read_name(*given) : initials_for(name, shorts);
  shorts.insert(short_name);
  add_units(game, pattern, man, count, size, {name, short_name});
  if (count <= size) {
    game.units.back().name = name;
    game.units.back().short_name = given || short_name.empty() ? short_name : short_name + '1';
  }
}

Enemy read_enemy(const Reader& fight) {
  Enemy enemy = {.encounter = Encounter::read(fight), .distance = fight["distance"].number(0, most_enemy)};
  for (const Troops troops : all_of<Troops>) {
    enemy.men[troops] = troops == Troops::french ? 0 : fight.number_or(name_of(troops), 0, 0, most_enemy);
  }
  if (enemy.men == EnumMap<Troops, int>{}) {
    fight.reject("a fight needs an enemy, such as: cossacks = 6");
  }
  enemy.surprised = enemy.encounter.surprise;
  return enemy;
}

}  // namespace

void Retreat::muster(const Reader& roster, bool own_deck) {
  game.own_deck = own_deck;
  game.morale = roster.number_or("morale", book.get<MarchTables>().morale, 0);
  game.wounded = roster.number_or("wounded", 0, 0, limits::figures);
  const std::vector<Reader> entries = roster["units"].list();
  if (entries.empty()) {
    roster["units"].reject("the rear guard needs at least one unit.");
  }
  std::set<std::string> shorts;
  for (const Reader& entry : entries) {
    shorts.insert(fold(entry.text_or("short")));
  }
  for (const Reader& entry : entries) {
    read_units(book, entry, shorts, game);
  }
  if (const std::optional<Reader> carts = roster.find("carts")) {
    for (const Reader& cart : carts->list()) {
      if (game.carts.size() == most_units) {
        cart.reject(fmt::format("this is past the limit of {} carts.", most_units));
      }
      game.carts.push_back({read_name(cart["name"]), cart.number_or("pullers", 0, 0, limits::figures),
                            cart["room"].number(0, limits::figures)});
    }
  }
  if (const std::optional<Reader> stores = roster.find("stores")) {
    for (const Store store : all_of<Store>) {
      game.stores[store] = stores->number_or(name_of(store), 0, 0);
    }
  }
  add_stores(game, Store::rounds,
             roster.number_or("rounds-each", book.get<MarchTables>().rounds_each, 0, 100) * muskets(game));
  tidy(game);
  game.men[Fate::mustered] = men_with_column(game);
  if (const std::optional<Reader> fight = roster.find("fight")) {
    opening = read_enemy(*fight);
  }
}

}  // namespace volley::retreat
