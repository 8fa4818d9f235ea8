#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/format.hpp"
#include "volley/core/function_ref.hpp"
#include "volley/core/names.hpp"
#include "volley/core/refusal.hpp"
#include "volley/core/text.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/words/directory.hpp"
#include "volley/words/ruler.hpp"
#include "volley/words/vocabulary.hpp"

namespace volley {

/// A refusal for want of one thing that only the players know. A prompt asks for it, and runs the command again.
class Question : public Refusal {
 public:
  Question(const std::string& message, std::string asked, std::string_view leading)
      : Refusal(Exit::bad_input, message), asks(std::move(asked)), lead(leading) {}

  /// "Range from l4 to c1, in inches".
  std::string asks;
  /// What goes before the answer, when that is added to the command.
  std::string_view lead;
  static constexpr std::string_view range = "range=";
  static constexpr std::string_view target = "at";
};

/// `8"`, or `8`.
std::string range_text(Inches range, Ruler ruler);
/// `between` is "from l4 to c1" where a game does not know the range, and otherwise empty.
Question missing_range(Ruler ruler, std::string_view between = {});

/// The words typed about one side. Reading a word marks it as used. The working reports a word that was never read as
/// changing nothing, and an umpire's modifier that was never read is refused: so read only what counts this time.
class Words {
 public:
  struct Typed {
    const Word* word;
    /// As it is shown back to the player.
    std::string spelling;
    std::int64_t number = 0;
    Inches inches = 0;
    std::string text{};
    const Name* name = nullptr;
    /// See `Mention::outright`.
    bool outright = true;
    bool used = false;
  };

  bool has(const Tag& word);
  std::optional<int> number(const Number& word);
  std::optional<Inches> distance(const Distance& word);
  std::optional<std::string> text(const Text& word);
  std::optional<std::size_t> choice(NameList words);
  std::optional<Inches> range();
  /// Asks if there is none.
  Inches required_range(Ruler ruler = Ruler::inches);
  /// 0 if there is none.
  int umpire();
  /// In the order typed. `select.hpp` turns them into units.
  std::vector<const Name*> names();
  /// Refuses unless there is exactly one. `what` completes "Name ...": "the brigade".
  const Name& name(std::string_view what);
  /// What was no other word, as typed, with single spaces between.
  std::string rest();
  /// The same word by word, for a vocabulary that takes assignments.
  std::vector<std::string> rest_words();

  template <Named E>
  std::optional<E> choice() {
    const std::optional<std::size_t> index = choice(names_of<E>);
    return index ? std::optional(static_cast<E>(*index)) : std::nullopt;
  }

  /// The rows typed, over those that a unit `supplies` itself.
  template <Named E>
  Tags<E> tags(const ModifierTable<E>& table, Tags<E> supplied = {}) {
    read_tags(table, supplied.counts);
    return supplied;
  }

  /// Whether a word of this name was typed. It is not marked as used.
  [[nodiscard]] bool typed(std::string_view name) const;
  /// Takes back the mark, for a word that was read with its table but turns out to change nothing.
  void idle(std::string_view name);
  /// The words as typed, for a heading.
  [[nodiscard]] std::string spelled() const;

  std::vector<Typed> all;
  std::vector<std::string> rest_parts;

 private:
  Typed* use(std::string_view name);
  Typed* use(Word::Kind kind);
  void read_tags(const ModifierRows& table, TagCounts& counts);
};

/// Why the game's state forbids something. Empty if it does not.
struct Objection {
  /// A fact, which the log keeps if the umpire overrules it: "The game is over."
  std::string why{};
  /// What to type instead: "Give it one: orders b1 open-fire."
  std::string cure{};
  /// If it is about one unit, that unit's name. `why` then follows it, with no full stop: "has no order to fire".
  std::string who{};
  /// It is only that this is not the time. A player may still ask the odds.
  bool untimely = false;

  explicit operator bool() const { return !why.empty(); }
  [[nodiscard]] std::string reason() const { return who.empty() ? why : who + ' ' + why + '.'; }
};

inline Objection objection_to(std::string who, std::string why, std::string cure = {}) {
  return {.why = std::move(why), .cure = std::move(cure), .who = std::move(who)};
}

/// The first that is not empty. Put an untimely one last, since odds pass over it and so over any behind it.
Objection first_of(std::initializer_list<Objection> objections);

inline Objection untimely(Objection objection) {
  objection.untimely = true;
  return objection;
}

/// What a command brings beside its words.
struct Circumstances {
  /// `--finish`.
  bool finish = false;
  /// `--force`.
  bool force = false;
  /// How many results come from one deck: the `-n` of a command with no `--tally`.
  std::int64_t series = 1;
  /// Seconds since 1970, for games that run on a real clock.
  std::int64_t now = 0;
  /// `--odds`, or `-n` in a game: nothing is kept, and a player may ask about an act before its step of the turn has
  /// come.
  bool odds = false;
  /// For advice on how to type the command.
  std::string_view verb{};
  /// Whether a folded word is one of the rules', and so cannot be a new name.
  FunctionRef<bool(const std::string&)> is_a_word{};
};

/// A command's words, checked against its verb's vocabulary.
class Arguments : public Circumstances {
 public:
  Arguments(const Vocabulary& vocabulary, std::span<const std::string> typed, const Circumstances& circumstances = {},
            Directory names = {});
  /// The words point into its directory.
  Arguments(const Arguments&) = delete;
  Arguments& operator=(const Arguments&) = delete;
  ~Arguments() = default;

  Words own;
  Words other;
  /// See `VerbInfo::message_start`.
  std::string message;

  /// A shot that the game is to remember, if the command goes through. See `game/aim.hpp`.
  struct Shot {
    const Name* firer;
    const Name* target;
    std::optional<Inches> range;
  };
  std::vector<Shot> shots;

  /// As if it had been typed after `vs`.
  void add_target(const Name& target);

  /// The game's state forbids this. Refuses (exit 3) unless the umpire typed `--force`, which is then remarked on.
  template <class... Args>
  void forbid_unless_forced(fmt::format_string<const Args&...> reason, const Args&... args) {
    forbid_unless_forced(Objection{formatted(reason, args...)});
  }
  /// The same, with a cure. An empty objection is passed over.
  void forbid_unless_forced(const Objection& objection);

  /// A remark for each thing that `--force` has passed.
  [[nodiscard]] const std::vector<std::string>& overruled() const { return overruled_; }

  /// Says how the command was taken, at the head of its working.
  void remark(std::string text) { remarks_.push_back(std::move(text)); }
  [[nodiscard]] const Directory& directory() const { return directory_; }

  /// Once the verb has read what it needs: how words were taken, which changed nothing, and what was forced.
  [[nodiscard]] std::vector<std::string> remarks() const;

 private:
  const Vocabulary* vocabulary_;
  Directory directory_;
  std::vector<std::string> remarks_;
  std::vector<std::string> overruled_;
};

/// A heading followed by the words typed: "melee, charging vs square".
std::string with_words(std::string_view heading, const Arguments& args);

}  // namespace volley
