// The dispatch queue and its archive. The players' log shows none of it: an addressee who saw a dispatch leave could
// tell a capture by the silence.

#include <span>

#include "rulesets/peninsula/desk.hpp"
#include "rulesets/peninsula/guerrilla_verbs.hpp"
#include "volley/words/tokens.hpp"

namespace volley::peninsula {
namespace {

constexpr Text via = {"via", "the tables on its route, first to last: via=leon,madrid"};
constexpr Text message = {"text", "the message, in quotes if it has spaces"};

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
  return {};
}

/// The message begins at the first word after the two names that is no value and no modifier.
std::size_t message_start(const Game& game, Parts words) {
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
  for (Token& token : tokens_of({&text, 1}, {})) {
    parts.push_back(std::move(token.typed));
  }
  return parts;
}

std::string read_text(Campaign& campaign, Arguments& args) {
  std::string typed = checked_text(args.message);
  if (const std::optional<std::string> quoted = args.own.text(message)) {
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

std::vector<std::string> read_route(Campaign& campaign, std::string_view typed) {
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

Dispatch read_dispatch(Campaign& campaign, Arguments& args) {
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
  if (const std::optional<std::string> route = args.own.text(via)) {
    dispatch.route = read_route(campaign, *route);
  }
  return dispatch;
}

Ride ride_of(Campaign& campaign, const Dispatch& dispatch, Arguments& args) {
  Ride ride = {.french = campaign.command(dispatch.from).nation == Nation::french,
               .minutes = args.own.number(delay_word)};
  if (!ride.french) {
    return ride;
  }
  if (dispatch.route.empty()) {
    refuse(
        "A French dispatch needs the tables on its route, to count the guerrillas. Add them as via=leon,madrid, "
        "before any message.");
  }
  ride.umpire = args.own.umpire();
  for (const std::string& name : dispatch.route) {
    const Table& table = campaign.table(name);
    ride.route.push_back({table.name, table.guerrillas + campaign.in_ambush(table), table.gendarmes});
  }
  return ride;
}

std::string route_text(const Dispatch& dispatch) {
  return dispatch.route.empty() ? "" : ", by " + listed(dispatch.route);
}

Narrative post(Campaign& campaign, Dispatch dispatch, const RideResult& result, Dice& dice) {
  dispatch.captured = result.captured;
  dispatch.due = dispatch.sent + result.delay;
  const Dispatch& posted = campaign.enter(campaign.dispatches, std::move(dispatch));
  Narrative told;
  if (result.captured) {
    dice.ruling("capture-at-once");
    told.decisive("Dispatch {} to {} is captured, and is due to {} now.", short_name(posted), posted.to,
                  campaign.guerrilla_leader);
    told.hint("Do not tell {}.", posted.from);
  } else {
    told.fact("Dispatch {} from {} reaches {} at {}, in {}.", short_name(posted), posted.from, posted.to,
              time_text(posted.due), counted(result.delay, "minute"));
  }
  return told;
}

Action play_dispatch(Campaign& campaign, Arguments& args) {
  if (std::ranges::none_of(args.own.all, [](const Words::Typed& typed) {
        return typed.word->kind == Word::Kind::rest || typed.word->kind == Word::Kind::text;
      })) {
    return ask_dispatch(campaign.book(), args);
  }
  object_if_over(campaign, args);
  const Dispatch dispatch = read_dispatch(campaign, args);
  if (args.own.typed("guerrillas") || args.own.typed("gendarmes")) {
    refuse("A dispatch between two commands counts the stands on its route. Give its tables as via=leon,madrid.");
  }
  const Ride ride = ride_of(campaign, dispatch, args);
  const auto& tables = campaign.book().get<GuerrillaTables>();
  const Action sent = tracked(
      formatted("dispatch from {} to {}{}{}", dispatch.from, dispatch.to, route_text(dispatch),
                dispatch.text.empty() ? "" : ": \"" + dispatch.text + "\""),
      [&tables, ride](Dice& dice) { return carry_dispatch(tables, ride, dice); }, dispatch_fields,
      [&campaign, dispatch](const RideResult& result, Dice& dice) { return post(campaign, dispatch, result, dice); });
  return secret(with_dispatch_stakes(sent));
}

/// A dispatch in full, as its slip would read.
std::string slip(const Campaign& campaign, const Dispatch& dispatch, std::string_view fate) {
  return formatted("{}: {}, sent {}{}; {}.{}", short_name(dispatch), describe(campaign, dispatch),
                   time_text(dispatch.sent), route_text(dispatch), fate,
                   dispatch.text.empty() ? "" : " \"" + dispatch.text + "\"");
}

Action play_deliver(Campaign& campaign, Arguments& args) {
  const Minute time = campaign.clock.at(args.now);
  std::vector<int> numbers = Names(args, {Kind::dispatch}).all(Kind::dispatch);
  for (const int number : numbers) {
    const Dispatch& dispatch = numbered(campaign.dispatches, number);
    if (dispatch.delivered) {
      args.forbid_unless_forced("{} was handed over at {}.", short_name(dispatch), time_text(*dispatch.delivered));
    }
    object_if_early(short_name(dispatch), dispatch.due, campaign, args);
  }
  const bool all_due = numbers.empty();
  for (const Dispatch& dispatch : campaign.dispatches) {
    if (all_due && !dispatch.delivered && dispatch.due <= time) {
      numbers.push_back(dispatch.number);
    }
  }
  if (numbers.empty()) {
    forbid("No dispatch is due at {}. \"due\" says what comes next.", time_text(time));
  }
  return bookkeeping("deliver", [&campaign, numbers, time](Dice& /*dice*/) {
    Narrative told;
    told.routine("Hand over {}:", counted(std::ssize(numbers), "dispatch", "dispatches"));
    for (const int number : numbers) {
      Dispatch& dispatch = numbered(campaign.dispatches, number);
      dispatch.delivered = time;
      const std::string& reader = dispatch.captured ? campaign.guerrilla_leader : dispatch.to;
      told.line().fact("{}", slip(campaign, dispatch, "give it to " + reader));
    }
    return told;
  });
}

Action play_dispatches(Campaign& campaign, Arguments& args) {
  const std::vector<int> numbers = Names(args, {Kind::dispatch}).all(Kind::dispatch);
  const std::string rest = args.own.rest();
  const std::string general = rest.empty() ? "" : campaign.command(rest).name;
  Narrative slips;
  for (const Dispatch& dispatch : campaign.dispatches) {
    const bool his = general.empty() || general == dispatch.from || general == dispatch.to ||
                     (dispatch.captured && general == campaign.guerrilla_leader);
    if (his && (numbers.empty() || std::ranges::count(numbers, dispatch.number) > 0)) {
      const std::string fate =
          dispatch.delivered ? "handed over " + time_text(*dispatch.delivered) : "due " + time_text(dispatch.due);
      slips.line().fact("{}", slip(campaign, dispatch, fate));
    }
  }
  Narrative told;
  told.fact("{}{}", counted(std::ssize(slips.parts()), "dispatch", "dispatches"), slips.empty() ? "." : ":").add(slips);
  return looking(bookkeeping("the dispatches", [told](Dice& /*dice*/) -> const Narrative& { return told; }));
}

}  // namespace

constexpr Verb tracked_dispatch_verb = {
    .name = "dispatch",
    .about = "send a dispatch from one command to another",
    .examples = "dispatch soult ney via=leon,salamanca\ndispatch cuesta wellesley Meet me at Talavera",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          words.rest("FROM TO", "the sender and the addressee; any message comes after all other words")
              .add(via)
              .add(message);
          dispatch_words(book, words);
        },
    .play = any_time<play_dispatch>,
    .without_units = true,
    .message_start = message_start};

constexpr Verb deliver_verb = {
    .name = "deliver",
    .about = "hand over the dispatches that are due",
    .examples = "deliver\ndeliver m3",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("dispatches; with none, all that are due"); },
    .play = in_secret<play_deliver>};

constexpr Verb dispatches_verb = {.name = "dispatches",
                                  .about = "read the archive: every dispatch, with its text and its fate",
                                  .examples = "dispatches\ndispatches soult\ndispatches m3",
                                  .words =
                                      [](const Rulebook& /*book*/, Vocabulary& words) {
                                        words.unit("only these dispatches");
                                        words.rest("COMMAND", "only those from or for this general");
                                      },
                                  .play = any_time<play_dispatches>};

}  // namespace volley::peninsula
