#include "rulesets/own/reading/phrases.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "rulesets/own/reading/checks.hpp"
#include "rulesets/own/reading/grid.hpp"
#include "rulesets/own/rules/situation.hpp"
#include "volley/core/format.hpp"
#include "volley/tables/cells.hpp"

namespace volley::own {
namespace {

struct Sign {
  std::string_view written;
  std::string_view meant;
};

// Longer ones come first.
constexpr auto signs = std::to_array<Sign>({{">=", ">="},
                                            {"<=", "<="},
                                            {"=>", ">="},
                                            {"=<", "<="},
                                            {"!=", "!="},
                                            {"<>", "!="},
                                            {"==", "="},
                                            {"≥", ">="},
                                            {"≤", "<="},
                                            {"≠", "!="},
                                            {"×", "x"},
                                            {"÷", "/"},
                                            {"*", "x"},
                                            {">", ">"},
                                            {"<", "<"},
                                            {"=", "="},
                                            {"+", "+"},
                                            {"/", "/"},
                                            {":", ":"}});

constexpr auto comparisons = named(">=", "<=", ">", "<", "=", "!=");

void add_folded(std::string_view written, std::vector<std::string>& words) {
  std::string word = fold(written);
  if (word.ends_with("'s")) {
    word.erase(word.size() - 2);
  }
  if (!inches_in_cell(word)) {
    std::ranges::replace(word, '.', '-');
  }
  if (word.size() > 1 && word[0] == '-') {
    words.emplace_back("-");
    word.erase(0, 1);
  }
  if (!word.empty() && word != "the" && word != "is" && word != "are") {
    words.push_back(std::move(word));
  }
}

bool is_sum_sign(const std::string& word) { return word == "+" || word == "-"; }

std::string as_written(const Reader& written) { return std::string(trim(written.as_cell())); }

}  // namespace

std::vector<std::string> words_of(std::string_view phrase, const Reader& place) {
  constexpr std::string_view no_break_space = "\u00a0";
  if (phrase.size() > most::text_bytes || printable(phrase) != phrase) {
    place.reject(formatted("this must be one line, of at most {} letters.", most::text_bytes));
  }
  std::vector<std::string> words;
  std::size_t start = 0;
  for (std::size_t at = 0; at < phrase.size();) {
    const std::string_view rest = phrase.substr(at);
    const auto sign = std::ranges::find_if(signs, [&](const Sign& each) { return rest.starts_with(each.written); });
    const std::size_t gap = rest.starts_with(no_break_space) ? no_break_space.size() : std::size_t{rest[0] == ' '};
    if (sign == signs.end() && gap == 0) {
      ++at;
      continue;
    }
    add_folded(phrase.substr(start, at - start), words);
    if (gap == 0) {
      words.emplace_back(sign->meant);
    }
    start = at += gap == 0 ? sign->written.size() : gap;
  }
  add_folded(phrase.substr(start), words);
  return words;
}

Amount constant_amount(int number) { return amount_of({.constant = number, .text = std::to_string(number)}); }

Amount amount_of(Operand operand) {
  const std::string text = operand.text;
  return {{{std::move(operand)}}, text, text};
}

Bounds times(Bounds one, Bounds other) {
  const std::array ends = {one.low * other.low, one.low * other.high, one.high * other.low, one.high * other.high};
  return {std::ranges::min(ends), std::ranges::max(ends)};
}

bool has_range(const Amount& amount) {
  return std::ranges::any_of(amount.parts,
                             [](const Amount::Part& part) { return part.operand.kind == Operand::Kind::range; });
}

std::optional<Fraction> factor_in(std::string_view text) {
  constexpr auto words = std::to_array<std::pair<std::string_view, Fraction>>({{"half", {1, 2}},
                                                                               {"halve", {1, 2}},
                                                                               {"halved", {1, 2}},
                                                                               {"third", {1, 3}},
                                                                               {"quarter", {1, 4}},
                                                                               {"double", {2, 1}},
                                                                               {"doubled", {2, 1}},
                                                                               {"triple", {3, 1}},
                                                                               {"treble", {3, 1}}});
  std::string word = fold(trim(text));
  for (const auto& [name, factor] : words) {
    if (name == word) {
      return factor;
    }
  }
  bool is_marked = false;
  for (const std::string_view mark : {"x-", "x", "×-", "×", "*-", "*"}) {
    if (!is_marked && word.starts_with(mark)) {
      is_marked = true;
      word.erase(0, mark.size());
    }
  }
  const std::size_t slash = word.find('/');
  const std::optional<double> above = inches_in_cell(word.substr(0, slash));
  const std::optional<double> below = slash == std::string::npos ? 1 : inches_in_cell(word.substr(slash + 1));
  if (!above || !below || *above < 0 || *above > limits::figures || *below < 1 || *below > limits::figures ||
      (!is_marked && slash == std::string::npos)) {
    return std::nullopt;
  }
  // In hundredths, so that 1.1 times 10 is exactly 11.
  const double scale = std::trunc(*above) == *above ? 1 : 100;
  return Fraction{std::round(*above * scale), *below * scale};
}

Meaning PhraseReader::name(Words words, const Reader& place) {
  if (words.empty()) {
    place.reject("a number or a name is missing here.");
  }
  if (std::ranges::count(words, "or") + std::ranges::count(words, "and") > 0) {
    place.reject(R"(for "and", put a comma between two conditions. For "or", give each its own line or step.)");
  }
  if (std::ranges::count(words, "x") + std::ranges::count(words, "/") > 0) {
    place.reject("only a number step can multiply or divide. Give this a step of its own, and use that by its name.");
  }
  const std::string phrase = join(words, "-");
  std::optional<Meaning> meaning = glossary_->find(phrase, place);
  if (!meaning) {
    glossary_->reject_unknown(phrase, place);
  }
  glossary_->reads.push_back(meaning->operand);
  return *std::move(meaning);
}

Operand PhraseReader::operand(Words words, const Reader& place, Fractions fractions) {
  if (words.size() == 1 && inches_in_cell(words[0])) {
    const std::optional<int> number = whole_in_cell(words[0]);
    if (!number) {
      place.reject(
          formatted("{} must be a whole number, up to {}. For a half, divide by 2.", words[0], limits::table_number));
    }
    return {.constant = *number, .text = std::to_string(*number)};
  }
  Meaning meaning = name(words, place);
  if (meaning.sort != Sort::number) {
    place.reject(formatted("\"{}\" is a word, and a number is needed here. A look-up can turn words into numbers.",
                           join(words, " ")));
  }
  if (meaning.operand.kind == Operand::Kind::range && fractions == Fractions::refused) {
    place.reject("the range may have a fraction. Round it in a number step first, and use that step here.");
  }
  return std::move(meaning.operand);
}

Amount PhraseReader::amount(Words words, const Reader& place, Fractions fractions) {
  Amount sum = {.written = join(words, " ")};
  do {
    int sign = 1;
    for (; !words.empty() && is_sum_sign(words[0]); words = words.subspan(1)) {
      sign *= words[0] == "-" ? -1 : 1;
    }
    const std::size_t size = std::ranges::find_if(words, is_sum_sign) - words.begin();
    Amount::Part part = {operand(words.first(size), place, fractions), sign};
    words = words.subspan(size);
    const std::string_view lead = sign > 0 ? "" : "-";
    const std::string_view between = sign > 0 ? " + " : " - ";
    sum.text += sum.parts.empty() ? lead : between;
    sum.text += part.operand.text;
    sum.parts.push_back(std::move(part));
    if (sum.parts.size() > most::parts) {
      place.reject(formatted("this is past the limit of {} numbers in a sum.", most::parts));
    }
  } while (!words.empty());
  return sum;
}

Amount PhraseReader::amount(const Reader& written, Fractions fractions) {
  if (written.is_table() || written.is_list() || written.is_flag()) {
    written.reject(R"(this must be a number, or a name or a sum in quotes, such as "hits - saves".)");
  }
  const std::string text = as_written(written);
  Amount sum = amount(words_of(text, written), written, fractions);
  sum.written = text;
  return sum;
}

bool PhraseReader::is_amount(std::string_view text, const Reader& place) const {
  const std::vector<std::string> all = words_of(text, place);
  for (Words words = all; !words.empty();) {
    const std::size_t size = std::ranges::find_if(words, is_sum_sign) - words.begin();
    const std::string phrase = join(words.first(size), "-");
    if (size > 0 && !whole_in_cell(phrase)) {
      const std::optional<Meaning> meaning = glossary_->find(phrase, place);
      if (!meaning || meaning->sort != Sort::number) {
        return false;
      }
    }
    words = words.subspan(std::min(size + 1, words.size()));
  }
  return !all.empty() && !is_sum_sign(all.back());
}

Condition::Clause PhraseReader::word_clause(Words words, const Reader& place, std::optional<Sort> implied) {
  const bool may_be_new = implied && !words.empty() && std::ranges::none_of(words.first(1), is_sum_sign) &&
                          std::ranges::count(words, "or") + std::ranges::count(words, "and") == 0;
  if (const std::string phrase = join(words, "-"); may_be_new && !glossary_->find(phrase, place)) {
    glossary_->imply_word(phrase, *implied, place);
  }
  const Meaning meaning = name(words, place);
  if (meaning.sort == Sort::choice && !meaning.option) {
    place.reject(formatted("\"{}\" may be {}. Say which.", join(words, " "),
                           listed(glossary_->options_of(meaning.operand), "or")));
  }
  return {.left = amount_of(meaning.operand),
          .relation = meaning.option ? Relation::equal : Relation::over,
          .right = constant_amount(meaning.option.value_or(0)),
          .is_word = meaning.sort != Sort::number,
          .text = meaning.operand.text};
}

Condition::Clause PhraseReader::clause(std::vector<std::string> words, const Reader& place,
                                       std::optional<Sort> implied) {
  bool is_negated = std::erase(words, "not") % 2 == 1;
  const auto sign = std::ranges::find_first_of(words, comparisons);
  const Words left(words.begin(), sign);
  Condition::Clause read;
  if (sign == words.end()) {
    read = word_clause(words, place, implied);
  } else if (std::find_first_of(sign + 1, words.end(), comparisons.begin(), comparisons.end()) != words.end()) {
    place.reject(R"(compare two things at a time, with a comma between: "range > 6, range <= 12".)");
  } else {
    is_negated = is_negated != (*sign == "!=");
    const std::string_view meant = *sign == "!=" ? std::string_view("=") : *sign;
    const std::string phrase = join(left, "-");
    const std::optional<Meaning> meaning = glossary_->find(phrase, place);
    if (meaning && meaning->sort == Sort::choice && meant == "=") {
      words.erase(sign);
      read = word_clause(words, place, std::nullopt);
    } else {
      if (implied && !meaning && fault_in_word(phrase).empty() && std::ranges::none_of(left, is_sum_sign)) {
        glossary_->imply_word(phrase, Sort::number, place);
      }
      read.left = amount(left, place, Fractions::allowed);
      read.relation = static_cast<Relation>(std::ranges::find(comparisons, meant) - comparisons.begin());
      read.right = amount({sign + 1, words.end()}, place, Fractions::allowed);
      read.text = formatted("{} {} {}", read.left.text, sign_of(read.relation), read.right.text);
    }
  }
  read.is_negated = is_negated;
  read.text.insert(0, is_negated ? "not " : "");
  return read;
}

Condition PhraseReader::read_condition(std::string_view text, const Reader& place, std::optional<Sort> implied) {
  Condition condition = {.written = std::string(trim(text))};
  const std::vector<std::string_view> parts = split(text, ',');
  if (parts.size() > most::parts) {
    place.reject(formatted("this is past the limit of {} parts in a condition.", most::parts));
  }
  for (const std::string_view part : parts) {
    // Only the first part can be what an amount is counted for.
    const std::optional<Sort> sort = implied && !condition.clauses.empty() ? Sort::flag : implied;
    condition.clauses.push_back(clause(words_of(part, place), place, sort));
    condition.text.append(condition.text.empty() ? "" : " and ").append(condition.clauses.back().text);
  }
  return condition;
}

Condition PhraseReader::condition(std::string_view text, const Reader& place) {
  return read_condition(text, place, std::nullopt);
}

Condition PhraseReader::condition(const Reader& written) {
  if (!written.is_text()) {
    written.reject(R"(this must be a condition in quotes, such as "hits > 0, not moved".)");
  }
  return condition(written.text(), written);
}

Condition PhraseReader::implying_condition(std::string_view text, const Reader& place) {
  return read_condition(text, place, Sort::flag);
}

Modifier PhraseReader::modifier(const std::string& key, const Reader& value, bool multiplies, bool implies) {
  if (value.is_table() || value.is_list() || value.is_flag()) {
    value.reject(R"(a modifier is a number, "-1 each", the name of a number, "half" or "double".)");
  }
  Modifier read = {.written = as_written(value)};
  read.factor = value.is_text() ? factor_in(read.written) : std::nullopt;
  if (read.factor && !multiplies) {
    value.reject(
        formatted("\"{}\" cannot go here, where a modifier only adds. Put it in a number step.", read.written));
  }
  std::vector<std::string> words = read.factor ? std::vector<std::string>() : words_of(read.written, value);
  const bool is_for_each = std::erase(words, "each") > 0;
  const Sort sort = is_for_each ? Sort::number : Sort::flag;
  read.when = read_condition(key, value, implies ? std::optional(sort) : std::nullopt);
  read.why = read.when.text;
  if (read.factor) {
    return read;
  }
  read.amount = amount(words, value);
  const Condition::Clause& first = read.when.clauses[0];
  const bool is_bare_number = !first.is_word && first.text == first.left.text;
  if (is_for_each && (!is_bare_number || has_range(first.left))) {
    value.reject("\"each\" needs the name of a whole number on its left, such as losses = \"-1 each\".");
  }
  if (!is_for_each && is_bare_number) {
    value.reject(formatted(R"({0} is a number. Write "{1} each", or for once only, put "{0} > 0" on the left.)",
                           trim(split(key, ',')[0]), read.written));
  }
  if (is_for_each) {
    read.each = first.left.parts[0].operand;
    // It counts under 0 as well.
    read.when.clauses.erase(read.when.clauses.begin());
  }
  if (!read.amount.is_constant()) {
    read.why = formatted("{} for {}", read.amount.text, read.why);
  } else if (read.amount.parts[0].sign > 0 && !read.written.starts_with('+')) {
    read.written.insert(0, "+");
  }
  return read;
}

std::vector<Modifier> PhraseReader::lines(const Reader& table, bool multiplies, bool implies) {
  std::vector<Modifier> all;
  for (const auto& line : lines_of(table)) {
    line.second.attempt([&] { all.push_back(modifier(line.first, line.second, multiplies, implies)); });
  }
  return all;
}

Bounds PhraseReader::bounds_of(const Amount& amount) const {
  Bounds sum;
  for (const Amount::Part& part : amount.parts) {
    const auto sign = static_cast<double>(part.sign);
    const Bounds added = times(glossary_->bounds_of(part.operand), {sign, sign});
    sum = {sum.low + added.low, sum.high + added.high};
  }
  return sum;
}

Bounds PhraseReader::bounds_after(Bounds bounds, const std::vector<Modifier>& modifiers) const {
  for (const Modifier& modifier : modifiers) {
    if (modifier.factor) {
      const double factor = modifier.factor->above / modifier.factor->below;
      bounds = times(bounds, {std::min(factor, 1.0), std::max(factor, 1.0)});
      continue;
    }
    const Bounds added =
        times(bounds_of(modifier.amount), modifier.each ? glossary_->bounds_of(*modifier.each) : Bounds{1, 1});
    bounds = {bounds.low + std::min(added.low, 0.0), bounds.high + std::max(added.high, 0.0)};
  }
  return bounds;
}

}  // namespace volley::own
