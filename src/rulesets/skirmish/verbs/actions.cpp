// The actions that take a turn standing still.

#include "rulesets/skirmish/game/telling.hpp"
#include "rulesets/skirmish/game/turn.hpp"
#include "rulesets/skirmish/verbs/naming.hpp"
#include "rulesets/skirmish/verbs/verbs.hpp"

namespace volley::skirmish {
namespace {

constexpr EnumMap<Drill, VerbHelp> drill_help = {{{
    {"a turn of reloading", "reload b3\nreload british"},
    {"a turn to fix bayonets", "fix f3\nfix french"},
    {"a turn to unfix bayonets", "unfix f3"},
    {"a turn to drop the weapon and draw a sword", "draw f2"},
    {"a turn to sheathe the sword and pick up the weapon", "sheathe f2"},
}}};

Action play_drill(Skirmish& game, Arguments& args, Drill action) {
  check_phase(game, args, Phase::actions);
  const std::vector<UnitId> men =
      select_men(game, args, "the men or the squad", [&](UnitId id) { return cannot_act(game, id, action); });
  return bookkeeping(formatted("{}, {}", name_of(action), names_typed(args.own)), [&game, men, action](Dice& /*dice*/) {
    Narrative told;
    do_drill(game, men, action, told);
    return told;
  });
}

template <Drill Taken>
struct DrillVerb {
  static constexpr VerbInfo info = {.name = name_of(Taken), .in_game = drill_help[Taken]};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the men or squads"); }
  static Action play(Skirmish& game, Arguments& args) { return play_drill(game, args, Taken); }
};

}  // namespace

void do_drill(Skirmish& game, std::span<const UnitId> men, Drill action, Narrative& told) {
  Story story;
  for (const UnitId id : men) {
    record_action(game, id, action);
    if (!told.is_mute()) {
      tell_action(game.units[id], action, story);
    }
  }
  told.routine("{}", story.text());
}

constexpr Verb reload_verb = verb_of<DrillVerb<Drill::reload>, Skirmish>;
constexpr Verb fix_verb = verb_of<DrillVerb<Drill::fix>, Skirmish>;
constexpr Verb unfix_verb = verb_of<DrillVerb<Drill::unfix>, Skirmish>;
constexpr Verb draw_verb = verb_of<DrillVerb<Drill::draw>, Skirmish>;
constexpr Verb sheathe_verb = verb_of<DrillVerb<Drill::sheathe>, Skirmish>;

}  // namespace volley::skirmish
