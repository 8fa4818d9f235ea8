#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "cli/commands.hpp"
#include "cli/prompt.hpp"
#include "support/child.hpp"
#include "support/fake_console.hpp"
#include "volley/core/format.hpp"
#include "volley/rulesets/rule_sets.hpp"

namespace volley::test {
namespace {

/// What Tab offers after `line` at the prompt of `play OPTIONS`, between spaces.
std::string offers(const std::string& line, const std::string& options = "") {
  FakeConsole console;
  Session session(console);
  const Completions found = Prompt(session, parse_command(split_line("play " + options))).complete(line);
  std::vector<std::string> words;
  words.reserve(found.offers.size());
  for (const Completions::Offer& offer : found.offers) {
    words.push_back(offer.word);
  }
  return found.file ? "FILE" : join(words, " ");
}

bool has_word(const std::string& words, std::string_view word) {
  return std::ranges::count(split(words, ' '), word) > 0;
}

constexpr std::string_view roster = R"toml(
[[army]]
name = "Americans"
short = "a"
stands = [{ name = "Levy", count = 2 }, { name = "Old Guard" }, { name = "Scott", type = "command" }]
[[army]]
name = "British"
short = "b"
stands = [{ name = "Éclaireurs" }, { name = "z$(>ran)`>ran`'s:x" }, { name = "Brock", type = "command" }]
)toml";

/// Types into a real shell whose `volley` completes from our script.
void check_shell(const std::string& start, const std::string& set_up) {
  const Folder home;
  REQUIRE(run(formatted("new '{}' -r 1812 --roster {}", home.path("my game.volley"), home.write("roster.toml", roster)))
              .exit == 0);
  Child shell(home, "export LC_ALL=C.UTF-8; exec " + start);
  shell.type(set_up + "; echo ready$HOME\r");
  shell.until("ready/");
  // The completed line is run with this in place of volley, which shows each word as the program would get it.
  const auto completed = [&](const std::string& keys) {
    shell.type(keys + "\x01printf '<%s>' \x05 end\r");
    shell.until("<volley>");
    return shell.until("<end>");
  };
  CHECK(completed("volley -r skirm\tfire crack-s\t--od\t") == "<-r><skirmish><fire><crack-shot><--odds><end>");
  CHECK(completed("volley fire men\t4 --format=js\t") == "<fire><men=4><--format=json><end>");
  CHECK(completed("volley -g my\tfire ol\t") == "<-g><my game.volley><fire><old-guard><end>");
  CHECK(completed("volley -g 'my game.volley' fire z\t") == "<-g><my game.volley><fire><z$(>ran)`>ran`'s:x><end>");
  CHECK(Child(home, "test -e ran", Child::Link::pipes).finish().exit == 1);
}

}  // namespace

TEST_SUITE_BEGIN("completion");

TEST_CASE("verbs are those of the rule set, the program and the prompt") {
  CHECK(offers("fi") == "fire");
  CHECK(offers("FI") == "fire");
  CHECK(offers("aga") == "again");
  CHECK(offers("help she") == "sheet");
  CHECK(offers("-r skirmish trai") == "trait");
  CHECK(offers("trai") == "");
  CHECK(offers("use p") == "powder peninsula");
  CHECK(offers("dice ") == "mine auto");
  CHECK(run("completion line 'volley aga'").out == "words\taga\n");
}

TEST_CASE("words are offered by side, without those typed or contradicted") {
  const std::string own = offers("fire 8 ");
  CHECK((has_word(own, "musket") && has_word(own, "men=") && has_word(own, "vs") && !has_word(own, "peasants")));
  const std::string later = offers("fire 8 Musket, men=4 ");
  CHECK(
      (!has_word(later, "musket") && !has_word(later, "carbine") && !has_word(later, "men=") && has_word(later, "vs")));
  const std::string other = offers("fire 8 vs ");
  CHECK((has_word(other, "peasants") && !has_word(other, "musket") && !has_word(other, "vs")));
  CHECK(offers("fire 8 peas") == "peasants");
  CHECK(offers("melee sword vs sw") == "sword");
  CHECK(offers("melee sword sw") == "");
}

TEST_CASE("options are those of the verb, and their values follow") {
  CHECK(offers("fire --od") == "--odds");
  CHECK(offers("fire --odds --od") == "");
  CHECK(offers("fire --json --m") == "");
  CHECK(offers("log --s") == "--since");
  CHECK(offers("fire -r b") == "brigade");
  CHECK(offers("fire --format=j") == "--format=json");
  CHECK(offers("fire --only hits,kil") == "hits,killed");
  CHECK(offers("fire --house ") == "FILE");
  CHECK(offers("new ") == "FILE");
  CHECK(offers("fire --dice ") == "");
}

TEST_CASE("topics and the user's own tables are offered") {
  const Folder folder;
  const std::string house = folder.write("h.toml", "[tables.wind]\ndice = \"d2\"\nrows = { 1-2 = \"Calm.\" }\n");
  CHECK(offers("rules ex") == "export");
  CHECK(offers("rules show mel") == "melee");
  CHECK(offers("table wind", "--house " + house) == "wind");
  CHECK(offers("table --house " + house + " wind") == "wind");
  CHECK(offers("table wind") == "");
}

TEST_CASE("notes, comments and lines that are already wrong get nothing") {
  for (const char* line :
       {"note fi", "note --od", "# fi", "fire # mus", "fire \"mus", "frie ", "-r none fi", "--no "}) {
    CAPTURE(std::string(line));
    CHECK(offers(line) == "");
  }
}

TEST_CASE("a game's units and settings are offered") {
  const SavedGame game("-r 1812", roster);
  CHECK(offers("fire lev", game.file()) == "levy-1 levy-2");
  CHECK(offers("fire a1 lev", game.file()) == "levy-2");
  CHECK(offers("fire a1 vs É", game.file()) == "éclaireurs");
  CHECK(has_word(offers("fire a1 ", game.file()), "brock"));
  CHECK(has_word(offers("fire a1 a2 vs ", game.file()), "brock"));
  CHECK_FALSE(has_word(offers("fire a1 b1 ", game.file()), "brock"));
  CHECK(offers("fire b2", game.file()) == "b2");
  CHECK(offers("set tur", game.file()) == "turn=");
  CHECK(offers("set a1 cov", game.file()) == "cover=");
  CHECK(offers("set a1 cover=so", game.file()) == "cover=soft");
  CHECK(offers("set a1 cover=soft cov", game.file()) == "");
}

TEST_CASE("the answers to a waiting question are offered") {
  const SavedGame game("--deck mine --seed 1");
  game.play("march card=KS -d 6,6");
  CHECK(offers("choose ", game.file()) == "mend leave");
}

TEST_CASE("bash completes") { check_shell("bash --norc --noprofile -i", "source <(volley completion bash)"); }

TEST_CASE("zsh completes") {
  check_shell(
      "zsh -f -i",
      "bindkey -e; mkdir f; volley completion zsh >f/_volley; fpath=(~/f $fpath); autoload compinit; compinit -u -D");
}

TEST_CASE("fish completes") { check_shell("fish --no-config -i", "volley completion fish | source"); }

TEST_CASE("the manual page has every verb, word and option, and man finds no fault in it") {
  const Folder home;
  const Printed page =
      Child(home, "volley manual | LC_ALL=C.UTF-8 MANWIDTH=80 man --warnings -l - 2>warnings", Child::Link::pipes)
          .finish();
  CHECK(page.exit == 0);
  CHECK(home.read("warnings") == "");
  const auto check_has = [&](const std::string& text) {
    CHECK_MESSAGE(page.out.find(text) != std::string::npos, text);
  };
  for (const OptionSpec& spec : option_specs) {
    check_has(formatted("--{}", spec.name));
  }
  for (const ProgramVerb& verb : program_verbs()) {
    check_has(formatted("\n   {}", verb.name));
  }
  for (const RuleSet* rules : rule_sets()) {
    Referee referee(*rules);
    for (const Verb* verb : rules->verbs) {
      check_has(formatted("\n   {}", verb->name));
      for (const Use use : {Use::alone, Use::in_game}) {
        for (const Word& word : referee.vocabulary(*verb, use).words()) {
          CHECK((!verb->has(use) || holds(page.out, word.usage())));
        }
      }
    }
  }
}

TEST_SUITE_END();

}  // namespace volley::test
