#include "volley/game/story.hpp"

#include <algorithm>
#include <functional>

#include "volley/core/format.hpp"
#include "volley/core/limits.hpp"
#include "volley/core/text.hpp"
#include "volley/words/naming.hpp"

namespace volley {
namespace {

/// Whether `name` is `before` with its closing number one higher.
bool follows(std::string_view before, std::string_view name) {
  const Numbered last(before);
  return last.number && *last.number < limits::table_number && name == formatted("{}{}", last.stem, *last.number + 1);
}

}  // namespace

std::vector<std::string> in_runs(const std::vector<std::string>& names) {
  std::vector<std::string> runs;
  for (auto first = names.begin(); first != names.end();) {
    const auto last = std::min(std::adjacent_find(first, names.end(), std::not_fn(follows)), names.end() - 1);
    if (last - first >= 3) {
      runs.push_back(*first + " to " + *last);
    } else {
      runs.insert(runs.end(), first, last + 1);
    }
    first = last + 1;
  }
  return runs;
}

void Story::add(const std::string& name, std::string_view one, std::string_view many) {
  auto part = std::ranges::find(parts_, one, &Part::one);
  if (part == parts_.end()) {
    part = parts_.insert(part, {{}, std::string(one), std::string(many.empty() ? one : many)});
  }
  part->names.push_back(name);
}

std::string Story::text(std::string_view between) const {
  std::vector<std::string> sentences;
  sentences.reserve(parts_.size());
  for (const Part& part : parts_) {
    sentences.push_back(part.names.empty() ? part.one
                                           : formatted("{} {}.", listed(in_runs(part.names)),
                                                       part.names.size() == 1 ? part.one : part.many));
  }
  return join(sentences, between);
}

}  // namespace volley
