#pragma once

#include "rulesets/powder/game/melee.hpp"
#include "volley/referee/verb.hpp"

namespace volley::powder {

// These three serve a round that stands alone as well.
Fighter read_fighter(const Rulebook& book, const Fighter& supplied, Words& words);
std::vector<Stake> melee_stakes();
void melee_fields(const MeleeResult& result, Record& record);

/// The rounds of one command in a game: the `InTurn` of `melee`. They are simultaneous, so each is read before any is
/// fought.
class Rounds {
 public:
  struct Tally {
    /// Rounds won by the units named first, less those that they lost.
    int lead = 0;
    /// All the hits of each side, and its worst break test.
    MeleeResult::Part attackers{};
    MeleeResult::Part defenders{};

    auto operator<=>(const Tally&) const = default;
  };

  Rounds(Battle& battle, Arguments& args);

  [[nodiscard]] Preview preview() const;
  [[nodiscard]] std::size_t size() const { return rounds_.size(); }

  MeleeResult roll(std::size_t place, Tally& tally, Dice& dice) const;
  static void fields(const Tally& tally, Record& record);
  void apply(std::size_t place, const MeleeResult& result, Dice& dice);
  void tell(const Tally& /*tally*/, const Dice& /*dice*/, Narrative& told) const { told.add(told_); }

 private:
  struct Pairing {
    Combatant attacker;
    Combatant defender;
  };

  Pairing& add(Arguments& args, UnitId first, UnitId second);
  /// Two units, which need not be in contact yet.
  void add_one(Arguments& args, UnitId first, UnitId second);
  /// All that the units named have still to fight.
  void add_due(Arguments& args);
  void check_size() const;
  [[nodiscard]] std::string names_in(const Pairing& round) const;

  Battle* battle_;
  std::string heading_;
  std::vector<Pairing> rounds_;
  Narrative told_;
};

}  // namespace volley::powder
