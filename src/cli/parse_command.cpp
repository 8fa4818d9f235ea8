// The only file that includes CLI11, which is slow to compile. Every value is taken as text, since CLI11 reads 010
// as 8.

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>

#include "volley/cli/command.hpp"
#include "volley/core/limits.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

/// Each option is declared to CLI11 when it is first typed: declaring them all would take longer than a roll.
class Parser {
 public:
  Parser() {
    app_.set_help_flag();
    app_.allow_extras();
  }

  void parse(std::vector<std::string> arguments, Command& command) {
    for (const std::string& argument : arguments) {
      declare(argument);
    }
    std::ranges::reverse(arguments);
    app_.parse_order_.clear();
    try {
      app_.parse(arguments);
    } catch (const CLI::ParseError& error) {
      refuse("{}. See volley --help.", error.what());
    }
    for (const auto& [spec, option] : declared_) {
      for (const std::string& value : option->results()) {
        add(*spec, value, command);
      }
    }
    command.words = app_.remaining();
  }

 private:
  void declare(std::string_view argument) {
    if (!is_option(argument)) {
      return;
    }
    const bool is_long = argument[1] == '-';
    const std::string_view name = is_long ? argument.substr(2, argument.find('=') - 2) : argument.substr(1, 1);
    const auto* spec = std::ranges::find(option_specs, name, is_long ? &OptionSpec::name : &OptionSpec::letter);
    if (spec == option_specs.end() || name.empty()) {
      refuse_unknown(argument);
    }
    if (std::ranges::find(declared_, spec, &Declared::spec) != declared_.end()) {
      return;
    }
    const std::string names = fmt::format("--{}{}{}", spec->name, spec->letter.empty() ? "" : ",-", spec->letter);
    CLI::Option* option =
        spec->value.empty() ? app_.add_flag(names) : app_.add_option(names)->type_name(std::string(spec->value));
    declared_.push_back({spec, option->take_all()});
  }

  [[noreturn]] static void refuse_unknown(std::string_view argument) {
    std::vector<std::string> names;
    names.reserve(option_specs.size());
    for (const OptionSpec& spec : option_specs) {
      names.push_back(fmt::format("--{}", spec.name));
    }
    const std::string near = did_you_mean(fold(argument), std::vector<std::string_view>(names.begin(), names.end()));
    refuse("Unknown option {}.{}", argument, near.empty() ? " See volley --help." : near);
  }

  static void add(const OptionSpec& spec, const std::string& value, Command& command) {
    if (spec.value.empty() && !value.empty() && value != "true") {
      refuse("--{} takes no value. Leave out \"={}\".", spec.name, value);
    }
    if (!spec.value.empty() && (value.empty() || value.starts_with("--"))) {
      refuse("--{} needs its value: --{} {}.", spec.name, spec.name, spec.value);
    }
    const bool names_format = spec.option == Option::json || spec.option == Option::md;
    const Option option = names_format ? Option::format : spec.option;
    if (option != Option::house && command.typed(option)) {
      refuse("{} is given twice. Give it once.",
             option == Option::format ? "The format" : fmt::format("--{}", spec.name));
    }
    command.options.push_back({option, names_format ? std::string(spec.name) : spec.value.empty() ? "" : value});
  }

  struct Declared {
    const OptionSpec* spec;
    CLI::Option* option;
  };

  /// CLI11 2.1 keeps the order of every option that it has ever parsed, which a long script would fill memory with.
  struct App : CLI::App {
    using CLI::App::parse_order_;
  };

  App app_;
  std::vector<Declared> declared_;
};

/// `--dice 4 5` must not become a die and a range.
void check_dice_are_joined(const std::vector<std::string>& arguments) {
  for (std::size_t place = 0; place < arguments.size(); ++place) {
    const std::string& argument = arguments[place];
    const std::size_t after = place + (argument == "--dice" || argument == "-d" ? 2 : 1);
    if ((argument.starts_with("--dice") || argument.starts_with("-d")) && after < arguments.size() &&
        !arguments[after].empty() && arguments[after].find_first_not_of("0123456789,.") == std::string::npos) {
      refuse("Is {} a die or a range? Join dice with commas and no spaces (--dice 4,5), and put a range before --dice.",
             arguments[after]);
    }
  }
}

/// `roll d20 -d4` must not become a D20 that shows 4.
void check_no_die_is_an_option(std::span<const std::string> arguments) {
  for (const std::string& argument : arguments) {
    if (argument.starts_with("-d") && argument.size() > 2 && argument.find(',') == std::string::npos) {
      refuse("Is {0} a die to take away, or the option -d? Put a space after the sign (- {1}), or use --dice.",
             argument, argument.substr(1));
    }
  }
}

}  // namespace

Command parse_command(std::vector<std::string> arguments) {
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

  std::optional<std::string> note;
  const std::size_t place = verb_place(arguments);
  if (place + 1 < arguments.size() && fold(arguments[place]) == "note" && arguments[place + 1] != "--help") {
    note = join(std::span(arguments).subspan(place + 1), " ");
    arguments.resize(place + 1);
  }

  Command command;
  if (std::ranges::any_of(arguments, is_option)) {
    if (place < arguments.size() && fold(arguments[place]) == "roll") {
      check_no_die_is_an_option(std::span(arguments).subspan(place));
    }
    check_dice_are_joined(arguments);
    static Parser parser;
    parser.parse(std::move(arguments), command);
  } else {
    command.words = std::move(arguments);
  }
  if (!command.words.empty()) {
    command.verb = fold(command.words[0]);
    command.words.erase(command.words.begin());
  }
  if (note) {
    command.words.push_back(*std::move(note));
  }
  return command;
}

}  // namespace volley
