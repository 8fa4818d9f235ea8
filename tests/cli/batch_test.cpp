#include <doctest/doctest.h>

#include "support/child.hpp"
#include "volley/core/format.hpp"
#include "volley/core/limits.hpp"

namespace volley::test {
namespace {

using namespace std::string_literals;
constexpr auto pipes = Child::Link::pipes;

/// The real program's output, and its messages apart.
Printed play(std::string_view options, std::string_view script, const Folder& folder = Folder()) {
  folder.write("script.txt", script);
  Printed printed = Child(folder, formatted("volley play {} <script.txt 2>errors.txt", options), pipes).finish();
  printed.err = folder.read("errors.txt");
  return printed;
}

}  // namespace

TEST_SUITE_BEGIN("batch");

TEST_CASE("each line is answered before the next is read") {
  const Folder folder;
  Child volley(folder, "exec volley play --only total", pipes);
  volley.type("roll 2d6 -d 3,4\n");
  CHECK(volley.until("\n") == "7\n");
  volley.type("roll d6+10 -d 1\nroll d6");
  CHECK(volley.until("\n") == "11\n");
  volley.type("+20 -d 2\nquit\n");
  CHECK(volley.until("\n") == "22\n");
  CHECK(volley.finish().exit == 0);
}

TEST_CASE("a script stops at its first bad line, with that line's number and exit code") {
  constexpr std::string_view script = "roll 1\n\n# comment\nroll 2d6 -d 3\nfrie\nroll 2\n";
  const Printed stopped = play("--only total", script);
  CHECK(stopped.out == "1\n");
  CHECK(stopped.exit == 4);
  CHECK(stopped.err.starts_with("volley: line 4: More dice"));
  CHECK_FALSE(holds(stopped.err, "line 5"));

  const Printed went_on = play("--only total --keep-going", script);
  CHECK(went_on.out == "1\n2\n");
  CHECK(went_on.exit == 4);
  CHECK(holds(went_on.err, "line 5: Unknown verb"));
}

TEST_CASE("scripts are read as people save them") {
  for (const std::string_view script :
       {"\ufeffroll 1\r\nroll 2\r\n", "roll 1\nroll 2", "\ufeff# d\u00e9s\r\n\troll 1  # one\r\n\r\nROLL\t2 \r",
        "\ufeffroll 1\r\r\n\ufeffvolley roll 2\n", "# d\xe9s\nroll\u00a01\n\u00a0roll 2\u00a0\n"}) {
    const Printed printed = play("--only total", script);
    CHECK(printed.err == "");
    CHECK(printed.out == "1\n2\n");
  }
}

TEST_CASE("a script that cannot be read gets one message, naming the cause") {
  for (const std::string& script : {"\xff\xfer\0o\0\r\0\n\0r\0\r\0\n\0"s, "\xfe\xff\0#\0\n\0r\0\n"s, "#\0\n\0r\0"s}) {
    const Printed printed = play("--keep-going", script);
    CHECK(printed.exit == 2);
    CHECK(holds(printed.err, "UTF-16"));
    CHECK(printed.err.find('\n') == printed.err.size() - 1);
  }
  CHECK(holds(play("", "# old\rroll 1\r").err, "line endings"));
  CHECK(holds(play("", "roll d\xe9\n").err, "UTF-8"));
}

TEST_CASE("a line may be as long as the limit, and the one after a longer line is still read") {
  const std::string longest = "roll 1" + std::string(limits::line_bytes - 6, ' ');
  const Printed printed = play("--only total --keep-going", longest + "\r\n" + longest + " \nroll 3\n");
  CHECK(printed.out == "1\n3\n");
  CHECK(printed.err.starts_with("volley: line 2: This is past the limit"));
}

TEST_CASE("the options of play hold wherever they apply, and a line's own come first") {
  CHECK(play("--only total -d 3", "roll d6\nroll d6 -d 5\nroll d6\n").out == "3\n5\n3\n");
  CHECK(play("--only total --finish --force --roll-rest", "roll 4\nroll d6 --odds\n").err == "");
  const std::string melee = "melee bayonet vs sword --seed 3";
  CHECK(play("--finish", melee).out == run(melee + " --finish").out);
}

TEST_CASE("bad options are refused with no input at all") {
  for (const std::string_view options : {"--seed x", "-n 0", "--format pdf", "-r nonesuch", "--house none.toml",
                                         "--dice 3,,4", "--odds -n 2", "none.volley", "a b", "--since 3"}) {
    CAPTURE(std::string(options));
    const Printed printed = play(options, "");
    CHECK(printed.exit == 2);
    CHECK(printed.err.starts_with("volley: "));
  }
}

TEST_CASE("the seed of play starts one stream") {
  CHECK(play("--seed 7 --only total", "roll d1000\nroll d1000\nagain\n").out ==
        run("roll d1000 -n 3 --seed 7 --only total").out);
}

TEST_CASE("the prompt's own commands work in a script, and print nothing of their own") {
  CHECK(play("--only total", "roll d6 -d 2\nagain\nagain -d 5\nexit\nroll 9\n").out == "2\n2\n5\n");
  CHECK(play("--only total --keep-going", "roll 2\nroll x\nagain\n").out == "2\n2\n");
  CHECK(play("", "again\n").exit == 2);
  CHECK(play("--json", "use Brigade\nroll 1\n").out.starts_with(R"({"rules":"brigade")"));
  CHECK(play("", "use nonesuch\n").exit == 2);
  CHECK(play("", "dice mine\nroll d6\n").exit == 4);
  CHECK(play("", "dice mine\ndice auto\nroll d6\n").exit == 0);
  CHECK(play("", "dice 4 5\n").exit == 2);
  CHECK(play("", "quit --json\n").exit == 2);
}

TEST_CASE("again --force repeats the command that was forbidden, not the one before it") {
  const SavedGame game("-r 1812 --seed 1");
  const Printed printed = play("--keep-going --json " + game.file(), "note first\nfire a1 b1 3\nagain --force\n");
  CHECK(printed.exit == 3);
  CHECK(holds(printed.out.substr(printed.out.find('\n')), R"("verb":"fire")"));
}

TEST_CASE("a redirection is refused as the shell's, and is plain text in a note") {
  const SavedGame game("-r 1812");
  CHECK(holds(play(game.file(), "log --md > report.md\n").err, "needs a shell"));
  CHECK(play(game.file(), "note > all is well\n").exit == 0);
}

TEST_CASE("as arguments they are refused, saying where they work") {
  for (const std::string_view line : {"use brigade", "again", "dice mine", "quit", "exit"}) {
    const Printed printed = run(line);
    CHECK(printed.exit == 2);
    CHECK(holds(printed.err, "volley play"));
  }
}

TEST_CASE("a script goes on in the game that it starts or opens") {
  const Folder folder;
  const Printed printed = play("--no-game -r 1812 --seed 1 --keep-going",
                               "new one.volley\nnote ~/first\nnew ~/two.volley\nnote second\nuse brigade\n"
                               "play none.volley\nnote third\nplay one.volley\nnote fourth\n",
                               folder);
  CHECK(printed.err.starts_with("volley: line 5: "));
  CHECK(holds(printed.err, "keeps its rules"));
  const std::string one = run("log -g " + folder.path("one.volley")).out;
  const std::string two = run("log -g " + folder.path("two.volley")).out;
  CHECK((holds(one, "~/first") && holds(one, "fourth") && !holds(one, "second")));
  CHECK((holds(two, "second") && holds(two, "third") && !holds(two, "fourth")));
}

TEST_CASE("with no home folder, ~/ does not become the root") {
  CHECK(holds(shell("echo 'new ~/a.volley' | HOME= $v play"), "There is no folder ~"));
}

TEST_CASE("help shows examples as they are typed within play") {
  const std::string general = play("", "help\n").out;
  for (const std::string_view own : {"again", "dice mine|auto", "use NAME", "quit", "help VERB"}) {
    CHECK(holds(general, own));
  }
  const std::string fire = play("-r 1812", "help fire\n").out;
  CHECK(holds(fire, "\n  fire "));
  CHECK_FALSE(holds(fire, "volley -"));
  CHECK(play("-r 1812", "fire --help\n").out == fire);
  CHECK(holds(play("", "help dice\n").out, "every throw"));
}

TEST_CASE("a closed pipe ends it quietly") {
  const Folder folder;
  Child volley(folder, "exec volley play --keep-going 2>errors.txt", pipes);
  volley.type("roll d6 -n 100000000\n");
  volley.until("\n");
  CHECK(volley.stop_reading() == 0);
  CHECK(folder.read("errors.txt") == "");
}

TEST_CASE("a failing input or output ends it even with --keep-going") {
  const Folder folder;
  folder.write("script.txt", "roll d6 -n 100000\nroll d6 -n 100000\n");
  for (const std::string redirection : {"<.", "<script.txt >/dev/full"}) {
    const Printed printed = Child(folder, "exec volley play --keep-going " + redirection, pipes).finish();
    CHECK(printed.exit == 1);
    CHECK(printed.out.starts_with("volley: Cannot "));
    CHECK(printed.out.find('\n') == printed.out.size() - 1);
  }
}

TEST_CASE("memory stays flat over many lines") {
  const Folder folder;
  // AddressSanitizer would hold on to what is freed.
  Child volley(folder, "ASAN_OPTIONS=quarantine_size_mb=0 exec volley play --only total", pipes);
  const auto peak_after = [&](int thousands) {
    for (int thousand = 0; thousand < thousands; ++thousand) {
      std::string lines;
      for (int line = 0; line < 1000; ++line) {
        lines += formatted("roll 3d6+{} -r retreat --no-game --roll-rest\n", (thousands * thousand * 1000) + line);
      }
      volley.type(lines + "roll 0-1\n");
      volley.until("-1\n");
    }
    return volley.peak_kilobytes();
  };
  const long early = peak_after(5);
  CHECK(peak_after(40) < early + 512);
}

TEST_SUITE_END();

}  // namespace volley::test
