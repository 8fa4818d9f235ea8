#include "rulesets/peninsula/telling.hpp"

#include <tuple>

namespace volley::peninsula {
namespace {

/// The command that deals with something due, as things stand.
std::string advice_on(const Pending& due, const Campaign& campaign, bool has_new_ground) {
  if (due.id.kind == Kind::wait) {
    const Wait& wait = *std::ranges::find(campaign.waits, due.id.number, &Wait::number);
    const bool to_a_table = wait.guerrillas > 0 && (wait.why == Absence::mountains || has_new_ground);
    return formatted(R"(Type "return {}{}".)", due.name, to_a_table ? " TABLE" : "");
  }
  if (due.id.kind == Kind::voyage) {
    const Voyage& voyage = *std::ranges::find(campaign.voyages, due.id.number, &Voyage::number);
    if (campaign.free_of_french(*std::ranges::find(campaign.tables, voyage.to, &Table::name))) {
      return formatted(R"(Type "land {}".)", due.name);
    }
    return formatted(R"(The French hold that harbour: wait, or type "divert {} HARBOUR minutes=N".)", due.name);
  }
  return R"(Type "deliver".)";
}

}  // namespace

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
  return formatted("{} by sea from {} to {}", counted(voyage.stands, "stand"), voyage.from, voyage.to);
}

std::string describe(const Campaign& campaign, const TokenForce& force) {
  const std::string order = force.order == Order::hold ? "holds at all costs"
                            : force.zone.empty()       ? "withdraws from the enemy"
                                                       : "withdraws towards zone " + force.zone;
  return formatted("{} {} {} at {}, {}; delays the enemy {} a turn", force.units, title(force.nation),
                   name_of(force.arm), force.table, order,
                   counted(std::int64_t{force.units} * campaign.rules().token_minutes, "minute"));
}

std::vector<Pending> pending(const Campaign& campaign) {
  std::vector<Pending> all;
  for (const Dispatch& dispatch : campaign.dispatches) {
    if (!dispatch.delivered) {
      all.push_back(
          {{Kind::dispatch, dispatch.number}, short_name(dispatch), describe(campaign, dispatch), dispatch.due});
    }
  }
  for (const Wait& wait : campaign.waits) {
    all.push_back({{Kind::wait, wait.number}, short_name(wait), describe(wait), wait.due});
  }
  for (const Voyage& voyage : campaign.voyages) {
    all.push_back({{Kind::voyage, voyage.number}, short_name(voyage), describe(voyage), voyage.due});
  }
  std::ranges::sort(all, {}, [](const Pending& each) { return std::tuple(each.due, each.id.kind, each.id.number); });
  return all;
}

void tell_due(const Campaign& campaign, Minute time, Narrative& told) {
  const std::vector<Pending> all = pending(campaign);
  Narrative due;
  if (all.empty()) {
    due.routine("Nothing is due at {}, and nothing waits on the clock.", time_text(time));
  } else if (all[0].due > time) {
    due.routine("Nothing is due at {}. Next, at {}, is {}: {}.", time_text(time), time_text(all[0].due), all[0].name,
                all[0].what);
  } else {
    due.routine("Due at {}:", time_text(time));
  }
  const bool has_new_ground = !campaign.new_ground().empty();
  for (const Pending& each : all) {
    if (each.due <= time) {
      due.line().routine("{}, since {}: {}.", each.name, time_text(each.due), each.what);
      due.hint("{}", advice_on(each, campaign, has_new_ground));
    }
  }
  told.add(due.keep_secret());
}

}  // namespace volley::peninsula
