// `fire` by named units.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "rulesets/retreat/game/telling.hpp"
#include "rulesets/retreat/rules/fire.hpp"
#include "rulesets/retreat/verbs/shot.hpp"
#include "volley/game/story.hpp"
#include "volley/words/arguments.hpp"

namespace volley::retreat {

/// Each unit's shot in turn, and a lone gun's on each of its targets. A unit whose target has given way to those before
/// it holds its fire, since the range is no longer the one that was measured.
class UnitFire {
 public:
  using Tally = FireResult;

  /// One firer, and one unit that its shot falls on.
  struct Mark {
    Unit* firer;
    Unit* unit;
    Shot shot;
    Target target;
    bool led = false;
    /// The shot draws on the column's stores, or needs none. The umpire may have forced one that has nothing to fire.
    bool supplied = true;
  };

  struct Fired {
    Shot shot;
    FireResult result;
  };

  UnitFire(Campaign& game, Arguments& args);

  [[nodiscard]] Preview preview() const { return {heading_, fire_stakes(true), several_firers_}; }
  [[nodiscard]] std::size_t size() const { return marks_.size(); }
  /// Empty for a unit that holds its fire.
  std::optional<Fired> roll(std::size_t place, FireResult& sum, Dice& dice) const;
  static void fields(const FireResult& sum, Record& record) { fire_fields(sum, record); }
  void apply(std::size_t place, const std::optional<Fired>& fired, Dice& dice);
  void tell(const FireResult& sum, Dice& dice, Narrative& told);

 private:
  void read_one(Arguments& args, Unit& firer);
  void read_several(Arguments& args);
  /// The mark as those who fired before it have left things.
  [[nodiscard]] std::optional<Mark> mark_now(std::size_t place) const;

  Campaign* game_;
  Teller teller_;
  std::vector<Mark> marks_;
  std::string heading_;
  bool several_firers_ = false;
  std::set<const Unit*> gave_way_;
  Story held_fire_;
};

}  // namespace volley::retreat
