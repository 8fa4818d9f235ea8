// Who set out, who was met, and what became of them. Only the battle report reads it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rulesets/retreat/game/unit.hpp"

namespace volley::retreat {

/// Where the French came from and went. Those with the column are the first three less the rest.
enum class Fate { mustered, joined, by_umpire, dead, missing, left_behind, detached };
constexpr auto names(Fate /*unused*/) {
  return named("mustered", "joined", "by_umpire", "dead", "missing", "left_behind", "detached");
}

inline int gone_for_good(const EnumMap<Fate, int>& men) {
  return men[Fate::dead] + men[Fate::missing] + men[Fate::left_behind] + men[Fate::detached];
}

/// The French who were mustered under one name, or who joined as one kind. They stay its men wherever they serve.
struct Regiment {
  std::string name;
  std::string kind;
  EnumMap<Fate, int> men{};
  /// Among the column's wounded.
  int wounded = 0;

  [[nodiscard]] int strength() const { return men[Fate::mustered] + men[Fate::joined] + men[Fate::by_umpire]; }
  [[nodiscard]] int lost() const { return gone_for_good(men); }

  void archive(Archive& a);
};

/// One kind of Russians, over all the fights that have ended.
struct Foes {
  int fights = 0;
  int men = 0;
  int killed = 0;
  /// Those who got away with their wounds.
  int wounded = 0;
  int captured = 0;
  /// Of the captured.
  int shot = 0;

  void archive(Archive& a);
};

/// The rules do not tell one man from another, so the ledger has two customs. A unit loses its own men before those
/// drafted into it. And the wounded are lost from the regiment that has the most of them.
struct Ledger {
  /// The kinds of the regiments that have no unit.
  static constexpr std::string_view set_out_wounded = "wounded before the march";
  static constexpr std::string_view joined_wounded = "sick or wounded";
  static constexpr std::string_view unrecorded = "regiment unknown";

  std::vector<Regiment> regiments;
  EnumMap<Troops, Foes> foes{};
  /// A game that is older than the ledger does not know whom these were against.
  int fights_unrecorded = 0;
  /// Nor who set out: its regiments are as they stood in this turn.
  std::optional<int> counted_in_turn{};

  /// Its place in `regiments`, where it is added if it is new.
  int regiment(std::string_view name, std::string_view kind);

  // Each of these is told of men who have just left a unit's ranks.

  /// With no fate, they have gone to the column's wounded.
  void leave(Unit& unit, int men, std::optional<Fate> fate);
  static void transfer(Unit& from, Unit& into, int men);

  void join_wounded(int men);
  /// So many of these men are `stragglers`, who joined on the road.
  void lose_wounded(int men, int stragglers, Fate fate);
  /// The umpire has found that so many of a unit's dead are alive.
  void revive(const Unit& unit, int men);
  /// The Russians among the units of a fight.
  void add_foes(std::span<const Unit> units);
  void shoot_prisoners(int men);

  /// Makes a regiment of each series of names, of the men who are there now.
  void open(std::span<Unit> units, int wounded);
  /// Enters whatever men the umpire has added or taken away.
  void reconcile(std::span<Unit> units, int wounded);

  void archive(Archive& a) {
    a("regiments", regiments)("foes", foes)("fights_unrecorded", fights_unrecorded)("counted_in_turn", counted_in_turn);
  }
};

/// "elite infantry", "gun and crew".
std::string kind_of(const Unit& unit);

}  // namespace volley::retreat
