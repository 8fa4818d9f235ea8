// The desk at a glance. No player sees beyond his own table, so the players' view has only the clock, the score, the
// map and the commands. It names what it shows, so that nothing added later leaks by default.

#include "rulesets/peninsula/telling.hpp"

namespace volley::peninsula {
namespace {

std::string count_cell(int count) { return count == 0 ? "-" : std::to_string(count); }

std::string guerrillas_cell(const Campaign& campaign, const Table& table) {
  const int hidden = campaign.in_ambush(table);
  return (hidden > 0 ? formatted("{} + {} hidden", table.guerrillas, hidden) : count_cell(table.guerrillas)) +
         (table.stalled > 0 ? formatted(", {} stalled", table.stalled) : "");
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

void list_map(const Campaign& campaign, Document& page) {
  page.table({"Short", "Table", "Where"});
  for (const Table& table : campaign.tables) {
    page.row({short_name(table), table.name, where_cell(table)});
  }
}

void list_tables(const Campaign& campaign, Document& page) {
  page.table({"Short", "Table", "Where", "French", "Gendarmes", "Guerrillas"});
  for (const Table& table : campaign.tables) {
    page.row({short_name(table), table.name, where_cell(table), french_cell(campaign, table),
              count_cell(table.gendarmes), guerrillas_cell(campaign, table)});
  }
}

void list_items(const Campaign& campaign, Minute time, Document& page) {
  std::vector<Document::Row> rows;
  // The post is heavy at the start of a campaign, and must not push the tables off the screen.
  constexpr int most_dispatches = 5;
  int queued = 0;
  for (const Pending& each : pending(campaign)) {
    if (each.id.kind != Kind::dispatch || ++queued <= most_dispatches) {
      rows.push_back({each.name, each.due <= time ? "now" : time_text(each.due), each.what});
    }
  }
  if (queued > most_dispatches) {
    rows.push_back({"", "", formatted("and {} more in the post", queued - most_dispatches)});
  }
  for (const Ambush& ambush : campaign.ambushes) {
    rows.push_back({short_name(ambush), "", formatted("{}, since {}", describe(ambush), time_text(ambush.laid))});
  }
  for (const TokenForce& force : campaign.tokens) {
    rows.push_back({short_name(force), "", describe(campaign, force)});
  }
  if (!rows.empty()) {
    page.table({"Short", "Due", "On the desk"});
  }
  for (Document::Row& row : rows) {
    page.row(std::move(row));
  }
  if (queued > most_dispatches) {
    page.hint(R"("dispatches" lists all the post.)");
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

std::string commands_text(const Campaign& campaign) {
  EnumMap<Party, std::vector<std::string>> generals;
  for (const Command& command : campaign.commands) {
    generals[party_of(command.nation)].push_back(command.name);
  }
  return formatted("Allies: {}. French: {}.", join(generals[Party::allies]),
                   generals[Party::french].empty() ? "none" : join(generals[Party::french]));
}

/// A list, with only these members of each item.
template <class Item>
Tree only(std::vector<Item> items, NameList keys) {
  Tree list = Archive::save(items);
  for (Tree& item : list.items) {
    std::erase_if(item.items, [&](const Tree& member) { return std::ranges::count(keys, member.key) == 0; });
  }
  return list;
}

}  // namespace

Document Campaign::status(const View& view) const {
  const Minute time = clock.at(view.now);
  Document page = {.title = formatted("Clock {}, {}", time_text(time), clock.running() ? "running" : "paused")};
  if (ending != Ending::none) {
    page.paragraph(overview().ending);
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

Tree Campaign::state(const View& view) const {
  Tree tree;
  Archive::put(tree, "minutes", clock.at(view.now));
  Archive::put(tree, "running", clock.running());
  Archive::put(tree, "ending", ending);
  Archive::put(tree, "points", EnumMap<Party, double>{{points(Party::allies), points(Party::french)}});
  Archive::put(tree, "losses", losses);
  Archive::put(tree, "commands", commands);
  if (view.players) {
    Archive::put(tree, "tables", only(tables, named("number", "name", "country", "harbour")));
    return tree;
  }
  Archive::put(tree, "ships", ships);
  Archive::put(tree, "ships-free", ships_free());
  Archive::put(tree, "voyages", voyages);
  Archive::put(tree, "waits", waits);
  Archive::put(tree, "tokens", tokens);
  Archive::put(tree, "tables", tables);
  Archive::put(tree, "dispatches", dispatches);
  Archive::put(tree, "ambushes", ambushes);
  Archive::put(tree, "off-table", off_table);
  return tree;
}

}  // namespace volley::peninsula
