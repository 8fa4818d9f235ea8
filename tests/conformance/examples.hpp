// The conformance suite knows no rule set by name. It works from what each declares: verbs, words and examples.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>
#include <string>
#include <vector>

#include "support/player.hpp"
#include "volley/core/refusal.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/words/command.hpp"

namespace volley::test {

struct Example {
  Referee& referee;
  const Verb& verb;
  /// With no dice, seed or repeats, whatever the help shows.
  Command command;
  /// The same, with its rule set, as a line to run.
  std::string line;

  [[nodiscard]] Action action() const {
    return referee.prepare(verb, command.words, {.finish = command.has(Option::finish)}, nullptr);
  }
};

/// Every example of every verb that needs no game and no file.
template <class Visit>
void each_example(const Visit& visit) {
  for (const RuleSet* rules : conforming()) {
    Referee referee(*rules);
    for (const Verb* verb : referee.verbs()) {
      const bool common = std::ranges::count(rules->verbs, verb) == 0;
      if (!verb->has(Use::alone) || (common && rules != rule_sets()[0])) {
        continue;
      }
      for (const std::string_view text : split(verb->alone.examples, '\n')) {
        Command command = parse_command(split_line(text));
        if (command.has(Option::house) || text.find("..") != std::string_view::npos) {
          continue;
        }
        std::erase_if(command.options, [](const Command::Given& given) { return given.option != Option::finish; });
        const std::string line = formatted("-r {} {}", rules->chosen_by(), command.text());
        CAPTURE(line);
        visit(Example{referee, *verb, command, line});
      }
    }
  }
}

}  // namespace volley::test
