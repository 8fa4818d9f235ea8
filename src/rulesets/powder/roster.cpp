// Reading the two armies.

#include <set>

#include "rulesets/powder/battle.hpp"
#include "rulesets/powder/orders.hpp"

namespace volley::powder {
namespace {

std::string read_name(const Reader& written) {
  std::string name(trim(written.text()));
  if (name.empty()) {
    written.reject("a name cannot be empty.");
  }
  return name;
}

/// A list that must have something in it.
std::vector<Reader> some(const Reader& list, std::string_view what) {
  std::vector<Reader> items = list.list();
  if (items.empty()) {
    list.reject(fmt::format("there must be at least one {}.", what));
  }
  return items;
}

/// A key is read only for the arm that it suits, so that any other use of it is refused.
Regiment read_regiment(const UnitTables& tables, const Reader& row, Nation nation) {
  const std::optional<Reader> weapon = row.find("weapon");
  Regiment regiment = {.weapon = weapon ? weapon->choice<Weapon>() : Weapon::musket,
                       .grade = row.choice_or("grade", Grade::regular)};
  const Arm arm = row.choice_or("type", is_gun(regiment.weapon) ? Arm::artillery : Arm::infantry);
  if (is_gun(regiment.weapon) != (arm == Arm::artillery)) {
    row.reject(R"(artillery, and only artillery, has weapon = "light-gun" or "heavy-gun".)");
  }
  regiment.fast = arm != Arm::infantry && row.flag_or(arm == Arm::cavalry ? "light" : "horse", false);

  Unit& unit = regiment.unit = tables.fresh(arm, row.choice_or("nation", nation));
  unit.formation = row.choice_or("formation", unit.formation);
  if (!can_form(arm, unit.formation)) {
    row["formation"].reject(fmt::format("for {} this must be {}.", name_of(arm), formations_of(arm)));
  }
  if (const auto shots = tables.usual_shots(arm, Band::short_range) > 0 ? row.find("shots") : std::nullopt) {
    unit.shots = shots->number(1, limits::figures);
  }
  unit.attacks = row.number_or("attacks", unit.attacks, 0, limits::figures);
  unit.save = row.number_or("save", unit.save, 1, worst_save);
  unit.stamina = row.number_or("stamina", unit.stamina, 1, limits::figures);
  return regiment;
}

void add_regiments(Battle& battle, const Reader& row, Nation nation) {
  Regiment regiment = read_regiment(battle.book().get<UnitTables>(), row, nation);
  regiment.division = static_cast<int>(battle.divisions.size()) - 1;
  const std::string name = read_name(row["name"]);
  const std::string short_name = row.find("short") ? read_name(row["short"]) : "";
  const int count = row.number_or("count", 1, 1, limits::units);
  if (battle.regiments.size() + count > limits::units) {
    row.reject(fmt::format("this is past the limit of {} units in a game.", limits::units));
  }
  for (int number = 1; number <= count; ++number) {
    regiment.name = count == 1 ? name : fmt::format("{} {}", name, number);
    regiment.short_name = count == 1 || short_name.empty() ? short_name : short_name + std::to_string(number);
    battle.regiments.push_back(regiment);
  }
}

void add_side(Battle& battle, int side, const Reader& army) {
  const std::string name = battle.armies[side].name = read_name(army["name"]);
  if (name.find_first_of("=,") != std::string::npos || (side == 1 && fold(name) == fold(battle.armies[0].name))) {
    army["name"].reject("each side needs a name of its own, with no comma or equals sign.");
  }
  const Nation nation = army.choice_or("nation", from_name<Nation>(fold(name)).value_or(Nation::other));
  for (const Reader& division : some(army["division"], "division")) {
    battle.divisions.push_back(
        {.name = read_name(division["name"]),
         .short_name = division.find("short") ? read_name(division["short"]) : "",
         .side = side,
         .rating = division.number_or("rating", battle.book().get<OrderTables>().rating, 1, best_rating)});
    for (const Reader& row : some(division["units"], "unit")) {
      add_regiments(battle, row, nation);
    }
  }
}

/// Units with no short name get their side's initial and a number: f1, f2. Else the sides are a and b.
void give_short_names(Battle& battle) {
  std::array<char, 2> letters = {fold(battle.armies[0].name)[0], fold(battle.armies[1].name)[0]};
  if (letters[0] == letters[1] || std::ranges::any_of(letters, [](char each) { return each < 'a' || each > 'z'; })) {
    letters = {'a', 'b'};
  }
  std::set<std::string> taken;
  for (const UnitName& each : battle.names()) {
    taken.insert({fold(each.name), fold(each.short_name)});
  }
  std::array<int, 2> counts{};
  for (int id = 0; id < battle.size(); ++id) {
    const int side = battle.side_of(id);
    for (std::string& name = battle.regiments[id].short_name; name.empty();) {
      const std::string next = fmt::format("{}{}", letters[side], ++counts[side]);
      name = taken.contains(next) ? "" : next;
    }
  }
}

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  last_turn = roster.number_or("turns", book_->get<VictoryTables>().turns, 1, most_turns);
  const std::vector<Reader> sides = roster["side"].list();
  if (sides.size() != armies.size()) {
    roster["side"].reject("there must be two sides, each starting with [[side]].");
  }
  add_side(*this, 0, sides[0]);
  add_side(*this, 1, sides[1]);
  give_short_names(*this);
}

std::string Battle::begin(Dice& /*dice*/) {
  return fmt::format("{} against {}, for {}. The first turn goes to {}: type \"orders {}\".", armies[0].name,
                     armies[1].name, counted(last_turn, "turn"), armies[0].name, regiments[0].short_name);
}

}  // namespace volley::powder
