// The part of a status that is one general's, nation's or side's own.
#pragma once

#include "rulesets/peninsula/game/state.hpp"

namespace volley::peninsula {

/// The map, with the troops that the view knows of.
void list_map(const Campaign& campaign, const View& view, Document& page);
/// Its ships, items and dispatches, as it knows them.
void list_known(const Campaign& campaign, const View& view, Document& page);
/// The same as the umpire knows them, with their numbers and the dispatches that have yet to come.
void list_concerns(const Campaign& campaign, const View& view, Document& page);

/// Whether the view knows where any troops are.
bool knows_of_troops(const Campaign& campaign, const View& view);

}  // namespace volley::peninsula
