#include "rulesets/peninsula/game/telling.hpp"

namespace volley::peninsula {

std::string guerrillas_text(int stands) { return counted(stands, "guerrilla stand"); }

std::string describe(const Campaign& campaign, const Dispatch& dispatch) {
  return formatted("{} to {}{}", dispatch.from, dispatch.to,
                   dispatch.captured ? ", captured for " + campaign.guerrilla_leader : "");
}

std::string describe(const Ambush& ambush) {
  return formatted("{} in the {} at {}{}", guerrillas_text(ambush.guerrillas), name_of(ambush.terrain), ambush.table,
                   ambush.site.empty() ? "" : " (" + ambush.site + ")");
}

std::string describe(const Wait& wait) {
  return formatted("{} {}", wait.guerrillas > 0 ? guerrillas_text(wait.guerrillas) : wait.command,
                   wait.why == Absence::mountains ? "in the mountains" : "eliminated");
}

std::string describe(const Voyage& voyage) {
  const std::string way = voyage.from == voyage.to ? "back" : "from " + voyage.from;
  return formatted("{} by sea {} to {}", counted(voyage.stands, "stand"), way, voyage.to);
}

std::string describe_briefly(const TokenForce& force) {
  std::string order = "holds at all costs";
  if (force.order == Order::withdraw) {
    order = force.zone.empty() ? "withdraws from the enemy" : "withdraws towards zone " + force.zone;
  }
  return formatted("{} {} {} at {}, {}", force.units, title(force.nation), name_of(force.arm), force.table, order);
}

std::string describe(const Campaign& campaign, const TokenForce& force) {
  return formatted("{}; delays the enemy {} a turn", describe_briefly(force),
                   counted(std::int64_t{force.units} * campaign.rules().token_minutes, "minute"));
}

std::string route_text(const Dispatch& dispatch) {
  return dispatch.route.empty() ? "" : ", by " + listed(dispatch.route);
}

}  // namespace volley::peninsula
