// --times, and --tally.

#include <map>
#include <utility>

#include "cli/resolve.hpp"
#include "platform/terminal/interruption.hpp"
#include "volley/dice/roller.hpp"
#include "volley/report/chances.hpp"

namespace volley {
namespace {

constexpr std::size_t most_tallied = 1'000'000;

std::vector<Spread> tally(const Action& action, std::span<const std::size_t> only, std::int64_t times,
                          Generator& generator) {
  Record every_field = action.blank;
  for (Record::Field& field : every_field.fields) {
    field.in_odds = true;
  }
  const std::vector<std::vector<std::size_t>> groups = spread_fields(every_field, only);
  std::vector<std::map<std::vector<Value>, long>> counts(groups.size());
  Roller dice(generator);
  Verdict verdict;
  std::vector<Value> key;
  for (std::int64_t time = 0; time < times; ++time) {
    Interruption::check();
    verdict.record.fields.clear();
    action.resolve(dice, verdict);
    for (std::size_t group = 0; group < groups.size(); ++group) {
      key.clear();
      for (const std::size_t field : groups[group]) {
        key.push_back(std::move(verdict.record.fields[field].value));
      }
      ++counts[group][key];
      if (counts[group].size() > most_tallied) {
        refuse("This is past the limit of 1,000,000 different results in a tally. Leave out --tally.");
      }
    }
  }

  std::vector<Spread> spreads(groups.size());
  for (std::size_t group = 0; group < groups.size(); ++group) {
    spreads[group].total = static_cast<long>(times);
    for (const std::size_t field : groups[group]) {
      spreads[group].fields.push_back(action.blank.fields[field].name);
    }
    for (const auto& [values, count] : counts[group]) {
      spreads[group].rows.push_back({values, count});
    }
  }
  return spreads;
}

}  // namespace

void print_repeats(Session& session, const Command& command, const Context& context, const Verb& verb, Game* game) {
  const std::int64_t times = *command.number(Option::times, 1, limits::repeats);
  if (game != nullptr && use_for(verb, command.words, game) == Use::in_game) {
    refuse("\"{}\" changes the game, so it cannot take -n. Type it again, or add --no-game.", verb.name);
  }
  const Style style = session.style(command, result_formats);
  Circumstances circumstances = circumstances_of(command, session.console.now());
  circumstances.series = command.has(Option::tally) ? 1 : times;
  const Action action = context.referee.prepare(verb, command.words, circumstances, game);
  const std::vector<std::size_t> only = only_fields(command, action.blank);
  Stream& stream = session.stream(command);
  Origin origin = context.origin(verb.name);
  origin.seed = stream.seed;

  Console& console = session.console;
  if (command.has(Option::tally)) {
    append_chances(console.out, origin,
                   {action.heading, action.remarks, action.stakes, tally(action, only, times, stream.generator), times},
                   style);
    return;
  }
  Result result = {.account = {.heading = action.heading, .remarks = action.remarks}};
  Working& working = result.account.working;
  Roller dice(stream.generator, shows_working(action.blank, only, style) ? &working : nullptr);
  Verdict verdict;
  if (style.format == Format::csv) {
    console.out += session.csv_header = csv_header(action.blank, only);
  }
  for (std::int64_t time = 0; time < times; ++time) {
    Interruption::check();
    verdict.record.fields.clear();
    action.resolve(dice, verdict);
    if (dice.recording()) {
      result.account.narrative = std::exchange(verdict.narrative, {});
    }
    append_result(console.out, origin, result.account, verdict.record, only, style);
    working.steps.clear();
    working.rulings.clear();
    working.dice = 0;
    console.flush_if_full();
  }
}

}  // namespace volley
