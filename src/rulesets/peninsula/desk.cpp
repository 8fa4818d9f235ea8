#include "rulesets/peninsula/desk.hpp"

#include <utility>

namespace volley::peninsula {

Action on_the_clock(Action question, Campaign& campaign, std::int64_t now) {
  question.resolve = [resolve = std::move(question.resolve), &campaign, now](Dice& dice, Verdict& verdict) {
    campaign.clock.tick(now);
    resolve(dice, verdict);
  };
  return question;
}

void object_if_over(const Campaign& campaign, Arguments& args) {
  if (campaign.ending != Ending::none) {
    args.forbid_unless_forced({campaign.overview().ending, R"("set ending=none" reopens it.)"});
  }
}

Names::Names(Arguments& args, std::initializer_list<Kind> kinds) {
  for (const int id : args.own.units()) {
    const auto [kind, number] = Name::of(id);
    if (std::ranges::count(kinds, kind) == 0) {
      refuse("This verb does not take the name of the {} {}. Add --help to see what it takes.", name_of(kind),
             short_name(kind, number));
    }
    numbers_[kind].push_back(number);
  }
}

void object_unless_free(const Table& table, int guerrillas, Arguments& args) {
  if (guerrillas > table.guerrillas) {
    args.forbid_unless_forced("{} has {} in the open, not {}.", table.name, guerrillas_text(table.guerrillas),
                              guerrillas);
  } else if (guerrillas > table.guerrillas - table.stalled) {
    args.forbid_unless_forced({formatted("After a failed ambush, {} at {} must miss an Allied phase.",
                                         guerrillas_text(table.stalled), table.name),
                               formatted(R"("next {}" marks its end.)", short_name(table))});
  }
}

void take_guerrillas(Table& table, int stands) {
  table.guerrillas = std::max(table.guerrillas - stands, 0);
  table.stalled = std::min(table.stalled, table.guerrillas);
}

void take_exposed_guerrillas(Table& table, int stands) {
  table.stalled = std::max(table.stalled - stands, 0);
  take_guerrillas(table, stands);
}

void add_stands(int& stands, int more) {
  if (stands + more > limits::figures) {
    refuse("That would pass the limit of {} stands in one place.", limits::figures);
  }
  stands += more;
}

void object_if_early(std::string_view name, Minute due, const Campaign& campaign, Arguments& args) {
  if (const Minute left = due - campaign.clock.at(args.now); left > 0) {
    args.forbid_unless_forced("{} is not due until {}, in {}.", name, time_text(due), counted(left, "minute"));
  }
}

}  // namespace volley::peninsula
