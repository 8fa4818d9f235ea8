// Parting a command's options from its words. No option parser fits: `-1` is a word, and a note or a message is text
// whatever it holds.

#include <algorithm>

#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"
#include "volley/words/command.hpp"

namespace volley {
namespace {

[[noreturn]] void refuse_unknown(std::string_view argument) {
  std::vector<std::string> names;
  names.reserve(option_specs.size());
  for (const OptionSpec& spec : option_specs) {
    names.push_back(formatted("--{}", spec.name));
  }
  const std::string near = did_you_mean(fold(argument), std::vector<std::string_view>(names.begin(), names.end()));
  refuse("Unknown option {}.{}", argument, near.empty() ? " See volley --help." : near);
}

void add_option(const OptionSpec& spec, std::string value, Command& command) {
  if (spec.value.empty() && !value.empty() && value != "true") {
    refuse("--{} takes no value. Leave out \"={}\".", spec.name, value);
  }
  if (!spec.value.empty() && (value.empty() || value.starts_with("--"))) {
    refuse("--{} needs its value: --{} {}.", spec.name, spec.name, spec.value);
  }
  Command::Given given = {spec.option, spec.value.empty() ? "" : std::move(value)};
  if (spec.option == Option::json || spec.option == Option::md) {
    given = {Option::format, std::string(spec.name)};
  }
  if (given.option != Option::house && command.typed(given.option)) {
    refuse("{} is given twice. Give it once.",
           given.option == Option::format ? "The format" : formatted("--{}", spec.name));
  }
  command.options.push_back(std::move(given));
}

/// Reads `--seed 5`, `--seed=5`, `-s 5` and `-s5`, and adds all else to the words.
void add_arguments(std::span<std::string> arguments, Command& command) {
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    std::string& argument = arguments[place];
    if (!is_option(argument)) {
      command.words.push_back(std::move(argument));
      continue;
    }
    const bool is_long = argument[1] == '-';
    const std::size_t name_size = is_long ? std::min(argument.find('='), argument.size()) : 2;
    const OptionSpec* spec = option_named(std::string_view(argument).substr(0, name_size));
    if (spec == nullptr) {
      refuse_unknown(argument);
    }
    std::string value;
    if (name_size < argument.size()) {
      value = argument.substr(is_long ? name_size + 1 : name_size);
    } else if (!spec->value.empty() && place + 1 < arguments.size()) {
      value = std::move(arguments[++place]);
    }
    add_option(*spec, std::move(value), command);
  }
}

/// An option that needs no further word: `--odds`, `--dice=4,5`, or `-d4,5`, but not the signature `-soult`.
bool is_whole_option(std::string_view word) {
  if (word.find_first_of("0123456789") == 2 && option_with_value(word.substr(0, 2)) != nullptr) {
    return true;
  }
  const std::size_t equals = word.find('=');
  const OptionSpec* spec = option_named(word.substr(0, equals));
  return spec != nullptr && (spec->value.empty() || equals != std::string_view::npos);
}

/// Where the options that close a line begin, after a message.
std::size_t closing_options(std::span<const std::string> words) {
  std::size_t start = words.size();
  while (start > 0) {
    if (is_whole_option(words[start - 1])) {
      start -= 1;
    } else if (start > 1 && option_with_value(words[start - 2]) != nullptr) {
      start -= 2;
    } else {
      break;
    }
  }
  return start;
}

/// `--dice 4 5` must not become a die and a range, nor `--dice 2 hits` a die and a word.
void check_dice_are_joined(std::span<const std::string> arguments) {
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    const std::string_view argument = arguments[place];
    const std::size_t after = place + (argument == "--dice" || argument == "-d" ? 2 : 1);
    if ((!argument.starts_with("--dice") && !argument.starts_with("-d")) || after >= arguments.size()) {
      continue;
    }
    if (arguments[after] == "hits" || arguments[after] == "saves") {
      refuse(R"(Is "{0}" the result of a throw? Put it in quotes with its number: --dice "2 {0}".)", arguments[after]);
    }
    if (!arguments[after].empty() && arguments[after].find_first_not_of("0123456789,.") == std::string::npos) {
      refuse("Is {} a die or a range? Join dice with commas and no spaces (--dice 4,5), and put a range before --dice.",
             arguments[after]);
    }
  }
}

/// Takes a note or a message out of the arguments, so that nothing in it is read as an option.
std::vector<std::string> take_text(std::vector<std::string>& arguments, std::size_t verb_at, std::string_view verb,
                                   WordTest has_message) {
  const std::span<const std::string> words = std::span(arguments).subspan(verb_at + 1);
  std::vector<std::string> text;
  if (verb == "note" && !words.empty() && words[0] != "--help") {
    text.push_back(join(words, " "));
    arguments.resize(verb_at + 1);
  } else if (has_message && has_message(verb)) {
    const std::size_t start = earliest_message(words);
    // A die typed after a space must not become the message.
    check_dice_are_joined(words.first(std::min(start + 1, words.size())));
    const std::span<const std::string> rest = words.subspan(start);
    text.assign(rest.begin(), rest.begin() + static_cast<std::ptrdiff_t>(closing_options(rest)));
    const auto first = arguments.begin() + static_cast<std::ptrdiff_t>(verb_at + 1 + start);
    arguments.erase(first, first + std::ssize(text));
  }
  return text;
}

/// `roll d20 -d4` must not become a D20 that shows 4.
void check_no_die_is_an_option(std::span<const std::string> arguments) {
  for (const std::string& argument : arguments) {
    if (argument.starts_with("-d") && argument.size() > 2 &&
        (argument[2] == '{' || argument.find(',') == std::string::npos)) {
      refuse("Is {0} a die to take away, or the option -d? Put a space after the sign (- {1}), or use --dice.",
             argument, argument.substr(1));
    }
  }
}

}  // namespace

Command parse_command(std::vector<std::string> arguments, WordTest has_message) {
  std::size_t size = 0;
  for (const std::string& argument : arguments) {
    size += argument.size();
    if (!is_utf8(argument)) {
      refuse("\"{}\" is not UTF-8 text. Type or save it as UTF-8.", argument);
    }
  }
  if (size > limits::line_bytes) {
    refuse("This is past the limit of 64 KB in a line.");
  }

  Command command;
  std::vector<std::string> text;
  const std::size_t place = verb_place(arguments);
  const bool has_verb = place < arguments.size();
  if (has_verb) {
    command.verb = fold(arguments[place]);
    text = take_text(arguments, place, command.verb, has_message);
  }
  if (command.verb == "roll") {
    check_no_die_is_an_option(std::span(arguments).subspan(place));
  }
  check_dice_are_joined(arguments);
  command.words.reserve(arguments.size() + text.size());
  add_arguments(arguments, command);
  if (has_verb) {
    command.words.erase(command.words.begin());
  }
  command.words.insert(command.words.end(), text.begin(), text.end());
  return command;
}

}  // namespace volley
