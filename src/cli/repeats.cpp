// --times, and --tally. In a game they ask "what if", and change nothing.

#include <utility>

#include "cli/resolve.hpp"
#include "platform/terminal/interruption.hpp"
#include "volley/dice/roller.hpp"
#include "volley/referee/what_if.hpp"
#include "volley/report/chances.hpp"

namespace volley {
namespace {

std::vector<Spread> tally(const WhatIf& trial, std::span<const std::size_t> only, std::int64_t times,
                          Generator& generator) {
  Record every_field = trial.action().blank;
  for (Record::Field& field : every_field.fields) {
    field.in_odds = true;
  }
  return trial.tally(spread_fields(every_field, only), times, generator, {}, [](std::int64_t /*thrown*/) {
    Interruption::check();
    return true;
  });
}

}  // namespace

void print_repeats(Session& session, const Command& command, const Context& context, const Verb& verb,
                   const Game* game) {
  const std::int64_t times = *command.number(Option::times, 1, limits::repeats);
  const Style style = session.style(command, result_formats);
  Circumstances circumstances = circumstances_of(command, session.console.now());
  circumstances.series = command.has(Option::tally) ? 1 : times;
  const WhatIf trial(context.referee, verb, command.words, circumstances, game);
  const Action& action = trial.action();
  const std::vector<std::size_t> only = only_fields(command, action.blank);
  Stream& stream = session.stream(command);
  Origin origin = context.origin(verb.name);
  origin.seed = stream.seed;
  std::vector<std::string> remarks = action.remarks;
  if (trial.plays()) {
    remarks.emplace_back("What if: the game is not changed.");
  }

  Console& console = session.console;
  if (command.has(Option::tally)) {
    append_chances(console.out, origin,
                   {action.heading, remarks, action.stakes, tally(trial, only, times, stream.generator), times}, style);
    return;
  }
  Account account = {.heading = action.heading, .remarks = remarks, .brief = action.brief};
  const bool is_told = trial.plays() || shows_working(action.blank, only, style);
  Roller dice(stream.generator, is_told ? &account.working : nullptr);
  Verdict verdict;
  if (style.format == Format::csv) {
    console.out += session.csv_header = csv_header(action.blank, only);
  }
  for (std::int64_t time = 0; time < times; ++time) {
    Interruption::check();
    verdict.record.fields.clear();
    trial.roll(dice, verdict);
    if (is_told) {
      Narrative told = std::exchange(verdict.narrative, {});
      account.narrative = trial.plays() ? told.without_hints() : std::move(told);
      append_result(console.out, origin, account, verdict.record, only, style);
      account.working = {};
    } else {
      append_fields(console.out, verdict.record, only, style.format);
    }
    console.flush_if_full();
  }
}

}  // namespace volley
