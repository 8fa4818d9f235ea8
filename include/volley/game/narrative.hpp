#pragma once

#include <string>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/core/format.hpp"
#include "volley/core/names.hpp"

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
    hint
  };
  friend constexpr auto names(Kind /*unused*/) { return named("routine", "fact", "decisive", "hint"); }

  enum class Audience {
    all,
    umpire,
    /// Told to the players in place of a secret.
    players
  };
  friend constexpr auto names(Audience /*unused*/) { return named("all", "umpire", "players"); }

  struct Part {
    Kind kind = Kind::fact;
    Audience audience = Audience::all;
    bool starts_line = false;
    std::string text;

    void archive(Archive& a) { a("kind", kind)("for", audience)("line", starts_line)("text", text); }
  };

  Narrative() = default;
  /// One fact, so that a verb with nothing else to tell can return its sentence.
  Narrative(std::string fact) { add(Kind::fact, Audience::all, std::move(fact)); }

  template <class... Args>
  Narrative& routine(fmt::format_string<const Args&...> text, const Args&... args) {
    return add(Kind::routine, Audience::all, formatted(text, args...));
  }
  template <class... Args>
  Narrative& fact(fmt::format_string<const Args&...> text, const Args&... args) {
    return add(Kind::fact, Audience::all, formatted(text, args...));
  }
  template <class... Args>
  Narrative& decisive(fmt::format_string<const Args&...> text, const Args&... args) {
    return add(Kind::decisive, Audience::all, formatted(text, args...));
  }
  template <class... Args>
  Narrative& hint(fmt::format_string<const Args&...> text, const Args&... args) {
    return add(Kind::hint, Audience::all, formatted(text, args...));
  }
  /// A fact that not both sides know.
  template <class... Args>
  Narrative& secret(fmt::format_string<const Args&...> text, const Args&... args) {
    return add(Kind::fact, Audience::umpire, formatted(text, args...));
  }
  /// As much of a secret as both sides know. Only the players' view has it.
  template <class... Args>
  Narrative& in_public(fmt::format_string<const Args&...> text, const Args&... args) {
    return add(Kind::fact, Audience::players, formatted(text, args...));
  }

  /// Empty text adds nothing.
  Narrative& add(Kind kind, Audience audience, std::string text);
  Narrative& add(const Narrative& more);
  /// The next part starts a line, on the screen.
  Narrative& line();
  /// Makes a secret of all that has been told so far.
  Narrative& keep_secret();
  /// Keeps the command's words, heading, working and result from the players, as any secret part does.
  Narrative& hide_working();

  [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
  [[nodiscard]] bool empty() const { return parts_.empty(); }
  [[nodiscard]] bool has_secrets() const { return has_secrets_; }
  [[nodiscard]] Narrative without_hints() const;
  /// Only what both sides know.
  [[nodiscard]] Narrative for_players() const;
  /// As the umpire reads it, with a space or a line break between parts.
  [[nodiscard]] std::string text() const;

  void archive(Archive& a) { a("parts", parts_)("secrets", has_secrets_); }

 private:
  std::vector<Part> parts_;
  bool has_secrets_ = false;
  bool line_ended_ = false;
};

}  // namespace volley
