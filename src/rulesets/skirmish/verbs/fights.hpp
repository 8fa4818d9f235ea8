#pragma once

#include "rulesets/skirmish/game/state.hpp"
#include "volley/referee/verb.hpp"

namespace volley::skirmish {

// These two serve a fight that stands alone as well.
std::string_view title_of_fight(bool to_finish);
void melee_fields(const MeleeResult& result, Record& record);

/// The fights of one command in a game: the `InTurn` of `melee`.
class Fights {
 public:
  struct Tally {
    /// Fights won by the men named first, less those that they lost.
    int lead = 0;
    Harm worst = Harm::none;
    int longest_stagger = 0;

    auto operator<=>(const Tally&) const = default;
  };

  Fights(Skirmish& game, Arguments& args);

  [[nodiscard]] Preview preview() const;
  [[nodiscard]] std::size_t size() const { return fights_.size(); }

  /// Empty if an earlier fight has killed either man.
  std::optional<MeleeResult> roll(std::size_t place, Tally& tally, Dice& dice) const;
  static void fields(const Tally& tally, Record& record);
  void apply(std::size_t place, const std::optional<MeleeResult>& result, Dice& dice);
  void tell(const Tally& tally, const Dice& dice, Narrative& told) const;

 private:
  struct Fight {
    Pair pair;
    /// The attacker, unless the man named first can only defend himself.
    UnitId named_first{};
    Fighter attacker;
    Fighter defender;
  };

  /// `named` has first the man whom the words before `vs` describe.
  void add(Arguments& args, Pair named, bool he_defends);
  /// Two men, who need not be in contact yet.
  void add_one(Arguments& args, Pair pair);
  /// All that the men named have still to fight.
  void add_due(Arguments& args);
  [[nodiscard]] std::string names_in(Pair pair) const;

  Skirmish* game_;
  bool to_finish_;
  std::size_t fallen_before_;
  std::string who_;
  std::vector<Fight> fights_;
  Narrative told_;
};

}  // namespace volley::skirmish
