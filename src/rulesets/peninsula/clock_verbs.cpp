// `clock`, `due` and `next`.

#include "rulesets/peninsula/desk.hpp"

namespace volley::peninsula {
namespace {

constexpr Tag start = {"start", "set the clock going", "motion"};
constexpr Tag resume = {"resume", "the same as start", "motion"};
constexpr Tag pause = {"pause", "stop the clock, and with it every timer", "motion"};

Action play_clock(Campaign& campaign, Arguments& args) {
  Clock& clock = campaign.clock;
  const std::string typed = args.own.rest();
  const std::optional<Minute> time = typed.empty() ? std::nullopt : std::optional(read_time(typed, clock.at(args.now)));
  // A word that asks for what the clock already does is left unread, so that the working says so.
  const bool turns = clock.running() ? args.own.has(pause) : args.own.has(start) || args.own.has(resume);
  const bool running = clock.running() != turns;
  if (time || turns) {
    object_if_over(campaign, args);
  }
  const Action made = bookkeeping("the clock", [&campaign, &clock, time, running, now = args.now](Dice& /*dice*/) {
    clock.run(running, now);
    if (time) {
      clock.set(*time, now);
    }
    Narrative told;
    told.routine("The clock is {} at {}.", running ? "running" : "paused", time_text(clock.last()));
    tell_due(campaign, clock.last(), told);
    return told;
  });
  return time || turns ? made : looking(made);
}

Action play_due(Campaign& campaign, Arguments& /*args*/) {
  return looking(bookkeeping("what is due", [&campaign](Dice& /*dice*/) {
    Narrative told;
    tell_due(campaign, campaign.clock.last(), told);
    return told;
  }));
}

void end_allied_phase(const Campaign& campaign, Table& table, Narrative& told) {
  if (table.stalled > 0) {
    told.fact("The stalled guerrillas at {} may act again.", table.name);
    table.stalled = 0;
  }
  for (const TokenForce& force : campaign.tokens) {
    if (force.table == table.name) {
      told.routine("Token force {}: {}.", short_name(force), describe(campaign, force));
    }
  }
}

Action play_next(Campaign& campaign, Arguments& args) {
  Table* named_table = Names(args, {Kind::table}).one_of(campaign.tables);
  return bookkeeping("next turn", [&campaign, named_table](Dice& /*dice*/) {
    Narrative told;
    told.routine("An Allied phase ends {}.", named_table != nullptr ? "at " + named_table->name : "on every table");
    for (Table& table : campaign.tables) {
      if (named_table == nullptr || named_table == &table) {
        end_allied_phase(campaign, table, told);
      }
    }
    tell_due(campaign, campaign.clock.last(), told);
    return told;
  });
}

}  // namespace

constexpr Verb clock_verb = {.name = "clock",
                             .about = "read, start, pause or set the campaign clock",
                             .examples = "clock start\nclock pause\nclock 1:30\nclock +10",
                             .words =
                                 [](const Rulebook& /*book*/, Vocabulary& words) {
                                   words.add(start).add(resume).add(pause);
                                   words.rest("TIME", "a time such as 1:30, or minutes on or back: +10, -5");
                                 },
                             .play = any_time<play_clock>};

constexpr Verb due_verb = {.name = "due",
                           .about = "list what is to be delivered or has run out",
                           .examples = "due",
                           .play = any_time<play_due>};

constexpr Verb next_verb = {
    .name = "next",
    .about = "end an Allied phase, which frees guerrillas whose ambush failed",
    .examples = "next leon\nnext",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("the table; with none, every table"); },
    .play = in_secret<play_next>};

}  // namespace volley::peninsula
