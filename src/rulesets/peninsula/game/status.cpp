// The desk at a glance. No player sees beyond his own table, so the players' view has only the clock, the score, the
// map and the commands.

#include "volley/game/status.hpp"

#include <map>

#include "rulesets/peninsula/game/due.hpp"
#include "rulesets/peninsula/game/telling.hpp"

namespace volley::peninsula {
namespace {

std::string count_cell(int count) { return count == 0 ? "-" : std::to_string(count); }

std::string guerrillas_cell(const Campaign& campaign, const Table& table) {
  const int hidden = campaign.in_ambush(table);
  const std::string stands =
      hidden > 0 ? formatted("{} + {} hidden", table.guerrillas, hidden) : count_cell(table.guerrillas);
  return table.stalled > 0 ? formatted("{}, {} stalled", stands, table.stalled) : stands;
}

std::string french_cell(const Campaign& campaign, const Table& table) {
  if (table.french) {
    return "yes";
  }
  return campaign.has_french_troops(table) ? "token" : "-";
}

std::string where_cell(const Table& table) {
  return capitalised(name_of(table.country)) + (table.harbour ? ", harbour" : "");
}

/// The tables come first among the labels, in the order of their numbers.
UnitId id_of(const Table& table) { return UnitId{table.number - 1}; }

void list_map(const Campaign& campaign, Document& page) {
  page.table({"Short", "Table", "Where"});
  for (const Table& table : campaign.tables) {
    // All alike, since the choice of which to show would give away where the troops are.
    page.unit_row(id_of(table), Notice::marked, {short_name(table), table.name, where_cell(table)});
  }
}

Notice notice_of(const Campaign& campaign, const Table& table) {
  const bool guerrillas = table.guerrillas + campaign.in_ambush(table) > 0;
  if (table.stalled > 0 || (guerrillas && campaign.has_french_troops(table))) {
    return Notice::engaged;
  }
  return guerrillas || !campaign.free_of_french(table) ? Notice::marked : Notice::quiet;
}

void list_tables(const Campaign& campaign, Document& page) {
  page.table({"Short", "Table", "Where", "French", "Gendarmes", "Guerrillas"});
  for (const Table& table : campaign.tables) {
    page.unit_row(id_of(table), notice_of(campaign, table),
                  {short_name(table), table.name, where_cell(table), french_cell(campaign, table),
                   count_cell(table.gendarmes), guerrillas_cell(campaign, table)});
  }
}

void list_items(const Campaign& campaign, Minute time, Document& page) {
  const std::vector<Timer> waiting = timers(campaign);
  if (waiting.empty() && campaign.ambushes.empty() && campaign.tokens.empty()) {
    return;
  }
  std::map<Label, UnitId> ids;
  for (const Label label : campaign.labels()) {
    ids.emplace(label, UnitId{static_cast<int>(ids.size())});
  }
  const auto add = [&](Label label, Notice notice, const std::string& due, const std::string& what) {
    page.unit_row(ids.at(label), notice, {short_name(label), due, what});
  };
  page.table({"Short", "Due", "On the desk"});
  for (const Timer& timer : waiting) {
    const bool now = timer.due <= time;
    add(timer.label, now ? Notice::due : Notice::marked, now ? "now" : time_text(timer.due), timer.what);
  }
  for (const Ambush& ambush : campaign.ambushes) {
    add({Kind::ambush, ambush.number}, campaign.table(ambush.table).french ? Notice::engaged : Notice::marked, "",
        formatted("{}, since {}", describe(ambush), time_text(ambush.laid)));
  }
  for (const TokenForce& force : campaign.tokens) {
    add({Kind::token, force.number}, Notice::marked, "", describe_briefly(force));
  }
}

std::string totals_text(const Campaign& campaign) {
  std::string text = formatted("Points: {}. Ships free: {} of {}. Dispatches sent: {}.", campaign.score(),
                               campaign.ships_free(), campaign.ships, campaign.dispatches.size());
  if (campaign.off_table > 0) {
    text += formatted(" Off table: {}.", guerrillas_text(campaign.off_table));
  }
  return text;
}

std::string generals_text(const std::vector<std::string>& names) {
  constexpr std::size_t most_listed = 8;
  if (names.empty()) {
    return "none";
  }
  return names.size() <= most_listed ? join(names) : listed_briefly(names, most_listed / 2);
}

std::string commands_text(const Campaign& campaign) {
  EnumMap<Side, std::vector<std::string>> generals;
  for (const Command& command : campaign.commands) {
    generals[side_of(command.nation)].push_back(command.name);
  }
  return formatted("Allies: {}. French: {}.", generals_text(generals[Side::allies]),
                   generals_text(generals[Side::french]));
}

std::optional<Side> winner_of(const Campaign& campaign) {
  const double lead = campaign.points(Side::allies) - campaign.points(Side::french);
  const bool on_points = campaign.ending == Ending::points;
  if (campaign.ending == Ending::madrid || (on_points && lead > 0)) {
    return Side::allies;
  }
  if (campaign.ending == Ending::lisbon || (on_points && lead < 0)) {
    return Side::french;
  }
  return std::nullopt;
}

std::string ending_text(const Campaign& campaign) {
  const std::optional<Side> winner = winner_of(campaign);
  if (!winner) {
    return formatted("The campaign is over: a draw on points ({}).", campaign.score());
  }
  const std::string side = capitalised(name_of(*winner));
  if (campaign.ending == Ending::points) {
    return formatted("The campaign is over: the {} win on points ({}).", side, campaign.score());
  }
  return formatted("The campaign is over: {} has fallen, a decisive victory for the {}.",
                   capitalised(name_of(campaign.ending)), side);
}

}  // namespace

// The players see this too, so it holds no secret. Each table plays its own turns, so the log goes by the hour.
Overview Campaign::overview() const {
  const std::optional<Side> winner = winner_of(*this);
  return {.turn = static_cast<int>(clock.announced() / minutes_in_hour) + 1,
          .brief = formatted("{}, {}", over() ? "over" : clock.motion(), score()),
          .outcome = outcome_of(over(), winner.has_value()),
          .winner = winner ? std::optional(std::string(name_of(*winner))) : std::nullopt,
          .ending = over() ? ending_text(*this) : "",
          .along = {"minutes", static_cast<double>(clock.announced())},
          .lines = {{"Allied points", points(Side::allies)}, {"French points", points(Side::french)}}};
}

Document Campaign::status(const View& view) const {
  const Minute time = clock.at(view.now);
  Document page = {.title = formatted("Clock {}, {}", time_text(time), clock.motion())};
  if (over()) {
    page.paragraph(ending_text(*this));
  }
  if (view.players) {
    page.paragraph(formatted("Points: {}.", score()));
    list_map(*this, page);
  } else {
    page.paragraph(totals_text(*this));
    list_tables(*this, page);
    list_items(*this, time, page);
  }
  page.paragraph(commands_text(*this));
  return page;
}

}  // namespace volley::peninsula
