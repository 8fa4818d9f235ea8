// What a status says of each stand: whatever bears on this step of the turn.

#include "rulesets/1812/game/stand_row.hpp"

#include <algorithm>
#include <set>

#include "rulesets/1812/game/fire.hpp"
#include "rulesets/1812/game/melee.hpp"

namespace volley::war1812 {
namespace {

/// Two armies fit side by side in 80 columns if their names are short and no state is wider than this.
constexpr std::size_t widest_abreast = 17;
/// So many stands fit one under another, with room for a wider state.
constexpr std::size_t most_in_file = 14;
constexpr std::size_t widest_in_file = 50;

/// "3 militia", "4 rifle": a weapon is named only where the type does not imply it, or there is no type to name.
std::string kind_of(const Battle& battle, UnitId id, const View& view) {
  const Stand& stand = battle.units[id];
  std::vector<std::string> parts = {std::to_string(battle.figures(id))};
  if (stand.type != Troops::regulars && stand.type != Troops::artillery) {
    parts.emplace_back(stand.famous ? "famous general" : name_of(stand.type));
  }
  if (const std::optional<UnitId> served = battle.gun_served_by(id);
      served && battle.shows(battle.units[*served], view)) {
    parts.emplace_back(name_of(battle.units[*served].weapon));
  } else if (stand.gun) {
    parts.emplace_back("gunners");
  } else if (stand.weapon != usual_weapon(stand.type) || stand.type == Troops::regulars) {
    parts.emplace_back(stand.weapon == Armament::none ? "unarmed" : name_of(stand.weapon));
  }
  return join(parts, " ");
}

class Marks {
 public:
  Marks(const Battle& battle, UnitId id, const View& view) : battle_(&battle), stand_(&battle.units[id]) {
    add_place();
    add_gun(id, view);
    add_fight();
    add_step();
    add_penalties();
  }

  [[nodiscard]] std::string text() const { return join(all_); }

 private:
  void add(bool holds, std::string_view mark) {
    if (holds) {
      all_.emplace_back(mark);
    }
  }

  void add_place() {
    add(stand_->unseen(), name_of(stand_->place));
    add(stand_->cover != Cover::open, name_of(stand_->cover));
    add(stand_->dismounted, "on foot");
    add(stand_->shaman, "shaman");
  }

  void add_gun(UnitId id, const View& view) {
    const std::optional<UnitId> served = battle_->gun_served_by(id);
    if (served && battle_->shows(battle_->units[*served], view)) {
      add(served != id, "gun of " + battle_->units[*served].short_name);
      add(battle_->units[*served].gun->limbered, "limbered");
    } else {
      add(stand_->gun.has_value(), "no gun");
    }
  }

  void add_fight() {
    add(stand_->plight == Plight::cornered, "cornered");
    add(stand_->plight == Plight::last_stand, "last stand");
    if (stand_->foe) {
      add(true, formatted("vs {}, {}", battle_->units[*stand_->foe].short_name, counted(stand_->ties, "tie")));
    }
    add(stand_->turn.contact, "contact");
    add(stand_->turn.may_break_through || stand_->turn.may_pursue, "won");
  }

  void add_step() {
    const ThisTurn& turn = stand_->turn;
    const bool in_melee = battle_->phase == Phase::melee;
    add(turn.rushing && !in_melee, "rushing");
    add(battle_->moving() && turn.moved && !turn.rushing && !turn.contact, "moved");
    add(battle_->moving() && !turn.moved && stand_->quick_used, "no quick");
    add(turn.fired && !in_melee, "fired");
    add(turn.fought && !turn.may_break_through && !turn.may_pursue && !stand_->foe, "fought");
  }

  /// Ties are shown beside the foe.
  void add_penalties() {
    const Rulebook& book = battle_->book();
    const int fire = book.get<FireTables>().either.apply(shaken(*stand_).set_count(Shaken::ties, 0)).total();
    const int melee = book.get<MeleeTables>().own.apply(lasting_troubles(*battle_, *stand_)).total();
    add(fire != 0 && battle_->phase != Phase::melee, formatted("fire {:+}", fire));
    add(melee != 0 && !battle_->shooting(), formatted("melee {:+}", melee));
  }

  const Battle* battle_;
  const Stand* stand_;
  std::vector<std::string> all_;
};

/// If both are too wide, its kind gives way to its marks: the players can see the kind on the table.
std::string state_of(const Battle& battle, UnitId id, const View& view, std::size_t widest) {
  if (battle.units[id].gone()) {
    return std::string(name_of(battle.units[id].fate));
  }
  std::string kind = kind_of(battle, id, view);
  const std::string marks = Marks(battle, id, view).text();
  if (marks.empty()) {
    return kind;
  }
  const std::string both = kind + ", " + marks;
  return width(both) <= widest ? both : marks;
}

Notice notice_of(const Battle& battle, UnitId id, const std::set<std::string>& under_fire) {
  const Stand& stand = battle.units[id];
  if (stand.gone()) {
    return Notice::quiet;
  }
  if (stand.plight != Plight::none || battle.owes_a_fight(id)) {
    return Notice::due;
  }
  if (stand.foe || stand.turn.fired || stand.turn.fought || under_fire.contains(stand.name)) {
    return Notice::engaged;
  }
  return stand.turn.moved || stand.unseen() || stand.bombarded || stand.rocketed > 0 ? Notice::marked : Notice::quiet;
}

}  // namespace

void list_stands(const Battle& battle, const View& view, Document& page) {
  std::set<std::string> under_fire;
  for (const Stand& stand : battle.units) {
    if (const std::string* target = stand.turn.fired ? battle.sightings.target_of(stand.name) : nullptr) {
      under_fire.insert(*target);
    }
  }
  std::vector<UnitId> shown = battle.units_where([&](UnitId id) { return battle.shows(battle.units[id], view); });
  // A stand that was added in mid-game is listed with its army.
  std::ranges::stable_sort(shown, {}, [&](UnitId id) { return battle.units[id].group; });
  const std::size_t widest = shown.size() <= most_in_file ? widest_in_file : widest_abreast;
  page.table({"", "Stand", "State"});
  for (const UnitId id : shown) {
    const Stand& stand = battle.units[id];
    page.unit_row(id, notice_of(battle, id, under_fire),
                  {stand.short_name, stand.name, state_of(battle, id, view, widest)});
  }
}

}  // namespace volley::war1812
