// `clock`, `due` and `next`.

#include "rulesets/peninsula/game/due.hpp"
#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/telling.hpp"
#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"
#include "volley/referee/game_verbs.hpp"

namespace volley::peninsula {
namespace {

Narrative tell_clock(const Campaign& campaign, std::int64_t now) {
  const Minute time = campaign.clock.at(now);
  Narrative told;
  told.routine("The clock is {} at {}.", campaign.clock.motion(), time_text(time));
  return told.add(tell_due(campaign, time));
}

struct ClockVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "clock",
      .in_game = {"read, start, pause or set the campaign clock", "clock start\nclock pause\nclock 1:30\nclock +10"}};
  static constexpr bool in_secret = false;
  /// Only to read it.
  static constexpr bool after_the_end = true;
  static constexpr Tag start = {"start", "set the clock going", "motion"};
  static constexpr Tag resume = {"resume", "the same as start", "motion"};
  static constexpr Tag pause = {"pause", "stop the clock, and with it every timer", "motion"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.add(start).add(resume).add(pause).rest("TIME", "a time such as 1:30, or minutes on or back: +10, -5");
  }

  static Action play(Campaign& campaign, Arguments& args) {
    Clock& clock = campaign.clock;
    std::optional<Minute> time;
    if (const std::string typed = args.own.rest(); !typed.empty()) {
      time = read_time(typed, clock.at(args.now));
    }
    // A word that asks for what the clock already does is left unread, so that the working says so.
    const bool switches = clock.running() ? args.own.has(pause) : args.own.has(start) || args.own.has(resume);
    if (!time && !switches) {
      return looking("the clock", tell_clock(campaign, args.now));
    }
    args.forbid_unless_forced(against_playing(campaign));
    return bookkeeping("the clock", [&campaign, &clock, time, switches, now = args.now](Dice& /*dice*/) {
      if (switches) {
        clock.run(!clock.running(), now);
      }
      if (time) {
        clock.set(*time, now);
      }
      return tell_clock(campaign, now);
    });
  }
};

struct DueVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "due", .in_game = {"list what is to be delivered or has run out", "due"}};
  static constexpr bool after_the_end = true;

  static Action play(const Campaign& campaign, const Arguments& args) {
    Narrative told = tell_due(campaign, campaign.clock.at(args.now));
    return looking("what is due", told.add(list_of_due(campaign, {.now = args.now})));
  }
};

void end_allied_phase(const Campaign& campaign, Table& table, Narrative& told) {
  if (table.stalled > 0) {
    told.routine("The stalled guerrillas at {} may act again.", table.name);
    const std::string text = formatted("the stalled guerrillas at {} may act again.", table.name);
    confide(campaign, {{guerrillas_knower(campaign)}, text, "The guerrillas rally at " + table.name}, told);
    table.stalled = 0;
  }
  for (const TokenForce& force : campaign.tokens) {
    if (force.table == table.name) {
      told.routine("Token force {}: {}.", short_name(force), describe(campaign, force));
    }
  }
}

struct NextVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "next",
      .in_game = {"end an Allied phase, which frees guerrillas whose ambush failed", "next leon\nnext"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) { words.unit("the table; with none, every table"); }

  static Action play(Campaign& campaign, Arguments& args) {
    const Table* only = NamedItems(campaign, args, {Kind::table}).one_of(campaign.tables);
    return bookkeeping("next turn", [&campaign, only](Dice& /*dice*/) {
      Narrative told;
      told.routine("An Allied phase ends {}.", only != nullptr ? "at " + only->name : "on every table");
      for (Table& table : campaign.tables) {
        if (only == nullptr || only == &table) {
          end_allied_phase(campaign, table, told);
        }
      }
      return told.add(tell_due(campaign, campaign.clock.last()));
    });
  }
};

}  // namespace

constexpr Verb clock_verb = campaign_verb<ClockVerb>();
constexpr Verb due_verb = campaign_verb<DueVerb>();
constexpr Verb next_verb = campaign_verb<NextVerb>();

}  // namespace volley::peninsula
