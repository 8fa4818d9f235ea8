// The real prompt, through a pseudo-terminal, in the C locale.

#include <doctest/doctest.h>
#include <sys/stat.h>

#include "support/child.hpp"

namespace volley::test {
namespace {

constexpr std::string_view ctrl_c = "\x03";
constexpr std::string_view ctrl_d = "\x04";
constexpr std::string_view up = "\x1b[A";

class AtPrompt : public Child {
 public:
  explicit AtPrompt(const Folder& home, const std::string& options = "") : Child(home, "exec volley play " + options) {
    until("leaves.\n");
    until("> ");
  }

  /// Types a line, and returns what is printed after it, up to the end of `next`.
  std::string enter(const std::string& keys, std::string_view next = "> ") {
    type(keys + '\r');
    until("\n");
    return until(next);
  }

  int leave() {
    type(ctrl_d);
    return finish().exit;
  }
};

}  // namespace

TEST_SUITE_BEGIN("prompt");

TEST_CASE("a mistake drops its line, and the prompt ends with exit code 0") {
  const Folder home;
  AtPrompt volley(home, "--only total");
  CHECK(holds(volley.enter("rol 2d6"), "Did you mean roll?"));
  CHECK(volley.enter("roll 2d6 -d 3,4") == "7\nretreat> ");
  CHECK(volley.enter("use brigade").ends_with("\nbrigade> "));
  CHECK(volley.enter("again") == "7\nbrigade> ");
  const std::string long_message = volley.enter("nonesuch");
  CHECK((long_message.size() > 90 && long_message.find('\n') < 80));
  CHECK(holds(volley.enter("roll \"2d6"), "not closed"));
  volley.type("quit\r");
  CHECK(volley.finish().exit == 0);
}

TEST_CASE("Tab completes what is certain and lists what is not") {
  const Folder home;
  home.write("my tables.toml", "[tables.weather]\ndice = \"d2\"\nrows = { 1 = \"Rain.\", 2 = \"Sun.\" }\n");
  AtPrompt volley(home);
  CHECK(volley.enter("rol\t2d6 --di\t3,4 --on\tt\t") == "7\nretreat> ");
  CHECK(holds(volley.enter("ta\t--ho\tmy\twe\t-d 2"), "Sun."));
  volley.type("dice \t");
  const std::string listed = volley.until("retreat> dice ");
  CHECK((holds(listed, "mine") && holds(listed, "auto")));
  CHECK(holds(volley.enter("m\t"), "You will be asked"));
  CHECK(volley.leave() == 0);
}

TEST_CASE("dice mine asks for each throw by name and number needed") {
  const Folder home;
  AtPrompt volley(home, "--only hits");
  volley.enter("dice mine");
  CHECK(holds(volley.enter("fire 3 men=5", "): "), "5 D6 for \"to hit\", need "));
  CHECK(holds(volley.enter("11117", "them): "), "has no 7"));
  CHECK(holds(volley.enter("111111", "them): "), "this throw takes 5"));
  CHECK(holds(volley.enter("1 1", "): "), "3 D6"));
  CHECK(holds(volley.enter("1,6", "): "), "1 D6"));
  CHECK(holds(volley.enter("6", "them): "), "2 D6 for \"hit table\""));
  CHECK(volley.enter("11") == "2\nretreat> ");

  volley.enter("roll 2d1 --only total", "): ");
  CHECK(volley.enter("") == "2\nretreat> ");
  volley.enter("roll 2d20 --only total", "): ");
  CHECK(volley.enter("12 11") == "23\nretreat> ");
  volley.enter("dice auto");
  CHECK(volley.enter("roll 3d1 --only total") == "3\nretreat> ");
}

TEST_CASE("typed dice that run out are asked for, at the shell too") {
  const Folder home;
  Child volley(home, "exec volley roll 3d6 -d 1 --only total");
  volley.until("2 D6 for \"roll\" (Enter rolls them): ");
  SUBCASE("answered") {
    volley.type("45\r");
    CHECK(volley.finish().out == "45\n10\n");
  }
  SUBCASE("given up") {
    volley.type(ctrl_c);
    CHECK(volley.finish().exit == 4);
  }
}

TEST_CASE("Ctrl-C drops the line and nothing else") {
  const Folder home;
  const SavedGame game("-r 1812 --seed 1");
  const std::string before = game.run("log --json").out;
  AtPrompt volley(home, game.file());
  std::string_view sign = "^C";
  SUBCASE("while typing") { volley.type("note never"); }
  SUBCASE("while searching the history") {
    volley.type("\x12");
    volley.until("bck:");
  }
  SUBCASE("while asked for dice") { volley.enter("roll 2d6 -d 1", "): "); }
  SUBCASE("during repeats") {
    volley.enter("roll 100d6 -n 100000000", "100D6");
    sign = "Stopped.";
  }
  SUBCASE("during a simulation") {
    volley.enter("--no-game -r skirmish simulate -n 100000000", "Ctrl-C stops here");
    sign = "Interrupted after";
  }
  volley.type(ctrl_c);
  volley.until(sign);
  volley.until("> ");
  CHECK(volley.enter("roll 5 -n 2 --only total").starts_with("5\n5\n"));
  CHECK(volley.leave() == 0);
  CHECK(game.run("log --json").out == before);
}

TEST_CASE("the history lasts between evenings, in a private file, without the dice that were asked for") {
  const Folder home;
  {
    AtPrompt first(home, "--only total");
    first.enter("roll 41 # d\u00e9j\u00e0 \\ vu");
    first.enter("roll 2d6 -d 1", "): ");
    first.enter("3");
    first.enter("roll 43");
    CHECK(first.leave() == 0);
  }
  struct stat file = {};
  REQUIRE(stat(home.path(".local/state/volley/history").c_str(), &file) == 0);
  CHECK((file.st_mode & 0777U) == 0600);

  AtPrompt second(home, "--only total");
  CHECK(second.enter(std::string(up) + std::string(up) + ",5") == "6\nretreat> ");
  second.type(
      "\x12"
      "41");
  second.until("d\u00e9j\u00e0 \\ vu");
  second.type("\r");
  second.until("\n41\nretreat> ");
}

TEST_CASE("a history that cannot be kept is mentioned once, and play goes on") {
  const Folder home;
  home.write(".local", "");
  AtPrompt volley(home, "--only total");
  CHECK(holds(volley.enter("roll 1"), "Cannot write"));
  CHECK(volley.enter("roll 2") == "2\nretreat> ");
}

TEST_CASE("new goes on in its game, whose standing is the prompt, and accents survive editing") {
  const Folder home;
  AtPrompt volley(home, "-r 1812 --seed 1");
  volley.type("new g.volley\r");
  volley.until("new g.volley\n");
  const std::string prompt = volley.until("> ");
  const std::string game = " -g " + home.path("g.volley");
  const std::string brief = run("status --format line" + game).out;
  CHECK(prompt.ends_with('\n' + brief.substr(0, brief.size() - 1) + " [next]> "));
  volley.enter("note L\u00e9ger \u0416\u044f\x7f!");
  CHECK(holds(run("log" + game).out, "L\u00e9ger \u0416!"));
}

TEST_CASE("with the output redirected, only results go to the file, and the player still sees them") {
  const Folder home;
  AtPrompt volley(home, "--md >> notes.md");
  CHECK(holds(volley.enter("help", "Ctrl-D leaves"), "At the prompt"));
  volley.until("retreat> ");
  volley.enter("mistake");
  volley.enter("roll 2d6 -d 3", "): ");
  const std::string result = run("roll 2d6 -d 3,4 --md").out;
  CHECK(volley.enter("4") == result + "retreat> ");
  CHECK(volley.leave() == 0);
  CHECK(home.read("notes.md") == result);
}

TEST_SUITE_END();

}  // namespace volley::test
