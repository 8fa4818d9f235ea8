#include "volley/referee/match.hpp"

#include <algorithm>
#include <utility>

#include "referee/solo_answer.hpp"
#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/state.hpp"
#include "volley/game/status.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

/// A log entry for a result, given the game after it.
Entry entry_for(const Command& command, const Result& result, const Game& game) {
  Overview overview = overview_of(game);
  Entry entry = {.command = command.text(),
                 .account = result.account,
                 .result = "",
                 .forced = command.has(Option::force),
                 .turn = overview.turn,
                 .along = std::move(overview.along),
                 .lines = std::move(overview.lines)};
  append_json_fields(entry.result, result.record);
  return entry;
}

int steps_of(const Command& command) {
  check_word_count(command, 1);
  const std::optional<std::int64_t> count = command.words.empty() ? 1 : whole_number(command.words[0]);
  if (!count || *count < 1 || *count > limits::repeats) {
    refuse("\"{}\" takes how many commands, from 1 up, not \"{}\".", command.verb, command.words[0]);
  }
  return static_cast<int>(*count);
}

void check_there_are(std::int64_t there, int steps, std::string_view verb) {
  if (there == 0) {
    forbid("There is nothing to {}.", verb);
  }
  if (steps > there) {
    forbid("There {} only {} to {}.", there == 1 ? "is" : "are", counted(there, "entry", "entries"), verb);
  }
}

/// For a command that was allowed until a `solo` side finished its turn. What that side did must stand either way.
Result resolve_if_still_allowed(const Command& command, FunctionRef<Action()> prepare, DiceCup& cup,
                                Generator& generator) {
  Action action;
  try {
    action = prepare();
  } catch (const Refusal& refusal) {
    Result result = {{.verb = command.verb, .heading = "the referee's side finishes its turn", .tells_itself = true}};
    result.account.narrative.routine("Your command has to wait.").hint("{}", refusal.what());
    return result;
  }
  return cup.resolve(std::move(action), generator);
}

}  // namespace

Circumstances circumstances_of(const Command& command, std::int64_t now) {
  return {.finish = command.typed(Option::finish) || (command.has(Option::finish) && command.verb == "melee"),
          .force = command.has(Option::force),
          .now = now,
          .odds = command.has(Option::odds)};
}

NewGame new_game(Referee& referee, const Start& start, DiceCup* cup) {
  const Command command = {.verb = "new"};
  DiceCup rolled(command);
  std::vector<std::string> understood;
  const std::unique_ptr<Game> game = referee.muster(start.roster, start.own_deck, &understood);
  game->masthead = start.masthead;
  Generator generator = Generator::seeded(start.seed);
  Action beginning = bookkeeping("a new game", [&](Dice& dice) {
    Narrative told;
    // As hints, since they are for the screen alone: the size of an army may be a secret.
    for (const std::string& sentence : understood) {
      told.hint("{}", sentence).line();
    }
    return told.add(game->begin(dice));
  });
  beginning.tells_itself = true;
  const Result result = (cup != nullptr ? *cup : rolled).resolve(std::move(beginning), generator);
  return {.setup = {std::string(referee.rules().name), start.seed, referee.book().house()},
          .entry = entry_for(command, result, *game),
          .position = {generator, save_state(*game)}};
}

std::unique_ptr<Game> load_game(const Referee& referee, const Position& position, const Store& from) {
  std::unique_ptr<Game> game = referee.rules().make_game(referee.book());
  try {
    load_state(position.game, *game);
  } catch (const std::logic_error& error) {
    from.damaged(error.what());
  }
  return game;
}

Position Match::position() const {
  Position position;
  store_->read([&] { position = store_->position(); });
  return position;
}

std::unique_ptr<Game> Match::game() const {
  const Position now = position();
  return load_game(referee_->with_house(now.house), now, *store_);
}

void Match::read_log(std::int64_t since, Store::Visitor visitor, std::optional<std::int64_t> last) const {
  store_->read([&] {
    const std::int64_t head = store_->line().head;
    store_->visit(head - std::min(head, last.value_or(head)) + 1, head, since, visitor);
  });
}

void Match::read_undone(std::int64_t since, Store::Visitor visitor) const {
  store_->read([&] { store_->visit_undone(since, visitor); });
}

bool Match::in_a_name(std::string_view word) const {
  // Were "Jagers #3" a slip, a comment would quietly leave it as "Jagers".
  if (whole_number(word.substr(1))) {
    return true;
  }
  const std::string part = '-' + fold(word) + '-';
  const Directory names = game()->directory();
  return std::ranges::any_of(names.all(), [&](const Name* name) {
    return ('-' + fold_name(name->full) + '-').find(part) != std::string::npos;
  });
}

Result Match::run(std::string_view line, std::int64_t now) {
  const auto has_message = [this](std::string_view verb) { return referee_->rules().has_message(verb); };
  const auto is_in_name = [this](std::string_view word) { return in_a_name(word); };
  const Command command = parse_command(split_line(line, has_message, is_in_name), has_message);
  const bool moves_head = command.verb == "undo" || command.verb == "redo";
  check_options(command,
                moves_head ? Options{} : Options{Option::dice, Option::roll_rest, Option::force, Option::finish});
  DiceCup cup(command);
  return run(command, cup, now);
}

Result Match::run(const Command& command, DiceCup& cup, std::int64_t now, Check check) {
  if (command.verb == "undo" || command.verb == "redo") {
    return move_head(command);
  }
  if (command.verb == "note") {
    if (command.words.empty() || trim(command.words[0]).empty()) {
      refuse("The note is empty. Type its text after \"note\".");
    }
    return play(command, cup,
                [&](Game& /*game*/) { return bookkeeping("note", [&](Dice& /*dice*/) { return command.words[0]; }); });
  }
  Result result;
  const auto prepare = [&](Game& game) {
    const Verb* verb = referee_->of(&game).verb(command.verb);
    if (verb == nullptr) {
      refuse("The {} rules have no \"{}\".", referee_->rules().name, command.verb);
    }
    Action action = referee_->prepare(*verb, command.words, circumstances_of(command, now), &game);
    if (check) {
      check(action);
    }
    return action;
  };
  cup.typed.with_percentile_dice([&] { result = play(command, cup, prepare); });
  return result;
}

Result Match::add_house(Source house) {
  house.is_game = referee_->rules().game_file != nullptr && defines_a_game(house);
  const Command command = {.verb = "house", .words = {house.name}};
  DiceCup cup(command);
  bool replaces = false;
  const auto amend = [&](Position& position) {
    const std::vector<Source>& in_force = referee_->with_house(position.house).book().house();
    const auto earlier = replaced_by(house, in_force);
    replaces = earlier != in_force.end();
    if (replaces && earlier->text == house.text) {
      forbid("{} is in force already, just as it is now.", house.name);
    }
    add_or_replace(position.house, house);
  };
  const auto prepare = [&](Game& game) {
    return bookkeeping("house rules", [&](Dice& /*dice*/) {
      Narrative told(
          formatted("{} is in force from now on{}.", house.name, replaces ? ", in place of its earlier text" : ""));
      std::vector<std::string> over_it;
      for (const Source& later : house.is_game ? game.book().changes() : std::span<const Source>()) {
        over_it.push_back(later.name);
      }
      return over_it.empty() ? told : told.fact("What is changed by {} still lies over it.", listed(over_it));
    });
  };
  return play(command, cup, prepare, amend);
}

Result Match::play(const Command& command, DiceCup& cup, FunctionRef<Action(Game&)> prepare,
                   FunctionRef<void(Position&)> amend) {
  Result result;
  store_->write([&] {
    Position position = store_->position();
    if (amend) {
      amend(position);
    }
    const std::unique_ptr<Game> game = load_game(referee_->with_house(position.house), position, *store_);
    const std::string ending = overview_of(*game).ending;
    Action action = prepare(*game);
    const bool looks = action.looks;
    SoloAnswer answer(referee_->rules().tactician, *game, position.generator);
    if (!looks && answer.come_before(command.verb)) {
      result = resolve_if_still_allowed(command, [&] { return prepare(*game); }, cup, position.generator);
    } else {
      result = cup.resolve(std::move(action), position.generator);
    }
    if (looks) {
      return;
    }
    if (command.verb != "note") {
      answer.come_after(result.account);
    }
    if (const std::string now = overview_of(*game).ending; now != ending && !now.empty()) {
      result.account.narrative.line().decisive("{}", now);
    }
    position.game = save_state(*game);
    Entry entry = entry_for(command, result, *game);
    result.entry = store_->add(notes_to_come_back(store_->line()), entry, position);
  });
  return result;
}

/// A note was undone only on the way if undo went on to take back a command before it.
std::vector<std::int64_t> Match::notes_to_come_back(const Store::Line& line) const {
  std::vector<std::int64_t> notes;
  if (line.head == line.length) {
    return notes;
  }
  std::int64_t place = line.furthest_back;
  bool past_a_command = false;
  store_->visit(place + 1, line.length, 0, [&](const Entry& entry) {
    if (++place > line.head && past_a_command && entry.is_note()) {
      notes.push_back(entry.number);
    }
    past_a_command = past_a_command || !entry.is_note();
  });
  return notes;
}

Result Match::move_head(const Command& command) {
  const bool back = command.verb == "undo";
  const int steps = steps_of(command);
  Result result = {.account = {.heading = command.verb}};
  Narrative& told = result.account.narrative;
  store_->write([&] {
    Store::Line line = store_->line();
    check_there_are(back ? line.head - 1 : line.length - line.head, steps, command.verb);
    std::int64_t place = back ? line.head - steps : line.head;
    line.head += back ? -steps : steps;
    line.furthest_back = std::min(line.furthest_back, line.head);

    std::vector<std::string> passed;
    store_->visit(place + 1, place + steps, 0, [&](const Entry& entry) {
      ++place;
      if (!back && entry.is_note()) {
        line.furthest_back = place;
      }
      passed.push_back(
          formatted("#{}: {}", entry.number, entry.damage == Entry::Damage::whole ? "a damaged entry" : entry.command));
    });
    if (back) {
      std::ranges::reverse(passed);
    }
    for (const std::string& entry : passed) {
      told.fact("{} {}", back ? "Undid" : "Redid", entry).line();
    }
    if (const std::size_t notes = notes_to_come_back(line).size(); notes > 0) {
      told.fact("{} will come back with your next command.", notes == 1 ? "The note" : "The notes").line();
    }
    store_->move_head(line.head, line.furthest_back);
    const Position now = store_->position();
    told.fact("Now: {}.", overview_of(*load_game(referee_->with_house(now.house), now, *store_)).brief);
  });
  result.record.add("entries", steps);
  return result;
}

}  // namespace volley
