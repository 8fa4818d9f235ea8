// Completing verbs, options and their values.

#include "cli/complete.hpp"

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "cli/prompt.hpp"
#include "cli/resolve.hpp"
#include "volley/platform/system.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley {
namespace {

void offer_rule_sets(const std::string& lead, Completions& found) {
  for (const RuleSet* rules : rule_sets()) {
    found.offer(lead + std::string(rules->name), rules->about);
  }
  // What is no rule set may be the file of a game.
  found.file = found.offers.empty();
}

void offer_each(std::string_view words, Completions& found) {
  for (const std::string_view word : split(words, ' ')) {
    found.offer(std::string(word));
  }
}

void offer_verbs(Session& session, const Command& command, Completions& found) {
  const Context context = session.context(command);
  for (const Verb* verb : context.referee.verbs()) {
    const Use use = verb->has(Use::alone) ? Use::alone : Use::in_game;
    if (use == Use::alone || context.file != nullptr) {
      found.offer(std::string(verb->name), verb->help(use).about);
    }
  }
  for (const ProgramVerb& verb : program_verbs()) {
    found.offer(std::string(verb.name), verb.about);
  }
  for (const PromptVerb& verb : command.inherited != nullptr ? prompt_verbs() : std::span<const PromptVerb>()) {
    found.offer(std::string(verb.name), verb.about);
  }
}

void offer_options(const Command& command, Completions& found) {
  const ProgramVerb* own = program_verb(command.verb);
  const Options allowed = (own != nullptr ? own->options : resolving_options) |
                          (command.verb.empty() ? Options{Option::help, Option::version} : Options{Option::help});
  for (const OptionSpec& spec : option_specs) {
    const Option option = spec.option == Option::json || spec.option == Option::md ? Option::format : spec.option;
    if (allowed.has(option) && (option == Option::house || !command.typed(option))) {
      found.offer(formatted("--{}", spec.name), spec.about);
    }
  }
}

/// The fields that the words so far give, or else those of the verb's first example.
Record result_fields(Session& session, const Command& command) {
  const Context context = session.context(command);
  const std::unique_ptr<Game> game = context.load();
  const Verb* verb = context.referee.verb(command.verb);
  if (verb == nullptr) {
    return {};
  }
  try {
    return context.referee.prepare(*verb, command.words, circumstances_of(command, session.console.now()), game.get())
        .blank;
  } catch (const Refusal&) {
    const Command example = parse_command(
        split_line(split(verb->help(context.referee.use_for(*verb, command.words, game.get())).examples, '\n')[0]));
    return context.referee.prepare(*verb, example.words, {}, game.get()).blank;
  }
}

/// `lead` is the `--format=` of `--format=j`.
void offer_values(Session& session, const Command& command, const OptionSpec& spec, const std::string& lead,
                  Completions& found) {
  found.file = spec.value == "FILE";
  if (spec.option == Option::rules) {
    offer_rule_sets(lead, found);
  } else if (spec.option == Option::deck) {
    found.offer(lead + std::string(spec.value));
  } else if (spec.option == Option::format) {
    for (const std::string_view format : names_of<Format>) {
      found.offer(lead + std::string(format));
    }
  } else if (spec.option == Option::only) {
    const std::string chosen = found.typed.substr(0, std::max(lead.size(), found.typed.rfind(',') + 1));
    const std::vector<std::string_view> named = split(std::string_view(chosen).substr(lead.size()), ',');
    for (const Record::Field& field : result_fields(session, command).fields) {
      if (std::ranges::count(named, field.name) == 0) {
        found.offer(chosen + std::string(field.name));
      }
    }
  }
}

void offer_for_program_verb(Session& session, const Command& command, const ProgramVerb& verb, Completions& found) {
  const std::string task = verb.run == run_rules && !command.words.empty() ? fold(command.words[0]) : "";
  if (verb.run == run_simulate) {
    const Referee& referee = session.context(command).in_force();
    Vocabulary vocabulary;
    if (referee.rules().simulation_words != nullptr) {
      referee.rules().simulation_words(referee.book(), vocabulary);
    }
    offer_words(command.words, vocabulary, {}, found);
  } else if ((task == "show" || task == "export") && command.words.size() == 1) {
    for (const Topic* topic : session.context(command).in_force().book().topics()) {
      found.offer(std::string(topic->name));
    }
  } else if (verb.run == run_status && !session.game_path(command).empty()) {
    Vocabulary troops(Use::in_game);
    offer_words(command.words, troops.unit("the troops"), session.context(command).load()->directory(), found);
    offer_each(verb.words, found);
  } else if (!command.words.empty()) {
    found.file = task == "check" || task == "new";
  } else if (verb.run == run_help) {
    offer_verbs(session, command, found);
  } else {
    found.file = verb.takes.find("FILE") != std::string_view::npos;
    offer_each(verb.words, found);
  }
}

void offer_after_verb(Session& session, const Command& command, Completions& found) {
  if (const ProgramVerb* own = program_verb(command.verb)) {
    offer_for_program_verb(session, command, *own, found);
  } else if (const PromptVerb* verb = prompt_verb(command.verb)) {
    const bool first_word = command.inherited != nullptr && command.words.empty();
    if (first_word && verb->name == "use") {
      offer_rule_sets("", found);
    } else if (first_word) {
      offer_each(verb->words, found);
    }
  } else {
    const Context context = session.context(command);
    offer_words(command, context.referee, context.load().get(), found);
  }
}

void offer_for(Session& session, std::vector<std::string> before, const Command* inherited, Completions& found) {
  const std::size_t equals = is_option(found.typed) ? found.typed.find('=') : std::string::npos;
  const std::string lead = found.typed.substr(0, equals + 1);
  const OptionSpec* awaiting = nullptr;
  if (!lead.empty()) {
    awaiting = option_with_value(lead.substr(0, equals));
  } else if (!before.empty() && option_with_value(before.back()) != nullptr) {
    awaiting = option_with_value(before.back());
    before.pop_back();
  }
  Command command = parse_command(std::move(before));
  command.inherited = inherited;
  if (command.verb == "note") {
    return;
  }
  if (awaiting != nullptr) {
    offer_values(session, command, *awaiting, lead, found);
  } else if (found.typed.starts_with('-')) {
    offer_options(command, found);
  } else if (command.verb.empty()) {
    offer_verbs(session, command, found);
  } else {
    offer_after_verb(session, command, found);
  }
}

}  // namespace

void Completions::offer(std::string word, std::string_view about) {
  // A name from a roster must not steer the terminal, or break a line of the shells' lists.
  if (!word.empty() && fold(word).starts_with(fold(typed)) && printable(word) == word &&
      std::ranges::count(offers, word, &Offer::word) == 0) {
    offers.push_back({std::move(word), printable(join(split(about, '\n'), " "))});
  }
}

Completions complete(Session& session, std::vector<std::string> words, const Command* inherited) {
  Completions found = {std::move(words.back())};
  words.pop_back();
  for (std::string& word : words) {
    expand_home(word);
  }
  try {
    offer_for(session, std::move(words), inherited, found);
  } catch (const Refusal&) {
    // Running the line will say what is wrong with it.
    found.offers.clear();
  }
  return found;
}

}  // namespace volley
