#include "volley/solo/minutes.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "volley/core/text.hpp"

namespace volley {
namespace {

constexpr std::size_t events_a_turn = 3;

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
  std::vector<Narrative::Part> events = std::exchange(events_, {});
  if (detail_ != Detail::each_turn || events.empty()) {
    return;
  }
  std::ranges::stable_sort(events, std::greater(), &Narrative::Part::weight);
  std::vector<std::string> texts;
  for (std::size_t place = 0; place < std::min(events.size(), events_a_turn); ++place) {
    texts.push_back(events[place].text);
  }
  const std::size_t more = events.size() - texts.size();
  told_.line().routine("Turn {}: {}{}.", turn, join(texts, "; "), more > 0 ? formatted("; and {} more", more) : "");
}

Narrative Minutes::told() && {
  file_last();
  return std::move(told_);
}

}  // namespace volley
