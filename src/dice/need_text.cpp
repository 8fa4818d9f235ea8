#include "dice/need_text.hpp"

#include "volley/core/format.hpp"

namespace volley {

std::string need_text(const Need& need) {
  const bool high = need.way == Need::Way::at_least;
  const std::string number = std::to_string(need.number());
  std::string text = "under " + number;
  if (need.way != Need::Way::under) {
    text = "need " + number + (high ? "+" : " or less");
  }
  if (need.modifiers.items().empty()) {
    return need.score_is.empty() ? text : text.append(" (").append(need.score_is) += ')';
  }
  text.append(" (").append(need.score_is).append(need.score_is.empty() ? "" : " ");
  text.append(std::to_string(need.score)).append(high ? "+, " : ", ").append(need.modifiers.text());
  const Need bare = {.way = need.way, .score = need.number()};
  if (need.always && !bare.met_by(*need.always)) {
    text += formatted("; a {} always scores", *need.always);
  }
  if (need.never && bare.met_by(*need.never)) {
    text += formatted("; a {} always fails", *need.never);
  }
  return text + ')';
}

}  // namespace volley
