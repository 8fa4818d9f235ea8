#include "words/unknown_word.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

[[noreturn]] void refuse_lone_number(const Token& token, const Vocabulary& vocabulary) {
  constexpr std::size_t most_offered = 4;
  std::vector<std::string> offered;
  for (const Word& word : vocabulary.words()) {
    const std::string named = word.name + '=' + token.folded;
    const bool takes_number = word.kind == Word::Kind::number || word.kind == Word::Kind::distance;
    if (takes_number && offered.size() < most_offered && std::ranges::count(offered, named) == 0) {
      offered.push_back(named);
    }
  }
  refuse("Unknown word \"{}\". This verb takes no range or other number on its own. {}", token.typed,
         offered.empty() ? "Leave it out." : formatted("Give it a name, such as {}.", listed(offered, "or")));
}

}  // namespace

void refuse_unknown_word(const Token& token, const Vocabulary& vocabulary, const NameIndex& names) {
  const std::string_view name = std::string_view(token.folded).substr(0, token.folded.find('='));
  if (whole_number(token.folded)) {
    refuse_lone_number(token, vocabulary);
  }
  if (vocabulary.has(Word::Kind::range) && name.ends_with("cm") && whole_number(name.substr(0, name.size() - 2))) {
    refuse("\"{}\" is not a range. Type just the number, in what the rules measure in.", token.typed);
  }
  std::vector<std::string_view> known;
  for (const Word& word : vocabulary.words()) {
    if (word.kind <= Word::Kind::text) {
      known.emplace_back(word.name);
    }
  }
  for (const auto& unit : names.all()) {
    known.emplace_back(unit.first);
  }
  const std::string near = did_you_mean(name, known);
  refuse("Unknown word \"{}\".{}", token.typed, near.empty() ? " Add --help to see this verb's words." : near);
}

}  // namespace volley
