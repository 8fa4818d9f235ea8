// Reading the rear guard from a roster.

#include "volley/game/roster.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "rulesets/retreat/game/column.hpp"
#include "rulesets/retreat/game/fight.hpp"
#include "rulesets/retreat/game/forces.hpp"
#include "rulesets/retreat/game/telling.hpp"
#include "volley/words/tokens.hpp"

namespace volley::retreat {
namespace {

constexpr std::size_t most_units = 200;

/// The game gives out names that are one of these and a number.
std::vector<Stem> reserved_stems() {
  std::vector<Stem> stems = {cart_stem};
  std::ranges::copy(joiner_stems.values, std::back_inserter(stems));
  std::ranges::copy(enemy_stems.values, std::back_inserter(stems));
  return stems;
}

std::string read_own_name(const Reader& written) {
  std::string name = read_name(written);
  if (is_reserved(name)) {
    written.note(formatted("the game uses \"{}\" for those you meet on the road. Choose another name.", name));
  }
  return name;
}

/// The column's own Hussars must not be taken for those that it meets.
std::string read_unit_name(const Reader& written) {
  const std::string name = read_name(written);
  if (fold(name) == "wounded") {
    written.note("the wounded are no unit. Give their number as \"wounded\", in a column or key of its own.");
  }
  return is_reserved(name) ? "French " + name : name;
}

/// With the letters that the game and the roster have already given out.
ShortNames short_names_beside(const std::vector<Reader>& entries) {
  ShortNames names;
  for (const Stem& stem : reserved_stems()) {
    names.reserve(std::string(stem.name));
    names.reserve(std::string(stem.short_name));
  }
  for (const Reader& entry : entries) {
    names.reserve(entry.is_table() ? read_name_or(entry, "short") : "");
  }
  return names;
}

/// Empty if it would take more than two letters, which would save no typing.
std::string initials_for(const std::string& name, ShortNames& shorts) {
  const std::string initials = shorts.initials(name);
  return width(initials) > 2 ? "" : initials;
}

void read_units(const Reader& entry, ShortNames& shorts, Campaign& game) {
  Unit pattern = {.role = entry.choice_or("role", Role::men), .kit = Kit::read(entry)};
  const bool gun = pattern.kit.is_gun();
  const Man man = {.mounted = entry.flag_or("mounted", false)};
  const int count = entry.number_or("count", 1, 1, gun ? Ranks::most : limits::figures);
  if (gun && (pattern.officer() || man.mounted)) {
    entry.note("a gun's crew must be ordinary men on foot.");
  }
  if (pattern.role == Role::commander && count + std::ranges::count(game.units, Role::commander, &Unit::role) > 1) {
    entry.note("there can be only one commander.");
  }
  pattern.pullers = gun ? entry.number_or("pullers", count, 0, Ranks::most) : 0;
  const int usual_size = pattern.officer() || man.mounted ? 1 : game.tables<FightTables>().troops[Troops::french].size;
  const int size = gun ? count : usual_size;
  check_limit(entry, game.units.size() + ((count + size - 1) / size), "units", most_units);
  const std::string name = read_unit_name(entry["name"]);
  const std::optional<Reader> given = entry.find("short");
  const std::string short_name = given ? read_own_name(*given) : initials_for(name, shorts);
  add_units(game, pattern, man, count, size, {name, short_name, true});
  if (count <= size) {
    game.units.all.back().name = name;
    game.units.all.back().short_name = given || short_name.empty() ? short_name : short_name + '1';
  }
}

void read_carts(const Reader& row, Campaign& game) {
  // The fields take only what is there, and `room` must be.
  Cart cart = {.name = read_own_name(row["name"]), .room = row["room"].number(0, limits::figures)};
  Fields fields;
  cart.fields(fields);
  read_fields(row, fields);
  const int count = row.number_or("count", 1, 1, most_units);
  check_limit(row, game.carts.size() + count, "carts", most_units);
  for (int number = 1; number <= count; ++number) {
    game.carts.push_back(cart);
    game.carts.back().name = copy_name(cart.name, number, count);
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

bool is_reserved(const std::string& name) {
  std::string folded = fold_name(name);
  folded.erase(folded.find_last_not_of("0123456789-") + 1);
  const auto is_it = [&](const Stem& stem) { return folded == stem.name || folded == stem.short_name; };
  return !folded.empty() && std::ranges::any_of(reserved_stems(), is_it);
}

void Campaign::muster(const Reader& roster, bool players_deck) {
  own_deck = players_deck;
  morale = roster.number_or("morale", tables<MarchTables>().morale, 0);
  wounded = roster.number_or("wounded", 0, 0, limits::figures);
  const std::vector<Reader> entries = at_least_one(roster["units"], "unit");
  ShortNames shorts = short_names_beside(entries);
  read_each(entries, [&](const Reader& entry) { read_units(entry, shorts, *this); });
  if (const std::optional<Reader> list = roster.find("carts")) {
    read_each(list->list(), [&](const Reader& row) { read_carts(row, *this); });
  }
  if (const std::optional<Reader> table = roster.find("stores")) {
    Fields each;
    store_fields(each);
    read_fields(*table, each);
  }
  const int rounds_each = roster.number_or("rounds-each", tables<MarchTables>().rounds_each, 0, 100);
  if (const std::optional<Reader> enemy = roster.find("fight")) {
    enemy->attempt([&] { opening = read_enemy(*enemy); });
  }
  if (roster.has_mistakes()) {
    return;
  }
  add_stores(*this, Store::rounds, rounds_each * muskets(*this));
  tidy(*this);
  men[Fate::mustered] = men_with_column(*this);
  ledger.open(units.all, wounded);
}

Narrative Campaign::begin(Dice& dice) {
  const int woods = dice.roll("wood line", tables<MarchTables>().wood_line);
  dice.reads("{}\"", woods);
  return play_scene(*this, dice, [&](const Scene& scene) {
    scene.fact("The rear guard sets out: {} fit and {} wounded, morale {}. The woods are {}\" to the left of the road.",
               fit_men(*this), wounded, morale, woods);
    if (opening) {
      open_fight(scene, *std::exchange(opening, std::nullopt));
    } else {
      scene.hint("\"march\" plays a turn{}.",
                 wounded > 0 && room_in_carts(*this) > 0 ? ", and \"load wounded\" puts them in the carts" : "");
    }
  });
}

}  // namespace volley::retreat
