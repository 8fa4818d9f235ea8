#include "volley/solo/minutes.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <utility>

#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr std::size_t events_a_turn = 3;

/// The few that matter most, in the order in which they happened.
std::vector<std::string> weightiest(const std::vector<Narrative::Part>& events) {
  std::vector<std::size_t> places(events.size());
  std::iota(places.begin(), places.end(), 0);
  std::ranges::stable_sort(places, std::greater(), [&](std::size_t place) { return events[place].weight; });
  places.resize(std::min(places.size(), events_a_turn));
  std::ranges::sort(places);
  std::vector<std::string> texts;
  texts.reserve(places.size());
  for (const std::size_t place : places) {
    texts.push_back(events[place].text);
  }
  return texts;
}

}  // namespace

Narrative& Minutes::write(std::string command) {
  if (commands_ != nullptr) {
    commands_->push_back(command);
  }
  if (tells()) {
    file_last();
    dice_->section("{}", command);
    command_ = std::move(command);
  }
  return last();
}

void Minutes::file_last() {
  const Narrative done = std::exchange(last_, {}).without_hints();
  const std::string command = std::exchange(command_, "");
  if (command.empty()) {
    return;
  }
  if (detail_ == Detail::each_command) {
    // The words of a command may give away as much as its secrets do.
    const auto audience = done.has_secrets() ? Narrative::Audience::umpire : Narrative::Audience::all;
    const std::string text = join(split(done.text(), '\n'), " ");
    told_.line().add(Narrative::Kind::routine, audience,
                     formatted("> {}{}{}", command, text.empty() ? "" : ": ", text));
  }
  told_.retell(done);
  for (const Narrative::Part& part : done.parts()) {
    const bool is_event = part.kind == Narrative::Kind::headline && part.weight > Narrative::Weight::slight;
    if (is_event && part.audience == Narrative::Audience::all &&
        std::ranges::count(events_, part.text, &Narrative::Part::text) == 0) {
      events_.push_back(part);
    }
  }
}

Narrative& Minutes::aside() {
  if (!tells()) {
    return mute_;
  }
  file_last();
  return told_.line();
}

void Minutes::end_turn(int turn) {
  if (!tells()) {
    return;
  }
  file_last();
  const std::vector<Narrative::Part> events = std::exchange(events_, {});
  if (detail_ != Detail::each_turn || events.empty()) {
    return;
  }
  const std::vector<std::string> texts = weightiest(events);
  const std::size_t more = events.size() - texts.size();
  told_.line().routine("Turn {}: {}{}.", turn, join(texts, "; "), more > 0 ? formatted("; and {} more", more) : "");
}

Narrative Minutes::told() && {
  file_last();
  return std::move(told_);
}

}  // namespace volley
