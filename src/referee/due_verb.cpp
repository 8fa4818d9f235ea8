#include "referee/due_verb.hpp"

#include <algorithm>
#include <set>

#include "referee/aimed_acts.hpp"
#include "volley/game/due.hpp"
#include "volley/game/status.hpp"
#include "volley/game/story.hpp"
#include "volley/referee/game_verbs.hpp"

namespace volley {
namespace {

/// In runs. A side whose units are all there, and would make a long list, stands for them: "French (all), c1".
std::string in_short(std::vector<std::string> words, const Directory& names) {
  constexpr std::size_t longest_list = 3;
  for (const SideId side : names.sides.ids()) {
    std::set<std::string> of_side;
    for (const Name& unit : names.units()) {
      if (!unit.gone && names.side_of(unit) == side) {
        of_side.insert(typed_name(unit.handle()));
      }
    }
    const auto is_of_side = [&](const std::string& word) { return of_side.contains(word); };
    std::vector<std::string> there;
    std::ranges::copy_if(words, std::back_inserter(there), is_of_side);
    if (there.size() == of_side.size() && in_runs(there).size() > longest_list) {
      *std::ranges::find_if(words, is_of_side) = names.sides[side] + " (all)";
      std::erase_if(words, is_of_side);
    }
  }
  return join(in_runs(words));
}

/// A line for each verb: "move: b1 to b10, r2". One that is whole with no words has a line of its own.
void tell_commands(std::string_view heading, std::span<const std::string> commands, const Directory& names,
                   Narrative& told) {
  struct OfVerb {
    /// With a space after it, if it has words.
    std::string start;
    std::vector<std::string> words{};
  };
  std::vector<OfVerb> lines;
  for (const std::string& command : commands) {
    const std::size_t gap = command.find(' ');
    const std::string start = gap == std::string::npos ? command : command.substr(0, gap + 1);
    auto known = std::ranges::find(lines, start, &OfVerb::start);
    if (known == lines.end()) {
      known = lines.insert(known, {start});
    }
    known->words.push_back(command.substr(start.size()));
  }
  if (!lines.empty()) {
    told.line().routine("{}", heading);
  }
  for (const auto& [start, words] : lines) {
    if (words.size() > 1 && !words[0].empty()) {
      told.line().routine("- {}: {}", trim(start), in_short(words, names));
    } else {
      told.line().routine("- {}{}", start, words[0]);
    }
  }
}

struct ListDue {
  static constexpr VerbInfo info = {.name = "due", .in_game = {"what may be done now, the compulsory first", "due"}};

  static Action play(Game& game, Arguments& args) {
    return looking("what is due", list_of_due(game, {.now = args.now}));
  }
};

}  // namespace

Narrative list_of_due(const Game& game, const View& view) {
  const std::vector<Due> due = due_in_order(game, view);
  if (due.empty()) {
    return overview_of(game).ending;
  }
  std::vector<std::string> compulsory;
  std::vector<std::string> optional;
  for (const Due& each : due) {
    (each.compulsory ? compulsory : optional).push_back(each.command);
  }
  const Directory names = game.directory();
  Narrative told;
  tell_commands("Compulsory:", compulsory, names, told);
  tell_commands("May be done:", optional, names, told);
  return told;
}

void add_to_due(Referee& referee, const Game& game, std::int64_t now, Action& action) {
  const Directory names = game.directory();
  Narrative more;
  if (names.units().all.size() <= most_units_tried) {
    tell_commands("With a target, and any range that you measure:", aimed_acts(referee, game, now), names, more);
  } else if (referee.rules().has_units) {
    more.line().routine("With over {} units, what needs a target is not listed.", most_units_tried);
  }
  action.resolve = [more, resolve = std::move(action.resolve)](Dice& dice, Verdict& verdict) {
    resolve(dice, verdict);
    verdict.narrative.add(more);
  };
}

constexpr Verb due_verb = verb_of<ListDue>;

}  // namespace volley
