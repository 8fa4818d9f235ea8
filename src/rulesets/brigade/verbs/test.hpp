#pragma once

#include "rulesets/brigade/verbs/each_unit.hpp"
#include "rulesets/brigade/verbs/words.hpp"

namespace volley::brigade {

/// What orders, rallies and morale checks share: a unit passes or fails.
struct TestVerb {
  struct Request {
    std::string heading;
    Troops troops;
    /// For an order.
    Order order = Order::advance;
  };
  using Result = bool;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("a unit, or a brigade for all its units").umpire("each throw");
    } else {
      // A formation makes no difference to a test, but it is a true thing to say of the unit.
      stage_words(words).choice<Formation>("formation (no effect)").umpire("the throw");
    }
  }

  static void fields(const Request& /*request*/, bool passed, Record& record) { record.add("passed", passed); }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    return {request.heading, {{"passed", "of passing"}}};
  }

  static Request read_test(std::string_view what, Words& words) {
    const Stage stage = read_stage(words);
    return {formatted("{}, {}", what, name_of(stage)),
            {.stage = stage, .modifiers = Modifiers().umpire(words.umpire())}};
  }

  static void tell_test(bool passed, std::string_view if_passed, std::string_view if_failed, Narrative& told) {
    if (passed) {
      told.fact("Passed: {}.", if_passed);
    } else {
      told.fact("Failed: {}. Count a failure against the brigade.", if_failed);
    }
  }

  class Testing : public UnitAct {
   public:
    Testing(Battle& game, Arguments& args, std::string what)
        : UnitAct(game, std::move(what)), umpire_(args.own.umpire()) {}

    [[nodiscard]] Request supply(UnitId unit, Troops tested) const {
      tested.modifiers.umpire(umpire_);
      return {formatted("{}, {}", heading, with_name(battle->troops(unit))), tested};
    }

   protected:
    [[nodiscard]] Opening test_of(std::string_view what, int score) const {
      return {what, &battle->tables->dice, score - umpire_};
    }
    [[nodiscard]] const StageTable& table_of(const Request& request) const {
      return battle->tables->stages[request.troops.stage];
    }

   private:
    int umpire_;
  };
};

}  // namespace volley::brigade
