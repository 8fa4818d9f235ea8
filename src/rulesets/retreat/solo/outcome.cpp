#include "rulesets/retreat/solo/outcome.hpp"

#include <array>
#include <vector>

#include "rulesets/retreat/game/column.hpp"

namespace volley::retreat {

Outcome::Outcome(const Campaign& game)
    : game_(&game),
      before_(standing_of(game)),
      morale_(game.morale),
      lost_(men_lost(game)),
      prisoners_(game.prisoners) {}

void Outcome::settle(std::optional<SideId> winner) {
  at_end_ = standing_of(*game_);
  last_turn_ = game_->fight->turn;
  winner_ = winner;
}

Standing Outcome::standing() const { return game_->fight ? standing_of(*game_) : at_end_; }

void Outcome::list(bool whole_fight, Record& record) const {
  standing().since(before_).list(record);
  if (whole_fight) {
    record.add("morale", game_->morale - morale_);
  }
}

Run Outcome::run() const {
  const bool won = winner_ == first_side;
  const std::string_view victory =
      game_->prisoners > prisoners_ ? "won: the Russians surrendered" : "won: the Russians fell or ran";
  const std::string_view failure = winner_ ? "lost: the French fell or ran" : "drawn: both sides drew off";
  return {won,
          std::string(won ? victory : failure),
          {last_turn_, game_->morale, men_lost(*game_) - lost_, at_end_.french_down, at_end_.russians_down}};
}

std::string tell_turn(const Campaign& game, std::span<const Unit> before) {
  std::array<int, 2> down{};
  std::vector<std::string> routed;
  std::vector<std::string> gone;
  bool surrendered = false;
  for (const Unit& unit : game.units) {
    const Unit& was = before[index_of(game.id_of(unit))];
    down[index_of(unit.side())] += unit.down() - was.down();
    if (was.present() && unit.action->heart == Heart::surrendered) {
      surrendered = true;
    } else if (was.present() && !unit.present()) {
      gone.push_back(unit.handle());
    } else if (was.steady() && !unit.steady()) {
      routed.push_back(unit.handle());
    }
  }
  std::string line = down[0] + down[1] > 0 ? formatted(" Down: {} French, {} Russian.", down[0], down[1]) : "";
  line += routed.empty() ? "" : formatted(" Routed: {}.", join(routed));
  line += gone.empty() ? "" : formatted(" Gone: {}.", join(gone));
  line += surrendered ? " The Russians surrender." : "";
  return line.empty() ? "" : formatted("Turn {}.{}", game.fight->turn, line);
}

}  // namespace volley::retreat
