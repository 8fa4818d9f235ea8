#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "volley/core/names.hpp"
#include "volley/tables/modifier_table.hpp"

namespace volley {

/// Who a word describes: the one who acts, or the one after `vs`.
enum class Role { own, other };

/// How a verb is used: on its own, with words that describe the troops, or on the units of a saved game.
enum class Use { alone, in_game };

// A rule set declares each word once, as one of these constants, and uses it both to list and to read the word.

/// `mounted`. Tags of one `group` contradict each other.
struct Tag {
  std::string_view name;
  std::string_view about;
  std::string_view group{};
};

/// `men=4`.
struct Number {
  std::string_view name;
  std::string_view about;
  int least = 0;
  int most = limits::figures;
  /// Like the range, it lies between the sides and may be typed on either.
  bool between = false;
};

/// `from=7.5`.
struct Distance {
  std::string_view name;
  std::string_view about;
};

/// `card=QS`; the value is kept as it was typed.
struct Text {
  std::string_view name;
  std::string_view about;
};

/// One entry of a verb's vocabulary.
struct Word {
  enum class Kind { tag, number, distance, text, range, umpire, unit, rest };

  Kind kind = Kind::tag;
  Role role = Role::own;
  std::string name;
  std::string about;
  std::string group;
  /// What it is worth, for help: "+2".
  std::string value;
  int least = 0;
  int most = 0;
  bool between = false;

  /// As help shows it: `men=N`, `RANGE`.
  [[nodiscard]] std::string usage() const;
};

/// The words that a verb takes. Checking, help, completion and the manual page all come from it.
class Vocabulary {
 public:
  explicit Vocabulary(Use use = Use::alone, std::string_view verb = {}) : use_(use), verb_(verb) {}

  /// Whose words these are, for one function that serves several verbs.
  [[nodiscard]] std::string_view verb() const { return verb_; }

  /// Whether the words are for a saved game, which supplies those that describe its troops.
  [[nodiscard]] bool in_game() const { return use_ == Use::in_game; }

  /// These three say whom the words added next describe. It starts with `own`.
  Vocabulary& own();
  Vocabulary& other();
  Vocabulary& both();

  /// `value` is what help shows beside the word: its default, or its number in the tables.
  Vocabulary& add(const Tag& word, std::string_view value = {});
  Vocabulary& add(const Number& word, std::string_view value = {});
  Vocabulary& add(const Distance& word, std::string_view value = {});
  Vocabulary& add(const Text& word, std::string_view value = {});
  Vocabulary& add(const ModifierRows::Row& row);
  Vocabulary& add(const ModifierRows& table);

  /// Tags of which only one may be typed. `what` names the choice: "weapon".
  Vocabulary& choice(std::string_view what, NameList words, std::string_view usual = {});
  template <Named E>
  Vocabulary& choice(std::string_view what) {
    return choice(what, names_of<E>);
  }
  template <Named E>
  Vocabulary& choice(std::string_view what, E usual) {
    return choice(what, names_of<E>, name_of(usual));
  }

  Vocabulary& range(std::string_view about = "the range in inches: 8, 7.5, 8in or range=8");
  /// `+1`, `-2`. `roll` says what it changes: "the shot".
  Vocabulary& umpire(std::string_view roll);
  /// Names from the open game.
  Vocabulary& unit(std::string_view about);
  /// Takes whatever is no other word, such as a card. `name` is for help: "CARD".
  Vocabulary& rest(std::string_view name, std::string_view about);
  /// The same for words such as `text="Hold, at dawn"`, whose keys are not declared. Each value stays whole.
  Vocabulary& assignments(std::string_view name, std::string_view about);
  [[nodiscard]] bool takes_assignments() const { return takes_assignments_; }
  /// Takes all the words as one text, commas and all.
  Vocabulary& verbatim(std::string_view name, std::string_view about) {
    is_verbatim_ = true;
    return rest(name, about);
  }
  [[nodiscard]] bool is_verbatim() const { return is_verbatim_; }
  /// Its names are where from and where to, so "t1 to t3" is not a run.
  Vocabulary& journey();
  [[nodiscard]] bool is_journey() const { return is_journey_; }

  [[nodiscard]] const std::vector<Word>& words() const { return words_; }
  [[nodiscard]] const Word* find(Role role, std::string_view name) const;
  [[nodiscard]] const Word* find(Role role, Word::Kind kind) const;
  /// On either side.
  [[nodiscard]] bool has(const auto& name_or_kind) const {
    return find(Role::own, name_or_kind) != nullptr || find(Role::other, name_or_kind) != nullptr;
  }

 private:
  Vocabulary& put(Word word);
  Vocabulary& put(Word::Kind kind, std::string_view name, std::string_view about, std::string_view value = {},
                  std::string_view group = {});

  Use use_;
  std::string_view verb_;
  std::vector<Word> words_;
  /// Places in `words_`, for each role: of all its words by the hash of their names, and of its first of each kind.
  /// Each word of each line of a script is looked up several times.
  struct Index {
    std::vector<std::pair<std::size_t, std::size_t>> by_hash;
    std::array<std::optional<std::size_t>, static_cast<std::size_t>(Word::Kind::rest) + 1> by_kind;
  };
  std::array<Index, 2> index_;
  bool on_own_ = true;
  bool on_other_ = false;
  bool takes_assignments_ = false;
  bool is_verbatim_ = false;
  bool is_journey_ = false;
};

}  // namespace volley
