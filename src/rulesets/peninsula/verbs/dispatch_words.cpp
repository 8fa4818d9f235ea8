#include "rulesets/peninsula/verbs/dispatch_words.hpp"

#include "volley/words/tokens.hpp"

namespace volley::peninsula {
namespace {

using Parts = std::span<const std::string>;

/// The words that may come before the sender and the addressee.
constexpr auto lead_ins = named("from", "to");
constexpr auto dispatch_keys = named("via", "text", "delay", "guerrillas", "gendarmes");

/// Whether a word has the shape of `delay=5`, known or not. A link or a sentence that holds an equals sign has not.
bool gives_a_value(std::string_view word) {
  const std::size_t end = word.find_first_not_of("_-abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
  return end > 0 && end != std::string_view::npos && word[end] == '=';
}

/// How many words at the front make one modifier or value, which may be typed as `delay = 5`. 0 if none do.
std::size_t value_size(Parts parts) {
  const std::string first = fold(parts[0]);
  if (first.empty() || (first.find_first_of("+-") == 0 && whole_number(first))) {
    return 1;
  }
  if (gives_a_value(parts[0])) {
    return first.find('=') == first.size() - 1 ? 2 : 1;
  }
  if (std::ranges::count(dispatch_keys, first) > 0 && parts.size() > 1 && parts[1].starts_with('=')) {
    return parts[1] == "=" ? 3 : 2;
  }
  return 0;
}

struct General {
  const Command* command = nullptr;
  std::size_t words = 0;
};

/// The general whose name is the most words at the front, if any is.
General general_at(const Campaign& campaign, Parts parts) {
  for (std::size_t count = std::min(parts.size(), most_name_words); count > 0; --count) {
    const std::string name = join(parts.first(count), " ");
    const Command* command = campaign.find_command(name);
    // After a sender of several words, the line leaves the quotes on an addressee.
    if (command == nullptr && name.size() > 2 && name.find_first_of("\"'") == 0 && name.back() == name.front()) {
      command = campaign.find_command(name.substr(1, name.size() - 2));
    }
    if (command != nullptr) {
      return {command, count};
    }
  }
  // A part of a name is tried only now, so that it cannot take the first word of a message from a whole one.
  for (std::size_t count = std::min(parts.size(), most_name_words); count > 0; --count) {
    if (const Command* command = campaign.command_meant(join(parts.first(count), " "))) {
      return {command, count};
    }
  }
  return {};
}

[[noreturn]] void refuse_word(std::string_view word) {
  refuse(
      R"(Unknown word "{}". Before its message, a dispatch takes via=, delay= and a modifier. If this is part of the )"
      R"(message, put it all in text="...".)",
      word);
}

/// Takes a general's name, of one word or several, from the front, after any `lead_in` such as "to".
const Command& take_command(const Campaign& campaign, Parts& parts, std::string_view lead_in) {
  if (!parts.empty() && fold(parts[0]) == lead_in) {
    parts = parts.subspan(1);
  }
  if (parts.empty()) {
    refuse("Name the sender and then the addressee, as in \"dispatch soult ney via=leon\".");
  }
  const General general = general_at(campaign, parts);
  if (general.command == nullptr) {
    if (gives_a_value(parts[0])) {
      refuse_word(parts[0]);
    }
    return campaign.command(parts[0]);
  }
  parts = parts.subspan(general.words);
  return *general.command;
}

/// The words of a text, parted as those of a command are.
std::vector<std::string> parts_of(const std::string& text) {
  std::vector<std::string> parts;
  for (Token& token : tokens_of({&text, 1}, Vocabulary())) {
    parts.push_back(std::move(token.typed));
  }
  return parts;
}

std::string read_text(const Campaign& campaign, Arguments& args) {
  std::string typed = checked_text(args.message);
  if (const std::optional<std::string> quoted = args.own.text(word::text)) {
    if (!typed.empty()) {
      refuse("\"{}\" is left over beside text=. Put the whole message in quotes: text=\"Hold the bridge\".", typed);
    }
    return checked_text(*quoted);
  }
  const auto is_table = [&](const std::string& name) { return campaign.find_table(name) != nullptr; };
  const std::vector<std::string> parts = parts_of(typed);
  if (!parts.empty() && (is_table(typed) || std::ranges::all_of(parts, is_table))) {
    refuse("\"{}\" could be the route or the message. Type a route as via=leon,madrid, or a message after text=.",
           typed);
  }
  return typed;
}

std::vector<std::string> read_route(const Campaign& campaign, std::string_view typed) {
  std::vector<std::string> route;
  for (const std::string_view part : split(typed, ',')) {
    if (trim(part).empty()) {
      refuse("The route \"{}\" has a gap. Join its tables with commas and no spaces: via=leon,madrid.", typed);
    }
    const std::string& name = campaign.table(trim(part)).name;
    if (std::ranges::count(route, name) > 0) {
      refuse("{} is on the route twice. Name it once.", name);
    }
    route.push_back(name);
  }
  return route;
}

}  // namespace

std::size_t start_of_message(const Game& game, Parts words) {
  const auto& campaign = static_cast<const Campaign&>(game);
  std::size_t names = 0;
  std::size_t place = 0;
  while (place < words.size()) {
    const Parts rest = words.subspan(place);
    const bool wants_name = names < lead_ins.size();
    if (const std::size_t size = value_size(rest); size > 0) {
      place += size;
    } else if (!wants_name) {
      return place;
    } else if (fold(rest[0]) == lead_ins[names]) {
      ++place;
    } else if (const General general = general_at(campaign, rest); general.command != nullptr) {
      place += general.words;
      ++names;
    } else {
      // It is read, or refused, with the names.
      ++place;
      names = lead_ins.size();
    }
  }
  return words.size();
}

Dispatch read_dispatch(const Campaign& campaign, Arguments& args) {
  const std::vector<std::string> words = parts_of(args.own.rest());
  Parts parts = words;
  Dispatch dispatch = {.from = take_command(campaign, parts, lead_ins[0]).name,
                       .to = take_command(campaign, parts, lead_ins[1]).name,
                       .sent = campaign.clock.at(args.now)};
  if (!parts.empty()) {
    refuse_word(parts[0]);
  }
  if (dispatch.from == dispatch.to) {
    refuse("{} is both sender and addressee. Name two commands.", dispatch.from);
  }
  dispatch.text = read_text(campaign, args);
  if (const std::optional<std::string> route = args.own.text(word::via)) {
    dispatch.route = read_route(campaign, *route);
  }
  return dispatch;
}

}  // namespace volley::peninsula
