#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace volley {

enum class Option {
  rules,
  game,
  no_game,
  force,
  house,
  dice,
  roll_rest,
  seed,
  times,
  tally,
  odds,
  finish,
  only,
  format,
  json,
  md,
  roster,
  deck,
  title,
  since,
  working,
  undone,
  keep_going,
  threads,
  compare,
  help,
  version
};

struct OptionSpec {
  Option option;
  /// Without the dashes. Not all have a letter.
  std::string_view name;
  std::string_view letter;
  /// What help calls its value. Empty for a flag.
  std::string_view value;
  std::string_view about;
};

/// In the order of `Option`. Parsing, help, completion and the manual page all come from it.
inline constexpr std::array option_specs = std::to_array<OptionSpec>({
    {Option::rules, "rules", "r", "NAME", "a rule set or your game's file; else VOLLEY_RULES"},
    {Option::game, "game", "g", "FILE", "the saved game; else VOLLEY_GAME"},
    {Option::no_game, "no-game", "", "", "read and write no game"},
    {Option::force, "force", "", "", "allow what the game's state forbids"},
    {Option::house, "house", "", "FILE", "house rules or your own tables; may repeat"},
    {Option::dice, "dice", "d", "FACES", "the dice you threw, in order: 4,5,2"},
    {Option::roll_rest, "roll-rest", "", "", "roll whatever --dice did not cover"},
    {Option::seed, "seed", "s", "N", "the same seed gives the same result"},
    {Option::times, "times", "n", "N", "repeat"},
    {Option::tally, "tally", "", "", "with --times, print counts"},
    {Option::odds, "odds", "", "", "roll nothing; print the exact chances"},
    {Option::finish, "finish", "", "", "fight a melee until it is decided"},
    {Option::only, "only", "", "FIELDS", "just these result fields: hits,killed"},
    {Option::format, "format", "", "FORMAT", "text, line, md, json, csv or html"},
    {Option::json, "json", "", "", "the same as --format json"},
    {Option::md, "md", "", "", "the same as --format md"},
    {Option::roster, "roster", "", "FILE", "the forces, in place of the ready ones"},
    {Option::deck, "deck", "", "mine", "you draw from a real deck, and name each card"},
    {Option::title, "title", "", "TEXT", "the title of the battle report"},
    {Option::since, "since", "", "N", "only the entries numbered over N"},
    {Option::working, "working", "", "", "with all the working"},
    {Option::undone, "undone", "", "", "all that was taken back, in place of what stands"},
    {Option::keep_going, "keep-going", "", "", "report a bad line and go on"},
    {Option::threads, "threads", "", "N", "how many cores to use; else all"},
    {Option::compare, "compare", "", "FILE", "house rules to run beside those in force"},
    {Option::help, "help", "h", "", "examples, words and options"},
    {Option::version, "version", "", "", "the program's version"},
});

constexpr const OptionSpec& spec_of(Option option) { return option_specs[static_cast<std::size_t>(option)]; }

/// A set of the values of a small enum.
template <class E>
class SetOf {
 public:
  constexpr SetOf(std::initializer_list<E> members = {}) {
    for (const E member : members) {
      add(member);
    }
  }

  constexpr void add(E member) { bits_ |= 1U << static_cast<unsigned>(member); }
  [[nodiscard]] constexpr bool has(E member) const { return (bits_ >> static_cast<unsigned>(member) & 1U) != 0; }

  constexpr SetOf operator|(SetOf more) const {
    more.bits_ |= bits_;
    return more;
  }

 private:
  std::uint32_t bits_ = 0;
};

using Options = SetOf<Option>;

}  // namespace volley
