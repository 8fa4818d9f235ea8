#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/format.hpp"
#include "volley/core/names.hpp"
#include "volley/core/text.hpp"
#include "volley/tables/modifier_table.hpp"
#include "volley/words/vocabulary.hpp"

namespace volley {

/// Something in a game that can be named in a command: a unit, a man, a brigade.
struct UnitName {
  std::string name;
  /// May be empty.
  std::string short_name;
  /// The game's own number for it.
  int id = 0;
};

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
    bool used = false;
  };

  bool has(const Tag& word);
  std::optional<int> number(const Number& word);
  std::optional<Inches> distance(const Distance& word);
  std::optional<std::string> text(const Text& word);
  std::optional<std::size_t> choice(NameList words);
  std::optional<Inches> range();
  /// Refuses if there is none.
  Inches required_range();
  /// 0 if there is none.
  int umpire();
  /// The `id` of each name, in the order typed.
  std::vector<int> units();
  /// Refuses unless there is exactly one. `role` completes "Name ...": "the unit that fires".
  int unit(std::string_view role);
  /// What was no other word, as typed, with single spaces between.
  std::string rest();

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

 private:
  Typed* use(std::string_view name);
  Typed* use(Word::Kind kind);
  void read_tags(const ModifierRows& table, TagCounts& counts);
};

/// Why the game's state forbids something. Empty if it does not.
struct Objection {
  /// A fact, which the log keeps if the umpire overrules it: "b1 has no order to fire."
  std::string why{};
  /// What to type instead: "Give it one: orders b1 open-fire."
  std::string cure{};

  explicit operator bool() const { return !why.empty(); }
};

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
  /// `--odds`: a player may ask about an act before its step of the turn has come.
  bool odds = false;
  /// For advice on how to type the command.
  std::string_view verb{};
};

/// A command's words, checked against its verb's vocabulary.
class Arguments : public Circumstances {
 public:
  Arguments(const Vocabulary& vocabulary, std::span<const std::string> typed, const Circumstances& circumstances = {},
            std::span<const UnitName> units = {});

  Words own;
  Words other;
  /// See `Verb::message_start`.
  std::string message;

  /// The game's state forbids this. Refuses (exit 3) unless the umpire typed `--force`, which is then remarked on.
  template <class... Args>
  void forbid_unless_forced(fmt::format_string<const Args&...> reason, const Args&... args) {
    forbid_unless_forced(Objection{vformatted(reason, fmt::make_format_args(args...))});
  }
  /// The same, with a cure. An empty objection is passed over.
  void forbid_unless_forced(const Objection& objection);

  /// Once the verb has read what it needs: how words were taken, which changed nothing, and what was forced.
  [[nodiscard]] std::vector<std::string> remarks() const;

 private:
  std::vector<std::string> remarks_;
  bool overruled_ = false;
};

/// A heading followed by the words typed: "melee, charging vs square".
std::string with_words(std::string_view heading, const Arguments& args);

/// Whether any of the words is one of these names.
bool names_a_unit(std::span<const std::string> typed, std::span<const UnitName> units);

}  // namespace volley
