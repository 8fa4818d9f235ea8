// What makes `play` a conversation: what the game awaits, bare answers, and questions about a command.

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "cli/prompt.hpp"
#include "cli/script.hpp"
#include "volley/dice/answer.hpp"
#include "volley/game/due.hpp"
#include "volley/game/status.hpp"
#include "volley/words/tokens.hpp"

namespace volley {
namespace {

const Due* usual_of(const std::vector<Due>& due) {
  const auto found = std::ranges::find_if(due, &Due::usual);
  return found == due.end() ? nullptr : &*found;
}

}  // namespace

std::optional<std::string> Console::ask_about(const Question& question) { return ask(printable(question.asks) + ": "); }

Console::Prompting Prompt::awaiting() {
  usual_.clear();
  awaited_.clear();
  try {
    const Context context = session_->context({.inherited = &inherited_});
    const std::unique_ptr<Game> game = context.load();
    if (!game) {
      return {formatted("{}> ", context.referee.rules().name)};
    }
    const View view = {.now = session_->console.now()};
    const std::vector<Due> due = due_in_order(*game, view);
    if (const Due* usual = usual_of(due)) {
      usual_ = usual->command;
    } else if (!due.empty() && due[0].compulsory) {
      awaited_ = due[0].command;
    }
    const std::string text = overview_of(*game).brief + (usual_.empty() ? "" : " [" + usual_ + ']');
    const std::optional<Game::Time> time = game->closing ? std::nullopt : game->time(view);
    if (!time) {
      return {printable(text) + "> "};
    }
    std::string news;
    for (const std::string& alarm : time->alarms) {
      if (!rung_.contains(alarm)) {
        news += join(wrap(printable(alarm), session_->console.columns), "\n") + '\n';
      }
    }
    rung_ = {time->alarms.begin(), time->alarms.end()};
    return {printable(time->shown + ' ' + text) + "> ", news.empty() ? "" : '\a' + news, true};
  } catch (const Refusal&) {
    // The next command on this game will say what is wrong with it.
    return {"volley> "};
  }
}

void Prompt::enter() {
  if (!usual_.empty()) {
    run(std::exchange(usual_, ""));
  } else if (!awaited_.empty()) {
    confirm(formatted("Enter does not choose for you. Type a command such as \"{}\".", printable(awaited_)));
  }
}

std::optional<Command> Prompt::as_answer(const Command& refused) {
  const bool is_help = refused.verb == "help";
  if (refused.verb.empty() || (program_verb(refused.verb) != nullptr && !is_help) ||
      session_->game_path(refused).empty()) {
    return std::nullopt;
  }
  const Context context = session_->context(refused);
  const std::vector<Due> due = due_in_order(*context.load(), {.now = session_->console.now()});
  const bool is_verb = is_help || context.referee.verb(refused.verb) != nullptr;
  Command answer = refused;
  answer.words.insert(answer.words.begin(), refused.verb);
  for (const Due& each : due) {
    const std::vector<std::string> words = each.answers ? split_line(each.command) : std::vector<std::string>();
    // A word such as "search" is both a verb and an answer.
    if (words.size() > 1 && (!is_verb || (refused.words.empty() && fold(words[1]) == refused.verb))) {
      answer.verb = words[0];
      return answer;
    }
  }
  const std::string line = join(answer.words, " ");
  const Due* usual = usual_of(due);
  if (is_verb || usual == nullptr || !is_about_dice(line) || refused.has(Option::odds) || refused.has(Option::times)) {
    return std::nullopt;
  }
  const Command awaited = parse_command(split_line(usual->command));
  answer.verb = awaited.verb;
  answer.words = awaited.words;
  session_->offered_dice = line;
  return answer;
}

bool Prompt::ask(const Question& question, Command& command) const {
  const auto is_command = [&](std::string_view line) {
    const std::string first = fold(line.substr(0, line.find(' ')));
    return program_verb(first) != nullptr || prompt_verb(first) != nullptr ||
           session_->context(command).referee.verb(first) != nullptr;
  };
  const auto fits = [&](std::string_view line) {
    return !line.starts_with('-') && !is_command(line) && (question.lead != Question::range || is_about_dice(line));
  };
  std::optional<std::string> answer;
  if (interactive_) {
    for (answer = session_->console.ask_about(question); answer && !answer->empty() && !fits(*answer);) {
      if (is_command(*answer)) {
        throw Superseded{*answer};
      }
      session_->console.say("That is no answer to this. Enter alone drops the command.");
      answer = session_->console.ask_about(question);
    }
  } else if (session_->script != nullptr) {
    answer = session_->script->answer(question, fits);
  }
  std::vector<std::string> words = split_line(answer.value_or(""));
  if (words.empty()) {
    return false;
  }
  if (question.lead.ends_with('=')) {
    words[0].insert(0, question.lead);
  } else {
    words.emplace(words.begin(), question.lead);
  }
  command.words.insert(command.words.end(), words.begin(), words.end());
  return true;
}

void Prompt::converse(Command& command) {
  for (bool first_try = true;; first_try = false) {
    try {
      session_->run(command);
      return;
    } catch (const Question& question) {
      if (!ask(question, command)) {
        throw;
      }
    } catch (const Refusal& refusal) {
      session_->offered_dice.reset();
      const bool may_be_answer = first_try && (refusal.code() == Exit::bad_input || refusal.code() == Exit::forbidden);
      std::optional<Command> answer = may_be_answer ? as_answer(command) : std::nullopt;
      if (!answer) {
        throw;
      }
      command = std::move(*answer);
    }
  }
}

}  // namespace volley
