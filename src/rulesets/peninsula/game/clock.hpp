#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "volley/game/fields.hpp"

namespace volley::peninsula {

/// A time on the campaign clock, in whole minutes from 0:00.
using Minute = std::int64_t;

inline constexpr int minutes_in_hour = 60;

/// The campaign clock. It never reads the time itself: `now` is seconds since 1970.
class Clock {
 public:
  [[nodiscard]] bool running() const { return since_.has_value(); }
  [[nodiscard]] std::string_view motion() const { return running() ? "running" : "paused"; }
  [[nodiscard]] Minute at(std::int64_t now) const;
  /// What it showed at the last `tick`.
  [[nodiscard]] Minute last() const { return at(since_.value_or(0)); }

  /// What it showed at the last thing that both sides saw. `last` would tell them when something was done in secret.
  [[nodiscard]] Minute announced() const { return announced_; }

  /// Counts in the real time that has passed.
  void tick(std::int64_t now);
  void announce(std::int64_t now) { announced_ = at(now); }
  /// Both sides see these two.
  void run(bool running, std::int64_t now);
  void set(Minute time, std::int64_t now);

  void fields(Fields& f);

 private:
  [[nodiscard]] std::int64_t seconds_at(std::int64_t now) const;

  std::int64_t seconds_ = 0;
  std::optional<std::int64_t> since_;
  Minute announced_ = 0;
};

/// "1:05".
std::string time_text(Minute time);

/// Reads `1:05` or `65`, or `+10` or `-10` minutes on `from`. Refuses anything else.
Minute read_time(std::string_view typed, Minute from);

}  // namespace volley::peninsula
