#pragma once

#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/game/turn.hpp"

namespace volley::skirmish {

/// Hears what the referee's men do, once the books have it. This one writes nothing, for a simulation.
class Chronicle {
 public:
  struct Move {
    UnitId man{};
    Nerve nerve{};
    bool passed = false;
    bool running = false;
    Inches inches = 0;
    std::optional<UnitId> enemy{};
  };

  virtual ~Chronicle() = default;

  virtual void initiative() {}
  virtual void shot(const Aim& /*aim*/, const Shot& /*shot*/, const Nerve& /*nerve*/, const FireResult& /*result*/) {}
  virtual void move(const Move& /*move*/) {}
  virtual void action(UnitId /*man*/, Drill /*action*/) {}
  virtual void melee(Pair /*pair*/, const MeleeResult& /*result*/) {}
  virtual void witnesses(const std::vector<UnitId>& /*men*/) {}
  virtual void withdrawal(const std::vector<GroupId>& /*squads*/) {}
  /// This one is heard just before the books have it.
  virtual void next_turn() {}
};

/// The commands that would do the same in a saved game.
class Script final : public Chronicle {
 public:
  Script(const Skirmish& game, std::vector<std::string>* commands) : game_(&game), commands_(commands) {}

  void initiative() override { commands_->emplace_back("initiative"); }
  void shot(const Aim& aim, const Shot& shot, const Nerve& nerve, const FireResult& result) override;
  void move(const Move& move) override;
  void action(UnitId man, Drill action) override;
  void melee(Pair pair, const MeleeResult& result) override;
  void witnesses(const std::vector<UnitId>& men) override;
  void withdrawal(const std::vector<GroupId>& squads) override;
  void next_turn() override { commands_->emplace_back("next"); }

 private:
  [[nodiscard]] std::string name(UnitId man) const { return game_->units[man].typed(); }

  const Skirmish* game_;
  std::vector<std::string>* commands_;
};

/// Keeps the story for the battle report. The two below add what the screen shows.
class Retelling : public Chronicle {
 public:
  void shot(const Aim& aim, const Shot& shot, const Nerve& nerve, const FireResult& result) override;
  void move(const Move& move) override;
  void melee(Pair pair, const MeleeResult& result) override;
  void witnesses(const std::vector<UnitId>& men) override;
  void withdrawal(const std::vector<GroupId>& squads) override;
  void next_turn() override;

  [[nodiscard]] const Narrative& tale() const { return tale_; }

 protected:
  /// A game that is only tried, for odds or a tally, is not `kept` and needs no story.
  Retelling(const Skirmish& game, bool kept) : game_(&game), kept_(kept) {}

  const Skirmish* game_;

 private:
  bool kept_;
  Narrative tale_;
};

/// A whole fight in short: a line for each turn in which somebody was hurt or left.
class ShortAccount final : public Retelling {
 public:
  ShortAccount(const Skirmish& game, bool kept) : Retelling(game, kept) {}

  void shot(const Aim& aim, const Shot& shot, const Nerve& nerve, const FireResult& result) override;
  void melee(Pair pair, const MeleeResult& result) override;
  void witnesses(const std::vector<UnitId>& men) override;
  void withdrawal(const std::vector<GroupId>& squads) override;

  [[nodiscard]] const Narrative& narrative() const { return told_; }

 private:
  void blow(UnitId by, UnitId man, Harm harm, const std::string& how);
  /// Starts a line with the turn, if this is its first sentence.
  std::string dated(std::string sentence);

  Narrative told_;
  int last_turn_told_ = 0;
};

/// All that some men do in one turn, for a player who has their figures to move.
class Instructions final : public Retelling {
 public:
  Instructions(const Skirmish& game, bool kept) : Retelling(game, kept) {}

  void shot(const Aim& aim, const Shot& shot, const Nerve& nerve, const FireResult& result) override;
  void move(const Move& move) override;
  void action(UnitId man, Drill action) override { tell_action(game_->units[man], action, actions_); }
  void withdrawal(const std::vector<GroupId>& squads) override;

  [[nodiscard]] Narrative narrative() const;

 private:
  /// All that comes before the moves.
  Narrative told_;
  Story moves_;
  Story actions_;
};

}  // namespace volley::skirmish
