#pragma once

#include "rulesets/skirmish/solo/lookout.hpp"
#include "rulesets/skirmish/solo/orderly.hpp"
#include "volley/solo/opponent.hpp"

namespace volley::skirmish {

/// The verbs of the later phases. Each closes the phases before its own.
inline constexpr auto closing_verbs =
    named("move", "charge", "orders", "reload", "fix", "unfix", "draw", "sheathe", "melee", "next");

/// What a man is asked to choose.
enum class Choice { shot, move, action, leaving };

/// Goes through a turn, giving each of the referee's men his choices when they are due.
class Sequence {
 public:
  Sequence(Skirmish& game, const Briefing& briefing, Lookout& lookout, Orderly& orderly)
      : game_(&game), briefing_(&briefing), lookout_(&lookout), orderly_(&orderly) {}

  /// As much of this turn as they may play now, short of `next`.
  void play(Opponent& opponent);
  /// Empty until `play` has begun.
  [[nodiscard]] std::optional<Choice> asked() const { return asked_; }

 private:
  /// The sides shoot by turns, a man at a time. The side with the initiative starts, and moves first too.
  void play_both_sides();
  /// For `auto enemy`. The phase stays as it was, for the player's own men, and so the player enters the fights.
  void play_out_of_turn(SideId side);
  /// For `solo`. Its men begin a phase only when the player has done with the one before.
  void answer(SideId side);

  void begin_asking(Choice choice);
  /// The first man from `next` on who has a shot takes it. Says whether there was one.
  bool shoot_once(SideId side, UnitId& next);
  void shoot(SideId side, int most);
  void move_or_act(SideId side, Phase phase);
  /// The fights in which its own man attacks.
  void fight();
  /// One man answers for each squad that is wholly the referee's. All who leave go together.
  void leave_if_beaten();
  /// The player names those of his own officers.
  void name_witnesses();

  [[nodiscard]] int count_men(SideId side, FunctionRef<bool(UnitId)> counts) const;
  [[nodiscard]] bool holds(UnitId id) const { return briefing_->holds(game_->side_of(id), id); }
  /// Nobody moves or fights until an officer's witnesses are named.
  [[nodiscard]] bool may_go_on() const { return game_->fallen.empty(); }

  Skirmish* game_;
  const Briefing* briefing_;
  Lookout* lookout_;
  Orderly* orderly_;
  Opponent* opponent_ = nullptr;
  std::optional<Choice> asked_;
  IdList<GroupId, std::optional<UnitId>> spokesmen_;
};

}  // namespace volley::skirmish
