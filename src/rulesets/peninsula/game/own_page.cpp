#include "rulesets/peninsula/game/own_page.hpp"

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/post.hpp"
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

Notice notice_of(const Campaign& campaign, const Table& table) {
  const bool guerrillas = table.guerrillas + campaign.in_ambush(table) > 0;
  if (table.stalled > 0 || (guerrillas && campaign.has_french_troops(table))) {
    return Notice::engaged;
  }
  return guerrillas || !campaign.free_of_french(table) ? Notice::marked : Notice::quiet;
}

struct OwnItem {
  std::string name;
  std::string what;
};

std::vector<OwnItem> own_items(const Campaign& campaign, const View& view) {
  std::vector<OwnItem> all;
  const auto add = [&](const auto& item, const std::string& owner, const std::string& what) {
    if (view.sees(owner)) {
      all.push_back({short_name(item), what});
    }
  };
  for (const Ambush& ambush : campaign.ambushes) {
    add(ambush, guerrillas_knower(campaign),
        formatted("In ambush since {}: {}.", time_text(ambush.laid), describe(ambush)));
  }
  for (const Wait& wait : campaign.waits) {
    add(wait, knower_named(wait.command), formatted("Away until {}: {}.", time_text(wait.due), describe(wait)));
  }
  for (const Voyage& voyage : campaign.voyages) {
    add(voyage, knower(Side::allies), formatted("At sea until {}: {}.", time_text(voyage.due), describe(voyage)));
  }
  for (const TokenForce& force : campaign.tokens) {
    add(force, knower(force.nation), formatted("Token force: {}.", describe_briefly(force)));
  }
  return all;
}

void list_reserves(const Campaign& campaign, const View& view, Document& page) {
  if (view.sees(guerrillas_knower(campaign)) && campaign.off_table > 0) {
    page.paragraph(formatted("Off table: {}.", guerrillas_text(campaign.off_table)));
  }
  if (view.sees(knower(Side::allies))) {
    page.paragraph(formatted("Ships free: {} of {}.", campaign.ships_free(), campaign.ships));
  }
}

std::string known_line(const Campaign& campaign, const View& view, const Dispatch& dispatch) {
  std::string line = formatted("{} to {}, sent {}{}", dispatch.from, dispatch.to, time_text(dispatch.sent),
                               is_sent_by(view, dispatch) ? route_text(dispatch) : "");
  if (is_read_by(campaign, view, dispatch)) {
    line += formatted("; {} {}", dispatch.captured ? "captured, and read by " + campaign.guerrilla_leader : "received",
                      time_text(*dispatch.delivered));
  }
  return line + '.' + contents(campaign, dispatch);
}

void list_dispatches(std::vector<std::string> lines, Document& page) {
  if (lines.empty()) {
    page.paragraph("No dispatches.");
    return;
  }
  page.heading("Dispatches");
  for (std::string& line : lines) {
    page.paragraph(std::move(line));
  }
}

}  // namespace

bool knows_of_troops(const Campaign& campaign, const View& view) {
  return view.sees(knower(Side::french)) || view.sees(guerrillas_knower(campaign));
}

void list_map(const Campaign& campaign, const View& view, Document& page) {
  const bool french = view.sees(knower(Side::french));
  const bool guerrillas = view.sees(guerrillas_knower(campaign));
  Document::Row columns = {"Short", "Table", "Where"};
  if (french) {
    columns.insert(columns.end(), {"French", "Gendarmes"});
  }
  if (guerrillas) {
    columns.emplace_back("Guerrillas");
  }
  page.table(columns);
  for (const Table& table : campaign.tables) {
    Document::Row row = {short_name(table), table.name,
                         capitalised(name_of(table.country)) + (table.harbour ? ", harbour" : "")};
    if (french) {
      row.insert(row.end(), {french_cell(campaign, table), count_cell(table.gendarmes)});
    }
    if (guerrillas) {
      row.push_back(guerrillas_cell(campaign, table));
    }
    // The tables come first among the labels. To a player they are all alike, since the choice of which to show
    // would give away where the troops are.
    page.unit_row(UnitId{table.number - 1}, view.players ? Notice::marked : notice_of(campaign, table), row);
  }
}

void list_known(const Campaign& campaign, const View& view, Document& page) {
  list_reserves(campaign, view, page);
  for (const OwnItem& item : own_items(campaign, view)) {
    page.paragraph(item.what);
  }
  std::vector<std::string> lines;
  for (const Dispatch& dispatch : campaign.dispatches) {
    if (is_sent_by(view, dispatch) || is_read_by(campaign, view, dispatch)) {
      lines.push_back(known_line(campaign, view, dispatch));
    }
  }
  list_dispatches(std::move(lines), page);
}

void list_concerns(const Campaign& campaign, const View& view, Document& page) {
  list_reserves(campaign, view, page);
  for (const OwnItem& item : own_items(campaign, view)) {
    page.paragraph(formatted("{}: {}", item.name, item.what));
  }
  std::vector<std::string> lines;
  for (const Dispatch& dispatch : campaign.dispatches) {
    if (is_sent_by(view, dispatch) || view.sees(knower_named(dispatch.to)) ||
        view.sees(knower_named(reader_of(campaign, dispatch)))) {
      lines.push_back(archive_line(campaign, dispatch, fate_of(dispatch)));
    }
  }
  list_dispatches(std::move(lines), page);
}

}  // namespace volley::peninsula
