// A turn on the road, and the end of the game.
#pragma once

#include <optional>
#include <string_view>

#include "rulesets/retreat/campaign.hpp"
#include "volley/tables/modifier_table.hpp"

namespace volley::retreat {

struct MarchTables {
  static constexpr std::string_view topic = "march";
  static constexpr int most_faces = 20;

  struct Newcomers {
    Kit kit;
    int rounds = 0;
    Expression come;
  };

  Expression die;
  int card_on = 0;
  int morale = 0;
  int goal = 0;
  int rounds_each = 0;
  Expression wood_line;
  int abandoned_a_point = 1;
  ModifierTable<> modifiers;

  int wounded_pace = 0;
  int vehicle_pace = 0;
  int a_puller_short = 0;
  int coin_pace = 0;
  Expression straggler_pace;

  Expression fork_die;
  int fork_turns = 0;
  Expression wheel_die;
  int wheel_need = 0;
  int shadow_leaves_on = 0;
  int shadow_charges_on = 0;
  Expression shadow_with;
  int room_a_puller = 0;
  EnumMap<Joiners, Newcomers> joiners;

  static MarchTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

enum class Ending { playing, no_morale, no_men, distance, deck };

/// A loss comes first.
Ending ending_of(const Rulebook& book, const Campaign& game);
constexpr bool is_won(Ending ending) { return ending >= Ending::distance; }

/// What slows the column on good ground.
Modifiers pace_of(const MarchTables& tables, const Campaign& game);
bool stragglers_walk(const Campaign& game);

/// Orders to keep up leave the gun's crew to mend its wheel while the column goes on.
bool is_halted(const Campaign& game);

struct MarchDice {
  int total = 0;
  bool draws = false;
};

MarchDice throw_march(const MarchTables& tables, Dice& dice);

struct Marched {
  int turns = 0;
  int inches = 0;
  /// Whether or not it has been named yet.
  bool card_due = false;
  std::optional<Event> event{};
};

/// One turn, added to `marched`. `card` is the player's own, should one fall due.
void march_turn(const Scene& scene, const Modifiers& ground, std::optional<Card> card, Marched& marched);

/// Queues a halt, or finishes it at once if it takes no time.
void halt_for(const Scene& scene, Halt::Reason reason, const Errand& errand);

}  // namespace volley::retreat
