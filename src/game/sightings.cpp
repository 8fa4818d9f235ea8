#include "volley/game/sightings.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace volley {
namespace {

bool is_between(const Sightings::Sighting& sighting, const std::string& one, const std::string& other) {
  return (sighting.firer == one && sighting.target == other) || (sighting.firer == other && sighting.target == one);
}

}  // namespace

const std::string* Sightings::target_of(const std::string& firer) const {
  const auto last = std::ranges::find(all_.rbegin(), all_.rend(), firer, &Sighting::firer);
  return last == all_.rend() ? nullptr : &last->target;
}

std::optional<Inches> Sightings::range(const std::string& one, const std::string& other) const {
  const auto found =
      std::ranges::find_if(all_, [&](const Sighting& each) { return each.range && is_between(each, one, other); });
  return found == all_.end() ? std::nullopt : found->range;
}

void Sightings::add(Sighting sighting) {
  for (Sighting& each : all_) {
    if (is_between(each, sighting.firer, sighting.target)) {
      each.range.reset();
    }
  }
  std::erase_if(all_, [&](const Sighting& each) { return each.firer == sighting.firer && !each.range; });
  all_.push_back(std::move(sighting));
}

void Sightings::moved(const std::string& name) {
  for (Sighting& each : all_) {
    if (each.firer == name || each.target == name) {
      each.range.reset();
    }
  }
  drop_stale();
}

void Sightings::renamed(const std::string& name, const std::string& new_name) {
  for (Sighting& each : all_) {
    for (std::string* party : {&each.firer, &each.target}) {
      if (*party == name) {
        *party = new_name;
      }
    }
  }
}

void Sightings::forget(const std::string& name) {
  // Were its firers' older shots to remain their last, they would be taken to mean those targets again.
  for (Sighting& each : all_) {
    if (each.target == name) {
      each = {each.firer, ""};
    }
  }
  std::erase_if(all_, [&](const Sighting& each) { return each.firer == name; });
  drop_stale();
}

void Sightings::drop_stale() {
  std::set<std::string> seen;
  std::vector<Sighting> kept;
  std::ranges::reverse(all_);
  for (Sighting& each : all_) {
    if (seen.insert(each.firer).second || each.range) {
      kept.push_back(std::move(each));
    }
  }
  std::ranges::reverse(kept);
  all_ = std::move(kept);
}

}  // namespace volley
