#include "cli/commands.hpp"

#include <algorithm>
#include <array>

#include "cli/prompt.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley {
namespace {

constexpr auto verbs = std::to_array<ProgramVerb>({
    {"play", "[FILE]", "the prompt; with piped input, a command a line",
     "play\nplay moscow.volley\nplay --json --keep-going < commands.txt",
     resolving_options | Options{Option::keep_going}, run_play},
    {"new", "FILE", "start a saved game",
     "new moscow.volley --title \"The road to Smolensk\"\nnew moscow.volley --deck mine\nnew clash.volley -r brigade "
     "--roster forces.toml",
     rules_options |
         Options{Option::seed, Option::roster, Option::deck, Option::title, Option::dice, Option::roll_rest},
     run_new},
    {"status", "[NAME] [players|for NAME]", "where the game stands; or a unit, group or side in full",
     "-g moscow.volley status\n-g moscow.volley status g1\n-g moscow.volley status all", game_options, run_status,
     "players for all"},
    {"log", "[N] [players|for NAME]", "the game so far or its last N entries, or a battle report",
     "-g moscow.volley log\n-g moscow.volley log --md --since 40 >> notes.md\n-g moscow.volley log --format html > "
     "report.html",
     game_options | Options{Option::since, Option::working, Option::undone, Option::title}, run_log, "players for"},
    {"note", "TEXT", "add the rest of the line to the log; options go before the verb",
     "-g moscow.volley note The bridge held.", game_options, run_in_match},
    {"house", "FILE", "add tables or house rules to a running game", "-g moscow.volley house frostbite.toml",
     game_options, run_house},
    {"undo", "[N]", "take back the last command, or N of them", "-g moscow.volley undo\n-g moscow.volley undo 3",
     game_options, run_in_match},
    {"redo", "[N]", "put back what was undone", "-g moscow.volley redo", game_options, run_in_match},
    {"simulate", "[WORDS]", "play many whole games or fights, and sum them up",
     "simulate -n 10000 careful\nsimulate -n 10000 --compare house.toml\n-g moscow.volley simulate -n 1000",
     rules_options | Options{Option::seed, Option::times, Option::roster, Option::threads, Option::compare},
     run_simulate},
    {"rules", "[list|show|rulings|export|check|new]", "list, print, copy out or check the rules, or start your own",
     "rules\nrules show fire\n-r 1812 rules rulings\nrules export morale > house.toml\nrules check house.toml\n"
     "rules new my-game.toml",
     rules_options | Options{Option::roster}, run_rules, "list show rulings export check new"},
    {"sheet", "[units]", "a reference sheet of the tables in force, or a card for each unit",
     "sheet\n-r brigade sheet --format html > sheet.html\n-r powder sheet units --format html > cards.html",
     rules_options | Options{Option::roster}, run_sheet, "units"},
    {"completion",
     "bash|zsh|fish",
     "the script that gives a shell Tab completion",
     "completion bash > ~/.local/share/bash-completion/completions/volley",
     {},
     run_completion,
     "bash zsh fish"},
    {"manual", "", "the manual page", "manual | man -l -", {}, run_manual},
    {"help", "[VERB]", "examples, words and options", "help\n-r skirmish help fire", rules_options, run_help},
});

}  // namespace

std::span<const ProgramVerb> program_verbs() { return verbs; }

const ProgramVerb* program_verb(std::string_view name) {
  const auto found = std::ranges::find(verbs, name, &ProgramVerb::name);
  return found == verbs.end() ? nullptr : &*found;
}

void refuse_verb(const Referee& referee, std::string_view verb) {
  if (const PromptVerb* of_prompt = prompt_verb(verb)) {
    refuse(R"("{}" works only within "volley play", at its prompt or in a script piped to it.)", of_prompt->usage());
  }
  std::vector<std::string_view> own;
  for (const Verb* each : referee.verbs()) {
    own.push_back(each->name);
  }
  std::vector<std::string_view> others;
  for (const RuleSet* rules : rule_sets()) {
    if (std::ranges::count(rules->verbs, verb, &Verb::name) > 0) {
      others.push_back(rules->name);
    }
  }
  const RuleSet& rules = referee.rules();
  if (!others.empty()) {
    refuse("The {} rules have no \"{}\".{} {}{}Their verbs are {}. For \"{}\", choose -r {}.", rules.name, verb,
           rules.lacking.empty() ? did_you_mean(verb, own) : "", rules.lacking, rules.lacking.empty() ? "" : " ",
           listed(own), verb, listed(others, "or"));
  }
  const auto begins_so = [&](std::string_view name) { return name.starts_with(formatted("{}-", verb)); };
  if (const auto longer = std::ranges::find_if(own, begins_so); longer != own.end()) {
    refuse("Unknown verb \"{}\". Did you mean {}? A verb is one word, with dashes.", verb, *longer);
  }
  std::vector<std::string_view> all = own;
  for (const ProgramVerb& each : verbs) {
    all.push_back(each.name);
  }
  for (const PromptVerb& each : prompt_verbs()) {
    all.push_back(each.name);
  }
  const std::string near = did_you_mean(verb, all);
  refuse("Unknown verb \"{}\".{}", verb,
         near.empty() ? formatted(" The {} rules have {}. See volley --help.", rules.name, listed(own)) : near);
}

}  // namespace volley
