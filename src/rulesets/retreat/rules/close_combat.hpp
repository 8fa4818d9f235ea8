// One unit against another, hand to hand.
#pragma once

#include <cstdint>
#include <optional>

#include "rulesets/retreat/rules/fire.hpp"
#include "rulesets/retreat/rules/melee.hpp"
#include "rulesets/retreat/rules/ranks.hpp"

namespace volley::retreat {

struct Charge {
  struct Side {
    Body body;
    /// What all its men share.
    Fighter fighter;
    Nerve nerve;
  };

  Side attacker;
  Side defender;
  /// False if they were in contact already.
  bool charging = true;
  /// The most men who set upon one.
  int to_one = 1;
  /// The defender's, should it pass its test.
  std::optional<Shot> closing_fire{};
  bool fire_takes_last_chip = false;
  /// Round after round, until a side gives way or has no man left.
  bool finish = false;
};

struct Combat {
  struct Side {
    Body body{};
    /// From its last test, if it took any.
    std::optional<Reaction> reaction{};
    int inches = 0;

    auto operator<=>(const Side&) const = default;
    [[nodiscard]] std::uint64_t hash() const {
      return mixed(body.men.hash(), reaction ? 1 + static_cast<std::uint64_t>(*reaction) : 0);
    }

    [[nodiscard]] bool gives_way() const { return body.men.empty() || reaction > Reaction::steady; }
  };

  Side attacker{};
  Side defender{};
  bool fired = false;
  /// Blows were struck.
  bool contact = false;

  auto operator<=>(const Combat&) const = default;
};

/// The defender's test, its fire, the men pair by pair, and then both sides' morale. For the odds, the
/// result does not hold who has fought, is stunned or dying, or has a wounded horse.
Combat fight_units(const Rulebook& book, const Charge& charge, Dice& dice);

/// Whether a fight to the finish can go so many ways that its odds are better estimated.
bool finish_is_past_budget(const Rulebook& book, const Charge& charge);

}  // namespace volley::retreat
