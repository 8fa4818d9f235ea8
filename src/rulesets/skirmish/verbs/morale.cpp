#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/response.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"
#include "rulesets/skirmish/verbs/words.hpp"

namespace volley::skirmish {
namespace {

class TestsUnderFire : public EachMan {
 public:
  TestsUnderFire(Skirmish& game, Arguments& args) : EachMan(game) {
    args.forbid_unless_forced(against_playing(game));
    heading_ = names_typed(args.own) + ", response under fire";
    men_ = select_men(game, args, "who tests", [&](UnitId id) { return absent(game, id); });
    for (const UnitId id : men_) {
      nerves_.emplace_back(read_nerve(game, args, args.own, id));
    }
  }

  void apply(std::size_t place, bool passed, Dice& /*dice*/) {
    Man& man = game_->units[men_[place]];
    if (passed) {
      story_.add(man.name, "carries on", "carry on");
    } else {
      man.cower();
      story_.add(man.name, "cowers next turn", "cower next turn");
    }
  }
};

struct MoraleVerb : ResponseVerb {
  static constexpr VerbInfo info = {
      .name = "morale",
      .alone = {"the response test of a man shot at and missed", "morale endurance=3\nmorale endurance=1 bugle"},
      .in_game = {"a response test under fire; a man who fails cowers next turn", "morale f3\nmorale f3 f4 bugle"}};
  using InTurn = TestsUnderFire;

  static void words(const Rulebook& book, Vocabulary& words) {
    if (words.in_game()) {
      words.unit("the men or squads");
    }
    response_words(book, words);
  }

  static Preview preview(const Nerve& /*nerve*/, const Arguments& args) {
    return {with_words("response under fire", args), {{"passed", "that he passes"}}};
  }

  static Nerve read(const Rulebook& book, Arguments& args) { return read_nerve(book, args.own); }

  static void tell(const Nerve& /*nerve*/, bool passed, Narrative& told) {
    told.fact("{}", passed ? "He passes, and carries on." : "He fails, and cowers next turn.");
  }
};

}  // namespace

constexpr Verb morale_verb = verb_of<MoraleVerb, Skirmish>;

}  // namespace volley::skirmish
