#pragma once

#include <span>
#include <string_view>

#include "cli/session.hpp"

namespace volley {

/// A verb of the program's own, as against one that a rule set resolves.
struct ProgramVerb {
  std::string_view name;
  /// What follows the verb, for help: "FILE".
  std::string_view takes;
  std::string_view about;
  /// A command a line, from after "volley".
  std::string_view examples;
  /// Any other is refused.
  Options options;
  void (*run)(Session& session, const Command& command);
  /// Words that it takes, between spaces, for completion.
  std::string_view words{};
};

/// Dispatch, help, completion and "did you mean" all come from this table.
std::span<const ProgramVerb> program_verbs();
const ProgramVerb* program_verb(std::string_view name);

inline constexpr Options game_options = {Option::rules, Option::game, Option::no_game, Option::format};
inline constexpr Options rules_options = game_options | Options{Option::house};
/// The options of a verb that is resolved.
inline constexpr Options resolving_options =
    rules_options | Options{Option::force, Option::dice, Option::roll_rest, Option::seed, Option::times,
                            Option::tally, Option::odds, Option::finish,    Option::only};

void resolve(Session& session, const Command& command);
/// Names the verbs that the rule set has, and the rule sets that have this one.
[[noreturn]] void refuse_verb(const Referee& referee, std::string_view verb);

void run_new(Session& session, const Command& command);
void run_status(Session& session, const Command& command);
void run_log(Session& session, const Command& command);
void run_house(Session& session, const Command& command);
/// `note`, `undo` and `redo`.
void run_in_match(Session& session, const Command& command);
void run_rules(Session& session, const Command& command);
void run_sheet(Session& session, const Command& command);
void run_play(Session& session, const Command& command);
void run_simulate(Session& session, const Command& command);
void run_completion(Session& session, const Command& command);
void run_manual(Session& session, const Command& command);
void run_help(Session& session, const Command& command);
/// What `help` prints. The prompt's help and the manual page are made from it.
Document help_page(Session& session, const Command& command);
void welcome(Session& session);

/// Refuses a rule set whose roster is no list of units.
const RosterShape& shape_of_units(const RuleSet& rules);
/// What `rules check` prints. Refuses files that have mistakes.
Document check_rules(Session& session, const Command& command);

}  // namespace volley
