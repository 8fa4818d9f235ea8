// A line of `play`, and the commands that only `play` has.

#include "cli/prompt.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cli/commands.hpp"
#include "cli/complete.hpp"
#include "cli/resolve.hpp"
#include "volley/platform/system.hpp"
#include "volley/report/page.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley {
namespace {

constexpr auto verbs_of_prompt = std::to_array<PromptVerb>({
    {"again", "[OPTIONS]", "repeat the last command, mistakes aside", &Prompt::again},
    {"dice", "mine|auto", "be asked for every throw, or have the dice rolled for you", &Prompt::dice, "mine auto"},
    {"use", "NAME|FILE", "change the rules, or read their file again, when no game is open", &Prompt::use},
    {"quit", "", "leave; a game is saved after every command", &Prompt::quit},
    {"exit", "", "the same as quit", &Prompt::quit},
});

void drop(Command& command, Option option) {
  std::erase_if(command.options, [&](const Command::Given& given) { return given.option == option; });
}

void replace(Command& command, Command::Given given) {
  drop(command, given.option);
  command.options.push_back(std::move(given));
}

void check_bare(const Command& command, std::size_t most_words) {
  if (!command.options.empty()) {
    refuse("\"{}\" takes no options. Leave out --{}.", command.verb, spec_of(command.options[0].option).name);
  }
  check_word_count(command, most_words);
}

/// Only after the program's own verbs: `>` is dice notation too, and a note may hold anything.
void check_not_redirected(const Command& command) {
  for (const std::string& word : command.words) {
    if ((word.starts_with('>') || word == "|") && command.verb != "note" && program_verb(command.verb) != nullptr) {
      refuse(R"("{}" needs a shell, and "play" is not one. Type this at the shell, after "volley".)", word);
    }
  }
}

void check_inherited(Session& session, Command inherited) {
  std::ignore = session.style(inherited, result_formats | SetOf<Format>{Format::html});
  std::ignore = inherited.seed();
  std::ignore = inherited.number(Option::times, 1, limits::repeats);
  typed_faces(inherited);
  // Each line may bring its own -n.
  drop(inherited, Option::tally);
  check_combination(inherited);
  session.context(inherited);
}

/// Whether an option of `play` has a meaning for a line. It is passed over where it has none.
bool applies(Option option, Session& session, const Command& command) {
  if (option == Option::finish) {
    return std::ranges::any_of(session.context(command).referee.verbs(),
                               [&](const Verb* verb) { return verb->name == command.verb && verb->finishes; });
  }
  return option == Option::force ? !session.game_path(command).empty()
                                 : option != Option::roll_rest || !command.typed(Option::odds);
}

}  // namespace

std::span<const PromptVerb> prompt_verbs() { return verbs_of_prompt; }

const PromptVerb* prompt_verb(std::string_view name) {
  const auto found = std::ranges::find(verbs_of_prompt, name, &PromptVerb::name);
  return found == verbs_of_prompt.end() ? nullptr : &*found;
}

Prompt::Prompt(Session& session, const Command& play)
    : session_(&session), interactive_(session.console.interactive()), inherited_(play) {
  check_word_count(play, play.typed(Option::game) || play.typed(Option::no_game) ? 0 : 1);
  if (!play.words.empty()) {
    replace(inherited_, {Option::game, play.words[0]});
  }
  check_inherited(session, inherited_);
}

void Prompt::run(std::string_view line) {
  try {
    run_one(line);
  } catch (const Superseded& next) {
    confirm(formatted("Dropped \"{}\".", printable(trim(line))));
    run(next.line);
  }
}

void Prompt::run_one(std::string_view line) {
  const auto in_a_name = [this](std::string_view word) {
    const Context context = session_->context({.inherited = &inherited_});
    return context.file && context.match().in_a_name(word);
  };
  std::vector<std::string> words = split_line(line, has_message, in_a_name);
  if (words.empty()) {
    return;
  }
  // The text of a note or a message is kept as it is.
  const std::size_t verb_at = verb_place(words);
  const std::string verb = verb_at < words.size() ? fold(words[verb_at]) : "";
  const std::size_t end = verb == "note" || has_message(verb) ? verb_at : words.size();
  for (std::size_t place = 0; place < end; ++place) {
    expand_home(words[place]);
  }
  Command command = parse_command(std::move(words), has_message);
  command.inherited = &inherited_;
  check_not_redirected(command);
  // The game may have asked a question to which "help" is an answer.
  if (command.verb == "help" && command.words.empty() && command.options.empty()) {
    command = as_answer(command).value_or(command);
  }
  if (command.typed(Option::help)) {
    command.words.assign(command.verb.empty() ? 0 : 1, std::exchange(command.verb, "help"));
    drop(command, Option::help);
  }
  if (command.verb == "help") {
    help(command);
  } else if (const PromptVerb* own = prompt_verb(command.verb)) {
    (this->*own->run)(command);
  } else if (command.verb == "play" && command.words.size() == 1) {
    check_bare(command, 1);
    go_on_in(command.words[0]);
  } else {
    dispatch(std::move(command));
  }
}

void Prompt::dispatch(Command command) {
  std::optional<Command> fitted;
  for (const Command::Given& given : inherited_.options) {
    if (!applies(given.option, *session_, command)) {
      drop(fitted ? *fitted : fitted.emplace(inherited_), given.option);
    }
  }
  command.inherited = fitted ? &*fitted : &inherited_;
  try {
    converse(command);
  } catch (const Refusal& refusal) {
    // "again --force" must mean the command just forbidden, and not the one before it.
    if (refusal.code() == Exit::forbidden) {
      last_ = std::move(command);
    }
    throw;
  }
  last_ = std::move(command);
  if (!session_->game_started.empty()) {
    go_on_in(std::exchange(session_->game_started, ""));
  }
}

void Prompt::go_on_in(const std::string& game) {
  Command moved = inherited_;
  drop(moved, Option::no_game);
  replace(moved, {Option::game, game});
  session_->context({.inherited = &moved});
  inherited_ = std::move(moved);
  last_.reset();
}

void Prompt::help(const Command& command) {
  check_options(command, program_verb("help")->options);
  const Document page = prompt_help_page(*session_, command);
  Console& console = session_->console;
  if (!interactive_ || command.typed(Option::format)) {
    session_->print(page, session_->style(command, {Format::text, Format::md, Format::json}));
  } else if (!console.draw(page)) {
    // It is no result, so it stays out of the notes.
    std::string text;
    append_document(text, page, {Format::text, console.colour, console.columns});
    console.tell(text);
  }
}

void Prompt::use(const Command& command) {
  check_bare(command, 1);
  if (const Context context = session_->context(command); context.file != nullptr) {
    refuse("{} is a game of {}, and keeps its rules. Add --no-game -r NAME to a command, or start another game.",
           context.file->path(), context.referee.rules().name);
  }
  if (command.words.empty()) {
    refuse(R"(Name a rule set, or the file of your own game: "use brigade". "rules" lists them.)");
  }
  Command changed = inherited_;
  replace(changed, {Option::rules, command.words[0]});
  session_->forget_referees();
  // This refuses house files that are meant for other rules.
  const RuleSet& rules = session_->referee(changed).rules();
  inherited_ = std::move(changed);
  confirm(formatted("{}: {}.", rules.title, rules.about));
}

void Prompt::again(const Command& command) {
  check_word_count(command, 0);
  if (!last_) {
    refuse("There is no command to repeat yet.");
  }
  Command repeated = *last_;
  repeated.inherited = &inherited_;
  std::erase_if(repeated.options, [&](const Command::Given& given) { return command.typed(given.option); });
  repeated.options.insert(repeated.options.end(), command.options.begin(), command.options.end());
  dispatch(std::move(repeated));
}

void Prompt::dice(const Command& command) {
  const std::string whose = command.words.empty() ? "" : fold(command.words[0]);
  if (whose != "mine" && whose != "auto") {
    refuse(R"(Type "dice mine" to be asked for every throw, or "dice auto" to have them rolled. It is "dice {}" now.)",
           session_->own_dice ? "mine" : "auto");
  }
  check_bare(command, 1);
  session_->own_dice = whose == "mine";
  confirm(session_->own_dice ? "You will be asked for each throw: type 4 5 2, 452, a total, or a result such as \"2 "
                               "hits\". Ctrl-C drops the command."
                             : "The dice will be rolled for you.");
}

void Prompt::quit(const Command& command) {
  check_bare(command, 0);
  ended_ = true;
}

void Prompt::confirm(std::string_view text) const {
  if (interactive_) {
    session_->console.say(text);
  }
}

Completions Prompt::complete(std::string_view line) const {
  try {
    // The letter stands for the cursor, so that a word not yet begun is a word too.
    std::vector<std::string> words = split_line(std::string(line) + 'x');
    if (words.empty() || !line.ends_with(words.back().substr(0, words.back().size() - 1))) {
      return {};
    }
    words.back().pop_back();
    return volley::complete(*session_, std::move(words), &inherited_);
  } catch (const Refusal&) {
    return {};
  }
}

}  // namespace volley
