#include "rulesets/peninsula/game/objections.hpp"

#include "rulesets/peninsula/game/telling.hpp"

namespace volley::peninsula {

Objection against_playing(const Campaign& campaign) {
  return campaign.over() ? Objection{campaign.overview().ending, R"("set ending=none" reopens it.)"} : Objection();
}

Objection against_early(const std::string& name, Minute due, Minute time) {
  if (due <= time) {
    return {};
  }
  return objection_to(name, formatted("is not due until {}, in {}", time_text(due), counted(due - time, "minute")));
}

Objection against_taking(const Table& table, int guerrillas) {
  if (guerrillas > table.guerrillas) {
    return {formatted("{} has {} in the open, not {}.", table.name, guerrillas_text(table.guerrillas), guerrillas)};
  }
  if (guerrillas > table.guerrillas - table.stalled) {
    return {formatted("After a failed ambush, {} at {} must miss an Allied phase.", guerrillas_text(table.stalled),
                      table.name),
            formatted(R"("next {}" marks its end.)", short_name(table))};
  }
  return {};
}

Objection against_inland(const Table& table) {
  return table.harbour ? Objection() : objection_to(table.name, "has no harbour");
}

Objection against_held_harbour(const Campaign& campaign, const Table& table, std::string cure) {
  if (campaign.free_of_french(table)) {
    return {};
  }
  return {formatted("Ships use only harbours free of French, and {} is not.", table.name), std::move(cure)};
}

}  // namespace volley::peninsula
