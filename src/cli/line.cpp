// A line of the prompt or a script, split as a player would expect: 8" and d'Erlon need no quoting.

#include <algorithm>

#include "volley/cli/command.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

/// The bytes of the space that a text begins with, or 0. Lines pasted from a web page have no-break spaces.
std::size_t blank_size(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00a0";
  return text.starts_with(' ') || text.starts_with('\t') ? 1
         : text.starts_with(no_break_space)              ? no_break_space.size()
                                                         : 0;
}

void skip_blanks(std::string_view& line) {
  while (const std::size_t size = blank_size(line)) {
    line.remove_prefix(size);
  }
}

/// Takes the next word off the front of a line that starts with one.
std::string take_word(std::string_view& line) {
  std::string word;
  std::size_t place = 0;
  for (; place < line.size() && blank_size(line.substr(place)) == 0; ++place) {
    const char letter = line[place];
    if ((letter != '"' && letter != '\'') || (place > 0 && line[place - 1] != '=')) {
      word += letter;
      continue;
    }
    const std::size_t closing = line.find(letter, place + 1);
    if (closing == std::string_view::npos) {
      refuse("The quote in {} is not closed. Add a {} after it.", line, letter);
    }
    word += line.substr(place + 1, closing - place - 1);
    place = closing;
  }
  line.remove_prefix(place);
  return word;
}

}  // namespace

const OptionSpec* option_with_value(std::string_view argument) {
  const auto* found = std::ranges::find_if(option_specs, [&](const OptionSpec& spec) {
    return is_option(argument) && !spec.value.empty() &&
           (argument.starts_with("--") ? argument.substr(2) == spec.name : argument.substr(1) == spec.letter);
  });
  return found == option_specs.end() ? nullptr : found;
}

bool is_option(std::string_view argument) {
  return argument.size() > 1 && argument[0] == '-' &&
         (argument[1] == '-' || (argument[1] >= 'A' && argument[1] <= 'z'));
}

std::size_t verb_place(std::span<const std::string> arguments) {
  std::size_t place = 0;
  while (place < arguments.size() && is_option(arguments[place])) {
    place += option_with_value(arguments[place]) != nullptr ? 2 : 1;
  }
  return std::min(place, arguments.size());
}

std::vector<std::string> split_line(std::string_view line) {
  std::vector<std::string> words;
  words.reserve(8);
  bool has_verb = false;
  line = trim(line);
  skip_blanks(line);
  while (!line.empty() && line[0] != '#') {
    words.push_back(take_word(line));
    skip_blanks(line);
    if (!has_verb && words.size() == 1 && words[0] == "volley") {
      words.clear();
    } else if (!has_verb && verb_place(words) < words.size()) {
      has_verb = true;
      if (fold(words.back()) == "note" && !line.empty()) {
        words.emplace_back(line);
        break;
      }
    }
  }
  return words;
}

}  // namespace volley
