// Sending dispatches, handing them over, and their archive. The players' log shows none of it: an addressee who saw a
// dispatch leave could tell a capture by the silence.

#include "rulesets/peninsula/game/telling.hpp"
#include "rulesets/peninsula/rules/guerrillas.hpp"
#include "rulesets/peninsula/verbs/dispatch_words.hpp"
#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"

namespace volley::peninsula {
namespace {

std::vector<Leg> legs_of(const Campaign& campaign, const Dispatch& dispatch) {
  if (dispatch.route.empty()) {
    refuse(
        "A French dispatch needs the tables on its route, to count the guerrillas. Add them as via=leon,madrid, "
        "before any message.");
  }
  std::vector<Leg> legs;
  for (const std::string& name : dispatch.route) {
    const Table& table = campaign.table(name);
    legs.push_back({table.name, table.guerrillas + campaign.in_ambush(table), table.gendarmes});
  }
  return legs;
}

struct DispatchVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "dispatch",
      .alone = {"see whether a French dispatch gets through, and how soon",
                "dispatch guerrillas=5 gendarmes=1\ndispatch guerrillas=2 delay=10"},
      .in_game = {"send a dispatch from one command to another",
                  "dispatch soult ney via=leon,salamanca\ndispatch cuesta wellesley Meet me at Talavera"},
      .without_units = true,
      .message_start = start_of_message};
  /// Only as a roll, with no commands named.
  static constexpr bool after_the_end = true;
  static constexpr Number guerrillas = {"guerrillas", "guerrilla stands on the route, those in ambush too"};
  static constexpr Number gendarmes = {"gendarmes", "gendarme stands on the same tables"};
  static constexpr Number delay = {"delay", "minutes on the road, in place of the throw", 0, most_minutes};
  struct Request {
    Ride ride;
    /// Empty if it is only a roll.
    std::optional<Dispatch> dispatch{};
  };
  using Result = RideResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<GuerrillaTables>();
    if (words.in_game()) {
      words.rest("FROM TO", "the sender and the addressee; any message comes after all other words");
      words.add(word::via).add(word::text);
    }
    words.add(guerrillas, formatted("{}% each", tables.each_guerrilla));
    words.add(gendarmes, formatted("each cancels {}", tables.gendarme_cancels));
    words.add(delay, tables.minutes.text()).umpire("the courier's chance of getting through");
  }

  static RideResult rule(const Rulebook& book, const Request& request, Dice& dice) {
    return carry_dispatch(book.get<GuerrillaTables>(), request.ride, dice);
  }

  static void fields(const Request& /*request*/, const RideResult& result, Record& record) {
    record.add("captured", result.captured);
    record.add("delay", result.delay);
  }

  static Preview preview(const Request& request, const Arguments& /*args*/) {
    Preview made = {"a French dispatch", {{"captured", "that the dispatch is captured"}}};
    if (const std::optional<Dispatch>& dispatch = request.dispatch) {
      made.heading = formatted("dispatch from {} to {}{}{}", dispatch->from, dispatch->to, route_text(*dispatch),
                               dispatch->text.empty() ? "" : ": \"" + dispatch->text + "\"");
    }
    return made;
  }

  static Request read(const Rulebook& /*book*/, Arguments& args) {
    const Leg leg = {"On the route", args.own.number(guerrillas).value_or(0), args.own.number(gendarmes).value_or(0)};
    return {{.route = {leg}, .minutes = args.own.number(delay), .umpire = args.own.umpire()}};
  }

  static void tell(const Request& /*request*/, const RideResult& result, Narrative& told) {
    if (result.captured) {
      told.decisive("Captured. It goes to the guerrilla leader, and the sender is not told.");
    } else {
      told.fact("It gets through, and arrives in {}.", counted(result.delay, "minute"));
    }
  }

  static Request supply(const Campaign& campaign, Arguments& args) {
    Words& words = args.own;
    if (words.rest().empty() && !words.typed(word::via.name) && !words.typed(word::text.name)) {
      return read(campaign.book(), args);
    }
    args.forbid_unless_forced(against_playing(campaign));
    const Dispatch dispatch = read_dispatch(campaign, args);
    if (words.typed(guerrillas.name) || words.typed(gendarmes.name)) {
      refuse("A dispatch between two commands counts the stands on its route. Give its tables as via=leon,madrid.");
    }
    Ride ride = {.french = campaign.command(dispatch.from).nation == Nation::french, .minutes = words.number(delay)};
    if (ride.french) {
      ride.route = legs_of(campaign, dispatch);
      ride.umpire = words.umpire();
    }
    return {ride, dispatch};
  }

  static void apply(Campaign& campaign, const Request& request, const RideResult& result, Dice& dice, Narrative& told) {
    if (!request.dispatch) {
      tell(request, result, told);
      return;
    }
    Dispatch& posted = campaign.enter(campaign.dispatches, *request.dispatch);
    posted.captured = result.captured;
    posted.due = posted.sent + result.delay;
    if (result.captured) {
      dice.ruling("capture-at-once");
      told.decisive("Dispatch {} to {} is captured, and is due to {} now.", short_name(posted), posted.to,
                    campaign.guerrilla_leader);
      told.hint("Do not tell {}.", posted.from);
    } else {
      told.fact("Dispatch {} from {} reaches {} at {}, in {}.", short_name(posted), posted.from, posted.to,
                time_text(posted.due), counted(result.delay, "minute"));
    }
  }
};

/// A dispatch in full, as its slip would read.
std::string slip(const Campaign& campaign, const Dispatch& dispatch, std::string_view fate) {
  return formatted("{}: {}, sent {}{}; {}.{}", short_name(dispatch), describe(campaign, dispatch),
                   time_text(dispatch.sent), route_text(dispatch), fate,
                   dispatch.text.empty() ? "" : " \"" + dispatch.text + "\"");
}

Objection against_delivering(const Dispatch& dispatch, Minute time) {
  if (dispatch.delivered) {
    return objection_to(short_name(dispatch), "was handed over at " + time_text(*dispatch.delivered));
  }
  return against_early(short_name(dispatch), dispatch.due, time);
}

/// A run of them stands for those that are due.
std::vector<int> dispatches_named(const Campaign& campaign, Arguments& args, Minute time) {
  std::vector<int> numbers;
  if (NamedItems(campaign, args, {Kind::dispatch}).numbers(Kind::dispatch).empty()) {
    return numbers;
  }
  const IdList<UnitId, Label> labels = campaign.labels();
  const auto objection = [&](UnitId id) {
    return against_delivering(numbered(campaign.dispatches, labels[id].number), time);
  };
  for (const UnitId id : select(args, "the dispatches", objection)) {
    numbers.push_back(labels[id].number);
  }
  return numbers;
}

struct DeliverVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "deliver",
                                    .in_game = {"hand over the dispatches that are due", "deliver\ndeliver m3"}};
  static constexpr Tag all = {"all", "every dispatch that is due"};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("dispatches; with none, all that are due").add(all);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const Minute time = campaign.clock.at(args.now);
    if (args.own.has(all) && !args.own.names().empty()) {
      refuse("\"all\" and a name cannot both hold. Give one of them.");
    }
    std::vector<int> numbers = dispatches_named(campaign, args, time);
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
};

struct DispatchesVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "dispatches",
                                    .in_game = {"read the archive: every dispatch, with its text and its fate",
                                                "dispatches\ndispatches soult\ndispatches m3"}};
  static constexpr bool after_the_end = true;

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("only these dispatches").rest("COMMAND", "only those from or for this general");
  }

  static Action play(const Campaign& campaign, Arguments& args) {
    const std::vector<int> numbers = NamedItems(campaign, args, {Kind::dispatch}).numbers(Kind::dispatch);
    const std::string typed = args.own.rest();
    const std::string general = typed.empty() ? "" : campaign.command(typed).name;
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
    told.fact("{}{}", counted(std::ssize(slips.parts()), "dispatch", "dispatches"), slips.empty() ? "." : ":");
    return looking("the dispatches", told.add(slips));
  }
};

}  // namespace

constexpr Verb dispatch_verb = campaign_verb<DispatchVerb>();
constexpr Verb deliver_verb = campaign_verb<DeliverVerb>();
constexpr Verb dispatches_verb = campaign_verb<DispatchesVerb>();

}  // namespace volley::peninsula
