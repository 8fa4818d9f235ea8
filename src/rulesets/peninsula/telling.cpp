#include "rulesets/peninsula/telling.hpp"

#include <tuple>

namespace volley::peninsula {

std::string guerrillas_text(int stands) { return counted(stands, "guerrilla stand"); }

std::string describe(const Campaign& campaign, const Dispatch& dispatch) {
  return fmt::format("{} to {}{}", dispatch.from, dispatch.to,
                     dispatch.captured ? ", captured for " + campaign.guerrilla_leader : "");
}

std::string describe(const Ambush& ambush) {
  return fmt::format("{} in the {} at {}{}", guerrillas_text(ambush.guerrillas), name_of(ambush.terrain), ambush.table,
                     ambush.site.empty() ? "" : " (" + ambush.site + ")");
}

std::string describe(const Wait& wait) {
  return fmt::format("{} {}", wait.guerrillas > 0 ? guerrillas_text(wait.guerrillas) : wait.command,
                     wait.why == Absence::mountains ? "in the mountains" : "eliminated");
}

std::string describe(const Voyage& voyage) {
  return fmt::format("{} by sea from {} to {}", counted(voyage.stands, "stand"), voyage.from, voyage.to);
}

std::string describe(const Campaign& campaign, const TokenForce& force) {
  const std::string order = force.order == Order::hold ? "holds at all costs"
                            : force.zone.empty()       ? "withdraws from the enemy"
                                                       : "withdraws towards zone " + force.zone;
  return fmt::format("{} {} {} at {}, {}; delays the enemy {} a turn", force.units, title(force.nation),
                     name_of(force.arm), force.table, order,
                     counted(std::int64_t{force.units} * campaign.rules().token_minutes, "minute"));
}

std::vector<Pending> pending(const Campaign& campaign, bool players) {
  std::vector<Pending> all;
  for (const Dispatch& dispatch : campaign.dispatches) {
    if (!players && !dispatch.delivered) {
      all.push_back({{Kind::dispatch, dispatch.number},
                     short_name(dispatch),
                     describe(campaign, dispatch),
                     dispatch.due,
                     "deliver"});
    }
  }
  for (const Wait& wait : campaign.waits) {
    all.push_back({{Kind::wait, wait.number},
                   short_name(wait),
                   describe(wait),
                   wait.due,
                   fmt::format("return {}{}", short_name(wait), wait.guerrillas > 0 ? " TABLE" : "")});
  }
  for (const Voyage& voyage : campaign.voyages) {
    all.push_back({{Kind::voyage, voyage.number},
                   short_name(voyage),
                   describe(voyage),
                   voyage.due,
                   "land " + short_name(voyage)});
  }
  std::ranges::sort(all, {}, [](const Pending& each) { return std::tuple(each.due, each.id.kind, each.id.number); });
  return all;
}

std::string tell_due(const Campaign& campaign, Minute time) {
  const std::vector<Pending> all = pending(campaign, false);
  if (all.empty()) {
    return fmt::format("Nothing is due at {}, and nothing waits on the clock.", time_text(time));
  }
  if (all[0].due > time) {
    return fmt::format("Nothing is due at {}. Next, at {}, is {}: {}.", time_text(time), time_text(all[0].due),
                       all[0].name, all[0].what);
  }
  std::string text = fmt::format("Due at {}:", time_text(time));
  for (const Pending& each : all) {
    if (each.due <= time) {
      text += fmt::format("\n{}, since {}: {}. Type \"{}\".", each.name, time_text(each.due), each.what, each.cure);
    }
  }
  return text;
}

}  // namespace volley::peninsula
