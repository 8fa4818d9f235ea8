#pragma once

#include "cli/completions.hpp"
#include "platform/terminal/line_editor.hpp"

namespace volley {

/// What Tab does at the prompt, given what may stand before the cursor.
LineEditor::Tabbed on_tab(Completions found, std::size_t columns);

}  // namespace volley
