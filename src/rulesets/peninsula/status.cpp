// The desk at a glance. The players' view names what it shows, so that nothing added later leaks by default.
// It has no count of the guerrillas on any table: set beside the figures in sight, that would betray an ambush.

#include "rulesets/peninsula/telling.hpp"

namespace volley::peninsula {
namespace {

std::string count_cell(int count) { return count == 0 ? "-" : std::to_string(count); }

std::string guerrillas_cell(const Campaign& campaign, const Table& table) {
  const int hidden = campaign.in_ambush(table);
  return (hidden > 0 ? fmt::format("{} + {} hidden", table.guerrillas, hidden) : count_cell(table.guerrillas)) +
         (table.stalled > 0 ? fmt::format(", {} stalled", table.stalled) : "");
}

void list_tables(const Campaign& campaign, bool players, Document& page) {
  const auto shown = [players](Document::Row cells) {
    cells.resize(cells.size() - (players ? 1 : 0));
    return cells;
  };
  page.table(shown({"Short", "Table", "Where", "French", "Gendarmes", "Guerrillas"}));
  for (const Table& table : campaign.tables) {
    const std::string_view french = table.french ? "yes" : campaign.has_french_troops(table) ? "token" : "-";
    page.row(
        shown({short_name(table), table.name, capitalised(name_of(table.country)) + (table.harbour ? ", harbour" : ""),
               std::string(french), count_cell(table.gendarmes), guerrillas_cell(campaign, table)}));
  }
}

void list_items(const Campaign& campaign, bool players, Minute time, Document& page) {
  std::vector<Document::Row> rows;
  // The post is heavy at the start of a campaign, and must not push the tables off the screen.
  constexpr int most_dispatches = 5;
  int queued = 0;
  for (const Pending& each : pending(campaign, players)) {
    if (each.id.kind != Kind::dispatch || ++queued <= most_dispatches) {
      rows.push_back({each.name, each.due <= time ? "now" : time_text(each.due), each.what});
    }
  }
  if (queued > most_dispatches) {
    rows.push_back(
        {"", "", fmt::format("and {} more in the post, which \"dispatches\" lists", queued - most_dispatches)});
  }
  if (!players) {
    for (const Ambush& ambush : campaign.ambushes) {
      rows.push_back({short_name(ambush), "", fmt::format("{}, since {}", describe(ambush), time_text(ambush.laid))});
    }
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
}

std::string commands_text(const Campaign& campaign) {
  EnumMap<Party, std::vector<std::string>> generals;
  for (const Command& command : campaign.commands) {
    generals[party_of(command.nation)].push_back(command.name);
  }
  return fmt::format("Allies: {}. French: {}.", join(generals[Party::allies]),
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
  Document page = {.title = fmt::format("Clock {}, {}", time_text(time), clock.running() ? "running" : "paused")};
  std::string head = fmt::format("Points: {}. Ships free: {} of {}. Dispatches sent: {}.", score(), ships_free(), ships,
                                 dispatches.size());
  if (!view.players && off_table > 0) {
    head += fmt::format(" Off table: {}.", guerrillas_text(off_table));
  }
  if (ending != Ending::none) {
    page.paragraph(standing().ending);
  }
  page.paragraph(head);
  list_tables(*this, view.players, page);
  list_items(*this, view.players, time, page);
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
  Archive::put(tree, "ships", ships);
  Archive::put(tree, "ships-free", ships_free());
  Archive::put(tree, "voyages", voyages);
  Archive::put(tree, "waits", waits);
  Archive::put(tree, "tokens", tokens);
  if (view.players) {
    Archive::put(tree, "tables", only(tables, named("number", "name", "country", "harbour", "french", "gendarmes")));
    Archive::put(tree, "dispatches", only(dispatches, named("number", "from", "to", "sent")));
    return tree;
  }
  Archive::put(tree, "tables", tables);
  Archive::put(tree, "dispatches", dispatches);
  Archive::put(tree, "ambushes", ambushes);
  Archive::put(tree, "off-table", off_table);
  return tree;
}

}  // namespace volley::peninsula
