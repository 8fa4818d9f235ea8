#include "volley/referee/set_verb.hpp"

#include <algorithm>

#include "volley/core/refusal.hpp"

namespace volley {
namespace {

struct Assignment {
  std::string name;
  std::string value;
};

std::string present_values(const Settings& settings) {
  std::vector<std::string> values;
  for (const Settings::Setting& setting : settings.all()) {
    values.push_back(setting.name + '=' + setting.shown);
  }
  return values.empty() ? "There is nothing to set." : "The values now: " + join(values, " ");
}

/// A word with no `=` carries on the value before it.
std::vector<Assignment> assignments_in(const std::string& text) {
  std::vector<Assignment> all;
  for (const std::string_view word : split(text, ' ')) {
    const std::size_t equals = word.find('=');
    if (equals != std::string_view::npos) {
      all.push_back({fold(word.substr(0, equals)), std::string(word.substr(equals + 1))});
      if (std::ranges::count(all, all.back().name, &Assignment::name) > 1) {
        refuse("{}= is typed twice. Type it once.", all.back().name);
      }
    } else if (!all.empty()) {
      all.back().value.append(" ").append(word);
    } else if (!word.empty()) {
      refuse("\"{}\" is neither a name in this game nor NAME=VALUE. \"status\" lists the names.", word);
    }
  }
  return all;
}

const Settings::Setting& setting_named(const Settings& settings, const std::string& name) {
  const auto found = std::ranges::find_if(settings.all(), [&](const auto& each) { return fold(each.name) == name; });
  if (found == settings.all().end()) {
    refuse("There is no \"{}\" to set here. {}", name, present_values(settings));
  }
  return *found;
}

Action play_set(Game& game, Arguments& args) {
  const std::optional<int> unit =
      args.own.typed("NAME") ? std::optional(args.own.unit("the unit to change")) : std::nullopt;
  const std::vector<Assignment> assignments = assignments_in(args.own.rest());
  // Gathered afresh each time, since one change may move or outdate the others.
  const auto settings = [&game, unit, now = args.now] {
    Settings all;
    game.settings(unit, now, all);
    return all;
  };
  if (assignments.empty()) {
    refuse("Say what to set, as NAME=VALUE. {}", present_values(settings()));
  }
  const std::vector<UnitName> names = game.names();
  const std::string whose = unit ? std::ranges::find(names, *unit, &UnitName::id)->name + ": " : "";
  return bookkeeping("set by the umpire", [&game, settings, assignments, whose](Dice& /*dice*/) {
    const bool was_secret = settings().secret;
    std::vector<std::string> changes;
    for (const auto& [name, value] : assignments) {
      const Settings before = settings();
      const Settings::Setting& setting = setting_named(before, name);
      setting.assign(value);
      changes.push_back(
          formatted("{} is now {} (was {})", setting.name, value, setting.shown.empty() ? "nothing" : setting.shown));
    }
    game.after_set();
    Narrative told((whose.empty() ? capitalised(join(changes)) : whose + join(changes)) + '.');
    // It may be this very change that makes a secret.
    if (was_secret || settings().secret) {
      told.keep_secret();
    }
    return told;
  });
}

void set_words(const Rulebook& /*book*/, Vocabulary& words) {
  words.unit("whose value it is; without one, the game's own");
  words.rest("KEY=VALUE", "what to change; leave it out to see the keys and their values");
}

}  // namespace

constexpr Verb set_verb = {.name = "set",
                           .about = "the umpire overrules a tracked value",
                           .examples = "set morale=9\nset g1 wounds=1",
                           .words = set_words,
                           .play = play_set};

}  // namespace volley
