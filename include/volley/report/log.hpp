#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "volley/core/document.hpp"
#include "volley/game/entry.hpp"
#include "volley/report/drawing.hpp"
#include "volley/report/format.hpp"
#include "volley/report/result.hpp"

namespace volley {

/// A game's log, or as Markdown and HTML its battle report, turn by turn.
class LogWriter {
 public:
  struct Wishes {
    bool working = false;
    /// Leave out the umpire's secrets.
    bool players = false;
    /// It goes on from an earlier report, so has no title.
    bool appended = false;
    /// A closing sentence that quotes one of these tells the player what to type, and a battle report leaves it out.
    std::vector<std::string_view> verbs;
  };

  LogWriter(const Origin& origin, const Style& style, Wishes wishes)
      : origin_(origin), style_(style), wishes_(std::move(wishes)) {}

  void add(Entry& entry);
  /// The whole of it. An HTML page ends with the game's `status`.
  std::string finish(const Document& status);

 private:
  void add_text(const Entry& entry, bool new_turn);
  void add_markdown(const Entry& entry, bool new_turn);
  void add_html(const Entry& entry, bool new_turn);
  void add_json(const Entry& entry);
  void plot(const Entry& entry);
  [[nodiscard]] std::string story_of(const Entry& entry) const;
  [[nodiscard]] std::vector<std::string> working_of(const Account& account) const;

  Origin origin_;
  Style style_;
  Wishes wishes_;
  std::string out_;
  std::optional<int> turn_;
  LineChart chart_;
};

}  // namespace volley
