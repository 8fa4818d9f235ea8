#include "rulesets/own/reading/handful.hpp"

#include <algorithm>

#include "rulesets/own/reading/grid.hpp"
#include "volley/core/refusal.hpp"

namespace volley::own {
namespace {

bool is_notation(const std::string& word) {
  return is_dice(word) || word.starts_with('(') || word.starts_with("max(") || word.starts_with("min(");
}

Expression parsed(std::string_view notation, const Reader& place) {
  Expression dice;
  try {
    dice = Expression(notation);
  } catch (const Refusal& refusal) {
    const bool has_name = notation.find_first_of("+-") != std::string_view::npos;
    place.reject(formatted("{}{}", refusal.what(),
                           has_name ? " To add or take away a name, put a space on each side of the sign." : ""));
  }
  if (dice.lowest() < -most::number || dice.highest() > most::number) {
    place.reject("these dice are past the limit of 1,000,000 either way.");
  }
  return dice;
}

/// Where the sum that is added to the dice begins. Notation keeps its own numbers: the +1 of `d6+1`.
std::size_t start_of_sum(PhraseReader::Words words) {
  const bool is_all_notation = is_notation(words[0]);
  for (std::size_t place = 1; place < words.size(); ++place) {
    if (words[place] != "+" && words[place] != "-") {
      continue;
    }
    const std::string next = place + 1 < words.size() ? words[place + 1] : "0";
    const bool is_name = static_cast<unsigned char>(next[0]) >= 'a' && !is_notation(next) && next != "then";
    if (is_name || !is_all_notation) {
      return place;
    }
  }
  return words.size();
}

const SymbolDie* symbol_die_named(const Definition& game, std::string_view name) {
  const auto found = std::ranges::find(game.dice, fold(name), &SymbolDie::name);
  return found == game.dice.end() ? nullptr : &*found;
}

void add_die(const Definition& game, const std::string& name, const Reader& place, Throw& thrown, SymbolDice& symbols) {
  const SymbolDie* die = symbols.emplace_back(symbol_die_named(game, name));
  if (die != nullptr) {
    thrown.dice.push_back(Expression::of_symbols(die->faces));
  } else {
    thrown.dice.push_back(name == "none" ? Expression() : parsed(name, place));
  }
}

/// Reads a column or result whose words are dice. Returns how many words came before its name.
std::optional<std::size_t> read_chosen(StepDraft& step, PhraseReader::Words words, const Reader& place, Throw& thrown,
                                       SymbolDice& symbols) {
  for (std::size_t start = 0; start < words.size(); ++start) {
    const std::optional<Meaning> meaning = step.glossary.find(join(words.subspan(start), "-"), place);
    if (!meaning || meaning->sort != Sort::choice || meaning->option) {
      continue;
    }
    thrown.chosen_by = step.phrases.name(words.subspan(start), place).operand;
    for (const std::string& option : step.glossary.options_of(meaning->operand)) {
      add_die(step.glossary.game(), option, place, thrown, symbols);
    }
    return start;
  }
  return std::nullopt;
}

SymbolDice only_if_all_have_symbols(SymbolDice symbols, const Throw& thrown, const Reader& place) {
  if (std::ranges::count(symbols, nullptr) == std::ssize(symbols)) {
    return {};
  }
  for (std::size_t die = 0; die < symbols.size(); ++die) {
    if (symbols[die] == nullptr && (thrown.dice[die].lowest() != 0 || thrown.dice[die].highest() != 0)) {
      place.reject(
          R"(some of these dice have symbols, and some numbers. Give each kind a step of its own, with a "when".)");
    }
  }
  return symbols;
}

}  // namespace

bool names_dice(StepDraft& step, const Reader& written) {
  const std::vector<std::string> words = words_of(written.as_cell(), written);
  const auto is_dice_here = [&](const std::string& word) {
    return is_notation(word) && !step.glossary.find(word, written);
  };
  return std::ranges::any_of(words, is_dice_here);
}

SymbolDice read_handful(StepDraft& step, const Reader& written, Throw& thrown) {
  constexpr std::string_view how =
      R"(say which dice: "2d6", "shots d6" for as many as a number above, or a die of [dice] or a column of dice by its name.)";
  thrown.written = written.is_text() ? written.text() : "";
  const std::vector<std::string> all = words_of(thrown.written, written);
  if (all.empty()) {
    written.reject(how);
  }
  if (const auto each = std::ranges::find(all, "each"); each != all.end() && !is_notation(all[0])) {
    written.reject("the score that each die needs has a key of its own: each-needs = 4.");
  }
  PhraseReader::Words words = PhraseReader::Words(all).first(start_of_sum(all));
  if (words.size() < all.size()) {
    Amount added = step.phrases.amount(PhraseReader::Words(all).subspan(words.size()), written);
    for (Amount::Part& part : added.parts) {
      const std::string why = part.operand.kind == Operand::Kind::constant ? "with the dice" : part.operand.text;
      thrown.modifiers.push_back({.amount = {{std::move(part)}}, .why = why});
    }
  }
  if (is_notation(words[0])) {
    thrown.dice = {parsed(words.size() == all.size() ? thrown.written : join(words, ""), written)};
    return {};
  }

  const Definition& game = step.glossary.game();
  SymbolDice symbols;
  std::optional<std::size_t> count_size = words.size() - 1;
  if (symbol_die_named(game, words.back()) != nullptr || is_dice(words.back())) {
    add_die(game, words.back(), written, thrown, symbols);
  } else {
    count_size = read_chosen(step, words, written, thrown, symbols);
  }
  if (!count_size) {
    written.reject(how);
  }
  words = words.first(*count_size);
  if (!words.empty()) {
    thrown.count = step.phrases.amount(words.first(words.size() - (words.back() == "x" ? 1 : 0)), written);
  }
  return only_if_all_have_symbols(std::move(symbols), thrown, written);
}

}  // namespace volley::own
