#include "rulesets/own/reading/verdict.hpp"

#include <algorithm>

#include "rulesets/own/reading/phrases.hpp"
#include "volley/core/format.hpp"

namespace volley::own {
namespace {

void add_field(Procedure& verb, Cell cell, std::string_view name, const Reader& place) {
  const std::string key = as_key(name);
  if (!verb.cells[cell].field.empty() || std::ranges::count(verb.cells, key, &CellInfo::field) > 0) {
    place.note(formatted("the field \"{}\" would be here twice. List each once, under \"fields\".", key));
    return;
  }
  verb.cells[cell].field = key;
  verb.fields.push_back(cell);
}

void add_listed_fields(Glossary& glossary, const Reader& list) {
  Procedure& verb = glossary.verb();
  for (const Reader& item : one_or_more(list, most::cells)) {
    item.attempt([&] {
      glossary.viewpoint = {};
      const std::vector<std::string> words = words_of(item.text(), item);
      const std::string name = join(words, "-");
      const Meaning meaning = PhraseReader(glossary).name(words, item);
      const Operand& operand = meaning.operand;
      if (operand.kind != Operand::Kind::step || meaning.option ||
          (operand.cells[0] != operand.cells[1] && operand.text != verb.sides[0] + ' ' + name)) {
        item.reject("a field is the name of a step, or one that a step gives, such as loser, margin or column.");
      }
      if (operand.cells[0] == operand.cells[1]) {
        add_field(verb, operand.cells[0], name, item);
        return;
      }
      for (const Side side : {0, 1}) {
        add_field(verb, operand.cells[side], verb.sides[side] + '-' + name, item);
      }
    });
  }
}

void add_all_as_fields(Glossary& glossary, const std::vector<StepResult>& results, const Reader& place) {
  for (const StepResult& result : results) {
    const auto is_namesake = [&](const StepResult& other) {
      return other.name == result.name && other.step != result.step;
    };
    const bool needs_step = result.name != result.step && std::ranges::any_of(results, is_namesake);
    const std::string side = result.is_by_both ? glossary.name_of(result.by) + '-' : "";
    add_field(glossary.verb(), result.cell, side + (needs_step ? result.step + '-' : "") + result.name, place);
  }
}

Sentence read_sentence(Glossary& glossary, const Reader& written) {
  const std::string text = read_line(written);
  Sentence sentence;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t open = std::min(rest.find('{'), rest.size());
    Sentence::Piece& piece = sentence.pieces.emplace_back(Sentence::Piece{std::string(rest.substr(0, open))});
    if (open == rest.size()) {
      break;
    }
    const std::size_t close = rest.find('}', open);
    if (close == std::string_view::npos) {
      written.reject("a { has no } after it.");
    }
    const std::vector<std::string> words = words_of(rest.substr(open + 1, close - open - 1), written);
    const std::string name = join(words, "-");
    piece.who = name == "unit" ? glossary.viewpoint : glossary.whose(name);
    if (!piece.who) {
      piece.amount = PhraseReader(glossary).amount(words, written, Fractions::allowed);
    }
    rest.remove_prefix(close + 1);
  }
  return sentence;
}

/// One for each option, of which some may be empty.
std::vector<Sentence> sentences_of(Glossary& glossary, const StepResult& result, ResultTexts& texts) {
  const std::vector<std::string>& options = glossary.verb().cells[result.cell].options;
  std::vector<Sentence> sentences(options.size());
  glossary.viewpoint = result.by;
  if (result.name == "loser") {
    for (const Side side : {0, 1}) {
      sentences[side + 1].pieces = {{.who = Whose::of(side)},
                                    {is_plural(glossary.verb().sides[side]) ? " lose." : " loses."}};
    }
    return sentences;
  }
  for (std::size_t option = 1; option < options.size(); ++option) {
    // Two steps may give the same word, and "morale fails" then says which is meant.
    const std::string word = fold(options[option]);
    for (const std::string& key : {result.step + '-' + word, word}) {
      const auto text = std::ranges::find(texts.all, key, &Entries::value_type::first);
      if (text != texts.all.end() && sentences[option].pieces.empty()) {
        texts.used.insert(key);
        text->second.attempt([&] { sentences[option] = read_sentence(glossary, text->second); });
      }
    }
  }
  return sentences;
}

}  // namespace

void read_verdict(Glossary& glossary, const Reader& verb, const std::vector<StepResult>& results, ResultTexts& texts) {
  Procedure& read = glossary.verb();
  if (const std::optional<Reader> fields = verb.find("fields")) {
    add_listed_fields(glossary, *fields);
  } else {
    add_all_as_fields(glossary, results, verb);
  }
  for (const Cell cell : read.fields) {
    std::string label = read.cells[cell].field;
    std::ranges::replace(label, '_', ' ');
    read.tellings.push_back({cell, label, true, std::vector<Sentence>(read.cells[cell].options.size())});
  }
  for (const StepResult& result : results) {
    const bool is_field = !read.cells[result.cell].field.empty();
    if (read.cells[result.cell].sort != Sort::choice || (result.name == "loser" && !is_field)) {
      continue;
    }
    Telling& telling = is_field ? *std::ranges::find(read.tellings, result.cell, &Telling::cell)
                                : read.tellings.emplace_back(Telling{result.cell, spaced(result.name)});
    telling.sentences = sentences_of(glossary, result, texts);
  }
  std::ranges::stable_sort(read.tellings, {}, &Telling::cell);
}

}  // namespace volley::own
