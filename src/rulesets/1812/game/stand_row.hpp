#pragma once

#include "rulesets/1812/game/state.hpp"

namespace volley::war1812 {

/// The table of a status, with a row for each stand in view.
void list_stands(const Battle& battle, const View& view, Document& page);

}  // namespace volley::war1812
