#include "rulesets/own/sheet/check.hpp"

#include <algorithm>

#include "rulesets/own/sheet/doubts.hpp"
#include "rulesets/own/tables.hpp"
#include "volley/referee/dice_cup.hpp"
#include "volley/referee/match.hpp"
#include "volley/tables/cells.hpp"
#include "volley/tables/mistakes.hpp"

namespace volley::own {
namespace {

Record result_of(Referee& referee, const Example& example) {
  const Command command = parse_command(split_line(example.command));
  check_options(command, {Option::dice, Option::finish});
  // An example must give all its dice, or it would pass only now and then.
  DiceCup cup(command, true);
  Generator unused;
  Record record;
  cup.typed.with_percentile_dice([&] {
    record =
        cup.resolve(referee.prepare(*referee.verb(example.verb), command.words, circumstances_of(command, 0), nullptr),
                    unused)
            .record;
  });
  return record;
}

/// Empty if it gives what it should.
std::string fault_of(Referee& referee, const Example& example) {
  Record record;
  try {
    record = result_of(referee, example);
  } catch (const Refusal& refusal) {
    if (refusal.code() != Exit::more_dice) {
      return example.is_forbidden && refusal.code() == Exit::forbidden ? "" : refusal.what();
    }
    if (!example.is_forbidden) {
      return formatted("it needs more dice after -d. {}", refusal.what());
    }
  }
  if (example.is_forbidden) {
    return "it is not forbidden.";
  }
  std::vector<std::string_view> known;
  known.reserve(record.fields.size());
  for (const Record::Field& field : record.fields) {
    known.push_back(field.name);
  }
  std::vector<std::string> wrong;
  for (const auto& [name, expected] : example.fields) {
    const auto field = std::ranges::find(record.fields, as_key(name), &Record::Field::name);
    if (field == record.fields.end()) {
      return formatted("it has no field \"{}\". Its fields are {}.", name, listed(known));
    }
    if (const std::string given = field->value.bare(); !cells_agree(given, expected)) {
      wrong.push_back(formatted("{} is {}, not {}", name, given, expected));
    }
  }
  return wrong.empty() ? "" : formatted("{}. Type the command to see its working.", join(wrong, "; "));
}

std::string words_taken(const Vocabulary& vocabulary, Role role) {
  std::vector<std::string> words;
  std::string_view group;
  for (const Word& word : vocabulary.words()) {
    if (word.role != role || word.kind == Word::Kind::umpire) {
      continue;
    }
    if (word.group.empty() || word.group != group) {
      words.push_back(word.group == "type" ? "TYPE" : word.usage());
    } else if (word.group != "type") {
      words.back() += '|' + word.name;
    }
    group = word.group;
  }
  return join(words, " ");
}

void run_examples(const Referee& referee, Document& page) {
  // The examples are of the game as it was written, whatever house files change.
  Referee as_written(referee.rules());
  const std::vector<Example>& examples = definition_of(as_written.book()).examples;
  std::vector<std::string> faults;
  for (const Example& example : examples) {
    if (const std::string fault = fault_of(as_written, example); !fault.empty()) {
      faults.push_back(formatted("{}: the example \"{}\": {}", example.place, example.command, fault));
    }
  }
  if (!faults.empty()) {
    throw Mistakes(std::move(faults));
  }
  if (!examples.empty()) {
    page.paragraph(examples.size() == 1 ? "Its example gives what it should."
                                        : formatted("Its {} examples give what they should.", examples.size()));
  }
}

}  // namespace

void report_on_game(Referee& referee, Document& page) {
  run_examples(referee, page);
  const Definition& game = definition_of(referee.book());
  for (std::string& doubt : doubts_about(game)) {
    page.paragraph(std::move(doubt));
  }
  page.table({"Verb", "Takes"});
  for (const Procedure& verb : game.verbs) {
    const Vocabulary& words = referee.vocabulary(*referee.verb(verb.name), Use::alone);
    page.row({verb.name, words_taken(words, Role::own)});
    if (const std::string other = words_taken(words, Role::other); !other.empty()) {
      page.row({"", "vs " + other});
    }
  }
}

}  // namespace volley::own
