// The engine's `auto`, which here must not name an unseen stand to the players.

#include "rulesets/1812/solo/staff.hpp"
#include "rulesets/1812/verbs/verbs.hpp"
#include "rulesets/1812/verbs/words.hpp"
#include "volley/referee/solo_verbs.hpp"

namespace volley::war1812 {
namespace {

struct AutoVerb : EngineAuto<tactician> {
  static Action play(Battle& battle, Arguments& args) {
    pass_over_unseen(battle, args.own);
    return play_auto(tactician, battle, args);
  }
};

}  // namespace

constexpr Verb auto_verb = discreet_verb_of<AutoVerb>;

}  // namespace volley::war1812
