// What reports and the players' views hold, over games played at random.

#include <doctest/doctest.h>

#include <algorithm>

#include "support/player.hpp"
#include "support/volley.hpp"
#include "volley/referee/match.hpp"
#include "volley/referee/referee.hpp"
#include "volley/report/format.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/store/game_file.hpp"

using namespace volley;
using namespace volley::test;

namespace {

#ifdef NDEBUG
constexpr int reported_games = 6;
#else
constexpr int reported_games = 1;
#endif
constexpr int reported_commands = 250;

/// The product never reads its English back. This does, to catch advice that was passed off as a fact.
void check_gives_no_advice(const Referee& referee, const std::string& text) {
  CAPTURE(text);
  std::vector<std::string_view> verbs = {"status", "log", "undo"};
  for (const Verb* verb : referee.verbs()) {
    verbs.push_back(verb->name);
  }
  for (const std::string_view verb : verbs) {
    CHECK_FALSE(holds(text, formatted("\"{}\"", verb)));
    CHECK_FALSE(holds(text, formatted(" \"{} ", verb)));
    CHECK_FALSE(holds(text, formatted("(\"{} ", verb)));
    CHECK_FALSE(text.starts_with(formatted("\"{} ", verb)));
  }
  CHECK_FALSE(holds(text, "Type "));
  CHECK_FALSE(holds(text, "with --force"));
}

void check_hints_stay_out(Referee& referee, const SavedGame& saved) {
  std::vector<std::string> hints;
  GameFile file(saved.file());
  Match(referee, file).read_log(0, [&](Entry& entry) {
    CAPTURE(entry.command);
    for (const Narrative::Part& part : entry.account.narrative.parts()) {
      if (part.kind == Narrative::Kind::hint) {
        hints.push_back(part.text);
      } else if (!holds(part.text, "came late")) {
        check_gives_no_advice(referee, part.text);
        CHECK_FALSE(holds(part.text, "\n"));
        CHECK_EQ(part.text, trim(part.text));
      }
    }
    for (const std::string& remark : entry.account.remarks) {
      if (remark.starts_with("Forced")) {
        check_gives_no_advice(referee, remark);
      }
    }
    for (const Step& step : entry.account.working.steps) {
      check_gives_no_advice(referee, step.label);
    }
  });
  for (const Document::Block& block : saved.load(referee)->status({}).without_hints().blocks) {
    check_gives_no_advice(referee, block.text);
  }
  CHECK_FALSE(hints.empty());
  const std::string report = saved.run("log --md --working").out;
  const std::string page = saved.run("log --format html").out;
  for (const std::string& hint : hints) {
    CAPTURE(hint);
    CHECK_FALSE(holds(report, markdown(hint)));
    CHECK_FALSE(holds(page, html(hint)));
  }
}

/// Text with all that has been taken for advice, a comment or a word of a command.
std::string awkward_text(const Referee& referee, Generator& whims, int count) {
  return formatted(R"(Word {} came late. He said "{}" vs +10 men, d'you see? #2 is -3 --odds on. Type "{} now".)",
                   count, one_of(whims, referee.verbs())->name, one_of(whims, referee.verbs())->name);
}

void check_text_is_whole(const SavedGame& saved, const std::vector<std::string>& texts) {
  const std::string report = saved.run("log --md").out;
  const std::string page = saved.run("log --format html").out;
  for (const std::string& text : texts) {
    CAPTURE(text);
    CHECK(holds(report, markdown(text)));
    CHECK(holds(page, html(text)));
  }
}

void play_and_read_report(const RuleSet& rules, int seed) {
  const SavedGame saved(formatted("-r {} --seed {}", rules.chosen_by(), seed));
  Referee referee(rules);
  const Player& player = *player_of(rules.name);
  Generator whims = Generator::seeded(seed);
  std::vector<std::string> texts;
  for (int count = 0; count < reported_commands; ++count) {
    const std::unique_ptr<Game> game = saved.load(referee);
    if (!game->overview().ending.empty()) {
      break;
    }
    saved.run(player.command(*game, whims));
    if (count % 10 == 0) {
      REQUIRE_EQ(saved.run("note " + texts.emplace_back(awkward_text(referee, whims, count))).exit, 0);
    }
    if (count % 10 == 5 && player.message_line != nullptr) {
      const std::string text = awkward_text(referee, whims, count);
      if (saved.run(player.message_line(*game, whims) + ' ' + text).exit == 0) {
        texts.push_back(text);
      }
    }
  }
  check_hints_stay_out(referee, saved);
  check_text_is_whole(saved, texts);
}

/// Every format of what the players may be shown.
std::string players_views(const SavedGame& saved) {
  std::string all;
  for (const char* format : {"text", "line", "md", "json"}) {
    all += saved.run(formatted("status players --format {}", format)).out;
  }
  for (const char* format : {"text", "line", "md", "json", "csv", "html"}) {
    all += saved.run(formatted("log players --working --format {}", format)).out;
  }
  return all;
}

/// What the players would see after a line, which is then undone. Nothing if it is refused.
std::optional<std::string> views_after(const SavedGame& saved, const std::string& line) {
  CAPTURE(line);
  if (saved.run(line).exit != 0) {
    return std::nullopt;
  }
  std::string views = players_views(saved);
  REQUIRE_EQ(saved.run("undo").exit, 0);
  return views;
}

/// Returns how many pairs were compared.
int play_with_secrets(const RuleSet& rules, int seed) {
  const SavedGame saved(formatted("-r {} --seed {}", rules.chosen_by(), seed));
  const Referee referee(rules);
  const Player& player = *player_of(rules.name);
  Generator whims = Generator::seeded(seed);
  int compared = 0;
  for (int count = 0; count < reported_commands / 4; ++count) {
    const std::unique_ptr<Game> game = saved.load(referee);
    const std::array<std::string, 2> pair = player.secret_pair(*game, whims);
    if (!pair[0].empty()) {
      INFO(pair[0], " | ", pair[1]);
      const std::optional<std::string> one = views_after(saved, pair[0]);
      // With no second line, the secret is that anything was done at all.
      const std::optional<std::string> other = pair[1].empty() ? players_views(saved) : views_after(saved, pair[1]);
      if (one && other) {
        CHECK_EQ(*one, *other);
        ++compared;
      }
    }
    saved.run(player.command(*game, whims));
  }
  return compared;
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("no report holds a hint, and every note and message is in it whole") {
  for (const RuleSet* rules : conforming()) {
    SUBCASE(std::string(rules->name).c_str()) {
      for (int seed = 0; seed < reported_games; ++seed) {
        play_and_read_report(*rules, seed);
      }
    }
  }
}

TEST_CASE("two games that differ only in a secret give the same players' view, in every format") {
  for (const RuleSet* rules : conforming()) {
    if (player_of(rules->name)->secret_pair == nullptr) {
      continue;
    }
    SUBCASE(std::string(rules->name).c_str()) {
      for (int seed = 0; seed < reported_games; ++seed) {
        CHECK_GT(play_with_secrets(*rules, seed), 0);
      }
    }
  }
}

TEST_SUITE_END();
