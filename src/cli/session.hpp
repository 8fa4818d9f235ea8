#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cli/console.hpp"
#include "volley/core/refusal.hpp"
#include "volley/dice/generator.hpp"
#include "volley/referee/match.hpp"
#include "volley/referee/referee.hpp"
#include "volley/report/format.hpp"
#include "volley/report/result.hpp"
#include "volley/store/game_file.hpp"
#include "volley/words/command.hpp"

namespace volley {

class Script;

/// The rules that a command is under, and the game that it is in, if any.
struct Context {
  Referee& referee;
  std::unique_ptr<GameFile> file{};
  /// That of the game's setup. A corrected file of an own game may have given `referee` other verbs.
  Referee* first_referee = nullptr;

  /// Only with a game.
  [[nodiscard]] Match match() const { return {*first_referee, *file}; }
  /// `referee`, with any house files that the game has been given since it began.
  [[nodiscard]] Referee& in_force() const { return file ? match().referee() : referee; }
  /// Null with no game.
  [[nodiscard]] std::unique_ptr<Game> load() const;
  [[nodiscard]] Origin origin(std::string_view verb) const;
};

/// A generator and the seed that it started from.
struct Stream {
  std::uint64_t seed;
  Generator generator;
};

/// The one dispatcher behind arguments, scripts and the prompt, with what lasts from line to line.
class Session {
 public:
  explicit Session(Console& terminal)
      : console(terminal),
        usual_game_(terminal.variable("VOLLEY_GAME")),
        usual_rules_(terminal.variable("VOLLEY_RULES")) {}

  /// Carries out a command. Throws `Refusal`.
  void run(const Command& command);

  Context context(const Command& command);
  /// The game named by the options or the environment. Empty if there is none.
  [[nodiscard]] std::string game_path(const Command& command) const;
  /// What the options or the environment give for `-r`, whatever game there is.
  [[nodiscard]] std::string_view rules_chosen(const Command& command) const;
  /// The rule set and house files named by the options or the environment, whatever game there is.
  Referee& referee(const Command& command);
  /// So that files which have been edited are read again.
  void forget_referees() { referees_.clear(); }
  /// Refuses a format that is typed and is not among these.
  [[nodiscard]] Style style(const Command& command, SetOf<Format> formats) const;
  void print(const Document& page, const Style& style) const;
  /// A command's own if it has `--seed`, and else the one that all lines share.
  Stream& stream(const Command& command);
  Console& console;
  /// `dice mine`: every throw is the player's.
  bool own_dice = false;
  /// Dice typed alone at the prompt, for the first throw of the command that they stand for.
  std::optional<std::string> offered_dice;
  /// Null but within a piped `play`.
  Script* script = nullptr;
  /// Set by `new`, so that `play` can go on in that game.
  std::string game_started;
  /// The last printed, so that a script's like results make one table.
  std::string csv_header;
  /// Set by `play`, which reports its own bad lines.
  Exit exit = Exit::resolved;

 private:
  /// From the environment.
  std::string usual_game_;
  std::string usual_rules_;
  /// By the rule set and the house files' paths.
  std::map<std::pair<std::string, std::vector<std::string>>, Referee> referees_;
  /// That of the game last opened, and what it was made from.
  std::optional<Referee> game_referee_;
  Setup game_setup_;
  std::optional<Stream> shared_stream_;
  std::optional<Stream> own_stream_;
};

/// Refuses a file that is missing or past the limit.
Source read_source(const std::string& path);

/// Whether what follows `-r` is a file, and not the name of a rule set.
bool is_a_path(std::string_view rules);
/// For what follows `-r`.
Referee referee_of(std::string_view rules, std::vector<Source> house);

/// Runs `work`. If it fails, says why on standard error after `place`, and returns the exit code.
Exit reporting_failure(Console& console, FunctionRef<std::string()> place, FunctionRef<void()> work);

/// The whole program.
Exit run_program(std::vector<std::string> arguments, Console& console);

}  // namespace volley
