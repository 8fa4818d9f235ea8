#include "rulesets/retreat/solo/outcome.hpp"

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

}  // namespace volley::retreat
