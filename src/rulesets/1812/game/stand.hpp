// One stand of a saved game.
#pragma once

#include <optional>

#include "rulesets/1812/rules/stands.hpp"
#include "volley/game/forces.hpp"

namespace volley::war1812 {

enum class Armament { musket, rifle, bow, carbine, gun, rocket, none };
constexpr auto names(Armament /*unused*/) {
  return named("musket", "rifle", "bow", "carbine", "gun", "rocket", "none");
}

constexpr Armament usual_weapon(Troops type) {
  switch (type) {
    case Troops::artillery:
      return Armament::gun;
    case Troops::dragoons:
    case Troops::horse:
      return Armament::carbine;
    case Troops::command:
      return Armament::none;
    default:
      return Armament::musket;
  }
}

/// `guarding` is off the field with prisoners, and no loss.
enum class Fate { fighting, destroyed, captured, guarding };
constexpr auto names(Fate /*unused*/) { return named("fighting", "destroyed", "captured", "guarding"); }

enum class Place { table, hidden, reserve };
constexpr auto names(Place /*unused*/) { return named("table", "hidden", "reserve"); }

enum class Cover { open, soft, hard };
constexpr auto names(Cover /*unused*/) { return named("open", "soft", "hard"); }

/// `cornered` could not recoil, and its player has yet to choose what becomes of it.
enum class Plight { none, cornered, last_stand };
constexpr auto names(Plight /*unused*/) { return named("none", "cornered", "last-stand"); }

enum class Choice { destroyed, last_stand, surrender };
constexpr auto names(Choice /*unused*/) { return named("destroyed", "last-stand", "surrender"); }

enum class Blow { fire, canister, melee };
constexpr auto names(Blow /*unused*/) { return named("fire", "canister", "melee"); }

/// What beat a stand.
struct Defeat {
  Blow blow = Blow::fire;
  std::optional<UnitId> by{};

  void fields(Fields& f);
};

/// A gun stays in the books with the artillery stand that brought it, whoever serves it now.
struct Gun {
  SideId holder{};
  std::optional<UnitId> crew{};
  bool limbered = false;
  /// Where its last crew left it.
  Cover cover = Cover::open;
};

/// Forgotten when the turn ends.
struct ThisTurn {
  bool moved = false;
  bool rushing = false;
  bool fired = false;
  bool fought = false;
  bool rocket_astray = false;
  bool left_hiding = false;
  bool shelled = false;
  bool under_rockets = false;
  bool may_fall_back = false;
  bool may_break_through = false;
  bool may_pursue = false;
  /// It has gone on, and has yet to fight whatever it reached.
  bool broke_through = false;
  /// It moved up against an enemy, and has yet to fight or support.
  bool contact = false;
  /// The enemy that the referee moved it up against, for as long as neither gives ground.
  std::optional<UnitId> against{};
  /// These two hold what was so when the hand to hand began, for the fights that are typed later.
  bool fell_in_melee = false;
  bool pushed_from_cover = false;
};

struct Stand : UnitBase {
  Troops type = Troops::regulars;
  Armament weapon = Armament::musket;
  int figures = 0;
  bool famous = false;
  bool shaman = false;

  Fate fate = Fate::fighting;
  Place place = Place::table;
  Cover cover = Cover::open;
  Plight plight = Plight::none;
  bool dismounted = false;
  bool quick_used = false;
  bool ambushed = false;
  bool bombarded = false;
  bool saw_general_fall = false;
  int canister_losses = 0;
  int rocketed = 0;
  int ties = 0;
  /// It began the fight that it is locked in.
  bool attacking = false;
  ThisTurn turn{};

  /// The stand that it has tied with.
  std::optional<UnitId> foe{};
  /// While it is cornered.
  std::optional<Defeat> defeat{};
  std::optional<Gun> gun{};
  /// Whose gun it last manned, if not its own. It saves a search, and is not saved.
  std::optional<UnitId> last_gun{};

  /// An army is a side with one group, which has the same number.
  [[nodiscard]] SideId side() const { return SideId{index_of(group)}; }
  [[nodiscard]] bool fighting() const { return fate == Fate::fighting; }
  [[nodiscard]] bool gone() const { return !fighting(); }
  [[nodiscard]] bool in_view() const { return fighting() && place == Place::table; }
  /// Hidden or in reserve, and so a secret.
  [[nodiscard]] bool unseen() const { return fighting() && place != Place::table; }
  /// Its own gun is abandoned, and it could go back to it.
  [[nodiscard]] bool has_left_its_gun() const { return gun && !gun->crew && gun->holder == side(); }
  [[nodiscard]] bool has_horses() const { return type == Troops::dragoons || type == Troops::horse; }
  [[nodiscard]] bool mounted() const { return has_horses() && !dismounted; }
  [[nodiscard]] bool infantry() const { return type <= Troops::warband || dismounted; }

  void come_into_view() {
    turn.left_hiding = turn.left_hiding || place == Place::hidden;
    place = Place::table;
  }
};

}  // namespace volley::war1812
