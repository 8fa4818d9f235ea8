// The Royal Navy.

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/telling.hpp"
#include "rulesets/peninsula/rules/guerrillas.hpp"
#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"

namespace volley::peninsula {
namespace {

constexpr Number minutes_at_sea = {"minutes", "how long it takes from now, as the umpire judges", 0, most_minutes};

void check_harbour(const Campaign& campaign, const Table& table, Arguments& args, const std::string& cure = {}) {
  args.forbid_unless_forced(against_inland(table));
  args.forbid_unless_forced(against_held_harbour(campaign, table, cure));
}

Minute arrival(const Campaign& campaign, Arguments& args) {
  const std::optional<int> length = args.own.number(minutes_at_sea);
  if (!length) {
    throw Question("The umpire sets the time at sea. Add it, such as minutes=40.", "Minutes at sea", "minutes=");
  }
  return campaign.clock.at(args.now) + *length;
}

/// "3 stands from Lisbon". Those who have turned back are from nowhere else.
std::string cargo_of(const Voyage& voyage) {
  return counted(voyage.stands, "stand") + (voyage.from == voyage.to ? "" : " from " + voyage.from);
}

Narrative tell_voyage(const Campaign& campaign, const Voyage& voyage, std::string_view deed) {
  Narrative told;
  told.routine("Voyage {}: {}, due at {}.", short_name(voyage), describe(voyage), time_text(voyage.due));
  told.routine("Ships free: {}.", campaign.ships_free());
  const std::string text = formatted("the navy {} {} with {}, and is due there at {}.", deed, voyage.to,
                                     cargo_of(voyage), time_text(voyage.due));
  return confide(campaign, {{knower(Side::allies)}, text, formatted("The navy {} {}", deed, voyage.to)}, told);
}

struct SailVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "sail",
      .in_game = {"carry Allied stands from one harbour to another",
                  "sail lisbon to cadiz minutes=40\nsail cadiz lisbon stands=4 minutes=40"}};
  static constexpr Number stands = {"stands", "Allied stands carried", 1};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.journey().unit("from which harbour, then to which").add(stands, "1").add(minutes_at_sea);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const std::vector<int> numbers = NamedItems(campaign, args, {Kind::table}).numbers(Kind::table);
    if (numbers.size() != 2) {
      refuse("Name the harbour that they leave, and then the one that they sail to.");
    }
    const Table& from = numbered(campaign.tables, numbers[0]);
    const Table& to = numbered(campaign.tables, numbers[1]);
    const Voyage voyage = {.from = from.name,
                           .to = to.name,
                           .stands = args.own.number(stands).value_or(1),
                           .due = arrival(campaign, args)};
    check_harbour(campaign, from, args);
    check_harbour(campaign, to, args);
    if (const int needed = campaign.ships_for(voyage.stands); needed > campaign.ships_free()) {
      args.forbid_unless_forced("That takes {}, and the navy has {} free.", counted(needed, "ship"),
                                campaign.ships_free());
    }
    return bookkeeping("sail", [&campaign, voyage](Dice& dice) {
      dice.ruling("ships-at-hand");
      return tell_voyage(campaign, campaign.enter(campaign.voyages, voyage), "sails for");
    });
  }
};

/// The voyage that is named, or else the first that is due, at the harbour if one is named.
const Voyage& chosen_voyage(Campaign& campaign, const NamedItems& names) {
  const Table* harbour = names.one_of(campaign.tables);
  const auto fits = [harbour](const Voyage& voyage) { return harbour == nullptr || voyage.to == harbour->name; };
  if (const Voyage* voyage = names.one_of(campaign.voyages)) {
    if (!fits(*voyage)) {
      refuse("{} is bound for {}. To change that, use \"divert\".", short_name(*voyage), voyage->to);
    }
    return *voyage;
  }
  const Voyage* first = first_due(campaign.voyages, fits);
  if (first == nullptr) {
    forbid("No troops are at sea{}. \"sail\" embarks them.", harbour != nullptr ? " for " + harbour->name : "");
  }
  return *first;
}

struct LandVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "land", .in_game = {"put the troops of a voyage ashore, and free its ships", "land\nland v2"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the voyage or its harbour; with none, the one due first");
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const NamedItems names(campaign, args, {Kind::table, Kind::voyage});
    const Voyage& voyage = chosen_voyage(campaign, names);
    args.forbid_unless_forced(against_early(short_name(voyage), voyage.due, campaign.clock.at(args.now)));
    check_harbour(campaign, campaign.table(voyage.to), args,
                  formatted("Wait, or \"divert {}\" to another.", short_name(voyage)));
    return bookkeeping("land", [&campaign, voyage](Dice& /*dice*/) {
      strike_off(campaign.voyages, voyage.number);
      Narrative told;
      told.routine("Landed at {}: {}.", voyage.to, cargo_of(voyage));
      told.routine("Ships free: {}.", campaign.ships_free());
      return confide(campaign,
                     {{knower(Side::allies)},
                      formatted("the navy lands {} at {}.", cargo_of(voyage), voyage.to),
                      "The Allies land at " + voyage.to,
                      Narrative::Weight::fair},
                     told);
    });
  }
};

struct DivertVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "divert", .in_game = {"turn a voyage towards another harbour", "divert v1 lisbon minutes=20"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.journey().unit("the voyage and its new harbour").add(minutes_at_sea);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const NamedItems names(campaign, args, {Kind::table, Kind::voyage});
    Voyage& voyage = names.required(campaign.voyages, "the voyage");
    const Table& to = names.required(campaign.tables, "the new harbour");
    const Minute due = arrival(campaign, args);
    check_harbour(campaign, to, args);
    return bookkeeping("divert", [&campaign, &voyage, &to, due](Dice& /*dice*/) {
      voyage.to = to.name;
      voyage.due = due;
      return tell_voyage(campaign, voyage, to.name == voyage.from ? "turns back to" : "turns for");
    });
  }
};

}  // namespace

constexpr Verb sail_verb = campaign_verb<SailVerb>();
constexpr Verb land_verb = campaign_verb<LandVerb>();
constexpr Verb divert_verb = campaign_verb<DivertVerb>();

}  // namespace volley::peninsula
