#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rulesets/retreat/rules/ranks.hpp"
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

/// All but `losses` and `body` are result fields, and are settled.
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
  /// A named unit's men, as the hits leave them.
  std::optional<Body> body{};

  auto operator<=>(const Casualties&) const = default;
};

/// Hits fall at random on the men of `body`. With none, each lands on a different unhurt figure, `mounted` or not.
/// `count_hits` is the first stage, so that the odds merge across it.
Casualties take_hits(const HitTables& tables, FunctionRef<int()> count_hits, bool mounted,
                     const std::optional<Body>& body, Dice& dice);

/// Marks a wound on him. Returns the harm, a second wound being death.
Harm harm_man(Man& man, Harm harm, Dice& dice);
/// For a man taken out of his unit: puts him back, or counts him killed if he is `down`.
void put_back(Body& body, Man man, bool down);

Losses losses_since(const Body& before, const Body& after);

/// "1 killed, 2 wounded."
std::string tell_casualties(const Casualties& lost);

}  // namespace volley::retreat
