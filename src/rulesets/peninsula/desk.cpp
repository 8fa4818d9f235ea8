#include "rulesets/peninsula/desk.hpp"

#include <utility>

namespace volley::peninsula {

Question on_the_clock(Question question, Campaign& campaign, std::int64_t now) {
  question.resolve = [resolve = std::move(question.resolve), &campaign, now](Dice& dice, Verdict& verdict) {
    campaign.clock.tick(now);
    resolve(dice, verdict);
  };
  return question;
}

void object_if_over(const Campaign& campaign, Said& said) {
  if (campaign.ending != Ending::none) {
    said.object({campaign.standing().ending, R"("set ending=none" reopens it.)"});
  }
}

Names::Names(Said& said, std::initializer_list<Kind> kinds) {
  for (const int id : said.own.units()) {
    const auto [kind, number] = Name::of(id);
    if (std::ranges::count(kinds, kind) == 0) {
      refuse("This verb does not take the name of the {} {}. Add --help to see what it takes.", name_of(kind),
             short_name(kind, number));
    }
    numbers_[kind].push_back(number);
  }
}

void object_unless_free(const Table& table, int guerrillas, Said& said) {
  if (guerrillas > table.guerrillas) {
    said.object("{} has {} in the open, not {}.", table.name, guerrillas_text(table.guerrillas), guerrillas);
  } else if (guerrillas > table.guerrillas - table.stalled) {
    said.object({fmt::format("After a failed ambush, {} at {} must miss an Allied phase.",
                             guerrillas_text(table.stalled), table.name),
                 fmt::format(R"("next {}" marks its end.)", short_name(table))});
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

void object_if_early(std::string_view name, Minute due, const Campaign& campaign, Said& said) {
  if (const Minute left = due - campaign.clock.at(said.now); left > 0) {
    said.object("{} is not due until {}, in {}.", name, time_text(due), counted(left, "minute"));
  }
}

}  // namespace volley::peninsula
