#pragma once

#include <string>
#include <vector>

#include "cli/console.hpp"
#include "volley/core/refusal.hpp"

namespace volley {

/// For a start with no shell. A double click opens the prompt, and a saved game or the file of an own game that is
/// dropped on the program opens that. Any other arguments, as from a shortcut, are run as they are.
Exit run_from_desktop(std::vector<std::string> arguments, Console& console);

}  // namespace volley
