#include <algorithm>

#include "volley/game/due.hpp"
#include "volley/game/status.hpp"
#include "volley/game/story.hpp"
#include "volley/referee/game_verbs.hpp"

namespace volley {
namespace {

/// A line for each verb: "move: b1 to b10, r2".
void tell_commands(std::string_view heading, std::span<const Due> commands, Narrative& told) {
  struct OfVerb {
    std::string verb;
    std::vector<std::string> words{};
  };
  std::vector<OfVerb> lines;
  for (const Due& due : commands) {
    const std::size_t gap = due.command.find(' ');
    const std::string verb = due.command.substr(0, gap);
    auto known = std::ranges::find(lines, verb, &OfVerb::verb);
    if (known == lines.end()) {
      known = lines.insert(known, {verb});
    }
    known->words.push_back(gap == std::string::npos ? "(alone)" : due.command.substr(gap + 1));
  }
  if (!lines.empty()) {
    told.line().routine("{}", heading);
  }
  for (const auto& [verb, words] : lines) {
    if (words.size() > 1) {
      told.line().routine("- {}: {}", verb, join(in_runs(words)));
    } else {
      told.line().routine("- {}{}", verb, words[0] == "(alone)" ? "" : ' ' + words[0]);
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
  const auto optional = std::ranges::partition_point(due, &Due::compulsory);
  Narrative told;
  tell_commands("Compulsory:", {due.begin(), optional}, told);
  tell_commands("May be done:", {optional, due.end()}, told);
  return told;
}

constexpr Verb due_verb = verb_of<ListDue>;

}  // namespace volley
