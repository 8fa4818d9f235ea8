// Sending and forwarding dispatches. Only the sender's log shows it: an addressee who saw a dispatch leave could tell a
// capture by the silence.

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/post.hpp"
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

constexpr Number delay = {"delay", "minutes on the road, in place of the throw", 0, most_minutes};

Ride ride_of(const Campaign& campaign, const Dispatch& dispatch, Words& words) {
  Ride ride = {.french = campaign.command(dispatch.from).nation == Nation::french, .minutes = words.number(delay)};
  if (ride.french) {
    ride.route = legs_of(campaign, dispatch);
    ride.umpire = words.umpire();
  }
  return ride;
}

/// "Ney and Victor, by Leon", or with a route each, "Ney (by Leon) and Victor (by Madrid)".
std::string addressees_text(std::span<const Dispatch> copies) {
  const bool one_route = std::ranges::count(copies, copies[0].route, &Dispatch::route) == std::ssize(copies);
  std::vector<std::string> names;
  for (const Dispatch& copy : copies) {
    names.push_back(one_route ? copy.to : formatted("{} (by {})", copy.to, listed(copy.route)));
  }
  return listed(names) + (one_route ? route_text(copies[0]) : "");
}

std::string heading_of(std::span<const Dispatch> copies) {
  const Dispatch& first = copies[0];
  return formatted("{} from {} to {}{}",
                   first.encloses ? "copy of " + short_name(Label{Kind::dispatch, *first.encloses}) : "dispatch",
                   first.from, addressees_text(copies), first.text.empty() ? "" : ": \"" + first.text + "\"");
}

/// What the sender knows, which is the same whatever becomes of the couriers.
void write_out(Campaign& campaign, std::span<const Dispatch> copies, Narrative& told) {
  const Dispatch& first = copies[0];
  if (first.encloses && !numbered(campaign.dispatches, *first.encloses).delivered) {
    told.routine("{} is handed over to {} first.", short_name(Label{Kind::dispatch, *first.encloses}), first.from);
    hand_over(campaign, *first.encloses, told);
  }
  const std::string whom = copies.size() == 1 ? first.to : counted(std::ssize(copies), "general");
  const Event event = {{knower_named(first.from)},
                       formatted("{} writes to {}.{}", first.from, addressees_text(copies), contents(campaign, first)),
                       formatted("{} writes to {}", first.from, whom)};
  confide(campaign, event, told);
}

std::string how_soon(const RideResult& result) {
  return result.delay == 0 ? "without delay" : "in " + counted(result.delay, "minute");
}

void post(Campaign& campaign, const Dispatch& dispatch, const RideResult& result, Dice& dice, Narrative& told) {
  Dispatch& posted = campaign.enter(campaign.dispatches, dispatch);
  posted.captured = result.captured;
  posted.due = posted.sent + result.delay;
  if (!result.captured) {
    told.routine("Dispatch {} from {} reaches {} at {}, {}.", short_name(posted), posted.from, posted.to,
                 time_text(posted.due), how_soon(result));
    return;
  }
  dice.ruling("capture-at-once");
  told.routine("Dispatch {} to {} is captured, and is due to {} now.", short_name(posted), posted.to,
               campaign.guerrilla_leader);
  told.hint("Do not tell {}.", posted.from);
  told.story("Guerrillas take the courier on his way to {}.", posted.to);
  told.headline(Narrative::Weight::fair, "A dispatch from {} is captured", posted.from);
}

/// One dispatch to several generals. Each copy has a courier of its own.
class Couriers {
 public:
  /// How many are captured.
  using Tally = int;

  Couriers(Campaign& campaign, std::vector<Dispatch> copies, Words& words)
      : campaign_(&campaign), copies_(std::move(copies)) {
    for (const Dispatch& copy : copies_) {
      rides_.push_back(ride_of(campaign, copy, words));
    }
  }

  [[nodiscard]] Preview preview() const {
    return {heading_of(copies_), {{"copies_captured", "that any copy is captured"}}};
  }
  [[nodiscard]] std::size_t size() const { return copies_.size(); }

  RideResult roll(std::size_t place, int& captured, Dice& dice) const {
    dice.section("To {}", copies_[place].to);
    const RideResult result = carry_dispatch(campaign_->book().get<GuerrillaTables>(), rides_[place], dice);
    captured += result.captured ? 1 : 0;
    return result;
  }

  static void fields(int captured, Record& record) { record.add("copies_captured", captured); }

  void apply(std::size_t place, const RideResult& result, Dice& dice) {
    post(*campaign_, copies_[place], result, dice, place == 0 ? fates_ : fates_.line());
  }

  void tell(int /*captured*/, Dice& /*dice*/, Narrative& told) {
    write_out(*campaign_, copies_, told);
    told.add(fates_);
  }

 private:
  Campaign* campaign_;
  std::vector<Dispatch> copies_;
  std::vector<Ride> rides_;
  Narrative fates_;
};

struct DispatchVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "dispatch",
      .alone = {"see whether a French dispatch gets through, and how soon",
                "dispatch guerrillas=5 gendarmes=1\ndispatch guerrillas=2 delay=10"},
      .in_game = {"send a dispatch from one command to others",
                  "dispatch soult ney via=leon,salamanca\ndispatch cuesta wellesley Meet me at Talavera\n"
                  "dispatch joseph ney,victor via=madrid Fall back"},
      .without_units = true,
      .message_start = start_of_message};
  /// Only as a roll, with no commands named.
  static constexpr bool after_the_end = true;
  static constexpr Number guerrillas = {"guerrillas", "guerrilla stands on the route, those in ambush too"};
  static constexpr Number gendarmes = {"gendarmes", "gendarme stands on the same tables"};
  struct Request {
    Ride ride;
    /// Empty if it is only a roll.
    std::optional<Dispatch> dispatch{};
  };
  using Result = RideResult;

  static void words(const Rulebook& book, Vocabulary& words) {
    const auto& tables = book.get<GuerrillaTables>();
    if (words.in_game()) {
      words.rest("FROM TO", "the sender, then the addressee, or ney,victor or all; any message comes last");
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
    return {request.dispatch ? heading_of({&*request.dispatch, 1}) : "a French dispatch",
            {{"captured", "that the dispatch is captured"}}};
  }

  static Request read(const Rulebook& /*book*/, Arguments& args) {
    const Leg leg = {"On the route", args.own.number(guerrillas).value_or(0), args.own.number(gendarmes).value_or(0)};
    return {{.route = {leg}, .minutes = args.own.number(delay), .umpire = args.own.umpire()}};
  }

  static void tell(const Request& /*request*/, const RideResult& result, Narrative& told) {
    if (result.captured) {
      told.routine("Captured. It goes to the guerrilla leader, and the sender is not told.");
    } else {
      told.routine("It gets through, and arrives {}.", how_soon(result));
    }
  }

  static Action send(Campaign& campaign, std::vector<Dispatch> copies, Arguments& args) {
    if (copies.size() > 1) {
      return in_turn(Couriers(campaign, std::move(copies), args.own));
    }
    const auto apply = [&campaign](const Request& request, const RideResult& result, Dice& dice, Narrative& told) {
      write_out(campaign, {&*request.dispatch, 1}, told);
      post(campaign, *request.dispatch, result, dice, told);
    };
    return by_rule<DispatchVerb>(campaign.book(), {ride_of(campaign, copies[0], args.own), copies[0]}, args, apply);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    Words& words = args.own;
    if (words.rest().empty() && !words.typed(word::via.name) && !words.typed(word::text.name)) {
      return prepare_alone<DispatchVerb>(campaign.book(), args);
    }
    args.forbid_unless_forced(against_playing(campaign));
    std::vector<Dispatch> copies = read_dispatch(campaign, args);
    if (words.typed(guerrillas.name) || words.typed(gendarmes.name)) {
      refuse("A dispatch between two commands counts the stands on its route. Give its tables as via=leon,madrid.");
    }
    return send(campaign, std::move(copies), args);
  }
};

struct ForwardVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "forward",
      .in_game = {"the reader or captor of a dispatch sends a copy on",
                  "forward m2 wellesley\nforward m2 wellesley,cuesta Taken near Leon\nforward m1 victor via=madrid"},
      .message_start = start_of_covering_message};
  /// Each copy is printed within the next, so the archive would grow as the square of a longer chain.
  static constexpr std::size_t most_enclosures = 10;

  static void words(const Rulebook& book, Vocabulary& words) {
    words.rest("DISPATCH TO", "the dispatch, then the addressee, or ney,victor or all; any message comes last");
    words.add(word::via).add(word::text);
    words.add(delay, book.get<GuerrillaTables>().minutes.text()).umpire("the courier's chance of getting through");
  }

  static Action play(Campaign& campaign, Arguments& args) {
    std::vector<Dispatch> copies = read_forwarding(campaign, args);
    const Dispatch& original = numbered(campaign.dispatches, *copies[0].encloses);
    if (enclosures(campaign, copies[0]).size() > most_enclosures) {
      refuse("{} is at the limit of {} copies, one within another. Send a new dispatch.", short_name(original),
             most_enclosures);
    }
    if (!original.delivered) {
      args.forbid_unless_forced(against_early(short_name(original), original.due, campaign.clock.at(args.now)));
    }
    return DispatchVerb::send(campaign, std::move(copies), args);
  }
};

}  // namespace

constexpr Verb dispatch_verb = campaign_verb<DispatchVerb>();
constexpr Verb forward_verb = campaign_verb<ForwardVerb>();

}  // namespace volley::peninsula
