// The Royal Navy.

#include "rulesets/peninsula/desk.hpp"
#include "rulesets/peninsula/guerrillas.hpp"

namespace volley::peninsula {
namespace {

constexpr Number stands = {"stands", "Allied stands carried", 1};
constexpr Number minutes = {"minutes", "how long it takes from now, as the umpire judges", 0, most_minutes};

/// There are no opposed landings, and gendarmes are French troops too.
void check_harbour(const Campaign& campaign, const Table& table, Arguments& args, const std::string& cure = {}) {
  if (!table.harbour) {
    args.forbid_unless_forced("{} has no harbour.", table.name);
  }
  if (!campaign.free_of_french(table)) {
    args.forbid_unless_forced({formatted("Ships use only harbours free of French, and {} is not.", table.name), cure});
  }
}

Minute arrival(const Campaign& campaign, Arguments& args) {
  const std::optional<int> length = args.own.number(minutes);
  if (!length) {
    refuse("The umpire sets the time at sea. Add it, such as minutes=40.");
  }
  return campaign.clock.at(args.now) + *length;
}

Narrative tell_voyage(const Campaign& campaign, const Voyage& voyage) {
  Narrative told;
  told.fact("Voyage {}: {}, due at {}.", short_name(voyage), describe(voyage), time_text(voyage.due));
  told.routine("Ships free: {}.", campaign.ships_free());
  return told;
}

Action play_sail(Campaign& campaign, Arguments& args) {
  const std::vector<int> numbers = Names(args, {Kind::table}).all(Kind::table);
  if (numbers.size() != 2) {
    refuse("Name the harbour that they leave, and then the one that they sail to.");
  }
  const Table& from = numbered(campaign.tables, numbers[0]);
  const Table& to = numbered(campaign.tables, numbers[1]);
  const Voyage voyage = {
      .from = from.name, .to = to.name, .stands = args.own.number(stands).value_or(1), .due = arrival(campaign, args)};
  check_harbour(campaign, from, args);
  check_harbour(campaign, to, args);
  if (const int needed = campaign.ships_for(voyage.stands); needed > campaign.ships_free()) {
    args.forbid_unless_forced("That takes {}, and the navy has {} free.", counted(needed, "ship"),
                              campaign.ships_free());
  }
  return bookkeeping("sail", [&campaign, voyage](Dice& dice) {
    dice.ruling("ships-at-hand");
    return tell_voyage(campaign, campaign.enter(campaign.voyages, voyage));
  });
}

/// The one that is named, or else the first that is due, at the harbour if one is named.
Voyage& chosen_voyage(Campaign& campaign, const Names& names, const Table* harbour) {
  Voyage* chosen = names.one_of(campaign.voyages);
  if (chosen != nullptr) {
    if (harbour != nullptr && harbour->name != chosen->to) {
      refuse("{} is bound for {}. To change that, use \"divert\".", short_name(*chosen), chosen->to);
    }
    return *chosen;
  }
  for (Voyage& voyage : campaign.voyages) {
    if ((harbour == nullptr || voyage.to == harbour->name) && (chosen == nullptr || voyage.due < chosen->due)) {
      chosen = &voyage;
    }
  }
  if (chosen == nullptr) {
    forbid("No troops are at sea{}. \"sail\" embarks them.", harbour != nullptr ? " for " + harbour->name : "");
  }
  return *chosen;
}

Action play_land(Campaign& campaign, Arguments& args) {
  const Names names(args, {Kind::table, Kind::voyage});
  const Voyage& voyage = chosen_voyage(campaign, names, names.one_of(campaign.tables));
  object_if_early(short_name(voyage), voyage.due, campaign, args);
  check_harbour(campaign, campaign.table(voyage.to), args,
                formatted("Wait, or \"divert {}\" to another.", short_name(voyage)));
  return bookkeeping("land", [&campaign, voyage](Dice& /*dice*/) {
    strike_off(campaign.voyages, voyage.number);
    Narrative told;
    told.fact("Landed at {}: {} from {}.", voyage.to, counted(voyage.stands, "stand"), voyage.from);
    told.routine("Ships free: {}.", campaign.ships_free());
    return told;
  });
}

Action play_divert(Campaign& campaign, Arguments& args) {
  const Names names(args, {Kind::table, Kind::voyage});
  Voyage& voyage = names.required(campaign.voyages, "the voyage");
  const Table& to = names.required(campaign.tables, "the new harbour");
  const Minute due = arrival(campaign, args);
  check_harbour(campaign, to, args);
  return bookkeeping("divert", [&campaign, &voyage, &to, due](Dice& /*dice*/) {
    voyage.to = to.name;
    voyage.due = due;
    return tell_voyage(campaign, voyage);
  });
}

}  // namespace

constexpr Verb sail_verb = {
    .name = "sail",
    .about = "carry Allied stands from one harbour to another",
    .examples = "sail lisbon cadiz minutes=40\nsail cadiz lisbon stands=4 minutes=40",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.unit("from which harbour, then to which").add(stands, "1").add(minutes); },
    .play = in_secret<play_sail>};

constexpr Verb land_verb = {
    .name = "land",
    .about = "put the troops of a voyage ashore, and free its ships",
    .examples = "land\nland v2",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.unit("the voyage or its harbour; with none, the one due first"); },
    .play = in_secret<play_land>};

constexpr Verb divert_verb = {
    .name = "divert",
    .about = "turn a voyage towards another harbour",
    .examples = "divert v1 lisbon minutes=20",
    .words = [](const Rulebook& /*book*/,
                Vocabulary& words) { words.unit("the voyage and its new harbour").add(minutes); },
    .play = in_secret<play_divert>};

}  // namespace volley::peninsula
