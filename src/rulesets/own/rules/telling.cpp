#include "rulesets/own/rules/telling.hpp"

#include <algorithm>

namespace volley::own {
namespace {

std::string filled_in(const Sentence& sentence, const Scope& scope, const Parties& parties) {
  std::string text;
  for (const Sentence::Piece& piece : sentence.pieces) {
    text += piece.text;
    const bool starts_sentence = text.ends_with(". ") || text.ends_with("! ");
    if (piece.who) {
      const std::optional<Side> side = scope.side_of(*piece.who);
      const std::string name = side ? parties[*side] : "neither side";
      text += starts_sentence ? capitalised(name) : name;
    } else if (piece.amount) {
      text += formatted("{}", scope.value(*piece.amount));
    }
  }
  const bool has_stop = text.empty() || text.ends_with('.') || text.ends_with('!') || text.ends_with('?');
  return capitalised(has_stop ? text : text + '.');
}

std::string word_told(const Telling& telling, const CellInfo& cell, int value, const Scope& scope,
                      const Parties& parties) {
  if (!telling.sentences[value].pieces.empty()) {
    return filled_in(telling.sentences[value], scope, parties);
  }
  if (!telling.is_field || value == 0) {
    return "";
  }
  const std::string& word = cell.options[value];
  return formatted("{}: {}{}", capitalised(telling.label), word, word.ends_with('.') ? "" : ".");
}

/// Whether a result's own text says who lost.
bool names_loser(const Procedure& verb, const Cells& cells) {
  const auto is_loser = [](const Sentence::Piece& piece) { return piece.who && piece.who->who == Whose::Who::loser; };
  return std::ranges::any_of(verb.tellings, [&](const Telling& telling) {
    return !telling.sentences.empty() && std::ranges::any_of(telling.sentences[cells[telling.cell]].pieces, is_loser);
  });
}

bool is_a_tie(const Procedure& verb, const Cells& cells) {
  const auto last =
      std::ranges::find_if(verb.instructions.rbegin(), verb.instructions.rend(),
                           [](const Instruction& step) { return std::holds_alternative<Contest>(step.does); });
  return last != verb.instructions.rend() && cells[std::get<Contest>(last->does).tie] != 0;
}

}  // namespace

Parties parties_of(const Procedure& verb) {
  return {"the " + spaced(verb.sides.front()), "the " + spaced(verb.sides.back())};
}

std::string results_told(const Situation& situation, const Outcome& outcome, const Parties& parties) {
  const Procedure& verb = *situation.verb;
  const Scope scope(situation, outcome.cells);
  std::vector<std::string> numbers;
  std::vector<std::string> sentences;
  if (verb.has_contest && is_a_tie(verb, outcome.cells)) {
    sentences.emplace_back("A tie.");
  }
  for (const Telling& telling : verb.tellings) {
    const CellInfo& cell = verb.cells[telling.cell];
    const int value = outcome.cells[telling.cell];
    if (cell.name == "loser" && names_loser(verb, outcome.cells)) {
      continue;
    }
    if (cell.sort == Sort::number) {
      numbers.push_back(so_many(value, telling.label));
    } else if (cell.sort == Sort::flag) {
      numbers.push_back((value != 0 ? "" : "not ") + telling.label);
    } else if (std::string sentence = word_told(telling, cell, value, scope, parties); !sentence.empty()) {
      sentences.push_back(std::move(sentence));
    }
  }
  // They would be those of the last round alone.
  if (!numbers.empty() && !ends_in_out(situation)) {
    sentences.insert(sentences.begin(), capitalised(join(numbers)) + '.');
  }
  if (outcome.rounds > 1) {
    sentences.insert(sentences.begin(), formatted("It takes {} rounds.", outcome.rounds));
  }
  return join(sentences, " ");
}

bool has_word_result(const Procedure& verb, const Outcome& outcome) {
  return std::ranges::any_of(verb.tellings, [&](const Telling& telling) {
    const int value = outcome.cells[telling.cell];
    return verb.cells[telling.cell].sort == Sort::choice && value != 0 &&
           (telling.is_field || !telling.sentences[value].pieces.empty());
  });
}

std::string changes_told(const Definition& game, const std::string& who, const Troops& before, const Troops& after) {
  std::vector<std::string> parts;
  for (TraitId id = out_trait + 1; id < before.size(); ++id) {
    const Trait& trait = game.traits[id];
    if (before[id] == after[id]) {
      continue;
    }
    if (trait.sort == Sort::number) {
      parts.push_back(formatted("{} from {} to {}", spaced(trait.name), before[id], after[id]));
    } else if (trait.sort == Sort::flag) {
      parts.push_back(formatted("{} {}", after[id] != 0 ? "now" : "no longer", spaced(trait.name)));
    } else {
      parts.push_back(formatted("{} now {}", spaced(trait.name), spaced(trait.options[after[id]])));
    }
  }
  return parts.empty() ? "" : formatted("{}: {}.", capitalised(who), join(parts));
}

bool ends_in_out(const Situation& situation) { return situation.to_finish && !situation.verb->undecided; }

Value out_value(const Procedure& verb, std::array<bool, 2> is_out) {
  if (is_out[0] == is_out[1]) {
    return is_out[0] ? Value("both", 2) : Value("none", -1);
  }
  return is_out[0] ? Value(verb.sides[0], 0) : Value(verb.sides[1], 1);
}

void list_fields(const Situation& situation, const Outcome& outcome, Record& record) {
  const Procedure& verb = *situation.verb;
  if (ends_in_out(situation)) {
    record.add("out", out_value(verb, outcome.is_out));
    record.add_without_odds("rounds", outcome.rounds);
    return;
  }
  for (const Cell cell : verb.fields) {
    record.add(verb.cells[cell].field, field_value(verb.cells[cell], outcome.cells.empty() ? 0 : outcome.cells[cell]));
  }
}

}  // namespace volley::own
