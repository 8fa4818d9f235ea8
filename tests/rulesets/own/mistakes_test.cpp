// Every mistake in a game file is found on loading, with its line, its cause and its cure.

#include <doctest/doctest.h>

#include <algorithm>

#include "cli/commands.hpp"
#include "cli/prompt.hpp"
#include "support/paths.hpp"
#include "support/volley.hpp"
#include "volley/referee/referee.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::test {
namespace {

/// Nine lines, up to the steps of a verb with two sides.
constexpr std::string_view head = R"(game = { format = 1, name = "trial" }
types.grid = """
type  men  skill
foot   12      4
"""
tracks.men.out-at = 0
words.cover = ["open", "hedge"]
[fire]
sides = ["firer", "target"]
)";

Printed with_steps(std::string_view steps, std::string_view line = "rules check") {
  const Folder folder;
  return run(formatted("-r {} {}", folder.write("game.toml", formatted("{}{}\n", head, steps)), line));
}

}  // namespace

TEST_SUITE_BEGIN("own games");

TEST_CASE("a mistake in a step is refused on loading, with its line and its cure") {
  using Case = std::pair<const char*, const char*>;
  for (const auto& [step, cure] : {
           Case{R"(a = { number = "mne" })", "Did you mean men?"},
           {R"(a = { number = "a" })", "only the numbers and words of the steps above"},
           {R"(a = { number = "men / 2" })", R"(round = "up")"},
           {R"(a = { number = "men / men", round = "up" })", "least = 1"},
           {R"(a = { number = "cover" })", "a number is needed"},
           {R"(a = { number = "men x 2 + 1" })", "Make two steps"},
           {R"(a = { number = 1, modifiers = { hedg = 1 } })", "Did you mean hedge?"},
           {R"(a = { number = 1, modifiers = { men = 1 } })", R"("1 each")"},
           {R"(a = { number = 1, modifiers = { "range over 12" = -1 } })", "Compare with signs"},
           {R"(a = { number = 1, modifiers = { "range 0-6" = -1 } })", "Compare with signs"},
           {R"(a = { number = 1, modifiers = { "men less than 3" = -1 } })", "Compare with signs"},
           {R"(a = { number = 1, modifiers = { "men under skill" = -1 } })", "is not known here"},
           {R"(a = { number = 1, modifiers = { "no officer" = -1 } })", R"(Write "not officer")"},
           {R"(a = { number = 1, modifiers = { hedge = "+1d6" } })", "a step of their own"},
           {"a = { number = 1,\n round = 'up' }", "must stay on one line"},
           {R"(a = { effect = "men", on = "target", lose = "skill" })", R"("target skill" or "firer skill")"},
           {R"(a = { number = "men-skill" })", "a space on each side of a minus"},
           {R"(a = { throw = "men d6 each 4+" })", "each-needs = 4"},
           {R"(a = { throw = "d6", each-needs = "3-4" })", "use a look-up"},
           {R"(a = { look-up = "d6", rows = { 1-3 = 0.5, 4-6 = 1 } })", "whole numbers"},
           {R"(a = { forbid = "hedge", says = "{firer} cannot" })", "leave out the braces"},
           {R"(a = { number = 1, when = "hedge or open" })", "give each its own line"},
           {R"(a = { number = 1, throw = "d6" })", "a step does one thing"},
           {R"(a = { throw = "d6", need = 4 })", "each-needs"},
           {R"(a = { throw = "d6", each-needs = 4, always = 7 })", "from 1 to 6"},
           {R"(a = { throw = "men" })", "say which dice"},
           {R"(a = { look-up = "d6", rows = { 1-3 = "x1", 5-6 = "x2" } })", "may be 4, which has no row"},
           {R"(a = { look-up = "d6", rows = { 1-3 = "x1", 3-6 = "x2" } })", "overlaps"},
           {R"(a = { look-up = "cover", rows = { open = 1 } })", R"(may be "hedge")"},
           {R"(a = { first = { hedge = 1 } })", "otherwise"},
           {R"(a = { effect = "men", lose = 1 })", R"(on = "target", or on = "firer")"},
           {R"(a = { effect = "skill", on = "target", lose = 1 })", "under [tracks]"},
           {R"(a = { effect = "men", on = "loser", lose = 1 })", "only after a contest"},
       }) {
    CAPTURE(std::string(step));
    const Printed printed = with_steps(step, "fire");
    check_refusal(printed, 2, "game.toml:10: ");
    check_refusal(printed, 2, cure);
  }
}

TEST_CASE("a mistake is found even in a branch that no throw has reached") {
  check_refusal(with_steps("a = { throw = 'd6' }\nb = { forbid = 'a = 6' }"), 2, "game.toml:11: ");
  check_refusal(with_steps("a = { throw = 'd6', when = 'hedge' }\nb = { number = 'a' }"), 2, "is thrown only when");
  check_refusal(with_steps("a = { throw = 'd6' }\n[results]\nrout = 'It routs.'"), 2, "no step gives this result");
}

TEST_CASE("what would quietly give a wrong result is a mistake") {
  check_refusal(with_steps("a = { throw = 'd6 - 2' }\nb = { effect = 'men', on = 'target', lose = 'a' }"), 2,
                "least = 0");
  check_refusal(
      with_steps("a = { look-up = 'cover', rows = { open = 0, hedge = 5 } }\nb = { throw = 'd6', each-needs = 'a' }"),
      2, "such as 7");
}

TEST_CASE("what is lawful but seldom meant is pointed out, and still plays") {
  using Case = std::pair<const char*, const char*>;
  for (const auto& [steps, doubt] : {
           Case{"a = { throw = 'd6-1' }\nb = { effect = 'men', on = 'target', add = '-a' }", R"(write "lose")"},
           {"b = { effect = 'men', on = 'target', lose = { 'firer hedge' = -1 } }", R"(write "add")"},
           {"b = { effect = 'men', on = 'firer', add = 1 }", R"(most = "start")"},
           {"a = { number = 'men' }\nb = { contest = 'd6 + a' }", R"(by = "both")"},
       }) {
    CAPTURE(std::string(steps));
    CHECK(holds(with_steps(steps, "rules check --md").out, doubt));
    CHECK_EQ(with_steps(steps, "fire").exit, 0);
  }
  CHECK_FALSE(holds(with_steps("a = { by = 'both', number = 'men' }\nb = { contest = 'd6 + a' }").out, "Look again"));
  for (const std::string_view name : example_games) {
    CHECK_FALSE(holds(run("rules check " + example_game(name)).out, "Look again"));
  }
}

TEST_CASE("a mistake in the troops or the dice is refused with its cure") {
  using Case = std::pair<const char*, const char*>;
  for (const auto& [lines, cure] : {
           Case{"types.foot.aim = '40%'\nact.a.number = 1", R"("aim or less")"},
           {"tracks.hits.most = 'start'\nact.a.number = 1", "could never rise"},
           {"dice.war = ['hit', 'miss']\ntypes = { foot.die = 'war', horse.die = 'd6' }\nact.a.throw = 'die'",
            "some numbers"},
           {"dice.d6 = ['hit', 'miss']\nact.a = { look-up = '2 d6', rows = { otherwise = 1 } }", "no total"},
       }) {
    CAPTURE(std::string(lines));
    const Folder folder;
    const std::string file = folder.write("game.toml", formatted("game = {{ format = 1, name = 'trial' }}\n{}", lines));
    check_refusal(run("rules check " + file), 2, cure);
  }
}

TEST_CASE("scores and headings mean what a player would take them for") {
  const auto gives = [](std::string_view steps, std::string_view words) {
    return with_steps(steps, formatted("fire {} --only a", words)).out;
  };
  CHECK_EQ(gives("a = { throw = '3d6', each-needs = '4-6' }", "-d 3,4,6"), "2\n");
  CHECK_EQ(gives("a = { throw = '3d6', each-needs = '1,2' }", "-d 2,3,6"), "1\n");
  const std::string_view bands = "a = { look-up = 'range', rows = { '6-12' = 5, 'under 6' = 4, 'over 12' = 6 } }";
  CHECK_EQ(gives(bands, "5.5"), "4\n");
  CHECK_EQ(gives(bands, "6"), "5\n");
  CHECK_EQ(gives(bands, "12.5"), "6\n");
  CHECK(holds(with_steps("hits = { throw = 'd6 - 2' }", "fire --odds").out, "66.7% chance of at least one hit"));
}

TEST_CASE("headings with single spaces stand over rows with wider gaps") {
  const Folder folder;
  const std::string file = folder.write("game.toml",
                                        "game = { format = 1, name = 'trial' }\ntypes = '''\ntype figures\nStorm "
                                        "Troopers  4\n'''\nact.a.number = 'figures'");
  CHECK_EQ(field(formatted("-r {} act storm troopers", file), "a"), "4");
}

TEST_CASE("a duel's verb may have the name of a column") {
  const std::string_view steps =
      "a = { effect = 'men', on = 'target', lose = 1 }\n[skill]\nsides = ['one', 'other']\na = { effect = 'men', on = "
      "'other', lose = 'one skill' }";
  CHECK(holds(with_steps(steps, "simulate skill foot skill=1 vs foot -n 1").out, "Won by the first (foot): 0%"));
  CHECK(holds(with_steps(steps, "simulate fire foot vs foot -n 1").out, "Won by the first (foot): 100%"));
  check_refusal(with_steps(steps, "simulate"), 2, "fire or skill");
}

TEST_CASE("all mistakes come at once, and a grid's have a row and a column") {
  const Printed printed = with_steps(R"(a = { number = 1, rond = "up" }
[fire.b]
look-up = "d6"
columns = "men"
grid = """
      0-5   6+
1-3   miss  hit
four  hit   hit
""")");
  check_refusal(printed, 2, "game.toml:10: fire.a.rond: unknown key. Did you mean round?");
  check_refusal(printed, 2, "game.toml:17: fire.b.grid: row 3, column 1");
}

TEST_CASE("a grid may be pasted from a spreadsheet or from notes") {
  for (const char* grid :
       {"\t0-5\t6+\r\n1-3\tno hit\tone hit\r\n4-6\tone hit\ttwo hits\r\n",
        ",0-5,6+\n1-3,no hit,one hit\n4-6,one hit,two hits\n", "d6;0-5;6+\n1-3;no hit;one hit\n4-6;one hit;two hits\n",
        "| d6 | 0–5 | 6+ |\n|---|:-:|---|\n| 1–3 | no hit | one hit |\n| 4–6 | one hit | two hits |\n",
        "     0-5      6+\n1-3  no hit   one hit\n4-6  one hit  two hits\n"}) {
    CAPTURE(std::string(grid));
    const std::string steps = formatted("[fire.b]\nlook-up = 'd6'\ncolumns = 'men'\ngrid = '''\n{}'''", grid);
    CHECK_EQ(with_steps(steps, "fire -d 4 --only b").out, "two hits\n");
    CHECK_EQ(with_steps(steps, "fire men=5 -d 3 --only b").out, "no hit\n");
  }
}

TEST_CASE("an example that goes wrong is a mistake") {
  const std::string steps = "a = { throw = 'd6', each-needs = 'skill' }\n[examples]\n";
  check_refusal(with_steps(steps + "'fire -d 3' = { a = 1 }"), 2,
                "game.toml:12: the example \"fire -d 3\": a is 0, not 1");
  check_refusal(with_steps(steps + "'fire' = { a = 1 }"), 2, "needs more dice");
  check_refusal(with_steps(steps + "'fire -d 3' = { b = 1 }"), 2, "no field \"b\"");
  check_refusal(with_steps(steps + "'fire -d 3' = 'forbidden'"), 2, "it is not forbidden");
  check_refusal(with_steps(steps + "'fire -d 3 --house /dev/zero' = { a = 0 }"), 2, "--house");
}

TEST_CASE("a file of a later format is refused as that") {
  const Folder folder;
  check_refusal(run("rules check " + folder.write("game.toml", "game = { format = 2, name = 'new' }")), 2,
                "a newer volley");
}

TEST_CASE("no file can run for ever or throw without end") {
  check_refusal(with_steps("again = 'a > 0'\na = { throw = 'd6' }", "fire"), 2, "1,000 rounds");
  CHECK_EQ(with_steps("again = 'a > 0'\na = { throw = 'd6' }", "fire --odds").exit, 2);
  check_refusal(with_steps("a = { number = '9999 x 9999' }", "fire"), 2, "1,000,000");
  check_refusal(with_steps("a = { number = '9999 x 99' }\nb = { throw = 'a d6', each-needs = 2 }", "fire"), 2, "limit");
  std::string many;
  for (int step = 0; step <= 50; ++step) {
    many += formatted("s{} = {{ number = 1 }}\n", step);
  }
  check_refusal(with_steps(many), 2, "50 steps");
}

TEST_CASE("a game's verb cannot take the name of one of volley's own") {
  std::vector<std::string_view> taken;
  for (const ProgramVerb& verb : program_verbs()) {
    taken.push_back(verb.name);
  }
  for (const PromptVerb& verb : prompt_verbs()) {
    taken.push_back(verb.name);
  }
  const Referee referee(own_game_rules,
                        {{.name = "danube.toml", .text = read_file(example_game("danube")), .is_game = true}});
  for (const Verb* verb : referee.verbs()) {
    taken.push_back(verb->name);
  }
  std::erase(taken, "attack");
  for (const std::string_view name : taken) {
    CAPTURE(std::string(name));
    CHECK_EQ(with_steps(formatted("a = {{ number = 1 }}\n[{}.b]\nnumber = 1", name)).exit, 2);
  }
}

TEST_SUITE_END();

}  // namespace volley::test
