#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "volley/core/document.hpp"
#include "volley/referee/entry.hpp"
#include "volley/report/chronicle.hpp"
#include "volley/report/format.hpp"
#include "volley/report/result.hpp"

namespace volley {

/// Ends the title of a page that is not for the players.
inline constexpr std::string_view with_secrets = " (umpire's copy, with secrets)";
/// A sentence for such a page, which names the view of `verb` that is.
std::string safe_view(std::string_view verb);
/// Whether the umpire sees more of the game than the players do.
bool shows_secrets(const Game& game, std::int64_t now);

/// A game's log, or as Markdown and HTML its battle report.
class LogWriter {
 public:
  struct Wishes {
    bool working = false;
    /// Leave out the umpire's secrets.
    bool players = false;
    /// It goes on from an earlier report, so has no title.
    bool appended = false;
    /// The entries are those that were taken back.
    bool undone = false;
    /// See `RuleSet::unsafe_in_format_1`.
    NameList unsafe_in_format_1{};
    /// With `players`, whose own secrets are shown too.
    std::optional<Viewer> viewer{};
    /// In place of the game's own.
    std::string title{};
  };

  LogWriter(const Origin& origin, const Style& style, Wishes wishes)
      : origin_(origin), style_(style), wishes_(std::move(wishes)), chronicle_(wishes_.working || wishes_.undone) {}

  void add(Entry& entry);
  /// Whether `add` would leave anything of it.
  [[nodiscard]] bool shows(Entry entry) const;
  /// The whole of it. The `game` is null if its state is damaged.
  std::string finish(const Game* game, std::int64_t now);

 private:
  void add_text(const Entry& entry, bool new_turn);
  void add_json(const Entry& entry);
  /// False if nothing is left of it.
  bool cut_to_players_view(Entry& entry) const;
  [[nodiscard]] std::string report(const Game* game, std::int64_t now) const;

  Origin origin_;
  Style style_;
  Wishes wishes_;
  std::string out_;
  std::optional<int> turn_;
  Chronicle chronicle_;
  bool has_secrets_ = false;
};

}  // namespace volley
