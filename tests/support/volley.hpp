// Runs commands through the library, exactly as the program would.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "volley/core/format.hpp"
#include "volley/core/tree.hpp"

namespace volley {
class Game;
class Referee;
struct Position;
}  // namespace volley

namespace volley::test {

using volley::formatted;

struct Printed {
  int exit = 0;
  std::string out;
  std::string err;
};

/// One command line, such as "-r brigade fire 8 --dice 3,4".
Printed run(std::string_view line);

/// The same with `--json`. It must succeed.
Tree json(std::string_view line);

/// A field of the result, as `--only` prints it: "2", "true", "routs".
std::string field(std::string_view line, std::string_view name);

/// The exact chance of one value of a field: "5/12", or "0".
std::string chance(std::string_view line, std::string_view name, std::string_view value);

/// The number of paths that the odds of a command take. A field left in a rule's state shows only here.
long long paths(std::string_view line);

/// A leaf of a tree, as `--only` would print it.
std::string bare(const Tree& leaf);

inline bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

/// Checks both the exit code and that the message names the cause.
void check_refusal(const Printed& printed, int exit, std::string_view cause);

/// What a bash script prints on both outputs, in an empty folder. `$v` is the real program.
std::string shell(const std::string& script);

std::string read_file(const std::string& path);

/// A folder that is removed afterwards.
class Folder {
 public:
  Folder();
  Folder(const Folder&) = delete;
  Folder& operator=(const Folder&) = delete;
  ~Folder();

  [[nodiscard]] std::string path(std::string_view name) const;
  /// Returns the file's path.
  std::string write(std::string_view name, std::string_view text) const;
  [[nodiscard]] std::string read(std::string_view name) const;

 private:
  std::string path_;
};

/// A new saved game in a folder of its own.
class SavedGame {
 public:
  /// `options` are those of `new`: "-r brigade --seed 1". `roster` and `house` are TOML text.
  explicit SavedGame(std::string_view options, std::string_view roster = {}, std::string_view house = {});

  Printed run(std::string_view line) const;
  /// With `--json`. It must succeed.
  Tree play(std::string_view line) const;
  /// Types these lines into `play`.
  Printed script(std::string_view lines) const;
  [[nodiscard]] Position position() const;
  [[nodiscard]] std::unique_ptr<Game> load(const Referee& referee) const;
  /// The `state` of `status --json`.
  [[nodiscard]] Tree state() const;
  [[nodiscard]] std::string file() const { return folder_.path("game.volley"); }

 private:
  Folder folder_;
};

}  // namespace volley::test
