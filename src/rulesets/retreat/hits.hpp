#pragma once

#include <string_view>

#include "volley/dice/dice.hpp"
#include "volley/tables/rulebook.hpp"

namespace volley::retreat {

enum class Harm { none, wounded, dying, killed };
constexpr auto names(Harm /*unused*/) { return named("none", "wounded", "dying", "killed"); }

enum class Struck { rider, horse_wounded, horse_killed };
constexpr auto names(Struck /*unused*/) { return named("rider", "horse-wounded", "horse-killed"); }

enum class Fall { hurt, stunned };
constexpr auto names(Fall /*unused*/) { return named("hurt", "stunned"); }

enum class Bolting { bolted, calm };
constexpr auto names(Bolting /*unused*/) { return named("bolted", "calm"); }

struct HitTables {
  static constexpr std::string_view topic = "hits";

  RollTable<Harm> hit;
  Expression dying_turns;
  RollTable<Struck> rider_or_horse;
  int wounds_to_kill_a_horse = 0;
  RollTable<Fall> fall;
  RollTable<Bolting> bolting;
  Expression bolt_inches;
  int bolt_turns = 0;

  static HitTables read(const Reader& file);
  void print(Document& page, Detail detail) const;
};

/// What a target's morale test counts.
struct Losses {
  bool hit = false;
  /// The dying too.
  int killed = 0;
  int wounded = 0;

  auto operator<=>(const Losses&) const = default;
};

/// All but `losses` are result fields, and are settled.
struct Casualties {
  int hits = 0;
  int killed = 0;
  int dying = 0;
  int wounded = 0;
  int horses_killed = 0;
  int horses_wounded = 0;
  int bolted = 0;
  int stunned = 0;
  Losses losses{};

  auto operator<=>(const Casualties&) const = default;
};

/// Each hit lands on a different unhurt figure. `count_hits` is the first stage, so that the odds merge across it.
Casualties take_hits(const HitTables& tables, FunctionRef<int()> count_hits, bool mounted, Dice& dice);

}  // namespace volley::retreat
