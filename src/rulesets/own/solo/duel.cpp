#include "rulesets/own/solo/duel.hpp"

#include <algorithm>
#include <memory>

#include "rulesets/own/game/battle.hpp"
#include "rulesets/own/rules/telling.hpp"
#include "rulesets/own/verbs/engagement.hpp"
#include "rulesets/own/verbs/words.hpp"
#include "volley/game/select.hpp"

namespace volley::own {
namespace {

/// Of each side, beside the rounds.
constexpr std::size_t most_tracks_measured = 3;
constexpr Text verb_word = {"verb", "how they fight; as the first word, its name alone will do"};
constexpr auto places = named("first", "second");

bool can_be_a_duel(const Procedure& verb) {
  return verb.has_two_sides() && !verb.is_on_friends && (verb.parts[0].can_be_put_out || verb.parts[1].can_be_put_out);
}

/// If only one side can be put out, the two take it in turns.
bool is_mutual(const Procedure& verb) { return verb.parts[0].can_be_put_out && verb.parts[1].can_be_put_out; }

void add_reads(const Procedure& verb, Side side, Reads& reads) {
  for (TraitId id = 0; id < reads.size(); ++id) {
    reads[id] = reads[id] || verb.parts[side].reads[id] || (!is_mutual(verb) && verb.parts[1 - side].reads[id]);
  }
}

const Procedure& read_duel_verb(const Definition& game, Arguments& args) {
  std::vector<const Procedure*> able;
  std::vector<std::string> words;
  for (const Procedure& verb : game.verbs) {
    if (can_be_a_duel(verb)) {
      able.push_back(&verb);
      words.push_back(verb.name);
    }
  }
  if (able.empty()) {
    refuse("A duel needs a verb with two sides that can put a unit out, and {} has none.", game.title);
  }
  if (const std::optional<std::string> typed = args.own.text(verb_word)) {
    const auto found = std::ranges::find(words, fold(*typed));
    if (found == words.end()) {
      refuse("A duel needs a verb with two sides that can put a unit out: {}.", listed(words, "or"));
    }
    return *able[found - words.begin()];
  }
  // A range says that they shoot, and the lack of one that they do not.
  if (able.size() > 1) {
    std::erase_if(able, [&](const Procedure* verb) { return verb->takes_range != args.own.typed("RANGE"); });
  }
  if (able.size() != 1) {
    refuse("Say first how they fight: {}.", listed(words, "or"));
  }
  return *able[0];
}

std::vector<TraitId> tracks_changed_by(const Procedure& verb, const Definition& game) {
  std::vector<TraitId> tracks = game.tracks(most::traits);
  std::erase_if(tracks, [&](TraitId id) { return !verb.parts[0].cells[id] && !verb.parts[1].cells[id]; });
  tracks.resize(std::min(tracks.size(), most_tracks_measured));
  return tracks;
}

struct Duel {
  Situation start;
  Parties names{};
  std::vector<TraitId> tracks{};
  std::vector<std::string> measures{};

  /// Returns whether the rules allowed it. `actor` is the one who takes the verb's first side.
  bool act(Side actor, std::array<Troops, 2>& troops, Dice& dice, std::int64_t& work) const {
    Situation situation = start;
    situation.troops = {troops[actor], troops[1 - actor]};
    situation.mustered = {start.mustered[actor], start.mustered[1 - actor]};
    if (!why_forbidden(situation).empty()) {
      return false;
    }
    const Outcome outcome = resolve(situation, dice);
    carry_over(*start.verb, outcome, 0, troops[actor]);
    carry_over(*start.verb, outcome, 1, troops[1 - actor]);
    work += outcome.work;
    if (work > most::work) {
      refuse("A duel is past the limit of 2,000,000 dice and sums. Use smaller numbers.");
    }
    return true;
  }

  void end_round(std::array<Troops, 2>& troops) const {
    for (const Side side : {0, 1}) {
      for (TraitId id = 0; id < troops[side].size(); ++id) {
        troops[side][id] = start.game->traits[id].lasts_a_turn ? start.troops[side][id] : troops[side][id];
      }
    }
  }

  Run fight(Dice& dice) const {
    std::array<Troops, 2> troops = start.troops;
    const auto is_out = [&](Side side) { return start.game->is_out(troops[side]); };
    const auto is_over = [&] { return is_out(0) || is_out(1); };
    std::int64_t work = 0;
    int rounds = 0;
    for (; !is_over() && rounds < most::rounds; ++rounds) {
      end_round(troops);
      const bool first_acts = act(0, troops, dice, work);
      const bool second_acts = !is_mutual(*start.verb) && !is_over() && act(1, troops, dice, work);
      if (!first_acts && !second_acts) {
        break;
      }
    }
    Run run = {.won = is_out(1) && !is_out(0), .measures = {rounds}};
    if (is_out(0) == is_out(1)) {
      run.ending = is_out(0) ? "both are out" : "neither is out";
    } else {
      run.ending = formatted("won by {}", names[run.won ? 0 : 1]);
    }
    std::size_t place = 0;
    for (const Side side : {0, 1}) {
      for (const TraitId track : tracks) {
        run.measures[++place] = troops[side][track];
      }
    }
    return run;
  }
};

void read_duellist(const Battle& game, Side side, Arguments& args, Duel& made) {
  const Definition& rules = game.rules();
  Words& words = side == 0 ? args.own : args.other;
  Troops& troops = made.start.troops[side];
  Reads reads(rules.traits.size());
  add_reads(*made.start.verb, side, reads);
  if (words.names().empty()) {
    troops = read_troops(rules, reads, formatted("the {}", places[side]), words, args);
    made.names[side] =
        formatted("the {}{}", places[side], rules.has_types ? " (" + rules.types()[troops[type_trait]] + ')' : "");
  } else {
    const Unit& unit = game.units[unit_named(args, words, formatted("the {} of the two", places[side]))];
    troops = as_typed(rules, unit, reads, words);
    made.start.mustered[side] = game.as_mustered(unit);
    made.names[side] = unit.name;
  }
  if (rules.is_out(troops)) {
    forbid("There is no duel to fight, since {} is out.", made.names[side]);
  }
}

}  // namespace

void duel_words(const Rulebook& book, Vocabulary& words) {
  const Definition& game = definition_of(book);
  words.add(verb_word);
  std::array reads = {Reads(game.traits.size()), Reads(game.traits.size())};
  for (const Procedure& verb : game.verbs) {
    if (can_be_a_duel(verb)) {
      add_reads(verb, 0, reads[0]);
      add_reads(verb, 1, reads[1]);
      if (verb.takes_range) {
        words.range(range_about);
      }
    }
  }
  for (const Side side : {0, 1}) {
    if (side == 1) {
      words.other();
    }
    if (words.in_game()) {
      words.unit(formatted("the {} of the two", places[side]));
    }
    add_trait_words(game, reads[side], false, words);
  }
}

Simulation duel(const Game& game, Arguments& args) {
  const auto& battle = static_cast<const Battle&>(game);
  const Definition& rules = battle.rules();
  const Procedure& verb = read_duel_verb(rules, args);
  const auto made = std::make_shared<Duel>(Duel{{&rules, &verb}});
  made->tracks = tracks_changed_by(verb, rules);
  made->measures = {"rounds"};
  for (const Side side : {0, 1}) {
    read_duellist(battle, side, args, *made);
    for (const TraitId track : made->tracks) {
      made->measures.push_back(formatted("{}_{}", places[side], as_key(rules.traits[track].name)));
    }
  }
  made->start.range = verb.takes_range ? args.own.required_range(Ruler::unmarked) : 0;
  Situation turned = made->start;
  std::swap(turned.troops[0], turned.troops[1]);
  if (const std::string why = why_forbidden(made->start);
      !why.empty() && (is_mutual(verb) || !why_forbidden(turned).empty())) {
    forbid("{}", why);
  }
  std::erase_if(args.own.all, [](const Words::Typed& typed) { return typed.word->name == verb_word.name; });
  const std::string range = verb.takes_range ? formatted(" at range {}", made->start.range) : "";
  const std::string heading = with_words(formatted("duels by {}{}", spaced(verb.name), range), args);
  return {
      .heading = heading,
      .side = made->names[0],
      .measures = {made->measures.begin(), made->measures.end()},
      .play = [made](Game& /*game*/, Dice& dice, std::vector<std::string>* /*commands*/) { return made->fight(dice); }};
}

}  // namespace volley::own
