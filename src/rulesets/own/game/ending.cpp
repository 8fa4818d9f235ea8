#include "rulesets/own/game/ending.hpp"

#include <algorithm>
#include <cmath>

namespace volley::own {

Losses losses_of(const Battle& game, SideId side) {
  const Sequence& sequence = game.rules().sequence;
  Losses losses = {.limit = sequence.breaks_at};
  int brought = 0;
  for (const UnitId id : game.units_of(side)) {
    const Unit& unit = game.units[id];
    const int worth = sequence.worth ? game.as_mustered(unit)[*sequence.worth] : 1;
    brought += worth;
    losses.lost += unit.is_out ? worth : 0;
    losses.units_left += unit.is_out ? 0 : 1;
  }
  if (!sequence.breaking_text.empty()) {
    const double share = brought * sequence.breaking_share.above / sequence.breaking_share.below;
    losses.limit = std::max(static_cast<int>(std::ceil(share)), 1);
  }
  return losses;
}

Ending ending_of(const Battle& game) {
  const std::array losses = {losses_of(game, first_side), losses_of(game, second_side)};
  if (losses[0].breaks() && losses[1].breaks()) {
    return {"Both sides are broken, and the game is drawn."};
  }
  for (const SideId side : game.sides.ids()) {
    if (const Losses& own = losses[index_of(side)]; own.breaks()) {
      const std::string cause = own.units_left == 0 ? "has no unit left" : "reaches its breaking point";
      return {formatted("The army of {} {}, and the game is won by {}.", game.sides[side], cause,
                        game.sides[opponent_of(side)]),
              opponent_of(side)};
    }
  }
  if (game.turn <= game.rules().sequence.turns.value_or(game.turn)) {
    return {};
  }
  if (losses[0].lost == losses[1].lost) {
    return {"The last turn is over with losses equal, and the game is drawn."};
  }
  const SideId winner = losses[0].lost < losses[1].lost ? first_side : second_side;
  return {formatted("The last turn is over, and the game is won by {}, with losses of {} to {}.", game.sides[winner],
                    std::min(losses[0].lost, losses[1].lost), std::max(losses[0].lost, losses[1].lost)),
          winner};
}

}  // namespace volley::own
