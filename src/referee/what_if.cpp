#include "volley/referee/what_if.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/dice/roller.hpp"
#include "volley/game/status.hpp"

namespace volley {
namespace {

constexpr std::size_t most_tallied = 1'000'000;

}  // namespace

WhatIf::WhatIf(Referee& referee, const Verb& verb, std::vector<std::string> words, Circumstances circumstances,
               const Game* game)
    : referee_(&referee.of(game)), verb_(&verb), words_(std::move(words)), circumstances_(circumstances) {
  if (game != nullptr) {
    start_ = game->copy();
    plays_ = referee_->use_for(verb, words_, game) == Use::in_game;
    circumstances_.odds = circumstances_.odds || plays_;
  }
  action_ = prepare(start_.get());
  has_own_fields_ = !plays_ || !action_.blank.fields.empty();
  if (has_own_fields_) {
    return;
  }
  Generator generator = Generator::seeded(0);
  Working working;
  Roller dice(generator, &working);
  Verdict verdict;
  roll(dice, verdict);
  if (dice.thrown() == 0) {
    throw NoOdds(formatted("This \"{}\" throws no dice, so it has no odds and no tally. Type it without --odds or -n.",
                           verb.name));
  }
  for (const Measure& line : game->overview().lines) {
    measures_.push_back(line.name);
  }
  add_standing(*game, action_.blank);
}

Action WhatIf::prepare(Game* game) const { return referee_->prepare(*verb_, words_, circumstances_, game); }

void WhatIf::add_standing(const Game& game, Record& record) const {
  const Overview now = overview_of(game);
  record.add("outcome", now.outcome);
  record.add("winner", now.winner);
  if (!action_.brief) {
    record.add("then", now.brief);
  }
  for (const std::string& name : measures_) {
    const auto line = std::ranges::find(now.lines, name, &Measure::name);
    record.add(name, line == now.lines.end() ? 0 : line->value);
  }
}

void WhatIf::play_on_copy(Dice& dice, Verdict& verdict) const {
  const std::unique_ptr<Game> game = start_->copy();
  prepare(game.get()).resolve(dice, verdict);
  if (!has_own_fields_) {
    add_standing(*game, verdict.record);
  }
}

std::vector<Spread> WhatIf::tally(std::span<const std::vector<std::size_t>> groups, std::int64_t times,
                                  Generator& generator, TypedFaces typed,
                                  FunctionRef<bool(std::int64_t)> goes_on) const {
  // A game's books are kept with the working, which a rule on its own can do without.
  const bool by_rule = plays_ && !plays_on_copies();
  Working working;
  Roller dice(generator, plays_on_copies() ? &working : nullptr);
  if (typed.left() > 0) {
    dice.use(typed, true);
  }
  std::vector<std::map<std::vector<Value>, long>> counts(groups.size());
  Verdict verdict;
  std::vector<Value> key;
  long done = 0;
  for (; done < times && goes_on(dice.thrown()); ++done) {
    typed.seek(0);
    verdict.record.fields.clear();
    if (by_rule) {
      action_.chances(dice, verdict.record);
    } else {
      roll(dice, verdict);
    }
    if (dice.recording()) {
      working = {};
      verdict.narrative = {};
    }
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
    spreads[group].total = done;
    for (const std::size_t field : groups[group]) {
      spreads[group].fields.push_back(action_.blank.fields[field].name);
    }
    for (const auto& [values, count] : counts[group]) {
      spreads[group].rows.push_back({values, count});
    }
  }
  return spreads;
}

}  // namespace volley
