#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/core/format.hpp"
#include "volley/core/names.hpp"
#include "volley/game/progress.hpp"

namespace volley {

/// What a command has to tell, in parts. A part is one or more whole sentences, marked where it is made with how much
/// it matters and who may know it. The screen, the report and the players' view each choose among the parts, so nothing
/// reads the English back.
class Narrative {
 public:
  enum class Kind {
    /// Bookkeeping that a story could do without: loading, a chip, whose go it is.
    routine,
    fact,
    /// What a fight or the game turns on.
    decisive,
    /// What to type next. No report holds one.
    hint,
    // The rest are only for the battle report, and the screen never shows them.
    story,
    headline,
    paragraph,
    fight,
    turn_end
  };
  friend constexpr auto names(Kind /*unused*/) {
    return named("routine", "fact", "decisive", "hint", "story", "headline", "paragraph", "fight", "turn-end");
  }

  /// A chapter is named for its weightiest headlines.
  enum class Weight {
    /// A wound, a unit shaken, a card of no great moment.
    slight,
    /// A man killed, a melee decided, a unit put to flight.
    fair,
    /// A unit destroyed, a leader down, a fight won or lost.
    great,
    /// An army breaks, or the game ends.
    final
  };
  friend constexpr auto names(Weight /*unused*/) { return named("slight", "fair", "great", "final"); }

  enum class Audience {
    all,
    umpire,
    /// Told to the players in place of a secret.
    players,
    /// Told to the `knowers` alone, where the umpire's own words would tell them too much.
    knowers
  };
  friend constexpr auto names(Audience /*unused*/) { return named("all", "umpire", "players", "knowers"); }

  struct Part {
    Kind kind = Kind::fact;
    Audience audience = Audience::all;
    bool starts_line = false;
    std::string text;

    /// Those beside the umpire who know the secret that this tells, or that it stands in for.
    std::vector<std::string> knowers{};
    /// Of a headline.
    Weight weight = Weight::slight;
    /// Of a turn's end.
    std::optional<Progress> progress{};

    [[nodiscard]] bool is_on_screen() const { return kind < Kind::story; }
    [[nodiscard]] bool is_for_umpire() const { return audience == Audience::all || audience == Audience::umpire; }
    void archive(Archive& a);
  };

  Narrative() = default;
  /// One fact, so that a verb with nothing else to tell can return its sentence.
  Narrative(std::string fact) { add(Kind::fact, Audience::all, std::move(fact)); }

  /// One that keeps nothing, and spends no time on wording. It is for simulations.
  static Narrative mute() {
    Narrative silent;
    silent.is_mute_ = true;
    return silent;
  }
  /// Only text that costs something to make needs to ask.
  [[nodiscard]] bool is_mute() const { return is_mute_; }

  template <class... Args>
  Narrative& routine(fmt::format_string<const Args&...> text, const Args&... args) {
    return is_mute_ ? *this : add(Kind::routine, Audience::all, formatted(text, args...));
  }
  template <class... Args>
  Narrative& fact(fmt::format_string<const Args&...> text, const Args&... args) {
    return is_mute_ ? *this : add(Kind::fact, Audience::all, formatted(text, args...));
  }
  template <class... Args>
  Narrative& decisive(fmt::format_string<const Args&...> text, const Args&... args) {
    return is_mute_ ? *this : add(Kind::decisive, Audience::all, formatted(text, args...));
  }
  template <class... Args>
  Narrative& hint(fmt::format_string<const Args&...> text, const Args&... args) {
    return is_mute_ ? *this : add(Kind::hint, Audience::all, formatted(text, args...));
  }
  /// A fact that not both sides know.
  template <class... Args>
  Narrative& secret(fmt::format_string<const Args&...> text, const Args&... args) {
    return is_mute_ ? *this : add(Kind::fact, Audience::umpire, formatted(text, args...));
  }
  /// As much of a secret as both sides know. Only the players' view has it.
  template <class... Args>
  Narrative& in_public(fmt::format_string<const Args&...> text, const Args&... args) {
    return is_mute_ ? *this : add(Kind::fact, Audience::players, formatted(text, args...));
  }

  /// The secret that was last told is known to this side or commander too. After `in_public`, he is spared that.
  Narrative& known_to(std::string knower);

  // A battle report has a chapter for each turn with a headline, a decisive part, a note or a change in the chart, and
  // tells in it the facts, the decisive parts and the story. All other turns fold into a line.

  /// What the screen says in a heading, the working or a routine part, as the report should put it.
  template <class... Args>
  Narrative& story(fmt::format_string<const Args&...> text, const Args&... args) {
    return is_mute_ ? *this : add(Kind::story, Audience::all, formatted(text, args...));
  }
  /// A few words that could name the chapter, with no full stop: "Ligne 1 is destroyed".
  template <class... Args>
  Narrative& headline(Weight weight, fmt::format_string<const Args&...> text, const Args&... args) {
    return is_mute_ ? *this : add({.kind = Kind::headline, .text = formatted(text, args...), .weight = weight});
  }
  /// The report starts a paragraph, with these words in bold if there are any: "Round 2."
  Narrative& paragraph(std::string lead = {}) { return add({.kind = Kind::paragraph, .text = std::move(lead)}); }
  /// Marks this turn on the chart, as one with a fight in it.
  Narrative& fight() { return add({.kind = Kind::fight}); }
  /// All told since the last of these belongs to a turn that ends so. Call it just before the turn's number changes.
  Narrative& end_turn(Progress progress) { return add({.kind = Kind::turn_end, .progress = std::move(progress)}); }
  /// For the report alone, all of `more` that a report would tell.
  Narrative& retell(const Narrative& more);

  Narrative& add(Part part);
  /// Empty text adds nothing.
  Narrative& add(Kind kind, Audience audience, std::string text);
  Narrative& add(const Narrative& more);
  /// The next part starts a line, on the screen.
  Narrative& line();
  /// Makes a secret of all that has been told so far, from all but the `knowers`.
  Narrative& keep_secret(const std::vector<std::string>& knowers = {});
  /// Keeps the command's words, heading, working and result from the players, as any secret part does.
  Narrative& hide_working();

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  /// It has nothing for the screen.
  [[nodiscard]] bool empty() const;
  [[nodiscard]] bool has_secrets() const { return has_secrets_; }
  [[nodiscard]] Narrative without_hints() const;
  /// Only what both sides know, or any of the `eyes` does.
  [[nodiscard]] Narrative for_players(std::span<const std::string> eyes = {}) const;
  /// As the umpire reads it, with a space or a line break between parts.
  [[nodiscard]] std::string text() const;

  void archive(Archive& a) { a("parts", parts_)("secrets", has_secrets_); }

 private:
  std::vector<Part> parts_;
  bool has_secrets_ = false;
  bool line_ended_ = false;
  bool is_mute_ = false;
  /// The last text given was empty, so `known_to` has no part to mark.
  bool added_nothing_ = false;
};

}  // namespace volley
