// The desk at a glance. No player sees beyond his own table, so the players' view has only the clock, the score, the
// map and the commands. A general's or a side's has what is his own too.

#include "volley/game/status.hpp"

#include <map>

#include "rulesets/peninsula/game/due.hpp"
#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/own_page.hpp"
#include "rulesets/peninsula/game/telling.hpp"
#include "volley/words/naming.hpp"

namespace volley::peninsula {
namespace {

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

std::string clock_title(const Clock& clock, std::int64_t now) {
  return formatted("Clock {}, {}", time_text(clock.at(now)), clock.motion());
}

double total_lost(const EnumMap<Loss, int>& lost) {
  double total = 0;
  for (const Loss loss : all_of<Loss>) {
    total += lost[loss];
  }
  return total;
}

/// Whom `status NAME` asks about. A name that could be a table's or an item's, or part of one, is left to them.
std::optional<Viewer> subject_named(const Campaign& campaign, std::string_view typed) {
  if (campaign.directory().find(typed) != nullptr) {
    return std::nullopt;
  }
  if (std::optional<Viewer> whole = find_viewer(campaign, typed)) {
    return whole;
  }
  const std::string words(typed);
  Vocabulary troops(Use::in_game);
  if (names_troops({&words, 1}, troops.unit("the troops"), campaign.directory())) {
    return std::nullopt;
  }
  const Command* general = campaign.command_meant(typed);
  return general != nullptr ? std::optional(viewer_of(campaign, *general)) : std::nullopt;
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
          .lines = {{"Allied points", points(Side::allies), "Points"},
                    {"French points", points(Side::french), "Points"},
                    {"Allied losses", total_lost(losses[Side::allies]), "Units lost"},
                    {"French losses", total_lost(losses[Side::french]), "Units lost"}}};
}

Document Campaign::status(const View& view) const {
  Document page = {.title = clock_title(clock, view.now)};
  if (over()) {
    page.paragraph(ending_text(*this));
  }
  if (view.players) {
    page.paragraph(formatted("Points: {}.", score()));
    list_map(*this, view, page);
  } else {
    page.paragraph(totals_text(*this));
    list_map(*this, view, page);
    list_items(*this, clock.at(view.now), page);
  }
  page.paragraph(commands_text(*this));
  if (!view.eyes.empty()) {
    list_known(*this, view, page);
  }
  return page;
}

std::optional<Document> Campaign::dossier(std::string_view typed, std::int64_t now) const {
  const std::optional<Viewer> whose = subject_named(*this, typed);
  if (!whose) {
    return std::nullopt;
  }
  const View own = {.players = true, .now = now, .eyes = whose->eyes};
  Document page = {.title = formatted("{}: all that concerns {}", clock_title(clock, now), whose->name)};
  page.paragraph(over() ? ending_text(*this) : formatted("Points: {}.", score()));
  if (knows_of_troops(*this, own)) {
    list_map(*this, own, page);
  }
  list_concerns(*this, own, page);
  return page;
}

// The battles are fought by another book, so the game knows no command's strength, and only each side's losses.
Returns Campaign::returns(const View& /*view*/) const {
  constexpr EnumMap<Loss, std::string_view> troops = {{"Regulars", "Militia", "Gendarmes", "Guerrillas"}};
  Returns all;
  for (const Side side : all_of<Side>) {
    const std::string name = capitalised(name_of(side));
    for (const Command& general : commands) {
      if (side_of(general.nation) == side) {
        const std::string kind = general.name == guerrilla_leader ? "guerrillas" : title(general.nation) + " command";
        all.lines.push_back({.side = name, .name = general.name, .kind = kind, .strength = 0});
      }
    }
    for (const Loss loss : all_of<Loss>) {
      if (const int lost = losses[side][loss]; lost > 0) {
        all.lines.push_back({.side = name,
                             .name = std::string(troops[loss]),
                             .strength = 0,
                             .lost = lost,
                             .fate = "eliminated",
                             .mustered = false});
      }
    }
  }
  return all;
}

}  // namespace volley::peninsula
