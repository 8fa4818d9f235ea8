// Reading the rear guard from a roster.

#include "volley/game/roster.hpp"

#include <algorithm>

#include "rulesets/retreat/column.hpp"
#include "rulesets/retreat/march.hpp"
#include "rulesets/retreat/retreat.hpp"
#include "volley/words/tokens.hpp"

namespace volley::retreat {
namespace {

constexpr std::size_t most_units = 200;

/// The game gives out names that are one of these and a number.
std::vector<Stem> reserved_stems() {
  std::vector<Stem> stems = {cart_stem};
  stems.insert(stems.end(), joiner_stems.values.begin(), joiner_stems.values.end());
  stems.insert(stems.end(), enemy_stems.values.begin(), enemy_stems.values.end());
  return stems;
}

bool is_reserved(const std::string& name) {
  std::string folded = fold_name(name);
  folded.erase(folded.find_last_not_of("0123456789-") + 1);
  const auto is_it = [&](const Stem& stem) { return folded == stem.name || folded == stem.short_name; };
  return !folded.empty() && std::ranges::any_of(reserved_stems(), is_it);
}

std::string read_own_name(const Reader& written) {
  std::string name = read_name(written);
  if (is_reserved(name)) {
    written.reject(formatted("the game uses \"{}\" for those you meet on the road. Choose another name.", name));
  }
  return name;
}

/// With the letters that the game and the roster have already given out.
ShortNames short_names_beside(const std::vector<Reader>& entries) {
  ShortNames names;
  for (const Stem& stem : reserved_stems()) {
    names.reserve(std::string(stem.name));
    names.reserve(std::string(stem.short_name));
  }
  for (const Reader& entry : entries) {
    names.reserve(read_name_or(entry, "short"));
  }
  return names;
}

/// Empty if it would take more than two letters, which would save no typing.
std::string initials_for(const std::string& name, ShortNames& shorts) {
  const std::string initials = shorts.initials(name);
  return width(initials) > 2 ? "" : initials;
}

void read_units(const Rulebook& book, const Reader& entry, ShortNames& shorts, Campaign& game) {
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
  check_limit(entry, game.units.size() + ((count + size - 1) / size), "units", most_units);
  const std::string name = read_own_name(entry["name"]);
  const std::optional<Reader> given = entry.find("short");
  const std::string short_name = given ? read_own_name(*given) : initials_for(name, shorts);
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
  game.morale = roster.number_or("morale", book().get<MarchTables>().morale, 0);
  game.wounded = roster.number_or("wounded", 0, 0, limits::figures);
  const std::vector<Reader> entries = at_least_one(roster["units"], "unit");
  ShortNames shorts = short_names_beside(entries);
  for (const Reader& entry : entries) {
    read_units(book(), entry, shorts, game);
  }
  if (const std::optional<Reader> carts = roster.find("carts")) {
    for (const Reader& cart : carts->list()) {
      check_limit(cart, game.carts.size() + 1, "carts", most_units);
      game.carts.push_back({read_own_name(cart["name"]), cart.number_or("pullers", 0, 0, limits::figures),
                            cart["room"].number(0, limits::figures)});
    }
  }
  if (const std::optional<Reader> stores = roster.find("stores")) {
    for (const Store store : all_of<Store>) {
      game.stores[store] = stores->number_or(name_of(store), 0, 0);
    }
  }
  add_stores(game, Store::rounds,
             roster.number_or("rounds-each", book().get<MarchTables>().rounds_each, 0, 100) * muskets(game));
  tidy(game);
  game.men[Fate::mustered] = men_with_column(game);
  if (const std::optional<Reader> fight = roster.find("fight")) {
    opening = read_enemy(*fight);
  }
}

}  // namespace volley::retreat
