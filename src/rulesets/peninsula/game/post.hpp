// Who holds a dispatch, and what each who has seen it knows of it.
#pragma once

#include <string>
#include <vector>

#include "rulesets/peninsula/game/state.hpp"

namespace volley::peninsula {

/// Its addressee, or its captor.
const std::string& reader_of(const Campaign& campaign, const Dispatch& dispatch);
/// Its sender knows what it says and its route, but not what became of it.
bool is_sent_by(const View& view, const Dispatch& dispatch);
/// Its reader knows what it says and when it came, but not its route or who else has a copy.
bool is_read_by(const Campaign& campaign, const View& view, const Dispatch& dispatch);

/// The dispatch of which this one carries a copy, then any that that one carries, and so on.
std::vector<const Dispatch*> enclosures(const Campaign& campaign, const Dispatch& dispatch);
/// Its message in quotes, and the copies that it carries. Empty, or else it begins with a space.
std::string contents(const Campaign& campaign, const Dispatch& dispatch);
/// All about it, for the umpire.
std::string archive_line(const Campaign& campaign, const Dispatch& dispatch, std::string_view fate);
/// "handed over 0:17", "due 0:17".
std::string fate_of(const Dispatch& dispatch);

/// Gives it to its reader, and tells him and the report.
void hand_over(Campaign& campaign, int number, Narrative& told);

}  // namespace volley::peninsula
