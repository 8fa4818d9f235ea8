// The dispatch queue and its archive. The players' log shows a dispatch leaving and never shows one arriving:
// if it did, a sender could tell a capture by the silence.

#include <span>

#include "rulesets/peninsula/desk.hpp"
#include "rulesets/peninsula/guerrilla_verbs.hpp"

namespace volley::peninsula {
namespace {

constexpr Text via = {"via", "the tables on its route, first to last: via=leon,madrid"};
constexpr Text message = {"text", "the message, in quotes if it has spaces"};

using Parts = std::span<const std::string_view>;

/// Takes a general's name, of one word or several, from the front, after any `lead_in` such as "to".
const Command& take_command(const Campaign& campaign, Parts& parts, std::string_view lead_in) {
  if (!parts.empty() && fold(parts[0]) == lead_in) {
    parts = parts.subspan(1);
  }
  if (parts.empty()) {
    refuse("Name the sender and then the addressee, as in \"dispatch soult ney via=leon\".");
  }
  std::size_t count = std::min(parts.size(), most_name_words);
  while (count > 1 && campaign.find_command(join(parts.first(count), " ")) == nullptr) {
    --count;
  }
  const Command& command = campaign.command(join(parts.first(count), " "));
  parts = parts.subspan(count);
  return command;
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

Dispatch read_dispatch(Campaign& campaign, Said& said) {
  const std::string rest = said.own.rest();
  const std::vector<std::string_view> words = rest.empty() ? std::vector<std::string_view>() : split(rest, ' ');
  Parts parts = words;
  Dispatch dispatch = {.from = take_command(campaign, parts, "from").name,
                       .to = take_command(campaign, parts, "to").name,
                       .sent = campaign.clock.at(said.now)};
  if (dispatch.from == dispatch.to) {
    refuse("{} is both sender and addressee. Name two commands.", dispatch.from);
  }
  const std::optional<std::string> quoted = said.own.text(message);
  if (quoted && !parts.empty()) {
    refuse("\"{}\" is left over beside text=. Put the whole message in quotes: text=\"Hold the bridge\".",
           join(parts, " "));
  }
  const auto is_table = [&](std::string_view name) { return campaign.find_table(name) != nullptr; };
  if (!parts.empty() && (is_table(join(parts, " ")) || std::ranges::all_of(parts, is_table))) {
    refuse("\"{}\" could be the route or the message. Type a route as via=leon,madrid, or a message after text=.",
           join(parts, " "));
  }
  dispatch.text = checked_text(quoted.value_or(join(parts, " ")));
  if (const std::optional<std::string> route = said.own.text(via)) {
    dispatch.route = read_route(campaign, *route);
  }
  return dispatch;
}

Ride ride_of(Campaign& campaign, const Dispatch& dispatch, Said& said) {
  Ride ride = {.french = campaign.command(dispatch.from).nation == Nation::french,
               .minutes = said.own.number(delay_word)};
  if (!ride.french) {
    return ride;
  }
  if (dispatch.route.empty()) {
    refuse("A French dispatch needs the tables on its route, to count the guerrillas. Add them as via=leon,madrid.");
  }
  ride.umpire = said.own.umpire();
  for (const std::string& name : dispatch.route) {
    const Table& table = campaign.table(name);
    ride.route.push_back({table.name, table.guerrillas + campaign.in_ambush(table), table.gendarmes});
  }
  return ride;
}

std::string route_text(const Dispatch& dispatch) {
  return dispatch.route.empty() ? "" : ", by " + listed(dispatch.route);
}

std::string post(Campaign& campaign, Dispatch dispatch, const RideResult& result, Dice& dice) {
  dispatch.captured = result.captured;
  dispatch.due = dispatch.sent + result.delay;
  const Dispatch& posted = campaign.enter(campaign.dispatches, std::move(dispatch));
  if (!result.captured) {
    return fmt::format("Dispatch {} from {} reaches {} at {}, in {}.", short_name(posted), posted.from, posted.to,
                       time_text(posted.due), counted(result.delay, "minute"));
  }
  dice.ruling("capture-at-once");
  return fmt::format("Dispatch {} to {} is captured, and is due to {} now. Do not tell {}.", short_name(posted),
                     posted.to, campaign.guerrilla_leader, posted.from);
}

Question play_dispatch(Campaign& campaign, Said& said) {
  if (std::ranges::none_of(said.own.all, [](const Words::Typed& typed) {
        return typed.word->kind == Word::Kind::rest || typed.word->kind == Word::Kind::text;
      })) {
    return ask_dispatch(campaign.book(), said);
  }
  object_if_over(campaign, said);
  if (said.own.typed("guerrillas") || said.own.typed("gendarmes")) {
    refuse("A dispatch between two commands counts the stands on its route. Give its tables as via=leon,madrid.");
  }
  const Dispatch dispatch = read_dispatch(campaign, said);
  const Ride ride = ride_of(campaign, dispatch, said);
  const auto& tables = campaign.book().get<GuerrillaTables>();
  const Question sent = tracked(
      fmt::format("dispatch from {} to {}{}{}", dispatch.from, dispatch.to, route_text(dispatch),
                  dispatch.text.empty() ? "" : ": \"" + dispatch.text + "\""),
      [&tables, ride](Dice& dice) { return carry_dispatch(tables, ride, dice); }, dispatch_fields,
      [&campaign, dispatch](const RideResult& result, Dice& dice) { return post(campaign, dispatch, result, dice); });
  return secret(with_dispatch_stakes(sent),
                fmt::format("{} sends a dispatch to {} at {}.", dispatch.from, dispatch.to, time_text(dispatch.sent)));
}

/// A dispatch in full, as its slip would read.
std::string slip(const Campaign& campaign, const Dispatch& dispatch, std::string_view fate) {
  return fmt::format("\n{}: {}, sent {}{}; {}.{}", short_name(dispatch), describe(campaign, dispatch),
                     time_text(dispatch.sent), route_text(dispatch), fate,
                     dispatch.text.empty() ? "" : " \"" + dispatch.text + "\"");
}

Question play_deliver(Campaign& campaign, Said& said) {
  const Minute time = campaign.clock.at(said.now);
  std::vector<int> numbers = Names(said, {Kind::dispatch}).all(Kind::dispatch);
  for (const int number : numbers) {
    const Dispatch& dispatch = numbered(campaign.dispatches, number);
    if (dispatch.delivered) {
      said.object("{} was handed over at {}.", short_name(dispatch), time_text(*dispatch.delivered));
    }
    object_if_early(short_name(dispatch), dispatch.due, campaign, said);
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
  return secret(bookkeeping("deliver", [&campaign, numbers, time](Dice& /*dice*/) {
    std::string text = fmt::format("Hand over {}:", counted(std::ssize(numbers), "dispatch", "dispatches"));
    for (const int number : numbers) {
      Dispatch& dispatch = numbered(campaign.dispatches, number);
      dispatch.delivered = time;
      text += slip(campaign, dispatch, "give it to " + (dispatch.captured ? campaign.guerrilla_leader : dispatch.to));
    }
    return text;
  }));
}

Question play_dispatches(Campaign& campaign, Said& said) {
  const std::vector<int> numbers = Names(said, {Kind::dispatch}).all(Kind::dispatch);
  const std::string rest = said.own.rest();
  const std::string general = rest.empty() ? "" : campaign.command(rest).name;
  int count = 0;
  std::string slips;
  for (const Dispatch& dispatch : campaign.dispatches) {
    const bool his = general.empty() || general == dispatch.from || general == dispatch.to ||
                     (dispatch.captured && general == campaign.guerrilla_leader);
    if (his && (numbers.empty() || std::ranges::count(numbers, dispatch.number) > 0)) {
      ++count;
      slips +=
          slip(campaign, dispatch,
               dispatch.delivered ? "handed over " + time_text(*dispatch.delivered) : "due " + time_text(dispatch.due));
    }
  }
  const std::string text = counted(count, "dispatch", "dispatches") + (count == 0 ? "." : ":") + slips;
  return looking(bookkeeping("the dispatches", [text](Dice& /*dice*/) -> const std::string& { return text; }));
}

}  // namespace

constexpr Verb tracked_dispatch_verb = {
    .name = "dispatch",
    .about = "send a dispatch from one command to another",
    .examples = "dispatch soult ney via=leon,salamanca\ndispatch cuesta wellesley Meet me at Talavera",
    .words =
        [](const Rulebook& book, Vocabulary& words) {
          words.rest("FROM TO", "the sender, the addressee, and then any message").add(via).add(message);
          dispatch_words(book, words);
        },
    .play = any_time<play_dispatch>,
    .without_units = true};

constexpr Verb deliver_verb = {
    .name = "deliver",
    .about = "hand over the dispatches that are due",
    .examples = "deliver\ndeliver m3",
    .words = [](const Rulebook& /*book*/, Vocabulary& words) { words.unit("dispatches; with none, all that are due"); },
    .play = in_play<play_deliver>};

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
