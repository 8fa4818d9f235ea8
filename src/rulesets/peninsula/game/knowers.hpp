// Who knows what. Each secret has one owner: a general, a nation or a side. A nation knows all that its generals do,
// and a side all that its nations do, but nothing passes down or across except by dispatch.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rulesets/peninsula/game/state.hpp"

namespace volley::peninsula {

// The owners, as `View::eyes` and the log hold them. Each sort has its own first word, since a general may be called
// French.

std::string knower(Side side);
std::string knower(Nation nation);
std::string knower_named(const std::string& general);
/// The guerrillas, wherever they are, are their leader's secret.
std::string guerrillas_knower(const Campaign& campaign);

/// A side, a nation or a general, by his whole name. Empty if there is none.
std::optional<Viewer> find_viewer(const Campaign& campaign, std::string_view typed);
Viewer viewer_of(const Campaign& campaign, const Command& general);

/// Something secret that has just happened, in words that its `knowers` may read. They hold no item's number, since
/// the gaps in those would show what else is on the desk.
struct Event {
  std::vector<std::string> knowers;
  /// It follows "At 0:20, ".
  std::string text;
  std::string headline;
  Narrative::Weight weight = Narrative::Weight::slight;
};

/// Puts it in its knowers' logs, and as a paragraph in their reports and the umpire's.
Narrative& confide(const Campaign& campaign, const Event& event, Narrative& told);
/// The same for a sentence that follows one, and so has no time or headline of its own.
Narrative& confide(const std::vector<std::string>& knowers, const std::string& text, Narrative& told);

}  // namespace volley::peninsula
