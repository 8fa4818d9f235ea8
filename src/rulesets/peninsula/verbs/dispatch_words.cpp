#include "rulesets/peninsula/verbs/dispatch_words.hpp"

#include "rulesets/peninsula/game/post.hpp"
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

/// How many words at the front make a list of generals, such as `ney,latour maubourg`. 0 if none do. A comma with a
/// space beside it makes no list, so that a message may still begin with a general's name.
std::size_t list_size(const Campaign& campaign, Parts parts) {
  constexpr std::size_t most_list_words = 64;
  const auto is_general = [&](std::string_view name) {
    return !name.empty() && trim(name) == name && campaign.command_meant(name) != nullptr;
  };
  for (std::size_t count = std::min(parts.size(), most_list_words); count > 0; --count) {
    const std::string words = join(parts.first(count), " ");
    const std::vector<std::string_view> names = split(words, ',');
    if (names.size() > 1 && std::ranges::all_of(names, is_general)) {
      return count;
    }
  }
  return 0;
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

/// One route serves every copy, or else each has its own.
void read_routes(const Campaign& campaign, const std::string& typed, std::vector<Dispatch>& copies) {
  const std::vector<std::string_view> routes =
      copies.size() > 1 ? split(typed, '/') : std::vector<std::string_view>{typed};
  if (routes.size() != 1 && routes.size() != copies.size()) {
    refuse("There are {} routes for {} addressees. Give one for all, or one for each.", routes.size(), copies.size());
  }
  for (std::size_t place = 0; place < copies.size(); ++place) {
    copies[place].route = read_route(campaign, routes[routes.size() == 1 ? 0 : place]);
  }
}

std::vector<std::string> comrades_of(const Campaign& campaign, const Command& sender) {
  std::vector<std::string> names;
  for (const Command& each : campaign.commands) {
    if (&each != &sender && side_of(each.nation) == side_of(sender.nation)) {
      names.push_back(each.name);
    }
  }
  if (names.empty()) {
    refuse("{} is the only general of his side, so \"all\" is nobody. Name the addressee.", sender.name);
  }
  return names;
}

std::vector<std::string> read_addressees(const Campaign& campaign, const std::string& sender, Parts parts) {
  const Parts after_to = !parts.empty() && fold(parts[0]) == lead_ins[1] ? parts.subspan(1) : parts;
  if (after_to.size() == 1 && fold(after_to[0]) == "all" && general_at(campaign, after_to).command == nullptr) {
    return comrades_of(campaign, campaign.command(sender));
  }
  std::vector<std::string> names;
  while (names.empty() || !parts.empty()) {
    const std::string& name = take_command(campaign, parts, lead_ins[1]).name;
    if (name == sender) {
      refuse("{} is both sender and addressee. Name two commands.", sender);
    }
    if (std::ranges::count(names, name) > 0) {
      refuse("{} is among the addressees twice. Name him once.", name);
    }
    names.push_back(name);
  }
  return names;
}

/// `ney and victor` and `ney, victor` are one addressee and a message, which may not be what was meant.
void remark_on_opening(const Campaign& campaign, Arguments& args) {
  const std::vector<std::string> words = parts_of(args.message);
  const std::size_t first = !words.empty() && (fold(words[0]) == "and" || words[0] == "&") ? 1 : 0;
  if (const Command* general = first < words.size() ? campaign.find_command(words[first]) : nullptr) {
    args.remark(formatted("{} is in the message, and gets no copy. Addressees are joined by commas, with no spaces.",
                          general->name));
  }
}

/// Reads all that follows the sender.
std::vector<Dispatch> read_copies(const Campaign& campaign, Dispatch dispatch, Parts addressees, Arguments& args) {
  const std::vector<std::string> names = read_addressees(campaign, dispatch.from, addressees);
  dispatch.sent = campaign.clock.at(args.now);
  dispatch.text = read_text(campaign, args);
  remark_on_opening(campaign, args);
  std::vector<Dispatch> copies;
  for (const std::string& name : names) {
    copies.emplace_back(dispatch).to = name;
  }
  if (const std::optional<std::string> routes = args.own.text(word::via)) {
    read_routes(campaign, *routes, copies);
  }
  return copies;
}

/// `names` of the two have been read already.
std::size_t start_after_names(const Campaign& campaign, Parts words, std::size_t names) {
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
    } else if (const std::size_t list = names == 1 ? list_size(campaign, rest) : 0; list > 0) {
      place += list;
      ++names;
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

}  // namespace

std::size_t start_of_message(const Game& game, Parts words) {
  return start_after_names(static_cast<const Campaign&>(game), words, 0);
}

std::size_t start_of_covering_message(const Game& game, Parts words) {
  return words.empty() ? 0 : 1 + start_after_names(static_cast<const Campaign&>(game), words.subspan(1), 1);
}

std::vector<Dispatch> read_dispatch(const Campaign& campaign, Arguments& args) {
  const std::vector<std::string> words = parts_of(args.own.rest());
  Parts parts = words;
  const std::string& sender = take_command(campaign, parts, lead_ins[0]).name;
  return read_copies(campaign, {.from = sender}, parts, args);
}

std::vector<Dispatch> read_forwarding(const Campaign& campaign, Arguments& args) {
  const std::vector<std::string> words = parts_of(args.own.rest());
  if (words.size() < 2) {
    refuse("Name the dispatch and then who is to have a copy, as in \"forward m2 wellesley\".");
  }
  const Name* name = args.directory().find(words[0]);
  const Label label = name != nullptr ? campaign.labels()[*name->unit] : Label();
  if (label.kind != Kind::dispatch) {
    refuse("\"{}\" is no dispatch. Name one first, as in \"forward m2 wellesley\"; \"dispatches\" lists them.",
           words[0]);
  }
  const std::string& holder = reader_of(campaign, numbered(campaign.dispatches, label.number));
  return read_copies(campaign, {.from = holder, .encloses = label.number}, Parts(words).subspan(1), args);
}

}  // namespace volley::peninsula
