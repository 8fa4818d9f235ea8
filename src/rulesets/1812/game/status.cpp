// Showing a game.

#include "volley/game/status.hpp"

#include <algorithm>

#include "rulesets/1812/game/stand_row.hpp"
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

/// A gun that nobody serves is in no stand's row.
std::string idle_guns(const Battle& battle, const View& view) {
  std::vector<std::string> abandoned;
  std::vector<std::string> captured;
  for (const Stand& owner : battle.units) {
    if (owner.gun && battle.shows(owner, view) && !battle.crew_of(*owner.gun, view)) {
      (owner.gun->holder == owner.side() ? abandoned : captured).push_back(owner.short_name);
    }
  }
  const auto tell = [](std::string_view state, const std::vector<std::string>& owners) {
    return owners.empty() ? "" : formatted(" Guns {}: {}.", state, listed_briefly(owners, 3));
  };
  return std::string(trim(tell("abandoned", abandoned) + tell("captured", captured)));
}

std::string title(const Battle& battle) {
  const auto army = [&](SideId side) { return formatted("{} ({})", battle.side_name(side), letters_of(battle, side)); };
  return formatted("1812, {}: {} and {}", battle.turn == 0 ? "setting up" : formatted("turn {}", battle.turn),
                   army(first_side), army(second_side));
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
    now.lines.push_back({side_name(army) + ", losses", static_cast<double>(morale(army).losses), "Losses"});
  }
  // While stands may yet be hidden, a fall in the count would show how many are.
  if (phase != Phase::setup) {
    for (const SideId army : sides.ids()) {
      const auto on_table = [army](const Stand& stand) { return stand.side() == army && stand.in_view(); };
      now.lines.push_back({side_name(army) + ", stands", static_cast<double>(std::ranges::count_if(units, on_table)),
                           "Stands on the table"});
    }
  }
  return now;
}

Document Battle::status(const View& view) const {
  Document page = {.title = title(*this)};
  page.paragraph(formatted("{} {} {}", tell_losses(*this, first_side, view), tell_losses(*this, second_side, view),
                           tell_weather(weather, visibility())));
  list_stands(*this, view, page);
  if (std::string text = idle_guns(*this, view); !text.empty()) {
    page.paragraph(std::move(text));
  }
  if (closing) {
    return page;
  }
  const Awaited now = awaited(*this);
  page.paragraph(now.fact);
  if (!now.hint.empty()) {
    page.hint(now.hint);
  }
  return page;
}

}  // namespace volley::war1812
