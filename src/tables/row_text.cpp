#include "tables/row_text.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

RowPart read_braces(std::string_view inside, const RowSetting& setting) {
  const Reader& row = setting.written;
  const std::string name = fold(inside);
  const auto& titles = setting.names.titles();
  if (const auto found = titles.find(name); found != titles.end()) {
    return call_to(found->second, setting.names);
  }
  Expression dice;
  try {
    dice = Expression(inside, row.doubts());
  } catch (const Refusal& bad) {
    const bool meant_as_dice = inside.find_first_of("0123456789%") <= 2;
    const std::vector<std::string_view> known(setting.names.all().begin(), setting.names.all().end());
    const std::string near = did_you_mean(name, known);
    row.reject(meant_as_dice ? bad.what()
                             : formatted("there is no table \"{}\" under [tables].{}", inside,
                                         near.empty() ? " Braces hold dice, or one of your tables' names." : near));
  }
  if (dice.dice() == 0) {
    if (row.doubts() == Doubts::pass) {
      return {.text = std::string(inside)};
    }
    row.reject(
        formatted("{{{}}} throws no dice. Braces must throw dice, as {{2d6}} does, or call a table. For plain text, "
                  "leave them out.",
                  inside));
  }
  return dice_part(dice, row);
}

bool mentions_roll(std::string_view text) {
  return text.find("oll") != std::string_view::npos || text.find("OLL") != std::string_view::npos;
}

/// What a row says about rolling several times.
struct FurtherRolls {
  int times = 0;
  bool only_once = false;
  /// It says nothing else.
  bool alone = false;
  /// It asks for something more that we cannot do, such as taking the higher.
  bool unclear = false;
};

FurtherRolls further_rolls_in(std::string_view text) {
  using Phrase = std::pair<std::string_view, int>;
  constexpr auto phrases = std::to_array<Phrase>({{"twice", 2},
                                                  {"two-times", 2},
                                                  {"two-more-times", 2},
                                                  {"2-times", 2},
                                                  {"2-more-times", 2},
                                                  {"2x", 2},
                                                  {"x2", 2},
                                                  {"thrice", 3},
                                                  {"three-times", 3},
                                                  {"three-more-times", 3},
                                                  {"3-times", 3},
                                                  {"3x", 3},
                                                  {"x3", 3}});
  constexpr auto verbs = named("-re-roll-", "-reroll-", "-roll-again-", "-roll-on-this-table-", "-roll-");
  constexpr auto ignoring = named("ignore", "ignoring", "reroll", "rerolling", "re", "disregard", "disregarding");
  constexpr auto harmless =
      named("more", "again", "on", "this", "table", "chart", "list", "and", "combine", "combining", "use", "using",
            "apply", "applying", "take", "taking", "keep", "both", "all", "the", "result", "results", "effects", "roll",
            "rolls", "rolling", "row", "entry", "any", "further", "of", "if", "it", "comes", "up", "them");
  FurtherRolls rolls;
  const std::vector<std::string_view> sentences = split(text, '.');
  for (std::size_t place = 0; place < sentences.size(); ++place) {
    const std::string words = '-' + slug(sentences[place]) + '-';
    if (rolls.times > 0) {
      const std::string_view first = split(words, '-')[1];
      rolls.only_once = rolls.only_once || std::ranges::count(ignoring, first) > 0;
      rolls.unclear = rolls.unclear || words.find("duplicate") != std::string::npos;
      rolls.alone = rolls.alone && first.empty();
      continue;
    }
    const auto verb = std::ranges::find_if(verbs, [&](auto each) { return words.find(each) != std::string::npos; });
    if (verb == verbs.end()) {
      continue;
    }
    const std::size_t start = words.find(*verb);
    const std::string_view after = std::string_view(words).substr(start + verb->size());
    const auto phrase = std::ranges::find_if(
        phrases, [&](const Phrase& each) { return after.starts_with(each.first) && after[each.first.size()] == '-'; });
    // In "The guns roll twice" it is not the player who is told to.
    const bool is_order = start == 0 || sentences[place].find_first_of(":!(,;-\xE2") != std::string_view::npos;
    if (phrase == phrases.end()) {
      continue;
    }
    rolls = {.times = phrase->second,
             .alone = start == 0 && place == 0,
             .unclear = !is_order && after.find("this-table") == std::string_view::npos};
    for (const std::string_view word : split(after.substr(phrase->first.size()), '-')) {
      if (std::ranges::count(ignoring, word) > 0) {
        rolls.only_once = true;
      } else if (!word.empty() && std::ranges::count(harmless, word) == 0) {
        // "Rerolling 8s" names the row itself.
        rolls.unclear = rolls.unclear || !rolls.only_once || word[0] > '9';
      }
    }
  }
  return rolls;
}

}  // namespace

std::size_t closing_brace(std::string_view text) {
  std::size_t at = text.find_first_of("{}", 1);
  while (at != std::string_view::npos && text[at] == '{') {
    const std::size_t inner = text.find_first_of("{}", at + 1);
    if ((text[at - 1] != 'd' && text[at - 1] != 'D') || inner == std::string_view::npos || text[inner] == '{') {
      return std::string_view::npos;
    }
    at = text.find_first_of("{}", inner + 1);
  }
  return at;
}

void add_words(OwnRow& row, std::string_view words) {
  if (words.empty()) {
    return;
  }
  if (row.parts.empty() || row.parts.back().kind != RowPart::Kind::words) {
    row.parts.emplace_back();
  }
  row.parts.back().text += words;
}

RowPart call_to(std::size_t table, const TableNames& names) {
  return {.kind = RowPart::Kind::table, .text = '{' + names.all()[table] + '}', .table = table};
}

RowPart dice_part(const Expression& dice, const Reader& written) {
  constexpr int greatest_in_text = 1'000'000'000;
  if (dice.lowest() < -greatest_in_text || dice.highest() > greatest_in_text) {
    written.reject(formatted("{} could pass the limit of 1,000,000,000 for a number in a row.", dice.text()));
  }
  return {.kind = RowPart::Kind::dice, .text = dice.text(), .dice = dice};
}

bool says_roll_again(std::string_view text) {
  constexpr auto spellings = named("roll-again", "reroll", "re-roll", "roll-again-on-this-table",
                                   "reroll-on-this-table", "re-roll-on-this-table");
  return mentions_roll(text) && text.find('{') == std::string_view::npos &&
         std::ranges::count(spellings, slug(text)) > 0;
}

void add_further_rolls(OwnRow& row, std::string_view text, std::size_t table) {
  const FurtherRolls rolls = mentions_roll(text) ? further_rolls_in(text) : FurtherRolls();
  if (rolls.times == 0) {
    return;
  }
  if (rolls.unclear) {
    row.parts.push_back({.kind = RowPart::Kind::remark, .text = "The further rolls in this row are left to you."});
    return;
  }
  RowPart part = {.kind = RowPart::Kind::several, .table = table, .times = rolls.times, .only_once = rolls.only_once};
  if (rolls.alone) {
    row.parts.clear();
    part.text = text;
  }
  row.parts.push_back(std::move(part));
}

OwnRow read_toml_row(std::string_view text, const RowSetting& setting, bool literal) {
  text = trim(text);
  const std::string_view whole = text;
  if (text.size() > limits::line_bytes) {
    setting.written.reject("this is past the limit of 64 KB for a row.");
  }
  if (literal ? fold(text) == "roll-again" || fold(text) == "roll-again." : says_roll_again(text)) {
    return {{call_to(setting.table, setting.names)}};
  }
  OwnRow row;
  for (std::size_t brace = 0; (brace = text.find_first_of("{}")) != std::string_view::npos;) {
    add_words(row, text.substr(0, brace));
    text.remove_prefix(brace);
    if (text.starts_with("{{") || text.starts_with("}}")) {
      add_words(row, text.substr(0, 1));
      text.remove_prefix(2);
      continue;
    }
    const std::size_t close = closing_brace(text);
    if (text[0] == '}' || close == std::string_view::npos) {
      setting.written.reject("a brace has no partner. Write {2d6} or {wind}; for a brace in the text, write {{ or }}.");
    }
    row.parts.push_back(read_braces(trim(text.substr(1, close - 1)), setting));
    text.remove_prefix(close + 1);
  }
  add_words(row, text);
  // A row with calls of its own, as in "Roll twice: {loot} and {loot}", has made the rolls already.
  if (!literal && std::ranges::none_of(row.parts, &RowPart::calls)) {
    add_further_rolls(row, whole, setting.table);
  }
  return row;
}

}  // namespace volley
