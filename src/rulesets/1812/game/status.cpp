// Showing a game.

#include <algorithm>
#include <functional>

#include "rulesets/1812/game/telling.hpp"

namespace volley::war1812 {
namespace {

std::string brief_step(const Battle& battle) {
  const std::string& army = battle.side_name(battle.acting());
  if (battle.first_in(Plight::cornered)) {
    return "choose";
  }
  if (battle.first_in(Plight::last_stand)) {
    return "last stand";
  }
  if (battle.moving()) {
    return army + ", " + (battle.actions ? counted(*battle.actions, "action") : "orders");
  }
  return battle.shooting() ? army + " fire" : "melee";
}

std::string brief(const Battle& battle) {
  if (battle.ended) {
    return "game over";
  }
  return battle.phase == Phase::setup ? "setting up" : formatted("turn {}, {}", battle.turn, brief_step(battle));
}

std::string kind_of(const Battle& battle, UnitId id, const View& view) {
  const Stand& stand = battle.units[id];
  if (stand.gone()) {
    return std::string(name_of(stand.fate));
  }
  std::vector<std::string> parts = {std::to_string(battle.figures(id))};
  if (stand.type != Troops::regulars && stand.type != Troops::artillery) {
    parts.emplace_back(name_of(stand.type));
  }
  if (const std::optional<UnitId> served = battle.gun_served_by(id); served && battle.units[*served].shown_in(view)) {
    parts.emplace_back(name_of(battle.units[*served].weapon));
  } else if (stand.gun) {
    parts.emplace_back("no gun");
  } else if (stand.weapon != Armament::none) {
    parts.emplace_back(name_of(stand.weapon));
  }
  return join(parts, " ");
}

/// The armies side by side, so that two dozen stands fit one screen.
void list_stands(const Battle& battle, const View& view, Document& page) {
  page.table({"", battle.side_name(first_side), "", "", battle.side_name(second_side), ""});
  const auto shown = [&](SideId army) {
    return battle.units_where([&](UnitId id) { return battle.side_of(id) == army && battle.units[id].shown_in(view); });
  };
  const std::array armies = {shown(first_side), shown(second_side)};
  for (std::size_t line = 0; line < std::max(armies[0].size(), armies[1].size()); ++line) {
    Document::Row row;
    for (const std::vector<UnitId>& army : armies) {
      if (line < army.size()) {
        const Stand& stand = battle.units[army[line]];
        row.insert(row.end(), {stand.short_name, stand.name, kind_of(battle, army[line], view)});
      } else {
        row.resize(row.size() + 3);
      }
    }
    page.row(std::move(row));
  }
}

/// " Moved: a1-a5, a9." for the stands that `mark` gives a count above 0, those of one count together.
std::string marked(const Battle& battle, const View& view, std::string_view label,
                   const std::function<int(const Stand&)>& mark) {
  const auto count = [&](const Stand& stand) { return stand.fighting() && stand.shown_in(view) ? mark(stand) : 0; };
  std::vector<std::string> runs;
  for (auto from = battle.units.begin(); from != battle.units.end();) {
    const auto past = std::find_if(from, battle.units.end(), [&](const Stand& each) {
      return each.side() != from->side() || count(each) != count(*from);
    });
    if (count(*from) > 0) {
      runs.push_back(from->short_name + (past - from > 1 ? '-' + (past - 1)->short_name : "") +
                     (count(*from) > 1 ? formatted(" x{}", count(*from)) : ""));
    }
    from = past;
  }
  return runs.empty() ? "" : formatted(" {}: {}.", label, join(runs));
}

std::string gun_state(const Battle& battle, UnitId id, const View& view) {
  const Stand& owner = battle.units[id];
  if (!owner.gun || !owner.shown_in(view)) {
    return "";
  }
  const std::optional<UnitId> crew = battle.crew_of(*owner.gun, view);
  std::vector<std::string> facts;
  if (owner.gun->holder != owner.side()) {
    facts.emplace_back("captured");
  } else if (!crew) {
    facts.emplace_back("abandoned");
  }
  if (crew && crew != id) {
    facts.push_back("served by " + battle.units[*crew].short_name);
  }
  if (owner.gun->limbered) {
    facts.emplace_back("limbered");
  }
  return facts.empty() ? "" : formatted(" Gun of {}: {}.", owner.short_name, join(facts));
}

std::string conditions(const Battle& battle, const View& view) {
  std::string text;
  const auto add = [&](std::string_view label, const auto& mark) { text += marked(battle, view, label, mark); };
  add("Hidden", [](const Stand& each) { return each.place == Place::hidden; });
  add("In reserve", [](const Stand& each) { return each.place == Place::reserve; });
  add("Soft cover", [](const Stand& each) { return each.cover == Cover::soft; });
  add("Hard cover", [](const Stand& each) { return each.cover == Cover::hard; });
  add("Famous", &Stand::famous);
  add("Shaman", &Stand::shaman);
  add("Dismounted", &Stand::dismounted);
  add("Quick move used", &Stand::quick_used);
  add("Ambushed before", &Stand::ambushed);
  add("Bombarded", &Stand::bombarded);
  add("Rocketed", &Stand::rocketed);
  add("Saw canister losses", &Stand::canister_losses);
  add("Saw a general fall", &Stand::saw_general_fall);
  for (const UnitId id : battle.units.ids()) {
    text += gun_state(battle, id, view);
  }
  text += battle.phase == Phase::melee ? "" : locked_pairs(battle);
  add("Moved", [](const Stand& each) { return each.turn.moved; });
  add("Rushing", [](const Stand& each) { return each.turn.rushing; });
  add("In contact", [](const Stand& each) { return each.turn.contact; });
  add("Fired", [](const Stand& each) { return each.turn.fired; });
  add("Fought", [](const Stand& each) { return each.turn.fought; });
  add("May break through", [](const Stand& each) { return each.turn.may_break_through; });
  return std::string(trim(text));
}

}  // namespace

Overview Battle::overview() const {
  const std::optional<SideId> won = winner();
  Overview now = {.turn = turn,
                  .brief = brief(*this),
                  .outcome = outcome_of(ended, won.has_value()),
                  .winner = won ? std::optional(side_name(*won)) : std::nullopt,
                  .ending = ended ? awaited(*this).fact : "",
                  .along = {"turn", static_cast<double>(turn)}};
  for (const SideId army : sides.ids()) {
    now.lines.push_back({side_name(army) + ", losses", static_cast<double>(morale(army).losses)});
  }
  return now;
}

Document Battle::status(const View& view) const {
  Document page = {.title = turn == 0 ? "1812, setting up" : formatted("1812, turn {}", turn)};
  page.paragraph(formatted("{} {} {}", tell_losses(*this, first_side, view), tell_losses(*this, second_side, view),
                           tell_weather(weather, visibility())));
  list_stands(*this, view, page);
  if (std::string text = conditions(*this, view); !text.empty()) {
    page.paragraph(std::move(text));
  }
  const Awaited now = awaited(*this);
  page.paragraph(now.fact);
  if (!now.hint.empty()) {
    page.hint(now.hint);
  }
  return page;
}

}  // namespace volley::war1812
