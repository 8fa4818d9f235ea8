// Reading the two armies.

#include "volley/game/roster.hpp"

#include "rulesets/powder/battle.hpp"
#include "rulesets/powder/orders.hpp"

namespace volley::powder {
namespace {

constexpr auto french_words = named("french", "france", "frenchmen", "français", "française", "francais", "francaise");
constexpr auto russian_words = named("russian", "russians", "russia", "russie", "russe", "russes");
/// "The coalition against France" is not French.
constexpr auto opposing_words = named("against", "anti", "non", "versus");

/// The nation that a side's name points to: "France", "The Russians", "2nd Russian Army".
Nation nation_in(const std::string& name) {
  std::string folded = fold(name);
  std::ranges::replace_if(
      folded, [](char each) { return std::string_view("()[].:/'\"").find(each) != std::string_view::npos; }, '-');
  const std::vector<std::string_view> words = split(folded, '-');
  const auto has_any = [&](NameList known) { return std::ranges::find_first_of(words, known) != words.end(); };
  const bool french = has_any(french_words);
  if (french == has_any(russian_words) || has_any(opposing_words)) {
    return Nation::other;
  }
  return french ? Nation::french : Nation::russian;
}

void tell_guessed_nation(const Army& army, Narrative& told) {
  if (army.guessed_nation == Nation::other) {
    told.fact("The side {} is taken to be neither French nor Russian.", army.name);
    told.hint(R"(To change that, type "set {0}-nation=french" or "set {0}-nation=russian".)", army.key());
  } else if (army.guessed_nation) {
    told.fact("The side {} is taken to be {}.", army.name, capitalised(name_of(*army.guessed_nation)));
  }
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
    row["formation"].reject(formatted("for {} this must be {}.", name_of(arm), formations_of(arm)));
  }
  if (const auto shots = tables.usual_shots(arm, Band::short_range) > 0 ? row.find("shots") : std::nullopt) {
    unit.shots = shots->number(1, limits::figures);
  }
  unit.attacks = row.number_or("attacks", unit.attacks, 0, limits::figures);
  unit.save = row.number_or("save", unit.save, 1, worst_save);
  unit.stamina = row.number_or("stamina", unit.stamina, 1, limits::figures);
  regiment.own_stamina = row.find("stamina").has_value();
  return regiment;
}

void add_regiments(Battle& battle, const Reader& row, Nation nation) {
  Regiment regiment = read_regiment(battle.book().get<UnitTables>(), row, nation);
  regiment.division = static_cast<int>(battle.divisions.size()) - 1;
  const std::string name = read_name(row["name"]);
  const std::string short_name = read_name_or(row, "short");
  const int count = read_count(row, battle.regiments.size(), "units");
  for (int number = 1; number <= count; ++number) {
    regiment.name = copy_name(name, number, count, " ");
    regiment.short_name = short_name.empty() ? short_name : copy_name(short_name, number, count, "");
    battle.regiments.push_back(regiment);
  }
}

void add_side(Battle& battle, int side, const Reader& army) {
  const std::string name = battle.armies[side].name = read_typed_name(army["name"]);
  if (side == 1 && battle.armies[1].key() == battle.armies[0].key()) {
    army["name"].reject("each side needs a name of its own.");
  }
  const Nation nation = army.choice_or("nation", nation_in(name));
  if (!army.find("nation")) {
    battle.armies[side].guessed_nation = nation;
  }
  for (const Reader& division : at_least_one(army["division"], "division")) {
    battle.divisions.push_back(
        {.name = read_name(division["name"]),
         .short_name = read_name_or(division, "short"),
         .side = side,
         .rating = division.number_or("rating", battle.book().get<OrderTables>().rating, 1, best_rating)});
    for (const Reader& row : at_least_one(division["units"], "unit")) {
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
  ShortNames names;
  for (const UnitName& each : battle.names()) {
    names.reserve(each.name);
    names.reserve(each.short_name);
  }
  std::array numbers = {1, 1};
  for (int id = 0; id < battle.size(); ++id) {
    const int side = battle.side_of(id);
    if (std::string& name = battle.regiments[id].short_name; name.empty()) {
      name = names.numbered({letters[side]}, numbers[side]);
    }
  }
}

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  last_turn = roster.number_or("turns", book().get<VictoryTables>().turns, 1, most_turns);
  const std::vector<Reader> sides = roster["side"].list();
  if (sides.size() != armies.size()) {
    roster["side"].reject("there must be two sides, each starting with [[side]].");
  }
  add_side(*this, 0, sides[0]);
  add_side(*this, 1, sides[1]);
  give_short_names(*this);
}

Narrative Battle::begin(Dice& /*dice*/) {
  Narrative told;
  told.fact("{} against {}, for {}.", armies[0].name, armies[1].name, counted(last_turn, "turn"));
  for (const Army& army : armies) {
    tell_guessed_nation(army, told);
  }
  told.fact("The first turn goes to {}.", armies[0].name);
  return told.hint("Type \"orders {}\".", regiments[0].short_name);
}

}  // namespace volley::powder
