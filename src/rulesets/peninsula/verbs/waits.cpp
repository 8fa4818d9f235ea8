// The Spanish who take to the mountains, and their return and that of eliminated guerrillas.

#include <ranges>

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/telling.hpp"
#include "rulesets/peninsula/verbs/verbs.hpp"
#include "rulesets/peninsula/verbs/words.hpp"

namespace volley::peninsula {
namespace {

constexpr Number returning = {"guerrillas", "only this many of the stands, to share them among tables", 1};

/// Takes stands out of a table's ambushes, the last laid first.
void leave_ambushes(Campaign& campaign, const Table& table, int stands, Narrative& told) {
  for (Ambush& ambush : std::views::reverse(campaign.ambushes)) {
    const int gone = ambush.table == table.name ? std::min(stands, ambush.guerrillas) : 0;
    if (gone <= 0) {
      continue;
    }
    stands -= gone;
    ambush.guerrillas -= gone;
    if (ambush.guerrillas == 0) {
      told.routine("Ambush {} is lifted.", short_name(ambush));
    } else {
      told.routine("Ambush {} keeps {}.", short_name(ambush), guerrillas_text(ambush.guerrillas));
    }
  }
  std::erase_if(campaign.ambushes, [](const Ambush& ambush) { return ambush.guerrillas == 0; });
}

Action guerrillas_to_mountains(Campaign& campaign, const Wait& wait, Table& table, Arguments& args) {
  if (const int there = table.guerrillas + campaign.in_ambush(table); wait.guerrillas > there) {
    args.forbid_unless_forced("{} has {}, not {}.", table.name, guerrillas_text(there), wait.guerrillas);
  }
  return bookkeeping("to the mountains", [&campaign, &table, wait](Dice& dice) {
    const int from_ambush = wait.guerrillas - table.guerrillas;
    dice.ruling("guerrillas-in-mountains");
    if (table.stalled > 0 || from_ambush > 0) {
      dice.ruling("who-flees");
    }
    table.take_exposed_guerrillas(wait.guerrillas);
    Narrative told;
    told.routine("Wait {}: {} until {}, from {}.", short_name(campaign.enter(campaign.waits, wait)), describe(wait),
                 time_text(wait.due), table.name);
    leave_ambushes(campaign, table, from_ambush, told);
    const std::string text = formatted("{} takes {} from {} into the mountains, until {}.", wait.command,
                                       guerrillas_text(wait.guerrillas), table.name, time_text(wait.due));
    return confide(campaign, {{knower_named(wait.command)}, text, "Guerrillas take to the mountains"}, told);
  });
}

struct MountainsVerb : CampaignVerb {
  static constexpr VerbInfo info = {
      .name = "mountains",
      .in_game = {"Spanish troops retreat into the mountains", "mountains cuesta\nmountains leon guerrillas=2"}};
  static constexpr Number leaving = {"guerrillas", "guerrilla stands that go, from the table named", 1};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.rest("COMMAND", "the Spanish general").unit("the table that guerrillas leave").add(leaving);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const auto [general, table] = read_general_and_table(campaign, args, NamedItems(campaign, args, {Kind::table}));
    const std::optional<int> stands = args.own.number(leaving);
    if (general == nullptr && !stands) {
      refuse("Name the Spanish command that goes, or give a table and guerrillas=N.");
    }
    const Command& command = general != nullptr ? *general : campaign.command(campaign.guerrilla_leader);
    if ((command.name == campaign.guerrilla_leader) != stands.has_value()) {
      refuse("Guerrillas go by themselves, with their table and their number: \"mountains leon guerrillas=2\".");
    }
    const Wait wait = {.why = Absence::mountains,
                       .command = command.name,
                       .guerrillas = stands.value_or(0),
                       .due = campaign.clock.at(args.now) + campaign.rules().mountain_wait};
    if (stands) {
      if (table == nullptr) {
        refuse("Name the table that they leave. \"status\" lists the names.");
      }
      return guerrillas_to_mountains(campaign, wait, *table, args);
    }
    if (table != nullptr) {
      args.remark(formatted("\"{}\" changes nothing here.", table->name));
    }
    if (command.nation != Nation::spanish) {
      args.forbid_unless_forced("Only Spanish troops may retreat into the mountains, and {} leads the {}.",
                                command.name, title(command.nation));
    }
    if (std::ranges::count(campaign.waits, command.name, &Wait::command) > 0) {
      args.forbid_unless_forced("{} is already in the mountains.", command.name);
    }
    return bookkeeping("to the mountains", [&campaign, wait](Dice& /*dice*/) {
      Narrative told;
      told.routine("Wait {}: {} until {}. The troops will return fully rallied.",
                   short_name(campaign.enter(campaign.waits, wait)), describe(wait), time_text(wait.due));
      const std::string deed = wait.command + " takes to the mountains";
      const std::string text = formatted("{}, until {}.", deed, time_text(wait.due));
      return confide(campaign, {{knower_named(wait.command)}, text, deed, Narrative::Weight::fair}, told);
    });
  }
};

/// The wait that is named; or else, of a general's or of the guerrillas', the one that runs out first.
Wait& chosen_wait(Campaign& campaign, const NamedItems& names, const Command* general) {
  const std::string& command = general != nullptr ? general->name : campaign.guerrilla_leader;
  if (Wait* wait = names.one_of(campaign.waits)) {
    if (general != nullptr && wait->command != command) {
      refuse("{} is the wait of {}, not of {}. Name one or the other.", short_name(*wait), wait->command, command);
    }
    return *wait;
  }
  Wait* first = first_due(campaign.waits, [&](const Wait& wait) { return wait.command == command; });
  if (first == nullptr) {
    forbid("No {} waiting to return. \"status\" lists the waits.",
           general == nullptr ? "guerrillas are" : formatted("troops of {} are", command));
  }
  return *first;
}

/// Eliminated guerrillas come back on a table in Spain with no French at all, and off table only if there is none.
Objection against_returning(const Campaign& campaign, const Table* table) {
  std::vector<std::string> free;
  for (const Table& each : campaign.tables) {
    if (campaign.is_new_ground(each)) {
      free.push_back(each.name);
    }
  }
  if (table != nullptr ? campaign.is_new_ground(*table) : free.empty()) {
    return {};
  }
  return {
      "Eliminated guerrillas return to a table in Spain with no French and no gendarmes.",
      free.empty() ? "No table will do: name none, and they return off table." : "Name " + listed(free, "or") + "."};
}

Action guerrillas_return(Campaign& campaign, Wait& wait, Table* table, Arguments& args) {
  const int stands = args.own.number(returning).value_or(wait.guerrillas);
  if (stands > wait.guerrillas) {
    refuse("{} holds {}, not {}. Give that many or fewer.", short_name(wait), guerrillas_text(wait.guerrillas), stands);
  }
  if (wait.why == Absence::eliminated) {
    args.forbid_unless_forced(against_returning(campaign, table));
  }
  return bookkeeping("guerrillas return", [&campaign, &wait, table, stands](Dice& /*dice*/) {
    add_stands(table != nullptr ? table->guerrillas : campaign.off_table, stands);
    wait.guerrillas -= stands;
    Narrative told;
    const std::string place = table != nullptr ? "at " + table->name : "off table";
    told.routine("Back {}: {}.", place, guerrillas_text(stands));
    const std::string text = formatted("{} has {} back {}.", wait.command, guerrillas_text(stands), place);
    confide(campaign, {{knower_named(wait.command)}, text, "Guerrillas gather " + place}, told);
    if (wait.guerrillas > 0) {
      told.routine("{} still holds {}.", short_name(wait), wait.guerrillas);
    } else {
      strike_off(campaign.waits, wait.number);
    }
    return told;
  });
}

struct ReturnVerb : CampaignVerb {
  static constexpr VerbInfo info = {.name = "return",
                                    .in_game = {"bring back guerrillas, or the Spanish from the mountains",
                                                "return cuesta\nreturn badajoz\nreturn w2 cadiz guerrillas=1"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.rest("COMMAND", "the general; with none, the guerrillas who are due first");
    words.unit("the table that they come to, and the wait if need be").add(returning);
  }

  static Action play(Campaign& campaign, Arguments& args) {
    const NamedItems names(campaign, args, {Kind::table, Kind::wait});
    const auto [general, table] = read_general_and_table(campaign, args, names);
    Wait& wait = chosen_wait(campaign, names, general);
    args.forbid_unless_forced(against_early(short_name(wait), wait.due, campaign.clock.at(args.now)));
    if (wait.guerrillas > 0) {
      return guerrillas_return(campaign, wait, table, args);
    }
    return bookkeeping("back from the mountains", [&campaign, wait, table](Dice& /*dice*/) {
      strike_off(campaign.waits, wait.number);
      const std::string deed = formatted("{} returns{}", wait.command, table != nullptr ? " to " + table->name : "");
      Narrative told;
      told.routine("{}, with every damaged stand fully rallied.", deed);
      return confide(campaign, {{knower_named(wait.command)}, deed + " from the mountains, rallied.", deed}, told);
    });
  }
};

}  // namespace

constexpr Verb mountains_verb = campaign_verb<MountainsVerb>();
constexpr Verb return_verb = campaign_verb<ReturnVerb>();

}  // namespace volley::peninsula
