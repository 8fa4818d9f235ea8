#pragma once

#include "volley/core/document.hpp"
#include "volley/referee/referee.hpp"

namespace volley::own {

/// Runs the file's examples, and refuses if any goes wrong. Lists each verb's words, so that a slip in one is seen.
void report_on_game(Referee& referee, Document& page);

}  // namespace volley::own
