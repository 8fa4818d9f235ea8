#include "volley/game/due.hpp"

#include <algorithm>

#include "volley/core/format.hpp"
#include "volley/game/story.hpp"

namespace volley {

std::vector<Due> due_in_order(const Game& game, const View& view) {
  std::vector<Due> due = game.due(view);
  std::ranges::stable_partition(due, &Due::compulsory);
  return due;
}

Objection what_is_awaited(const std::vector<Due>& due) {
  std::vector<std::string_view> headings;
  Objection objection;
  for (const Due& each : due) {
    if (!each.compulsory || each.awaited.empty() || std::ranges::count(headings, each.awaited) > 0) {
      continue;
    }
    headings.push_back(each.awaited);
    std::vector<std::string> items;
    for (const Due& other : due) {
      if (other.compulsory && other.awaited == each.awaited && (items.empty() || items.back() != other.who)) {
        items.push_back(other.who);
      }
    }
    objection.why += formatted("{}{}: {}.", objection ? " " : "", each.awaited, join(in_runs(items)));
    if (objection.cure.empty()) {
      objection.cure = formatted("Type \"{}\".", each.command);
    }
  }
  return objection;
}

std::string typed_name(const std::string& name) {
  if (name.find_first_of(" #") == std::string::npos && name.find_first_of("\"'") != 0) {
    return name;
  }
  return formatted("{0}{1}{0}", name.find('"') == std::string::npos ? '"' : '\'', name);
}

}  // namespace volley
