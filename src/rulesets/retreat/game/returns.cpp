// The ledger, as the head of a battle report gives it.

#include <algorithm>
#include <initializer_list>
#include <utility>

#include "rulesets/retreat/game/state.hpp"

namespace volley::retreat {
namespace {

/// "3 dead, 1 wounded", leaving out those of which there are none.
std::string tell_fates(std::initializer_list<std::pair<int, std::string_view>> fates) {
  std::vector<std::string> parts;
  for (const auto& [men, fate] : fates) {
    if (men > 0) {
      parts.push_back(formatted("{} {}", men, fate));
    }
  }
  return join(parts);
}

bool joined_on_the_road(const Regiment& regiment) { return regiment.men[Fate::joined] > 0; }

Returns::Line line_for(const Regiment& regiment, std::optional<int> counted_in_turn) {
  const EnumMap<Fate, int>& men = regiment.men;
  const std::string first = counted_in_turn ? formatted("As counted in turn {}", *counted_in_turn) : "The rear guard";
  return {.side = std::string(side_names[0]),
          .group = joined_on_the_road(regiment) ? "Joined on the road" : first,
          .name = regiment.name,
          .kind = counted_in_turn && regiment.kind == Ledger::set_out_wounded ? "wounded by then" : regiment.kind,
          .strength = regiment.strength(),
          .lost = regiment.lost(),
          .fate = tell_fates({{men[Fate::dead], "dead"},
                              {men[Fate::missing], "missing"},
                              {men[Fate::left_behind], "left behind"},
                              {men[Fate::detached], "sent off"},
                              {-men[Fate::by_umpire], "struck off by the umpire"},
                              {regiment.wounded, "wounded with the column"}}),
          .mustered = regiment.kind != Ledger::unrecorded};
}

Returns::Line line_for(Troops troops, const Foes& foes) {
  return {.side = std::string(side_names[1]),
          .name = std::string(name_of(troops)),
          .kind = "met in " + counted(foes.fights, "fight"),
          .strength = foes.men,
          .lost = foes.killed + foes.captured,
          .fate = tell_fates({{foes.killed, "dead"},
                              {foes.captured - foes.shot, "captured"},
                              {foes.shot, "captured and shot"},
                              {foes.wounded, "wounded"}})};
}

}  // namespace

Returns Campaign::returns(const View& /*view*/) const {
  // The open fight is counted as if it ended now.
  Ledger now = ledger;
  now.add_foes(units.all);
  for (Unit unit : units) {
    while (unit.french() && unit.body.men.wounded() > 0) {
      Ranks& ranks = unit.body.men;
      ranks.take(std::ranges::find(ranks.all(), true, &Man::wounded) - ranks.all().begin());
      now.leave(unit, 1, std::nullopt);
    }
  }
  Returns all = {.one = "man", .many = "men"};
  for (const bool joined : {false, true}) {
    for (const Regiment& regiment : now.regiments) {
      if (regiment.strength() > 0 && joined_on_the_road(regiment) == joined) {
        all.lines.push_back(line_for(regiment, now.counted_in_turn));
      }
    }
  }
  for (const Troops troops : all_of<Troops>) {
    if (now.foes[troops].men > 0) {
      all.lines.push_back(line_for(troops, now.foes[troops]));
    }
  }
  if (now.fights_unrecorded > 0) {
    all.lines.push_back({.side = std::string(side_names[1]),
                         .name = counted(now.fights_unrecorded, "earlier fight"),
                         .strength = 0,
                         .fate = "not recorded",
                         .mustered = false});
  }
  return all;
}

}  // namespace volley::retreat
