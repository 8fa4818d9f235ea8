#include "volley/words/command.hpp"

#include <algorithm>
#include <charconv>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley {

bool Command::typed(Option option) const { return std::ranges::find(options, option, &Given::option) != options.end(); }

const std::string* Command::value(Option option) const {
  const auto found = std::ranges::find(options, option, &Given::option);
  if (found != options.end()) {
    return &found->value;
  }
  return inherited != nullptr ? inherited->value(option) : nullptr;
}

std::vector<std::string> Command::values(Option option) const {
  std::vector<std::string> all = inherited != nullptr ? inherited->values(option) : std::vector<std::string>();
  for (const Given& given : options) {
    if (given.option == option) {
      all.push_back(given.value);
    }
  }
  return all;
}

std::optional<std::int64_t> Command::number(Option option, std::int64_t least, std::int64_t most) const {
  const std::string* text = value(option);
  if (text == nullptr) {
    return std::nullopt;
  }
  const std::optional<std::int64_t> read = whole_number(*text);
  if (!read || *read < least || *read > most) {
    refuse("--{} takes a whole number from {} to the limit of {}, not \"{}\".", spec_of(option).name, least, most,
           *text);
  }
  return read;
}

std::optional<std::uint64_t> Command::seed() const {
  const std::string* text = value(Option::seed);
  if (text == nullptr) {
    return std::nullopt;
  }
  std::uint64_t read = 0;
  const auto [end, error] = std::from_chars(text->data(), text->data() + text->size(), read);
  if (error != std::errc() || end != text->data() + text->size()) {
    refuse("--seed takes a whole number from 0 to {}, not \"{}\".", UINT64_MAX, *text);
  }
  return read;
}

std::string Command::text() const {
  std::string line = verb;
  const auto add = [&](const std::string& word) {
    std::string_view quote;
    if (verb != "note" && word.find(' ') != std::string::npos) {
      quote = word.find('"') == std::string::npos ? "\"" : "'";
    }
    line.append(" ").append(quote).append(word).append(quote);
  };
  std::ranges::for_each(words, add);
  for (const Option option : {Option::finish, Option::force, Option::dice, Option::roll_rest}) {
    if (const std::string* given = value(option); given != nullptr && verb != "note") {
      line.append(" --").append(spec_of(option).name);
      if (!given->empty()) {
        add(*given);
      }
    }
  }
  return line;
}

void check_options(const Command& command, Options allowed) {
  for (const Command::Given& given : command.options) {
    if (!allowed.has(given.option)) {
      refuse("--{} does not go with \"{}\". Leave it out.", spec_of(given.option).name, command.verb);
    }
  }
  if (command.typed(Option::game) && command.typed(Option::no_game)) {
    refuse("--game and --no-game contradict each other. Give one of them.");
  }
}

void check_word_count(const Command& command, std::size_t most) {
  if (command.words.size() > most) {
    refuse("\"{}\" is more than {} takes. See volley {} --help.", command.words[most], command.verb, command.verb);
  }
}

}  // namespace volley
