// What the shared model makes alike in every game: `set`, groups, and what the state says of its course.

#include <doctest/doctest.h>

#include <algorithm>

#include "support/player.hpp"
#include "support/trial.hpp"
#include "support/volley.hpp"
#include "volley/core/refusal.hpp"
#include "volley/game/due.hpp"
#include "volley/game/set.hpp"
#include "volley/game/state.hpp"
#include "volley/referee/match.hpp"
#include "volley/rulesets/rule_sets.hpp"

using namespace volley;
using namespace volley::test;

namespace {

std::string typed(const Name& name) { return typed_name(name.short_name.empty() ? name.full : name.short_name); }

std::string value_of(Game& game, const Name& name, const std::string& key) {
  const std::vector<Setting> settings = settings_of(game, {&name, 1}, 0);
  const auto found = std::ranges::find(settings, key, &Setting::key);
  return found == settings.end() ? "" : found->shown;
}

/// Values to try for a key, as they are shown.
std::vector<std::string> values_for(const Setting& setting) {
  if (setting.choices.empty()) {
    return {"1", "2"};
  }
  return {setting.choices.begin(), setting.choices.end()};
}

/// Wherever `set` on each of the units gives a game, one `set` on `names` gives the same. Returns how often that was.
int check_sets_all(Referee& referee, const std::string& names, const std::vector<UnitId>& units) {
  const std::unique_ptr<Game> start = Trial(referee, 1).game();
  const Directory directory = start->directory();
  const Name& first = directory[units[0]];
  int checked = 0;
  for (const Setting& setting : settings_of(*start, {&first, 1}, 0)) {
    for (const std::string& value : values_for(setting)) {
      const std::string line = formatted("set {} {}={}", names, setting.key, value);
      CAPTURE(line);
      Trial singly(referee, 1);
      const bool all_take_it = std::ranges::all_of(units, [&](UnitId unit) {
        const std::string one = formatted("set {} {}={}", typed(directory[unit]), setting.key, value);
        const bool accepted = singly.attempt(one).refusal.empty();
        singly.play(one);
        return accepted;
      });
      if (!all_take_it) {
        continue;
      }
      Trial together(referee, 1);
      CHECK_EQ(together.attempt(line).refusal, "");
      together.play(line);
      for (const UnitId unit : units) {
        CHECK_EQ(value_of(*together.game(), directory[unit], setting.key),
                 value_of(*singly.game(), directory[unit], setting.key));
      }
      checked += value != setting.shown ? 1 : 0;
    }
  }
  return checked;
}

/// The line with one of its members named after a group, or nothing if its first name is not a group with members.
std::optional<std::string> with_a_member(const Directory& directory, const std::string& line) {
  std::vector<std::string> words = split_line(line);
  const Name* group = words.size() > 1 ? directory.find(words[1]) : nullptr;
  if (group == nullptr || group->unit || directory.units_of(*group).empty()) {
    return std::nullopt;
  }
  const Name& member = directory[directory.units_of(*group)[0]];
  if (std::ranges::any_of(words, [&](const std::string& word) { return directory.find(word) == &member; })) {
    return std::nullopt;
  }
  if (words.size() > 2 && directory.find(words[2]) != nullptr) {
    words.insert(words.begin() + 2, "vs");
  }
  words.insert(words.begin() + 2, typed(member));
  words[1] = typed(*group);
  return join(words, " ");
}

}  // namespace

TEST_SUITE_BEGIN("conformance");

TEST_CASE("set on several units, on a group, or on a group and a member, is set on each unit") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    Referee referee(*rules);
    const Directory directory = Trial(referee, 1).game()->directory();
    REQUIRE_GE(directory.units().size(), 2);
    const UnitId first{0};
    const UnitId second{1};
    CHECK_GT(check_sets_all(referee, typed(directory[first]) + ' ' + typed(directory[second]), {first, second}), 0);
    for (const Name& group : directory.groups()) {
      if (const std::vector<UnitId> members = directory.units_of(group); members.size() > 1) {
        CHECK_GT(check_sets_all(referee, typed(group), members), 0);
        CHECK_GT(check_sets_all(referee, typed(group) + ' ' + typed(directory[members[1]]), members), 0);
        break;
      }
    }
  }
}

TEST_CASE("set says that a value is so only if it is") {
  Generator whims = Generator::seeded(1);
  at_each_command([&](Trial& trial, const Game& game, const std::string& /*line*/) {
    const Directory directory = game.directory();
    const Name& unit = one_of(whims, directory.units());
    const std::vector<Setting> settings = settings_of(*game.copy(), {&unit, 1}, 0);
    if (settings.empty()) {
      return;
    }
    const Setting& setting = one_of(whims, settings);
    if (setting.choices.empty()) {
      return;
    }
    const std::string_view value = one_of(whims, setting.choices);
    const std::string line = formatted("set {} {}={}", typed(unit), setting.key, value);
    CAPTURE(line);
    const Trial::Tried tried = trial.attempt(line);
    const std::unique_ptr<Game> after = game.copy();
    if (!tried.refusal.empty()) {
      return;
    }
    load_state(from_json(tried.state), *after);
    const std::string now = value_of(*after, unit, setting.key);
    const std::string told = tried.account.narrative.text();
    CAPTURE(told);
    CHECK((now.empty() || holds(told, now == value ? formatted("{} is now {} ", setting.key, now)
                                                   : formatted("has {}={} once", setting.key, now))));
  });
}

TEST_CASE("a name is typed as one word, whatever is in it") {
  for (const std::string name :
       {"95th Rifles", "d'Erlon", "King's \"Own\" Foot", "\"Old\" Guard", "Jagers #2", "#1", "8 in gun"}) {
    CAPTURE(name);
    Directory directory;
    directory.add_unit(name, "");
    const std::vector<std::string> words = split_line("rally " + typed_name(name));
    REQUIRE_EQ(words.size(), 2);
    CHECK_NE(directory.find(words[1]), nullptr);
  }
  CHECK_EQ(typed_name("95th Rifles"), "95th-Rifles");
  CHECK_EQ(shell(formatted("echo {} {}", typed_name("d'Erlon"), typed_name("$1 (old)"))), "d'Erlon $1-(old)\n");
}

TEST_CASE("a set that one unit refuses changes none") {
  for (const RuleSet* rules : conforming()) {
    CAPTURE(std::string(rules->name));
    Referee referee(*rules);
    Trial trial(referee, 1);
    const std::unique_ptr<Game> game = trial.game();
    const Directory directory = game->directory();
    const std::string names = typed(directory[UnitId{0}]) + ' ' + typed(directory[UnitId{1}]);
    const std::string line = formatted("set {} nonesuch=1", names);
    CHECK(holds(trial.attempt(line).refusal, "There is no \"nonesuch\" to set here. The values now: "));
    trial.play(line);
    CHECK_EQ(to_json(save_state(*trial.game())), to_json(save_state(*game)));
  }
}

TEST_CASE("a member that is named beside its group acts once, as it would with the group alone") {
  at_each_command([](Trial& trial, const Game& game, const std::string& line) {
    const std::optional<std::string> longer = line.empty() ? std::nullopt : with_a_member(game.directory(), line);
    if (!longer) {
      return;
    }
    CAPTURE(*longer);
    const Trial::Tried alone = trial.attempt(line);
    const auto leaves_out = [](const std::string& remark) { return remark.starts_with("Left out"); };
    if (!alone.refusal.empty() || std::ranges::any_of(alone.account.remarks, leaves_out)) {
      return;
    }
    const Trial::Tried with_member = trial.attempt(*longer);
    if (holds(with_member.refusal, "on the wrong side")) {
      // With "vs" in it, the line's other words would have to be sorted.
      return;
    }
    if (holds(with_member.refusal, "has no such")) {
      // A group's melee passes over those who are in none, and the member is one of them.
      return;
    }
    CHECK_EQ(with_member.refusal, "");
    if (!alone.account.working.steps.empty()) {
      CHECK_EQ(with_member.state, alone.state);
    }
  });
}

TEST_CASE("every state has an outcome, a winner and what is due, and what is due is accepted") {
  at_each_command([](Trial& trial, const Game& game, const std::string& /*line*/) {
    const Tree state = listed_state(game, {});
    const std::string outcome = state.at("outcome").text;
    const std::vector<Tree>& due = state.at("due").items;
    CHECK_EQ(outcome == "playing", game.overview().ending.empty());
    CHECK((outcome == "won" || state.at("winner").kind == Tree::Kind::null));
    CHECK_EQ(due.empty(), outcome != "playing");
    CHECK(std::ranges::is_partitioned(due, [](const Tree& each) { return bare(each.at("compulsory")) == "true"; }));
    for (const Tree& each : due) {
      CAPTURE(each.at("command").text);
      CHECK_EQ(each.items.size(), 2);
      CHECK_EQ(trial.attempt(each.at("command").text).refusal, "");
    }
  });
}

TEST_SUITE_END();
