#include "rulesets/peninsula/game/knowers.hpp"

#include <algorithm>

#include "volley/words/naming.hpp"
#include "volley/words/tokens.hpp"

namespace volley::peninsula {
namespace {

void add_nation(const Campaign& campaign, Nation nation, Viewer& viewer) {
  viewer.eyes.push_back(knower(nation));
  for (const Command& general : campaign.commands) {
    if (general.nation == nation) {
      viewer.eyes.push_back(knower_named(general.name));
    }
  }
}

Viewer viewer_of_side(const Campaign& campaign, Side side) {
  Viewer viewer = {"the " + capitalised(name_of(side)), {knower(side)}};
  for (const Nation nation : all_of<Nation>) {
    if (side_of(nation) == side) {
      add_nation(campaign, nation, viewer);
    }
  }
  return viewer;
}

}  // namespace

std::string knower(Side side) { return formatted("side {}", name_of(side)); }
std::string knower(Nation nation) { return formatted("nation {}", name_of(nation)); }
std::string knower_named(const std::string& general) { return "general " + general; }
std::string guerrillas_knower(const Campaign& campaign) { return knower_named(campaign.guerrilla_leader); }

// The game does not know which general a nation's or a side's troops are with, unless there is only one.
Viewer viewer_of(const Campaign& campaign, const Command& general) {
  Viewer viewer = {general.name, {knower_named(general.name)}};
  const auto is_of_his_side = [&](const Command& each) { return side_of(each.nation) == side_of(general.nation); };
  const auto leads_his_nation = [&](const Command& each) {
    return each.nation == general.nation && each.name != campaign.guerrilla_leader;
  };
  if (leads_his_nation(general) && std::ranges::count_if(campaign.commands, leads_his_nation) == 1) {
    viewer.eyes.push_back(knower(general.nation));
  }
  if (std::ranges::count_if(campaign.commands, is_of_his_side) == 1) {
    viewer.eyes.push_back(knower(side_of(general.nation)));
  }
  return viewer;
}

std::optional<Viewer> find_viewer(const Campaign& campaign, std::string_view typed) {
  if (const Command* general = campaign.find_command(typed)) {
    return viewer_of(campaign, *general);
  }
  const std::string folded = fold_name(std::string(typed));
  const std::string word = folded.substr(folded.starts_with("the-") ? 4 : 0);
  if (const std::optional<SideId> side = campaign.directory().find_side(word)) {
    return viewer_of_side(campaign, static_cast<Side>(index_of(*side)));
  }
  if (const std::optional<Nation> nation = from_name<Nation>(word)) {
    Viewer viewer = {"the " + title(*nation), {}};
    add_nation(campaign, *nation, viewer);
    return viewer;
  }
  return std::nullopt;
}

Viewer Campaign::viewer(std::string_view typed) const {
  if (const std::optional<Viewer> whole = find_viewer(*this, typed)) {
    return *whole;
  }
  if (const Command* general = command_meant(typed)) {
    return viewer_of(*this, *general);
  }
  std::vector<std::string> known = {std::string(name_of(Side::allies))};
  known.insert(known.end(), names_of<Nation>.begin(), names_of<Nation>.end());
  std::ranges::transform(commands, std::back_inserter(known), fold_name, &Command::name);
  const std::string near = did_you_mean(fold(typed), std::vector<std::string_view>(known.begin(), known.end()));
  refuse("\"{}\" is no side, nation or general of this campaign.{}", typed,
         near.empty() ? " \"status\" lists the generals." : near);
}

Narrative& confide(const std::vector<std::string>& knowers, const std::string& text, Narrative& told) {
  using Audience = Narrative::Audience;
  told.add({.kind = Narrative::Kind::story, .audience = Audience::umpire, .text = text, .knowers = knowers});
  // Their plain log would otherwise be empty, since what the umpire's screen says is not for them.
  return told.add({.kind = Narrative::Kind::routine, .audience = Audience::knowers, .text = text, .knowers = knowers});
}

Narrative& confide(const Campaign& campaign, const Event& event, Narrative& told) {
  told.add({.kind = Narrative::Kind::paragraph, .audience = Narrative::Audience::umpire, .knowers = event.knowers});
  confide(event.knowers, formatted("At {}, {}", time_text(campaign.clock.last()), event.text), told);
  return told.add({.kind = Narrative::Kind::headline,
                   .audience = Narrative::Audience::umpire,
                   .text = event.headline,
                   .knowers = event.knowers,
                   .weight = event.weight});
}

}  // namespace volley::peninsula
