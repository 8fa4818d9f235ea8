// The French on the road: who is there, who joins, and who is lost.
#pragma once

#include <limits>
#include <optional>
#include <span>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {

inline constexpr int most_in_store = 1'000'000;

int fit_men(const Campaign& game);
/// Fit or wounded.
int men_with_column(const Campaign& game);
int men_in(const Campaign& game, std::span<const UnitId> named);
/// Those whom `Campaign::men` has gone for good.
int men_lost(const Campaign& game);
/// The French who carry a musket or carbine.
int muskets(const Campaign& game);
int room_in_carts(const Campaign& game);
int carted(const Campaign& game);
inline int walking(const Campaign& game) { return game.wounded - carted(game); }
/// The first French gun.
std::optional<UnitId> gun_of(const Campaign& game);
/// The names of what can be left behind, beside men: the coin, the carts and the gun.
std::vector<std::string> burdens_of(const Campaign& game);

/// Adds `count` men like `pattern`'s, in units of `size` that are numbered after any others of that stem.
void add_units(Campaign& game, const Unit& pattern, Man man, int count, int size, const Stem& stem);
void add_joiners(const Scene& scene, Joiners joiners, int count);
void add_wounded(Campaign& game, int count);
void add_cart(const Scene& scene, int pullers);
void add_stores(Campaign& game, Store store, int count);

/// Whom a loss can fall on. It never falls on the commander.
enum class Among { anyone, fit_on_foot, rank_and_file };

inline constexpr int last_man = std::numeric_limits<int>::max();

/// A place in the line of march, for `lose_men`.
int random_man(const Scene& scene, Among among);
/// Enters men who have just left a French unit's ranks. Here and below, men with no fate go to the column's wounded.
void count_lost(Campaign& game, Unit& unit, int men, std::optional<Fate> fate);
/// Takes `count` men who stand together, from the `first` on, or as many as there are.
void lose_men(const Scene& scene, Among among, int first, int count, std::optional<Fate> fate);
/// Takes a man from each of these units in turn, up to `count` in all. Returns how many there were to take.
/// The caller must `tidy` afterwards, which changes the units' ids.
int take_named(const Scene& scene, std::span<const UnitId> named, int count, std::optional<Fate> fate);
/// The slowest go first. Returns how many there were to lose.
int lose_wounded(Campaign& game, int count, Fate fate);

void abandon_wounded(const Scene& scene, int count);
/// Its crew march on as a unit. Morale is the caller's to settle: see `cost_of_gun`.
void leave_gun(Campaign& game, Unit& gun);
/// The change to morale for losing a gun, which is paid once a game.
int cost_of_gun(const Scene& scene);
void abandon_gun(const Scene& scene, UnitId gun);

/// Between fights: sends units' wounded to the rear, strikes out empty units, and finds a commander.
/// Returns the officer who has just taken command, if any.
const Unit* tidy(Campaign& game);
void tidy(const Scene& scene);

/// Moves as many men as there is room for. Returns how many.
int merge(const Scene& scene, Unit& into, Unit& from);
/// Arms the unarmed with spare muskets, makes up the gun's crew, and merges weak units that are armed alike.
void regroup(const Scene& scene);

}  // namespace volley::retreat
