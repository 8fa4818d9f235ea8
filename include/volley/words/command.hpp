#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/function_ref.hpp"
#include "volley/words/options.hpp"

namespace volley {

/// One command, from the arguments or a line.
struct Command {
  struct Given {
    Option option;
    std::string value;
  };

  /// Folded. Empty if there is none.
  std::string verb;
  std::vector<std::string> words;
  /// `--json` and `--md` are here as `--format`.
  std::vector<Given> options;
  /// The options of `play`, which hold wherever they apply and this command does not say otherwise.
  const Command* inherited = nullptr;

  /// On this very line.
  [[nodiscard]] bool typed(Option option) const;
  [[nodiscard]] bool has(Option option) const { return value(option) != nullptr; }
  /// Null if it is not given.
  [[nodiscard]] const std::string* value(Option option) const;
  /// The standing ones first.
  [[nodiscard]] std::vector<std::string> values(Option option) const;
  /// Refuses anything but a whole number within the bounds.
  [[nodiscard]] std::optional<std::int64_t> number(Option option, std::int64_t least, std::int64_t most) const;
  [[nodiscard]] std::optional<std::uint64_t> seed() const;

  /// As it could be typed again in the same game, for the log.
  [[nodiscard]] std::string text() const;
};

/// Says yes or no of a word. An empty one says no.
using WordTest = FunctionRef<bool(std::string_view)>;

/// Refuses an unknown, repeated or incomplete option. `has_message` knows the verbs that end in a message.
Command parse_command(std::vector<std::string> arguments, WordTest has_message = {});

void check_options(const Command& command, Options allowed);
/// Refuses words past the first `most`.
void check_word_count(const Command& command, std::size_t most);

/// Splits a line at spaces. Quotes that begin a word, or follow `=`, keep its spaces. Whatever follows the verb `note`
/// is one word, and a message keeps its quotes. `#` begins a comment, but not in a message, or where
/// `in_a_name` knows the word that it begins.
std::vector<std::string> split_line(std::string_view line, WordTest has_message = {}, WordTest in_a_name = {});

/// Where the message may begin, among the words after a verb that has one: past two names, and any values and options.
std::size_t earliest_message(std::span<const std::string> words);

/// The place of the verb among the arguments, or their number if there is none.
std::size_t verb_place(std::span<const std::string> arguments);

/// The option that an argument names, with no value joined to it. Null if there is none.
const OptionSpec* option_named(std::string_view argument);
/// The option that an argument names, if the next argument is its value.
const OptionSpec* option_with_value(std::string_view argument);

/// `-r` or `--json`, but not the modifier `-1`.
bool is_option(std::string_view argument);

}  // namespace volley
