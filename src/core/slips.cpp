// Finding the word that a mistyped one was meant for.

#include <algorithm>
#include <numeric>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"

namespace volley {
namespace {

/// Slips of the finger between two words, two letters swapped being one.
std::size_t slips(std::string_view typed, std::string_view known) {
  std::vector<std::size_t> before(known.size() + 1);
  std::vector<std::size_t> last(known.size() + 1);
  std::vector<std::size_t> row(known.size() + 1);
  std::iota(last.begin(), last.end(), 0);
  for (std::size_t i = 1; i <= typed.size(); ++i) {
    row[0] = i;
    for (std::size_t j = 1; j <= known.size(); ++j) {
      row[j] = std::min({last[j] + 1, row[j - 1] + 1, last[j - 1] + (typed[i - 1] == known[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && typed[i - 1] == known[j - 2] && typed[i - 2] == known[j - 1]) {
        row[j] = std::min(row[j], before[j - 2] + 1);
      }
    }
    before.swap(last);
    last.swap(row);
  }
  return last.back();
}

}  // namespace

bool is_one_slip(std::string_view typed, std::string_view known) {
  const auto [from_typed, from_known] = std::ranges::mismatch(typed, known);
  typed.remove_prefix(from_typed - typed.begin());
  known.remove_prefix(from_known - known.begin());
  while (!typed.empty() && !known.empty() && typed.back() == known.back()) {
    typed.remove_suffix(1);
    known.remove_suffix(1);
  }
  const bool swapped = typed.size() == 2 && known.size() == 2 && typed[0] == known[1] && typed[1] == known[0];
  return swapped || (typed.size() <= 1 && known.size() <= 1);
}

std::string did_you_mean(std::string_view typed, NameList known) {
  constexpr std::size_t most_offered = 4;
  constexpr std::size_t longest_tried = 100;
  typed = typed.substr(0, longest_tried);
  std::size_t best = 1 + (typed.size() / 4);
  std::vector<std::string_view> nearest;
  for (const std::string_view word : known) {
    const bool part = std::min(typed.size(), word.size()) >= 3 &&
                      (word.find(typed) != std::string_view::npos || typed.starts_with(word));
    const std::size_t distance = part ? 1 : slips(typed, word.substr(0, longest_tried));
    if (distance < best) {
      best = distance;
      nearest.clear();
    }
    if (distance == best && nearest.size() < most_offered && std::ranges::find(nearest, word) == nearest.end()) {
      nearest.push_back(word);
    }
  }
  return nearest.empty() ? "" : formatted(" Did you mean {}?", listed(nearest, "or"));
}

}  // namespace volley
