#include <algorithm>

#include "cli/commands.hpp"
#include "volley/platform/paths.hpp"
#include "volley/report/page.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley {
namespace {

/// Help must not wait on a game that VOLLEY_GAME names and that is not started yet.
Referee& referee_for(Session& session, const Command& command) {
  const bool to_come = !command.has(Option::game) && !exists(session.game_path(command));
  return to_come ? session.referee(command) : session.context(command).in_force();
}

void add_examples(Document& page, std::string_view lead, std::string_view examples) {
  page.table({""});
  for (const std::string_view example : split(examples, '\n')) {
    page.row({formatted("volley {}{}", lead, example)});
  }
}

void add_options(Document& page, Options options) {
  page.heading("Options");
  page.table({"", ""});
  for (const OptionSpec& spec : option_specs) {
    const bool names_format = spec.option == Option::json || spec.option == Option::md;
    if (options.has(names_format ? Option::format : spec.option)) {
      page.row(
          {formatted("{}--{} {}", spec.letter.empty() ? "" : formatted("-{}, ", spec.letter), spec.name, spec.value),
           std::string(spec.about)});
    }
  }
}

/// A word that both sides take is listed once.
void add_words(Document& page, const Vocabulary& vocabulary) {
  const auto on_both = [&](const Word& word) {
    const Word* twin = vocabulary.find(word.role == Role::own ? Role::other : Role::own, word.name);
    return twin != nullptr && twin->about == word.about && twin->value == word.value;
  };
  const auto add = [&](std::string heading, const auto& wanted) {
    if (std::ranges::none_of(vocabulary.words(), wanted)) {
      return;
    }
    page.heading(std::move(heading));
    page.table({"", "", ""});
    for (const Word& word : vocabulary.words()) {
      if (wanted(word)) {
        page.row({word.usage(), word.value, word.about});
      }
    }
  };
  add("Words", [&](const Word& word) { return word.role == Role::own && !on_both(word); });
  add("Words for either side", [&](const Word& word) { return word.role == Role::own && on_both(word); });
  add("Words after vs", [&](const Word& word) { return word.role == Role::other && !on_both(word); });
}

void add_fields(Document& page, Referee& referee, const Verb& verb) {
  const Command example = parse_command(split_line(split(verb.alone.examples, '\n')[0]));
  try {
    const Record blank = referee.prepare(verb, example.words, {}, nullptr).blank;
    page.heading("Result fields");
    page.paragraph(join(split(trim(csv_header(blank, {})), ',')));
  } catch (const Refusal&) {
    // House rules may forbid the example, and the rest of the help still holds.
    return;
  }
}

Document verb_help(Referee& referee, const std::string& name, bool game_first) {
  const RuleSet& rules = referee.rules();
  Document page;
  const Verb* verb = referee.verb(name);
  if (verb == nullptr) {
    refuse_verb(referee, name);
  }
  const std::string chosen = &rules == rule_sets()[0] ? "" : formatted("-r {} ", rules.chosen_by());
  for (const bool in_game : {game_first, !game_first}) {
    const Use use = in_game ? Use::in_game : Use::alone;
    if (!verb->has(use)) {
      continue;
    }
    page.heading(formatted("{}{}: {}", name, in_game ? ", in a saved game" : "", verb->help(use).about));
    add_examples(page, in_game ? "-g FILE " : chosen, verb->help(use).examples);
    add_words(page, referee.vocabulary(*verb, use));
    if (!in_game) {
      add_fields(page, referee, *verb);
    }
  }
  page.heading("Options");
  page.paragraph("For a throw, --dice 4,5,2 takes your own dice, and --odds gives the chances. More: volley --help");
  return page;
}

Document program_verb_help(Session& session, const Command& command, const ProgramVerb& verb) {
  Document page;
  page.heading(formatted("{}{}{}: {}", verb.name, verb.takes.empty() ? "" : " ", verb.takes, verb.about));
  add_examples(page, "", verb.examples);
  if (verb.run == run_simulate) {
    const Referee& referee = referee_for(session, command);
    if (referee.rules().simulation_words != nullptr) {
      Vocabulary words;
      referee.rules().simulation_words(referee.book(), words);
      add_words(page, words);
    }
  }
  add_options(page, verb.options);
  return page;
}

Document general_help(const Referee& referee) {
  Document page;
  page.heading("volley: a referee for horse-and-musket wargames");
  add_examples(
      page, "",
      "fire 8 men=4 vs peasants\nmelee charging bayonet vs mounted sword --dice 5,1,3\n"
      "-r skirmish fire 9 rifle crack-shot vs soft-cover --odds\n-r brigade orders advance tired --md >> notes.md\n"
      "new moscow.volley\nplay moscow.volley");
  page.heading("Usage");
  page.paragraph("volley [OPTIONS] VERB [WORDS about who acts] [vs WORDS about the other side]");
  page.paragraph("\"volley VERB --help\" lists a verb's words.");
  for (const Use use : {Use::alone, Use::in_game}) {
    page.heading(use == Use::in_game ? "In a saved game" : formatted("Verbs of the {} rules", referee.rules().name));
    page.table({"", ""});
    for (const Verb* verb : referee.verbs()) {
      if (verb->has(use)) {
        page.row({std::string(verb->name), std::string(verb->help(use).about)});
      }
    }
  }
  page.heading("For every rule set");
  page.table({"", ""});
  for (const ProgramVerb& verb : program_verbs()) {
    page.row({std::string(verb.name), std::string(verb.about)});
  }
  page.heading("Rule sets");
  page.table({"", ""});
  for (const RuleSet* rules : rule_sets()) {
    page.row({std::string(rules->name), std::string(rules->about)});
  }
  add_options(page, resolving_options | Options{Option::help, Option::version});
  return page;
}

}  // namespace

Document help_page(Session& session, const Command& command) {
  check_word_count(command, 1);
  const std::string name = command.words.empty() ? "" : fold(command.words[0]);
  if (const ProgramVerb* own = program_verb(name)) {
    return program_verb_help(session, command, *own);
  }
  Referee& referee = referee_for(session, command);
  return name.empty() ? general_help(referee) : verb_help(referee, name, !session.game_path(command).empty());
}

void run_help(Session& session, const Command& command) {
  const Style style = session.style(command, {Format::text, Format::md, Format::json});
  append_document(session.console.out, help_page(session, command), style);
}

void welcome(Session& session) {
  session.console.out += R"(volley referees horse-and-musket wargames, and shows its working. Try:

  volley fire 8 men=4 vs peasants          roll a volley
  volley fire 8 men=4 vs peasants --odds   or see its chances first
  volley melee bayonet vs sword -d 5,3     use your own dice
  volley rules                             list the rule sets
  volley play                              a prompt, with Tab completion
  volley --help                            everything else
)";
}

}  // namespace volley
