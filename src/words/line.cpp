// A line of the prompt or a script, split as a player would expect: 8" and d'Erlon need no quoting.

#include <algorithm>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"
#include "volley/words/command.hpp"

namespace volley {
namespace {

/// The bytes of the space that a text begins with, or 0. Lines pasted from a web page have no-break spaces.
std::size_t blank_size(std::string_view text) {
  constexpr std::string_view no_break_space = "\u00a0";
  if (text.starts_with(no_break_space)) {
    return no_break_space.size();
  }
  return text.starts_with(' ') || text.starts_with('\t') ? 1 : 0;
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

/// The same for a word of a message, whose quotes are text. They still keep spaces, for the sake of `text="a b"`.
std::string take_message_word(std::string_view& line) {
  std::size_t place = 0;
  for (; place < line.size() && blank_size(line.substr(place)) == 0; ++place) {
    const bool opens_value = (line[place] == '"' || line[place] == '\'') && place > 0 && line[place - 1] == '=';
    const std::size_t closing = opens_value ? line.find(line[place], place + 1) : std::string_view::npos;
    if (closing != std::string_view::npos) {
      place = closing;
    }
  }
  std::string word(line.substr(0, place));
  line.remove_prefix(place);
  return word;
}

std::string_view first_word(std::string_view line) { return line.substr(0, line.find_first_of(" \t")); }

bool begins_comment(std::string_view line, WordTest in_a_name) {
  return line[0] == '#' && !(in_a_name && in_a_name(first_word(line)));
}

/// `via=leon`, in quotes or not, but not a link or a sentence that holds an equals sign.
bool gives_a_value(std::string_view word) {
  const std::size_t end = word.find_first_not_of("\"'_-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
  return end != std::string_view::npos && word[end] == '=';
}

/// Follows the words after a verb that ends in a message. Only the game knows how many words a name has, so this takes
/// each name to be one.
class MessageFinder {
 public:
  /// Takes the next word, and tells whether it may be part of the message.
  bool may_be_text(std::string_view typed) {
    if (plain_words_ <= names && is_plain(typed)) {
      ++plain_words_;
    }
    return plain_words_ > names;
  }

 private:
  static constexpr int names = 2;

  bool is_plain(std::string_view typed) {
    if (std::exchange(value_is_next_, false)) {
      return false;
    }
    if (is_option(typed)) {
      value_is_next_ = option_with_value(typed) != nullptr;
      return false;
    }
    const std::string word = fold(typed);
    const bool leads_to_name = plain_words_ < names && (word == "from" || word == "to");
    const bool is_modifier = word.find_first_of("+-") == 0 && whole_number(word);
    return !leads_to_name && !is_modifier && !gives_a_value(typed);
  }

  int plain_words_ = 0;
  bool value_is_next_ = false;
};

/// Skips the gap after a word of a message. Each space past the first becomes an empty word, so that the words joined
/// are the text as typed.
void keep_gap(std::string_view& line, std::vector<std::string>& words) {
  const std::size_t spaces = std::min(line.find_first_not_of(' '), line.size());
  skip_blanks(line);
  if (spaces > 1 && !is_option(words.back()) && !is_option(line)) {
    words.resize(words.size() + spaces - 1);
  }
}

/// Adds the words after a verb that ends in a message.
void add_with_message(std::string_view line, FunctionRef<bool(std::string_view)> in_a_name,
                      std::vector<std::string>& words) {
  MessageFinder finder;
  for (bool in_message = false; !line.empty(); skip_blanks(line)) {
    std::string_view after = line;
    std::string as_text = take_message_word(after);
    if (!in_message) {
      in_message = finder.may_be_text(as_text);
      if (as_text == "#" || (!in_message && begins_comment(line, in_a_name))) {
        return;
      }
    }
    if (in_message && option_with_value(words.back()) == nullptr) {
      words.push_back(std::move(as_text));
      line = after;
      keep_gap(line, words);
    } else {
      words.push_back(take_word(line));
    }
  }
}

/// Adds the words after `roll ... for`, in which quotes are text, and so is `#3`.
void add_label(std::string_view line, std::vector<std::string>& words) {
  for (; !line.empty() && first_word(line) != "#"; skip_blanks(line)) {
    if (is_option(line) || option_with_value(words.back()) != nullptr) {
      words.push_back(take_word(line));
      skip_blanks(line);
      if (line.starts_with('#')) {
        return;
      }
    } else {
      words.push_back(take_message_word(line));
      keep_gap(line, words);
    }
  }
}

}  // namespace

const OptionSpec* option_named(std::string_view argument) {
  if (!is_option(argument)) {
    return nullptr;
  }
  for (const OptionSpec& spec : option_specs) {
    if (argument.starts_with("--") ? argument.substr(2) == spec.name : argument.substr(1) == spec.letter) {
      return &spec;
    }
  }
  return nullptr;
}

const OptionSpec* option_with_value(std::string_view argument) {
  const OptionSpec* spec = option_named(argument);
  return spec != nullptr && !spec->value.empty() ? spec : nullptr;
}

std::size_t earliest_message(std::span<const std::string> words) {
  MessageFinder finder;
  for (std::size_t place = 0; place < words.size(); ++place) {
    if (finder.may_be_text(words[place])) {
      return place;
    }
  }
  return words.size();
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

std::vector<std::string> split_line(std::string_view line, WordTest has_message, WordTest in_a_name) {
  std::vector<std::string> words;
  words.reserve(8);
  bool has_verb = false;
  bool is_roll = false;
  line = trim(line);
  skip_blanks(line);
  while (!line.empty() && (has_verb ? !begins_comment(line, in_a_name) : line[0] != '#')) {
    words.push_back(take_word(line));
    skip_blanks(line);
    if (is_roll && words.back().size() == 3 && !line.empty() && fold(words.back()) == "for") {
      add_label(line, words);
      break;
    }
    if (!has_verb && words.size() == 1 && words[0] == "volley") {
      words.clear();
    } else if (!has_verb && verb_place(words) < words.size()) {
      has_verb = true;
      const std::string verb = fold(words.back());
      is_roll = verb == "roll";
      if (verb == "note" && !line.empty()) {
        words.emplace_back(line);
        break;
      }
      if (has_message && has_message(verb)) {
        add_with_message(line, in_a_name, words);
        break;
      }
    }
  }
  return words;
}

}  // namespace volley
