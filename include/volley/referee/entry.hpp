#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "volley/core/archive.hpp"
#include "volley/dice/generator.hpp"
#include "volley/game/game.hpp"
#include "volley/referee/account.hpp"
#include "volley/tables/files.hpp"

namespace volley {

/// One command in a game's log.
struct Entry {
  /// What of it could not be read back. With `whole`, only its number is known.
  enum class Damage { none, position, whole };

  /// Given by the store, and never used again.
  std::int64_t number = 0;
  std::string command;
  Account account;
  /// Its result fields, as a JSON object.
  std::string result = "{}";
  bool forced = false;
  /// Where the game stood afterwards.
  int turn = 0;
  Measure along;
  std::vector<Measure> lines;
  Damage damage = Damage::none;

  [[nodiscard]] bool is_note() const { return account.verb == "note"; }

  void archive(Archive& a) {
    a("command", command)("account", account)("result", result)("forced", forced);
    a("turn", turn)("along", along)("lines", lines);
  }
};

/// All that is needed to go on from an entry.
struct Position {
  Generator generator;
  Tree game;
  /// The house files that have been added since the game began.
  std::vector<Source> house{};

  void archive(Archive& a) { a("generator", generator.state)("game", game)("house", house); }
};

}  // namespace volley
