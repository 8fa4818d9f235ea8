// A fight in a saved game: its beginning, its turns and its end.
#pragma once

#include <string_view>

#include "rulesets/retreat/campaign.hpp"

namespace volley::retreat {

struct FightTables {
  static constexpr std::string_view topic = "fight";

  struct Kind {
    int size = 1;
    Kit kit;
  };

  int foot_chips = 0;
  int rider_chips = 0;
  int officer_chips = 0;
  int close = 0;
  int to_one = 1;
  int gun_reload = 0;
  int gun_crew = 0;
  Expression turn_out;

  int unit_lost = 0;
  int least_group = 0;
  int gun_lost = 0;
  int commander_lost = 0;
  int well_fought = 0;
  int light_losses = 0;
  EnumMap<Troops, Kind> troops;

  static FightTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// Russians about to be met.
struct Enemy {
  EnumMap<Troops, int> men{};
  Encounter encounter{};
  int distance = 0;
  bool surprised = false;
};

/// Makes and names their units. If a fight is open already, they join it.
void open_fight(const Scene& scene, const Enemy& enemy);
/// New chips all round.
void next_turn(const Scene& scene);

/// How one side stands in the open fight.
struct Strength {
  int men = 0;
  /// Killed, dying or wounded.
  int down = 0;
  /// Those, and all the others of units that are not steady.
  int out = 0;
  int steady_units = 0;
};

Strength strength_of(const Campaign& game, bool french);

/// Whether the French hold the field.
bool is_won(const Campaign& game);

/// Settles morale, sends the wounded to the rear, and clears the Russians away.
void end_fight(const Scene& scene);

}  // namespace volley::retreat
