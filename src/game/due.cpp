#include "volley/game/due.hpp"

#include <algorithm>

#include "volley/core/format.hpp"
#include "volley/game/story.hpp"
#include "volley/words/tokens.hpp"

namespace volley {

std::vector<Due> due_in_order(const Game& game, const View& view) {
  std::vector<Due> due = game.closing ? std::vector<Due>() : game.due(view);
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
  std::string word = name;
  std::ranges::replace(word, ' ', '-');
  if (fold_name(word) != fold_name(name)) {
    word = name;
  }
  if (word.find_first_of(" !\"#$&'()*;<>?[\\]`{|}~") == std::string::npos) {
    return word;
  }
  if (word.find('\'') == std::string::npos) {
    return '\'' + word + '\'';
  }
  // No quotes can hold both kinds, but within a word the prompt takes either as text.
  return word.find('"') == std::string::npos ? '"' + word + '"' : word;
}

}  // namespace volley
