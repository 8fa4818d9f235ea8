#include "volley/referee/set_verb.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/game/set.hpp"

namespace volley {
namespace {

/// For a word that stands where the first assignment should, and may be half of one.
[[noreturn]] void refuse_lone_word(const std::string& word, std::span<const Setting> settings) {
  const std::string folded = fold(word);
  if (const auto setting = std::ranges::find(settings, folded, &Setting::key); setting != settings.end()) {
    const bool is_flag = std::ranges::count(setting->choices, "yes") > 0;
    refuse("\"{}\" needs a value. Type it as {}={}.", word, folded, is_flag ? "yes" : "VALUE");
  }
  const auto takes_it = [&](const Setting& setting) { return std::ranges::count(setting.choices, folded) > 0; };
  if (std::ranges::count_if(settings, takes_it) == 1) {
    refuse("\"{}\" needs its key. Type it as {}={}.", word, std::ranges::find_if(settings, takes_it)->key, folded);
  }
  refuse(R"("{}" is neither a name in this game nor KEY=VALUE. "status" lists the names.)", word);
}

/// The first word has a `=`. One with none carries on the value before it.
std::vector<Assignment> assignments_in(std::span<const std::string> words) {
  std::vector<Assignment> all;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals != std::string::npos) {
      all.push_back({fold(word.substr(0, equals)), word.substr(equals + 1)});
      if (std::ranges::count(all, all.back().key, &Assignment::key) > 1) {
        refuse("{}= is typed twice. Type it once.", all.back().key);
      }
    } else {
      all.back().value.append(" ").append(word);
    }
  }
  return all;
}

/// In `set m1 text=see m2`, the second name may be part of the text. The names may all come first, or all last.
void check_names_are_together(const Words& words) {
  const auto is_name = [](const Words::Typed& typed) { return typed.name != nullptr; };
  const auto values = std::ranges::find_if_not(words.all, is_name);
  const auto later = std::find_if(values, words.all.end(), is_name);
  if (values != words.all.begin() && later != words.all.end()) {
    refuse("Is {} part of a value, or another name? Put the value in quotes, or all the names first.", later->spelling);
  }
}

struct Set {
  static constexpr VerbInfo info = {
      .name = "set",
      .in_game = {"the umpire overrules a tracked value", "set morale=9\nset g1 wounds=1\nset b1 b2 cover=soft"}};

  static void words(const Rulebook& /*book*/, Vocabulary& words) {
    words.unit("the units or groups to change; with none, the game itself");
    words.assignments("KEY=VALUE", "what to change; leave it out to see the keys and their values");
  }

  static Action play(Game& game, Arguments& args) {
    check_names_are_together(args.own);
    std::vector<Name> names;
    for (const Name* name : args.own.names()) {
      names.push_back(*name);
    }
    const std::vector<std::string> words = args.own.rest_words();
    if (words.empty()) {
      refuse("Say what to set, as KEY=VALUE. {}", present_values(settings_of(game, names, args.now)));
    }
    if (words[0].find('=') == std::string::npos) {
      refuse_lone_word(words[0], settings_of(game, names, args.now));
    }
    const std::vector<Assignment> assignments = assignments_in(words);
    return bookkeeping("set by the umpire", [&game, names, assignments, now = args.now](Dice& /*dice*/) {
      return set_fields(game, names, assignments, now);
    });
  }
};

}  // namespace

constexpr Verb set_verb = verb_of<Set>;

}  // namespace volley
