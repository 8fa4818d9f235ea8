#include "support/volley.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "cli/resolve.hpp"
#include "support/fake_console.hpp"
#include "support/paths.hpp"
#include "volley/game/state.hpp"
#include "volley/odds/odds.hpp"
#include "volley/platform/paths.hpp"
#include "volley/platform/system.hpp"

namespace volley::test {

Printed run(std::string_view line) {
  FakeConsole console;
  return console.run(line);
}

Tree json(std::string_view line) {
  const Printed printed = run("--json " + std::string(line));
  INFO(std::string(line), ": ", printed.err);
  REQUIRE(printed.exit == 0);
  return from_json(printed.out);
}

std::string bare(const Tree& leaf) { return leaf.kind == Tree::Kind::text ? leaf.text : to_json(leaf); }

std::string field(std::string_view line, std::string_view name) { return bare(json(line).at("result").at(name)); }

std::string chance(std::string_view line, std::string_view name, std::string_view value) {
  const Tree printed = json(std::string(line) + " --odds");
  for (const Tree& row : printed.at("odds").at(name).items) {
    if (bare(row.at("value")) == value) {
      return row.at("chance").text;
    }
  }
  return "0";
}

long long paths(std::string_view line) {
  FakeConsole console;
  Session session(console);
  const Command command = parse_command(split_line(line));
  const Context context = session.context(command);
  const std::unique_ptr<Game> game = context.load();
  const Verb& verb = *context.referee.verb(command.verb);
  const Action action =
      context.referee.prepare(verb, command.words, circumstances_of(command, console.now()), game.get());
  Budget budget;
  return exact_odds(action.chances, action.blank, only_fields(command, action.blank), typed_faces(command), budget)
      .paths;
}

Folder::Folder()
    : path_(text_of(std::filesystem::temp_directory_path() / formatted("volley-test-{}", seed_from_system()))) {
  // JSON would double a backslash, and tests look for the path there.
  std::ranges::replace(path_, '\\', '/');
  REQUIRE(std::filesystem::create_directory(path_of(path_)));
}

Folder::~Folder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_of(path_), ignored);
}

std::string Folder::path(std::string_view name) const { return path_ + '/' + std::string(name); }

std::string Folder::write(std::string_view name, std::string_view text) const {
  std::ofstream(path_of(path(name)), std::ios::binary) << text;
  return path(name);
}

std::string Folder::read(std::string_view name) const { return read_file(path(name)); }

std::string read_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path_of(path), std::ios::binary).rdbuf();
  return text.str();
}

SavedGame::SavedGame(std::string_view options, std::string_view roster, std::string_view house) {
  std::string line = formatted("new {} {}", file(), options);
  line += roster.empty() ? "" : " --roster " + folder_.write("roster.toml", roster);
  line += house.empty() ? "" : " --house " + folder_.write("house.toml", house);
  const Printed printed = test::run(line);
  INFO(printed.err);
  REQUIRE(printed.exit == 0);
}

Printed SavedGame::run(std::string_view line) const { return test::run(formatted("-g {} {}", file(), line)); }
Tree SavedGame::play(std::string_view line) const { return json(formatted("-g {} {}", file(), line)); }
Position SavedGame::position() const {
  GameFile opened(file());
  Position position;
  opened.read([&] { position = opened.position(); });
  return position;
}

std::unique_ptr<Game> SavedGame::load(const Referee& referee) const {
  std::unique_ptr<Game> game = referee.rules().make_game(referee.book());
  load_state(position().game, *game);
  return game;
}

Printed SavedGame::script(std::string_view lines) const {
  FakeConsole console;
  for (const std::string_view line : split(lines, '\n')) {
    console.input.emplace_back(line);
  }
  return console.run("play " + file());
}

void check_refusal(const Printed& printed, int exit, std::string_view cause) {
  INFO(printed.err, printed.out);
  CHECK_EQ(printed.exit, exit);
  CHECK(holds(printed.err, cause));
}

Tree SavedGame::state() const { return play("status").at("state"); }

}  // namespace volley::test
