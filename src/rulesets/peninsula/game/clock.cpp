#include "rulesets/peninsula/game/clock.hpp"

#include <algorithm>
#include <vector>

#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"

namespace volley::peninsula {
namespace {

constexpr int seconds_in_minute = 60;
constexpr Minute latest = (Minute{1'000} * minutes_in_hour) - 1;

/// Digits only, and few enough that no sum of them overflows.
std::optional<Minute> digits(std::string_view text) {
  constexpr std::size_t most_digits = 9;
  const bool plain = text.size() <= most_digits && text.find_first_not_of("0123456789") == std::string_view::npos;
  return plain ? whole_number(text) : std::nullopt;
}

std::optional<Minute> length_of(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ':');
  if (parts.size() == 1) {
    return digits(text);
  }
  const std::optional<Minute> hours = digits(parts[0]);
  const std::optional<Minute> minutes = digits(parts[1]);
  if (parts.size() > 2 || !hours || !minutes || parts[1].size() != 2 || *minutes >= minutes_in_hour) {
    return std::nullopt;
  }
  return (*hours * minutes_in_hour) + *minutes;
}

}  // namespace

// A computer's clock can be put back; the campaign's never runs backwards by itself.
std::int64_t Clock::seconds_at(std::int64_t now) const {
  return seconds_ + std::max<std::int64_t>(now - since_.value_or(now), 0);
}

Minute Clock::at(std::int64_t now) const { return seconds_at(now) / seconds_in_minute; }

void Clock::tick(std::int64_t now) {
  seconds_ = seconds_at(now);
  if (running()) {
    since_ = now;
  }
}

void Clock::run(bool running, std::int64_t now) {
  tick(now);
  since_ = running ? std::optional(now) : std::nullopt;
  announce(now);
}

void Clock::set(Minute time, std::int64_t now) {
  tick(now);
  seconds_ = time * seconds_in_minute;
  announce(now);
}

void Clock::fields(Fields& f) {
  f("seconds", seconds_);
  f("running-since", since_);
  f("announced", announced_).if_missing([this] { announced_ = last(); });
}

std::string time_text(Minute time) { return formatted("{}:{:02}", time / minutes_in_hour, time % minutes_in_hour); }

Minute read_time(std::string_view typed, Minute from) {
  const std::string folded = fold(typed);
  const bool is_change = folded.starts_with('+') || folded.starts_with('-');
  const std::optional<Minute> length = length_of(std::string_view(folded).substr(is_change ? 1 : 0));
  if (!length) {
    refuse("\"{}\" is not a time. Type hours and minutes as 1:05, or a change in minutes as +10 or -10.", typed);
  }
  const Minute change = folded.starts_with('-') ? -*length : *length;
  const Minute time = is_change ? from + change : *length;
  if (time < 0 || time > latest) {
    refuse("\"{}\" is off the clock, which runs from 0:00 to its limit of {}.", typed, time_text(latest));
  }
  return time;
}

}  // namespace volley::peninsula
