// From a verb and its words to an action that is ready to throw.

#include <algorithm>
#include <tuple>
#include <utility>

#include "referee/due_verb.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/due.hpp"
#include "volley/referee/game_verbs.hpp"
#include "volley/referee/referee.hpp"
#include "volley/referee/set_verb.hpp"
#include "volley/words/naming.hpp"

namespace volley {
namespace {

/// A word that a verb takes only without a game is not unknown: say why it is refused.
void check_not_supplied(std::span<const std::string> words, const Vocabulary& tracked, const Vocabulary& alone,
                        const Directory& names) {
  const auto is_part = [](const std::string& part, const std::string& whole) {
    return fold(whole).find(part) != std::string::npos;
  };
  for (const std::string& word : tracked.find(Role::own, Word::Kind::rest) == nullptr ? words : words.first(0)) {
    const std::string name = fold(word.substr(0, word.find('=')));
    if ((alone.find(Role::own, name) != nullptr || alone.find(Role::other, name) != nullptr) &&
        std::ranges::none_of(tracked.words(), [&](const Word& known) { return is_part(name, known.name); }) &&
        std::ranges::none_of(names.all(), [&](const Name* each) { return is_part(name, each->full); }) &&
        !names.find_side(name)) {
      refuse(
          R"("{}" is for a roll with no game: here the game supplies it. Leave it out, or change the game with "set".)",
          word);
    }
  }
}

[[noreturn]] void refuse_to_finish(const Verb& verb, const RuleSet& rules) {
  if (rules.game_file != nullptr) {
    refuse(
        R"(--finish needs a verb that has "undecided", or that can put out both its sides. To have two units take turns, use "simulate".)");
  }
  refuse("--finish is for a melee that can be fought round after round, and {} in the {} rules is not one.", verb.name,
         rules.name);
}

/// The words before a message. Past two plain words, a line cannot tell a long name from the message, and so leaves the
/// quotes on a value.
std::vector<std::string> with_values_unquoted(std::span<const std::string> typed) {
  std::vector<std::string> words(typed.begin(), typed.end());
  int plain_words = 0;
  for (std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals == std::string::npos) {
      ++plain_words;
      continue;
    }
    const std::size_t opening = equals + 1;
    const bool quoted =
        word.find_first_of("\"'", opening) == opening && word.find(word[opening], opening + 1) == word.size() - 1;
    if (quoted && plain_words > 2) {
      word.pop_back();
      word.erase(opening, 1);
    }
  }
  return words;
}

struct WordsAndMessage {
  std::vector<std::string> words;
  std::string message;
};

WordsAndMessage part_at(std::span<const std::string> typed, std::size_t start) {
  std::string message = join(typed.subspan(start), " ");
  if (message.size() > 1 && message[0] == '-' && (message[1] == '-' || message[1] >= 'a')) {
    refuse("Is {} an option, or the start of the message? Put options last.", split(message, ' ')[0]);
  }
  return {with_values_unquoted(typed.first(start)), std::move(message)};
}

/// For a roll in a game that could have named its troops. The player may have meant one that the turn waits for.
std::string remark_on_no_names(const Verb& verb, const RuleSet& rules, const Game& game, std::int64_t now) {
  std::string remark =
      rules.has_units ? "No unit is named, so none is changed." : "Nothing is named, so nothing is changed.";
  for (const Due& due : due_in_order(game, {.players = true, .now = now})) {
    if (due.compulsory && split(due.command, ' ')[0] == verb.name) {
      return formatted("{} The turn still waits for \"{}\".", remark, due.command);
    }
  }
  return remark;
}

std::string who_acts(const Arguments& args) {
  constexpr std::size_t most_named = 2;
  std::vector<std::string> sides;
  for (const Words* words : {&args.own, &args.other}) {
    std::vector<std::string> names;
    for (const Words::Typed& typed : words->all) {
      if (typed.name != nullptr && !typed.name->unit) {
        return "";
      }
      if (typed.name != nullptr) {
        names.push_back(typed.name->full);
      }
    }
    if (names.size() > most_named) {
      return "";
    }
    if (!names.empty()) {
      sides.push_back(listed(names));
    }
  }
  return join(sides, " vs ");
}

/// A game that the players have closed can still be looked at, or put right.
Action prepare_in(Game& game, const Verb& verb, Arguments& args) {
  if (!game.closing || &verb == &set_verb) {
    return verb.prepare_in_game(game, args);
  }
  const Objection over = {"The game is over.", R"(Type "undo" to play on.)"};
  Action action;
  try {
    action = verb.prepare_in_game(game, args);
  } catch (const Refusal&) {
    // That the game is over is the better reason.
    args.forbid_unless_forced(over);
    throw;
  }
  args.forbid_unless_forced(action.looks ? Objection() : over);
  return action;
}

/// In a game, one who types a bare verb has forgotten the names, and should not be asked for a range first.
Action prepare_bare(const Game& game, const Verb& verb, Arguments& args) {
  try {
    return verb.prepare_alone(game.book(), args, &game);
  } catch (const Question&) {
    refuse(R"(Name who acts, as in "{}". "status" lists the names.)", split(verb.in_game.examples, '\n')[0]);
  }
}

/// The screen has this among its remarks, which a battle report leaves out.
void tell_overruled(std::vector<std::string> overruled, Action& action) {
  action.resolve = [overruled = std::move(overruled), resolve = std::move(action.resolve)](Dice& dice,
                                                                                           Verdict& verdict) {
    resolve(dice, verdict);
    const auto audience = verdict.narrative.has_secrets() ? Narrative::Audience::umpire : Narrative::Audience::all;
    Narrative told;
    for (const std::string& remark : overruled) {
      told.add(Narrative::Kind::story, audience, '(' + remark + ')');
    }
    verdict.narrative = told.add(verdict.narrative);
  };
}

/// The shots are noted first, so that any move that follows from them can make the range unknown again.
void remember_shots(const Arguments& args, Game& game, Action& action) {
  std::vector<Sightings::Sighting> shots;
  shots.reserve(args.shots.size());
  std::vector<std::tuple<UnitId, UnitId, Inches>> measured;
  for (const Arguments::Shot& shot : args.shots) {
    shots.push_back({shot.firer->full, shot.target->full, shot.range});
    if (shot.range && shot.firer->unit && shot.target->unit) {
      measured.emplace_back(*shot.firer->unit, *shot.target->unit, *shot.range);
    }
  }
  action.resolve = [&game, shots, measured, resolve = std::move(action.resolve)](Dice& dice, Verdict& verdict) {
    for (const Sightings::Sighting& shot : shots) {
      game.sightings.add(shot);
    }
    for (const auto& [firer, target, range] : measured) {
      game.distance_line.set_gap(firer, target, range);
    }
    resolve(dice, verdict);
  };
}

}  // namespace

Use Referee::use_for(const Verb& verb, std::span<const std::string> words, const Game* game) {
  if (!verb.has(Use::alone)) {
    return Use::in_game;
  }
  const bool plays = game != nullptr && verb.has(Use::in_game) &&
                     (verb.without_units || names_troops(words, vocabulary(verb, Use::alone), game->directory()));
  return plays ? Use::in_game : Use::alone;
}

Action Referee::prepare(const Verb& verb, std::span<const std::string> words, Circumstances circumstances, Game* game) {
  if (Referee& amended = of(game); &amended != this) {
    return amended.prepare(verb, words, circumstances, game);
  }
  const Use use = use_for(verb, words, game);
  if (use == Use::in_game && game == nullptr) {
    refuse("\"{}\" needs a saved game. Start one with \"volley new FILE\", then name it with -g FILE.", verb.name);
  }
  if (circumstances.finish && !verb.finishes) {
    refuse_to_finish(verb, *rules_);
  }
  WordsAndMessage parted;
  if (verb.message_start != nullptr && use == Use::in_game) {
    parted = part_at(words, verb.message_start(*game, words));
    words = parted.words;
  }
  if (verb.name == "next" && !words.empty() && fold(words[0]) == "turn" && !vocabulary(verb, use).has("turn")) {
    words = words.subspan(1);
  }
  Directory names = game != nullptr ? game->directory() : Directory();
  if (use == Use::in_game && verb.has(Use::alone)) {
    check_not_supplied(words, vocabulary(verb, Use::in_game), vocabulary(verb, Use::alone), names);
  }
  circumstances.verb = verb.name;
  const auto is_of_rules = [this](const std::string& word) { return all_words().contains(word); };
  circumstances.is_a_word = is_of_rules;
  Arguments args(vocabulary(verb, use), words, circumstances, std::move(names));
  args.message = std::move(parted.message);
  if (use == Use::alone) {
    const bool could_name = game != nullptr && verb.has(Use::in_game);
    Action action =
        could_name && words.empty() ? prepare_bare(*game, verb, args) : verb.prepare_alone(book_, args, game);
    action.remarks = args.remarks();
    if (could_name && !circumstances.odds) {
      action.remarks.push_back(remark_on_no_names(verb, *rules_, *game, circumstances.now));
    }
    return action;
  }

  Action action = prepare_in(*game, verb, args);
  action.remarks = args.remarks();
  action.who = who_acts(args);
  action.tells_itself = true;
  remember_shots(args, *game, action);
  if (!args.overruled().empty()) {
    tell_overruled(args.overruled(), action);
  }
  if (verb.has(Use::alone) && !verb.without_units &&
      names_only_by_words(words, vocabulary(verb, Use::alone), args.directory())) {
    action.remarks.emplace_back(
        "The names are taken for troops of this game. For a roll with no troops, add --no-game.");
  }
  if (verb.name == due_verb.name && action.looks) {
    add_to_due(*this, *game, circumstances.now, action);
  }
  return action;
}

}  // namespace volley
