// The command response test, which morale, orders, move and charge share.
#pragma once

#include "rulesets/skirmish/game/telling.hpp"
#include "volley/referee/verb.hpp"

namespace volley::skirmish {

/// The rule of a verb that is just the test.
struct ResponseVerb {
  using Request = Nerve;
  using Result = bool;

  static bool rule(const Rulebook& book, const Nerve& nerve, Dice& dice) {
    return respond(book.get<MoraleTables>(), nerve, dice);
  }
  static void fields(const Nerve& /*nerve*/, bool passed, Record& record) { record.add("passed", passed); }
};

/// The men of one command test one after another. A verb's `InTurn` derives from this, fills it in and adds `apply`.
class EachMan {
 public:
  struct Tally {
    int passed = 0;
    int failed = 0;
    /// For a move: the shortest of those who passed.
    std::optional<int> inches{};

    auto operator<=>(const Tally&) const = default;
  };

  [[nodiscard]] std::size_t size() const { return men_.size(); }

  [[nodiscard]] Preview preview() const {
    return {heading_, {{"passed", size() == 1 ? "that he responds" : "that all respond"}}};
  }

  bool roll(std::size_t place, Tally& tally, Dice& dice) const {
    if (place == 0 && dice.recording()) {
      ask_together(dice);
    }
    if (size() > 1) {
      dice.section("{}", game_->units[men_[place]].name);
    }
    const bool passed = !nerves_[place] || ResponseVerb::rule(game_->book(), *nerves_[place], dice);
    tally.passed += passed ? 1 : 0;
    tally.failed += passed ? 0 : 1;
    return passed;
  }

  static void fields(const Tally& tally, Record& record) {
    record.add("passed", tally.failed == 0);
    record.add("men", tally.passed);
  }

  void tell(const Tally& /*tally*/, const Dice& /*dice*/, Narrative& told) const { told.routine("{}", story_.text()); }

 protected:
  explicit EachMan(Skirmish& game) : game_(&game) {}

  Skirmish* game_;
  std::string heading_;
  std::vector<UnitId> men_;
  /// For each of the men. Empty for one who has tested already.
  std::vector<std::optional<Nerve>> nerves_;
  Story story_;

 private:
  void ask_together(Dice& dice) const;
};

}  // namespace volley::skirmish
