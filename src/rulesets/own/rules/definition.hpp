// A game file, read and checked.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rulesets/own/rules/procedure.hpp"
#include "volley/core/function_ref.hpp"
#include "volley/core/text.hpp"

namespace volley::own {

/// No file can go past these, so that none can hang the program or fill its memory.
namespace most {
inline constexpr std::size_t types = 500;
inline constexpr std::size_t traits = 100;
inline constexpr std::size_t options = 200;
inline constexpr std::size_t verbs = 50;
inline constexpr std::size_t steps = 50;
inline constexpr std::size_t cells = 100;
inline constexpr std::size_t lines = 50;
/// Of a condition or a sum.
inline constexpr std::size_t parts = 8;
inline constexpr std::size_t columns = 50;
inline constexpr std::size_t faces = 100;
inline constexpr std::size_t examples = 200;
inline constexpr std::size_t text_bytes = 400;
inline constexpr int number = 1'000'000;
inline constexpr int rounds = 1'000;
/// Dice and sums, in one act or one duel.
inline constexpr int work = 2'000'000;
}  // namespace most

struct SymbolDie {
  std::string name;
  /// As they are typed: a face with two symbols is "hit-hit".
  std::vector<std::string> faces{};
  std::vector<std::vector<std::string>> symbols{};
};

/// How a saved game goes.
struct Sequence {
  std::vector<std::string> phases{};
  /// Each side goes through all the phases in its turn.
  bool sides_take_turns = false;
  std::optional<int> turns{};
  /// What a unit that is out counts for, if not 1.
  std::optional<TraitId> worth{};
  /// A side breaks when it has lost so much, or such a share of all that it had.
  std::optional<int> breaks_at{};
  Fraction breaking_share{};
  std::string breaking_text{};
};

/// A command of the file, and what should come of it.
struct Example {
  std::string command;
  std::string verb;
  std::vector<std::pair<std::string, std::string>> fields;
  bool is_forbidden = false;
  /// Leads a message about it.
  std::string place{};
};

struct Definition {
  std::string name;
  std::string title;
  std::string about;
  std::string credit;
  std::vector<Trait> traits;
  /// If not, there is one type, which is never named.
  bool has_types = false;
  std::vector<SymbolDie> dice;
  std::vector<Procedure> verbs;
  /// Each word that a look-up may give, with its text.
  std::vector<std::pair<std::string, std::string>> results;
  Sequence sequence;
  std::vector<Example> examples;
  /// The ready forces, as the text of a roster.
  std::string roster;
  /// The short name of each side's first unit there, for help.
  std::array<std::string, 2> first_units;

  [[nodiscard]] const std::vector<std::string>& types() const { return traits[type_trait].options; }
  [[nodiscard]] std::optional<TraitId> trait_named(std::string_view folded) const;
  [[nodiscard]] const Procedure& verb_named(std::string_view folded) const;
  /// The first so many.
  [[nodiscard]] std::vector<TraitId> tracks(std::size_t most) const;
  /// Whether some effect is for the owner of several units to share out.
  [[nodiscard]] bool leaves_choices() const;

  [[nodiscard]] Troops fresh(int type) const;
  /// Whether an effect has put the unit out, or a track has reached its limit.
  [[nodiscard]] bool is_out(FunctionRef<int(TraitId)> value_of) const;
  [[nodiscard]] bool is_out(const Troops& troops) const;
  /// `start` is the value that the unit began with.
  [[nodiscard]] int changed(int value, int start, const Change& change) const;
  /// "9", "yes", "hedge".
  [[nodiscard]] std::string shown(TraitId trait, int value) const;
};

/// A name as it is read out, with spaces for dashes.
std::string spaced(std::string_view name);
/// A name as a key of JSON.
std::string as_key(std::string_view name);
bool is_plural(std::string_view name);
std::string singular_of(std::string_view plural);
/// By a name of the file: "1 loss" and "2 losses", but "damage 2".
std::string so_many(int count, std::string_view name);

}  // namespace volley::own
