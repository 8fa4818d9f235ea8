// A verb on the units of a saved game.

#include <algorithm>

#include "rulesets/own/game/changes.hpp"
#include "rulesets/own/verbs/act.hpp"
#include "rulesets/own/verbs/engagement.hpp"
#include "rulesets/own/verbs/verbs.hpp"
#include "volley/game/aim.hpp"
#include "volley/game/status.hpp"

namespace volley::own {
namespace {

/// A party's name, and after it the words typed for it.
std::string with_its_words(std::string party, const Words& words) {
  for (const Words::Typed& typed : words.all) {
    if (typed.name == nullptr && typed.word->kind != Word::Kind::range) {
      party.append(" ").append(typed.spelling);
    }
  }
  return party;
}

std::string heading_of(const Situation& situation, const Parties& parties, const Arguments& args) {
  const std::string heading = formatted("{}, {}", act_named(situation), with_its_words(parties[0], args.own));
  return situation.verb->has_two_sides() ? formatted("{} vs {}", heading, with_its_words(parties[1], args.other))
                                         : heading;
}

/// The game cannot see the table, so whatever may have moved a unit makes it ask for the range again.
void mark_as_acted(Battle& game, const Engagement& engagement, const Outcome& outcome) {
  const Procedure& verb = *engagement.situation.verb;
  for (const UnitId id : engagement.units[0]) {
    if (std::vector<std::string>& done = game.units[id].done; std::ranges::count(done, verb.name) == 0) {
      done.push_back(verb.name);
    }
  }
  if (verb.takes_range && verb.has_two_sides() && !has_word_result(verb, outcome)) {
    return;
  }
  for (const std::vector<UnitId>& side : engagement.units) {
    for (const UnitId id : side) {
      forget_ranges(game, id);
    }
  }
}

void enter(Battle& game, const Engagement& engagement, const Outcome& outcome, Narrative& told) {
  const Situation& situation = engagement.situation;
  const Procedure& verb = *situation.verb;
  const std::string who =
      verb.has_two_sides()
          ? formatted("{} {} {}", engagement.parties[0], verb.is_on_friends ? "with" : "against", engagement.parties[1])
          : engagement.parties[0];
  told.paragraph(capitalised(act_named(situation)) + '.').story("{}.", who);
  Narrative results;
  results.fact("{}", results_told(situation, outcome, engagement.parties));
  Changes changes(game);
  for (const Side side : {0, 1}) {
    for (const Change& change : outcome.changes[side]) {
      changes.make(change, engagement.units[side]);
    }
  }
  const bool has_changed = changes.finish(results);
  told.add(results.empty() ? Narrative("Nothing changes.") : results);
  if (verb.has_two_sides() && !verb.is_on_friends) {
    told.fight();
    if (has_changed || has_word_result(verb, outcome)) {
      told.headline(has_changed ? Narrative::Weight::fair : Narrative::Weight::slight, "{}", who);
    }
  }
  told.paragraph();
  mark_as_acted(game, engagement, outcome);
}

/// Several units act one after another, each on the target as the last one left it.
class ActsInTurn {
 public:
  struct Tally {
    /// For each field: a number's sum, and of a word the last that was given.
    std::vector<int> fields{};
    /// Empty until somebody has acted.
    Troops target{};

    auto operator<=>(const Tally&) const = default;
  };
  /// Empty if the unit could no longer act.
  using Thrown = std::optional<std::pair<Situation, Outcome>>;

  ActsInTurn(Battle& game, std::vector<Engagement> all, const Arguments& args)
      : game_(&game),
        all_(std::make_shared<const std::vector<Engagement>>(std::move(all))),
        verb_((*all_)[0].situation.verb) {
    std::vector<std::string> actors;
    for (const Engagement& each : *all_) {
      if (const std::string why = why_forbidden(each.situation); !why.empty()) {
        forbid("{}: {}", each.parties[0], why);
      }
      actors.push_back(each.parties[0]);
    }
    heading_ = heading_of((*all_)[0].situation, {listed_briefly(actors), (*all_)[0].parties[1]}, args);
  }

  [[nodiscard]] Preview preview() const { return {.heading = heading_, .needs_game = verb_->again.has_value()}; }
  [[nodiscard]] std::size_t size() const { return all_->size(); }

  Thrown roll(std::size_t place, Tally& tally, Dice& dice) const {
    Situation situation = (*all_)[place].situation;
    situation.keeps_tracks = true;
    if (!tally.target.empty()) {
      const bool was_put_out = situation.game->is_out(tally.target) && !situation.game->is_out(situation.troops[1]);
      situation.troops[1] = tally.target;
      if (was_put_out || !why_forbidden(situation).empty()) {
        return std::nullopt;
      }
    }
    dice.section("{}", (*all_)[place].parties[0]);
    Outcome outcome = resolve(situation, dice);
    tally.target = situation.troops[1];
    carry_over(*verb_, outcome, 1, tally.target);
    tally.fields.resize(verb_->fields.size());
    for (std::size_t field = 0; field < tally.fields.size(); ++field) {
      const Cell cell = verb_->fields[field];
      if (verb_->cells[cell].sort == Sort::number) {
        tally.fields[field] += outcome.cells[cell];
      } else if (outcome.cells[cell] != 0) {
        tally.fields[field] = outcome.cells[cell];
      }
    }
    return std::pair(std::move(situation), std::move(outcome));
  }

  void fields(const Tally& tally, Record& record) const {
    for (std::size_t field = 0; field < verb_->fields.size(); ++field) {
      const CellInfo& cell = verb_->cells[verb_->fields[field]];
      record.add(cell.field, field_value(cell, tally.fields.empty() ? 0 : tally.fields[field]));
    }
  }

  void apply(std::size_t place, const Thrown& thrown, Dice& /*dice*/) {
    Engagement engagement = (*all_)[place];
    if (!thrown) {
      told_.line().routine("{} no longer can, and has not acted.", engagement.parties[0]);
      return;
    }
    engagement.situation = thrown->first;
    told_.line().routine("{}:", engagement.parties[0]);
    enter(*game_, engagement, thrown->second, told_);
  }

  void tell(const Tally& /*tally*/, Dice& /*dice*/, Narrative& told) const { told.add(told_); }

 private:
  Battle* game_;
  std::shared_ptr<const std::vector<Engagement>> all_;
  const Procedure* verb_;
  std::string heading_;
  Narrative told_;
};

}  // namespace

Action act_in_game(Game& game, Arguments& args) {
  auto& battle = static_cast<Battle&>(game);
  std::vector<Engagement> all = read_engagements(battle, args);
  if (all.size() > 1) {
    return in_turn(ActsInTurn(battle, std::move(all), args));
  }
  const Engagement& only = all[0];
  const auto then = [&battle, only](const Situation& /*situation*/, const Outcome& outcome, Dice& /*dice*/,
                                    Narrative& told) { enter(battle, only, outcome, told); };
  return one_act(only.situation, heading_of(only.situation, only.parties, args), only.parties, then);
}

}  // namespace volley::own
