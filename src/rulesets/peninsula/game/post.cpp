#include "rulesets/peninsula/game/post.hpp"

#include "rulesets/peninsula/game/knowers.hpp"
#include "rulesets/peninsula/game/telling.hpp"

namespace volley::peninsula {
namespace {

std::string quoted_text(const Dispatch& dispatch) { return dispatch.text.empty() ? "" : " \"" + dispatch.text + '"'; }

}  // namespace

const std::string& reader_of(const Campaign& campaign, const Dispatch& dispatch) {
  return dispatch.captured ? campaign.guerrilla_leader : dispatch.to;
}

bool is_sent_by(const View& view, const Dispatch& dispatch) {
  return !view.players || view.sees(knower_named(dispatch.from));
}

bool is_read_by(const Campaign& campaign, const View& view, const Dispatch& dispatch) {
  return !view.players || (dispatch.delivered && view.sees(knower_named(reader_of(campaign, dispatch))));
}

std::vector<const Dispatch*> enclosures(const Campaign& campaign, const Dispatch& dispatch) {
  std::vector<const Dispatch*> all;
  for (const Dispatch* cover = &dispatch; cover->encloses; cover = all.back()) {
    all.push_back(&numbered(campaign.dispatches, *cover->encloses));
  }
  return all;
}

std::string contents(const Campaign& campaign, const Dispatch& dispatch) {
  std::string text = quoted_text(dispatch);
  for (const Dispatch* copy : enclosures(campaign, dispatch)) {
    text += formatted(" It carries a copy of what {} wrote to {} at {}.{}", copy->from, copy->to, time_text(copy->sent),
                      quoted_text(*copy));
  }
  return text;
}

std::string archive_line(const Campaign& campaign, const Dispatch& dispatch, std::string_view fate) {
  return formatted("{}: {}, sent {}{}; {}.{}", short_name(dispatch), describe(campaign, dispatch),
                   time_text(dispatch.sent), route_text(dispatch), fate, contents(campaign, dispatch));
}

std::string fate_of(const Dispatch& dispatch) {
  return dispatch.delivered ? "handed over " + time_text(*dispatch.delivered) : "due " + time_text(dispatch.due);
}

void hand_over(Campaign& campaign, int number, Narrative& told) {
  Dispatch& dispatch = numbered(campaign.dispatches, number);
  dispatch.delivered = campaign.clock.last();
  const std::string& reader = reader_of(campaign, dispatch);
  const std::string sent = time_text(dispatch.sent);
  Event event = {{knower_named(reader)},
                 formatted("{} receives what {} wrote at {}.", reader, dispatch.from, sent),
                 formatted("{} hears from {}", reader, dispatch.from)};
  if (dispatch.captured) {
    event.text = formatted("{} is brought what {} wrote to {} at {}.", reader, dispatch.from, dispatch.to, sent);
    event.headline = formatted("{} reads a dispatch from {}", reader, dispatch.from);
  }
  event.text += contents(campaign, dispatch);
  confide(campaign, event, told);
}

}  // namespace volley::peninsula
