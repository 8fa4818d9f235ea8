#include "conformance/examples.hpp"
#include "support/paths.hpp"
#include "support/player.hpp"
#include "support/volley.hpp"

using namespace volley;
using namespace volley::test;

namespace {

bool accepted(Referee& referee, const Verb& verb, const std::vector<std::string>& words) {
  try {
    referee.prepare(verb, words, {}, nullptr);
    return true;
  } catch (const Refusal& refusal) {
    return refusal.code() == Exit::forbidden;
  }
}

std::string as_typed(const Word& word) {
  switch (word.kind) {
    case Word::Kind::umpire:
      return "+1";
    case Word::Kind::tag:
      return word.name;
    case Word::Kind::number:
      return formatted("{}={}", word.name, std::clamp(1, word.least, word.most));
    default:
      return word.name + "=1";
  }
}

void add_word(std::vector<std::string>& words, const Word& word) {
  if (word.role == Role::other && std::ranges::count(words, "vs") == 0) {
    words.emplace_back("vs");
  }
  words.insert(word.role == Role::own ? words.begin() : words.end(), as_typed(word));
}

/// In an example or with only a range, alone or beside one other word that it needs.
bool can_be_used(Referee& referee, const Verb& verb, const Word& word) {
  std::vector<std::vector<std::string>> starts = {{}, {"2"}};
  for (const std::string_view example : split(verb.alone.examples, '\n')) {
    starts.push_back(parse_command(split_line(example)).words);
    if (std::ranges::count(starts.back(), word.name,
                           [](const std::string& typed) { return typed.substr(0, typed.find('=')); }) > 0) {
      return true;
    }
  }
  for (std::vector<std::string>& words : starts) {
    add_word(words, word);
    const auto helps = [&](const Word& companion) {
      std::vector<std::string> both = words;
      add_word(both, companion);
      return accepted(referee, verb, both);
    };
    if (accepted(referee, verb, words) || std::ranges::any_of(referee.vocabulary(verb, Use::alone).words(), helps)) {
      return true;
    }
  }
  return false;
}

void check_words(Referee& referee, const Verb& verb, Use use, const std::string& help, const std::string& manual) {
  for (const Word& word : referee.vocabulary(verb, use).words()) {
    CAPTURE(word.name);
    CHECK_NE(help.find(word.usage()), std::string::npos);
    CHECK((word.kind > Word::Kind::text || manual.find(word.name) != std::string::npos));
    if (use == Use::alone && (word.kind <= Word::Kind::distance || word.kind == Word::Kind::umpire)) {
      CHECK(can_be_used(referee, verb, word));
    }
  }
}

std::string manual_of(const RuleSet& rules) {
  if (rules.game_file != nullptr) {
    return rules.game_file->text + read_file(source_path("docs/own-games.md"));
  }
  return read_file(source_path(formatted("docs/{}.md", rules.name)));
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("every declared word is accepted, and is in the help and the manual") {
  const std::string shared = read_file(source_path("docs/solo.md"));
  for (const RuleSet* rules : conforming()) {
    Referee referee(*rules);
    const std::string manual = manual_of(*rules);
    for (const Verb* verb : rules->verbs) {
      const std::string line = formatted("-r {} {} --help", rules->chosen_by(), verb->name);
      CAPTURE(line);
      const std::string help = run(line).out;
      CHECK_NE(help.find("  volley "), std::string::npos);
      CHECK_NE(manual.find(verb->name), std::string::npos);
      const bool is_shared = verb->name == "auto" || verb->name == "solo";
      for (const Use use : {Use::alone, Use::in_game}) {
        if (verb->has(use)) {
          check_words(referee, *verb, use, help, is_shared ? manual + shared : manual);
        }
      }
    }
  }
}

TEST_CASE("every ruling is in the manual with the credit, and every switch is a ruling that can be set") {
  const Folder folder;
  for (const RuleSet* rules : rule_sets()) {
    const Rulebook book(rules->name, rules->topics);
    const std::string manual = manual_of(*rules);
    CHECK_NE(manual.find(rules->credit.substr(0, rules->credit.find(','))), std::string::npos);
    for (const Ruling& ruling : book.rulings()) {
      CAPTURE(ruling.name);
      CHECK_NE(manual.find(ruling.name), std::string::npos);
    }
    for (const Files::Switch& each : book.switches()) {
      CAPTURE(each.name);
      CHECK_EQ(std::ranges::count(book.rulings(), each.name, &Ruling::name), 1);
      for (const std::string_view reading : each.readings) {
        const Rulebook switched(rules->name, rules->topics,
                                {{"house", formatted("switches.{} = '{}'", each.name, reading)}});
        const auto now = std::ranges::find(switched.switches(), each.name, &Files::Switch::name);
        CHECK_EQ(std::string(now->readings[now->chosen]), std::string(reading));
      }
    }
  }
}

TEST_CASE("the exported tables are a house file that changes nothing") {
  const Folder folder;
  for (const RuleSet* rules : conforming()) {
    const std::string lead = formatted("-r {} rules ", rules->chosen_by());
    CAPTURE(lead);
    const Printed shown = run(lead + "show --house " + folder.write("all.toml", run(lead + "export").out));
    CHECK_EQ(shown.err, "");
    CHECK(shown.out.starts_with(run(lead + "show").out));
  }
}

TEST_CASE("the reference sheet fits two pages of 66 lines by 80 columns") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    const std::string sheet = run(formatted("-r {} sheet", rules->chosen_by())).out;
    CHECK_GT(std::ranges::count(sheet, '\n'), 10);
    CHECK_LE(std::ranges::count(sheet, '\n'), 2 * 66);
    CHECK_LE(width(std::ranges::max(split(sheet, '\n'), {}, width)), 80);
  }
}

TEST_SUITE_END();
