// Reading the two sides, and changing them in mid-game.

#include "volley/game/roster.hpp"

#include "rulesets/powder/game/state.hpp"
#include "rulesets/powder/rules/orders.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/state.hpp"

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
void add_regiments(Battle& battle, const Reader& row, GroupId division, Nation nation) {
  Regiment regiment = {{{read_name(row["name"]), read_name_or(row, "short")}, division}};
  regiment.weapon = row.choice_or("weapon", Weapon::musket);
  const Arm arm = row.choice_or("type", is_gun(regiment.weapon) ? Arm::artillery : Arm::infantry);
  if (arm == Arm::artillery && !row.find("weapon")) {
    row.note(R"(artillery needs a size of gun. Give it the weapon "light-gun" or "heavy-gun".)");
  } else if (is_gun(regiment.weapon) != (arm == Arm::artillery)) {
    row["weapon"].note(R"(artillery, and only artillery, has the weapon "light-gun" or "heavy-gun".)");
  }
  regiment.fast = arm != Arm::infantry && row.flag_or(arm == Arm::cavalry ? "light" : "horse", false);
  regiment.unit = battle.book().get<UnitTables>().fresh(arm, nation);
  read_unit_fields(row, battle, battle.units.add(regiment));
  battle.muster_copies(row, " ");
}

void add_side(Battle& battle, const Reader& row) {
  const SideId side = battle.sides.add({{read_typed_name(row["name"])}});
  Army& army = battle.sides[side];
  if (side == second_side && army.key() == battle.sides[first_side].key()) {
    row["name"].note("each side needs a name of its own.");
  }
  const Nation nation = row.choice_or("nation", nation_in(army.name));
  if (!row.find("nation")) {
    army.guessed_nation = nation;
  }
  read_each(at_least_one(row["division"], "division"), [&](const Reader& division) {
    const GroupId id = battle.groups.add({{{read_name(division["name"]), read_name_or(division, "short")}, side},
                                          battle.book().get<OrderTables>().rating});
    read_group_fields(division, battle, id);
    read_each(at_least_one(division["units"], "unit"),
              [&](const Reader& units) { add_regiments(battle, units, id, nation); });
  });
}

/// Units with no short name get their side's initial and a number: f1, f2. Else the sides are a and b.
void give_short_names(Battle& battle) {
  std::array letters = {fold(battle.sides[first_side].name)[0], fold(battle.sides[second_side].name)[0]};
  if (letters[0] == letters[1] || std::ranges::any_of(letters, [](char each) { return each < 'a' || each > 'z'; })) {
    letters = {'a', 'b'};
  }
  ShortNames names(battle.directory());
  for (const SideId side : battle.sides.ids()) {
    int number = 1;
    for (const UnitId id : battle.units_of(side)) {
      if (std::string& name = battle.units[id].short_name; name.empty()) {
        name = names.numbered({letters[index_of(side)]}, number);
      }
    }
  }
}

}  // namespace

void Battle::muster(const Reader& roster, bool /*own_deck*/) {
  last_turn = roster.number_or("turns", book().get<VictoryTables>().turns, 1, most_turns);
  const std::vector<Reader> armies = roster["side"].list();
  if (armies.size() != 2) {
    roster["side"].note(roster.is_outlined() ? formatted("there must be two sides, not {}.", armies.size())
                                             : "there must be two sides, each starting with [[side]].");
  }
  read_each(armies, [&](const Reader& army) { add_side(*this, army); });
  if (!roster.has_mistakes()) {
    give_short_names(*this);
  }
}

void Battle::add_unit(UnitId like, const std::string& name, const std::string& short_name) {
  const Regiment& pattern = units[like];
  Regiment fresh = {{{name, short_name}, pattern.group}, pattern.unit, pattern.weapon, pattern.grade, pattern.fast};
  fresh.own_stamina = pattern.own_stamina;
  fresh.unit.hits = 0;
  fresh.unit.disordered = false;
  units.add(std::move(fresh));
}

void Battle::remove_unit(UnitId id) {
  const auto stays = [&](UnitId each) { return each != id && !units[each].destroyed; };
  if (std::ranges::none_of(units_of(side_of(id)), stays)) {
    forbid(R"(Taking out {} would leave {} with no unit on the table. To give up, type "concede".)", units[id].name,
           side_name(side_of(id)));
  }
  disengage(id);
  for (Regiment& each : units) {
    // With no flankers left, it would be taken to be flanked by any foe.
    if (std::erase(each.footing.flankers, id) > 0 && each.footing.flankers.empty()) {
      each.footing.flanked = false;
    }
  }
  renumber_without(*this, id);
  units.all.erase(units.all.begin() + index_of(id));
}

Narrative Battle::begin(Dice& /*dice*/) {
  Narrative told;
  told.fact("{} against {}, for {}.", sides[first_side].name, sides[second_side].name, counted(last_turn, "turn"));
  for (const Army& army : sides) {
    tell_guessed_nation(army, told);
  }
  told.fact("The first turn goes to {}.", sides[first_side].name);
  return told.hint("Type \"orders {}\".", units[UnitId{0}].short_name);
}

}  // namespace volley::powder
