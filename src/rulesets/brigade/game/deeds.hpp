#pragma once

#include <memory>
#include <optional>

#include "rulesets/brigade/game/state.hpp"
#include "rulesets/brigade/game/tale.hpp"
#include "volley/game/story.hpp"

namespace volley::brigade {

/// What units do in one command, whether a player typed it or the referee. Each result is entered in the books at once,
/// and all are told together.
class Deeds {
 public:
  /// A simulation `tells` nothing, and so is spared a copy of the game.
  explicit Deeds(Battle& battle, bool tells = true);

  /// `formation` is for an order to change it.
  void order(UnitId unit, Order order, Formation formation, bool passed, Dice& dice);
  void rally(UnitId unit, bool passed, Dice& dice);
  void check(UnitId unit, bool passed, Dice& dice);
  /// `typed` holds the distances that the players gave.
  void move(UnitId unit, const Move& typed, const Move& how, const MoveResult& result, Dice& dice);
  void shot(UnitId unit, UnitId target, const FireResult& result, Dice& dice);
  void melee(UnitId unit, UnitId target, const MeleeResult& result, Dice& dice);
  /// An earlier unit's result has taken away its chance.
  void pass_over(UnitId unit);

  void tell(Narrative& told);

 private:
  struct Notes {
    /// Shared, since a verb copies its deeds before it begins.
    std::shared_ptr<const Battle> before;
    Tale tale;
    Story story{};
  };

  void note(UnitId unit, std::string_view did);

  Battle* battle_;
  std::optional<Notes> notes_;
};

}  // namespace volley::brigade
