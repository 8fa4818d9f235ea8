#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <span>
#include <string>
#include <string_view>

#include "volley/dice/generator.hpp"
#include "volley/game/game.hpp"

namespace volley {
struct RuleSet;
}

namespace volley::test {

/// How far a real clock runs between the commands of a random game.
inline constexpr std::int64_t seconds_a_command = 45;

/// Plays one rule set's saved game at random, for the conformance suite. Each rule set's tests define one:
///
///   const bool entered = enter({"brigade", random_command, audit});
struct Player {
  std::string_view rules;
  /// A line that a player might type now. Most are legal and move the game on, so that it ends within a few thousand
  /// commands; the rest are plausible but wrong. Draw at most once in an expression, since compilers order its parts
  /// differently.
  std::string (*command)(const Game& game, Generator& generator);
  /// Checks what must hold after any command, given the game before it.
  void (*audit)(const Game& before, const Game& after);
  /// For a game with secrets: two lines that could be typed now and that differ only in a secret, or two empty ones.
  /// An empty second line stands for doing nothing.
  std::array<std::string, 2> (*secret_pair)(const Game& game, Generator& generator) = nullptr;
  /// For a game with messages: the words of a line that could be typed now, up to where its message begins.
  std::string (*message_line)(const Game& game, Generator& generator) = nullptr;

  /// For a game that the referee can play: forces that are alike, and so should win alike.
  struct EvenMatch {
    std::string_view roster{};
    std::string_view house{};
    /// Lines that give the start to the first side and to the second, where the rules do not throw for it.
    std::array<std::string_view, 2> starts{};
  };
  EvenMatch even_match{};
};

const auto& one_of(Generator& generator, const auto& list) {
  return std::begin(list)[generator.below(static_cast<int>(std::size(list)))];
}

inline std::string one_of(Generator& generator, std::initializer_list<const char*> words) {
  return words.begin()[generator.below(static_cast<int>(words.size()))];
}

/// The built-in rule sets, and then the games of examples/games.
std::span<const RuleSet* const> conforming();

bool enter(const Player& player) noexcept;
/// Null if there is none.
const Player* player_of(std::string_view rules);

}  // namespace volley::test
