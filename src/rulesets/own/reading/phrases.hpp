// Reading amounts, conditions and modifiers. There are no brackets, so there is nothing to nest.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rulesets/own/reading/glossary.hpp"

namespace volley::own {

/// The words and signs of a phrase, folded, without "the" and "is". `target's` and `target.` are `target`.
std::vector<std::string> words_of(std::string_view phrase, const Reader& place);

/// Only a number step and a comparison can take the range, which may have a fraction.
enum class Fractions { refused, allowed };

class PhraseReader {
 public:
  using Words = std::span<const std::string>;

  explicit PhraseReader(Glossary& glossary) : glossary_(&glossary) {}

  /// The name, which the step has now read. Rejects one that is unknown.
  Meaning name(Words words, const Reader& place);
  /// A number, or the name of one.
  Operand operand(Words words, const Reader& place, Fractions fractions);
  Amount amount(Words words, const Reader& place, Fractions fractions = Fractions::refused);
  Amount amount(const Reader& written, Fractions fractions = Fractions::refused);
  /// Whether the text would be read as an amount.
  [[nodiscard]] bool is_amount(std::string_view text, const Reader& place) const;

  Condition condition(const Reader& written);
  Condition condition(std::string_view text, const Reader& place);
  /// That of a modifier, whose unknown names become words to type.
  Condition implying_condition(std::string_view text, const Reader& place);

  /// With `multiplies`, some may be "half" and the like.
  std::vector<Modifier> modifiers(const Reader& table, bool multiplies) { return lines(table, multiplies, true); }
  /// The same for the amounts of an effect, whose conditions make no new words.
  std::vector<Modifier> amounts(const Reader& table) { return lines(table, false, false); }

  [[nodiscard]] Bounds bounds_of(const Amount& amount) const;
  [[nodiscard]] Bounds bounds_after(Bounds bounds, const std::vector<Modifier>& modifiers) const;

 private:
  Condition read_condition(std::string_view text, const Reader& place, std::optional<Sort> implied);
  Condition::Clause clause(std::vector<std::string> words, const Reader& place, std::optional<Sort> implied);
  Condition::Clause word_clause(Words words, const Reader& place, std::optional<Sort> implied);
  std::vector<Modifier> lines(const Reader& table, bool multiplies, bool implies);
  Modifier modifier(const std::string& key, const Reader& value, bool multiplies, bool implies);

  Glossary* glossary_;
};

Amount constant_amount(int number);
Amount amount_of(Operand operand);
Bounds times(Bounds one, Bounds other);
bool has_range(const Amount& amount);
/// "half", "double", "x1.5", "2/3". Empty for anything else.
std::optional<Fraction> factor_in(std::string_view text);

}  // namespace volley::own
