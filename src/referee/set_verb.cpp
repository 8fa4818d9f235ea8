#include "volley/referee/set_verb.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"
#include "volley/game/set.hpp"

namespace volley {
namespace {

/// A word with no `=` carries on the value before it.
std::vector<Assignment> assignments_in(std::span<const std::string> words) {
  std::vector<Assignment> all;
  for (const std::string& word : words) {
    const std::size_t equals = word.find('=');
    if (equals != std::string::npos) {
      all.push_back({fold(word.substr(0, equals)), word.substr(equals + 1)});
      if (std::ranges::count(all, all.back().key, &Assignment::key) > 1) {
        refuse("{}= is typed twice. Type it once.", all.back().key);
      }
    } else if (!all.empty()) {
      all.back().value.append(" ").append(word);
    } else {
      refuse("\"{}\" is neither a name in this game nor NAME=VALUE. \"status\" lists the names.", word);
    }
  }
  return all;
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
    std::vector<Name> names;
    for (const Name* name : args.own.names()) {
      names.push_back(*name);
    }
    const std::vector<Assignment> assignments = assignments_in(args.own.rest_words());
    if (assignments.empty()) {
      refuse("Say what to set, as NAME=VALUE. {}", present_values(settings_of(game, names, args.now)));
    }
    return bookkeeping("set by the umpire", [&game, names, assignments, now = args.now](Dice& /*dice*/) {
      return set_fields(game, names, assignments, now);
    });
  }
};

}  // namespace

constexpr Verb set_verb = verb_of<Set>;

}  // namespace volley
