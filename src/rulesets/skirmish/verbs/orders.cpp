#include "rulesets/skirmish/game/turn.hpp"
#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/response.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace word {
constexpr Tag killer = {"killer", "a natural born killer"};
constexpr Tag attacking = {"attacking", "he moves to attack, which a killer does untested"};
}  // namespace word

namespace {

Hindrance cannot_be_ordered(const Skirmish& game, UnitId id) {
  const Hindrance hindrance = cannot_move(game, id, false);
  const bool has_passed = game.units[id].doings.response == Response::passed;
  return hindrance.empty() && has_passed ? "has passed his test this turn" : hindrance;
}

class TestsToMove : public EachMan {
 public:
  TestsToMove(Skirmish& game, Arguments& args) : EachMan(game) {
    check_phase(game, args, Phase::movement);
    heading_ = names_typed(args.own) + ", response to an order";
    men_ = select_men(game, args, "who tests", [&](UnitId id) { return cannot_be_ordered(game, id); });
    for (const UnitId id : men_) {
      const bool to_attack = game.units[id].trait == Trait::killer && args.own.has(word::attacking);
      nerves_.emplace_back(read_nerve(game, args, args.own, id, to_attack));
    }
  }

  void apply(std::size_t place, bool passed, Dice& /*dice*/) {
    const UnitId id = men_[place];
    record_response(*game_, id, passed);
    if (passed) {
      story_.add(game_->units[id].name, "may move");
    } else {
      tell_failure(game_->units[id], story_);
    }
  }
};

struct OrdersVerb : ResponseVerb {
  static constexpr VerbInfo info = {
      .name = "orders",
      .alone = {"the response test of a man who is to move", "orders endurance=2 bugle\norders killer attacking"},
      .in_game = {"the response test by itself, before you choose the move", "orders f3\norders french bugle"}};
  using InTurn = TestsToMove;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      words.add(word::attacking).unit("the men or squads");
    } else {
      words.add(word::killer).add(word::attacking);
    }
    response_words(book, words);
  }

  static Preview preview(const Nerve& /*nerve*/, const Arguments& args) {
    return {with_words("response to an order", args), {{"passed", "that he passes"}}};
  }

  static Nerve read(const Rulebook& book, Arguments& args) {
    // Either word without the other is left unread, and so is said to change nothing.
    const bool eager =
        args.own.typed(word::attacking.name) && args.own.has(word::killer) && args.own.has(word::attacking);
    return read_nerve(book, args.own, eager ? Exempt::killer : Exempt::no);
  }

  static void tell(const Nerve& /*nerve*/, bool passed, Narrative& told) {
    told.fact("{}", passed ? "He passes, and may move." : "He fails, and stays where he is.");
  }
};

}  // namespace

constexpr Verb orders_verb = verb_of<OrdersVerb, Skirmish>;

}  // namespace volley::skirmish
