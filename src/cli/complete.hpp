// The one completer behind the prompt and the shells.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "cli/completions.hpp"
#include "cli/session.hpp"

namespace volley {

/// Completes the last of `words`, which may be empty. `inherited` is the options of `play`, or null in a shell.
/// A line that is already wrong gets no offers.
Completions complete(Session& session, std::vector<std::string> words, const Command* inherited);

/// The words and names that may follow those of a command with a rule set's verb.
void offer_words(const Command& command, Referee& referee, Game* game, Completions& found);
void offer_words(std::span<const std::string> typed, const Vocabulary& vocabulary, const Directory& names,
                 Completions& found);

}  // namespace volley
