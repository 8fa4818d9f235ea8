// One stand of a saved game. The keys of `archive` are a file format.
#pragma once

#include <optional>
#include <string>

#include "rulesets/1812/army.hpp"
#include "rulesets/1812/stands.hpp"
#include "volley/core/archive.hpp"

namespace volley::war1812 {

enum class Arms { musket, rifle, bow, carbine, gun, rocket, none };
constexpr auto names(Arms /*unused*/) { return named("musket", "rifle", "bow", "carbine", "gun", "rocket", "none"); }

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

/// What beat a stand. `by` is a stand's number.
struct Defeat {
  Blow blow = Blow::fire;
  std::optional<int> by{};

  void archive(Archive& a) { a("blow", blow)("by", by); }
};

/// It stays in the books with the artillery stand that brought it, whoever serves it now.
struct Gun {
  Party holder = Party::first;
  std::optional<int> crew{};
  bool limbered = false;
  /// Where its last crew left it.
  Cover cover = Cover::open;

  void archive(Archive& a) { a("holder", holder)("crew", crew)("limbered", limbered)("cover", cover); }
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
  /// These two hold what was so when the hand to hand began, for the fights that are typed later.
  bool fell_in_melee = false;
  bool pushed_from_cover = false;

  void archive(Archive& a) {
    a("moved", moved)("rushing", rushing)("fired", fired)("fought", fought)("left_hiding", left_hiding);
    a("rocket_astray", rocket_astray)("shelled", shelled)("under_rockets", under_rockets);
    a("may_fall_back", may_fall_back)("may_break_through", may_break_through)("may_pursue", may_pursue);
    a("broke_through", broke_through)("contact", contact)("fell_in_melee", fell_in_melee);
    a("pushed_from_cover", pushed_from_cover);
  }
};

struct Stand {
  std::string name;
  std::string short_name;
  Party army = Party::first;
  Troops type = Troops::regulars;
  Arms weapon = Arms::musket;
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
  std::optional<int> foe{};
  /// While it is cornered.
  std::optional<Defeat> defeat{};
  std::optional<Gun> gun{};

  [[nodiscard]] bool fighting() const { return fate == Fate::fighting; }
  [[nodiscard]] bool in_view() const { return fighting() && place == Place::table; }
  /// Hidden or in reserve, and so a secret.
  [[nodiscard]] bool unseen() const { return fighting() && place != Place::table; }
  [[nodiscard]] bool has_horses() const { return type == Troops::dragoons || type == Troops::horse; }
  [[nodiscard]] bool mounted() const { return has_horses() && !dismounted; }
  [[nodiscard]] bool infantry() const { return type <= Troops::warband || dismounted; }

  /// All that does not refer to an army or another stand by its number.
  void archive_own(Archive& a) {
    a("name", name)("short", short_name)("type", type)("weapon", weapon)("figures", figures);
    a("famous", famous)("shaman", shaman)("fate", fate)("place", place)("cover", cover)("plight", plight);
    a("dismounted", dismounted)("quick_used", quick_used)("ambushed", ambushed)("bombarded", bombarded);
    a("saw_general_fall", saw_general_fall)("canister_losses", canister_losses)("rocketed", rocketed)("ties", ties);
    a("attacking", attacking)("this_turn", turn);
  }

  void archive(Archive& a) {
    archive_own(a);
    a("army", army)("foe", foe)("defeat", defeat)("gun", gun);
  }
};

}  // namespace volley::war1812
