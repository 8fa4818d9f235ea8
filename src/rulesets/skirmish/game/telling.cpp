#include "rulesets/skirmish/game/telling.hpp"

namespace volley::skirmish {

void tell_action(const Man& man, Drill action, Story& story) {
  constexpr EnumMap<Drill, std::string_view> one = {
      {"is loaded", "fixes his bayonet", "unfixes his bayonet", "draws his sword", "sheathes his sword"}};
  constexpr EnumMap<Drill, std::string_view> many = {
      {"are loaded", "fix bayonets", "unfix bayonets", "draw swords", "sheathe their swords"}};
  if (action == Drill::reload && man.to_load > 0) {
    const std::string left = formatted(", with {} to go", counted(man.to_load, "turn"));
    story.add(man.name, "reloads" + left, "reload" + left);
  } else {
    story.add(man.name, one[action], many[action]);
  }
}

void tell_failure(const Man& man, Story& story) {
  story.add(man.name, "fails to respond, and stays put", "fail to respond, and stay put");
}

std::string tell_melee(const MeleeResult& result, std::string_view attacker, std::string_view defender) {
  if (result.loser == Loser::none) {
    return "A tie: nobody is hurt.";
  }
  const std::string_view loser = result.loser == Loser::attacker ? attacker : defender;
  if (result.harm == Harm::killed) {
    return formatted("{} is killed.", loser);
  }
  return formatted("{} {}, staggers back {}\" and cowers next turn.", loser,
                   result.harm == Harm::shrugged ? "shrugs off a wound" : harm_phrases[result.harm], result.stagger);
}

bool shakes_squad(const Skirmish& game, UnitId id) {
  const Man& man = game.units[id];
  return man.body.dead && man.rank == Rank::nco && !game.over() && !game.men_left(man.group).empty();
}

void tell_nco_death(const Skirmish& game, UnitId id, Narrative& told) {
  if (shakes_squad(game, id)) {
    told.routine("His squad, {}, falls back {}\" and cowers next turn.", game.group_of(id).name,
                 game.book().get<MoraleTables>().fall_back);
  }
}

std::string tell_withdrawal(const Skirmish& game, const std::vector<GroupId>& squads) {
  std::vector<std::string> names;
  names.reserve(squads.size());
  for (const GroupId squad : squads) {
    names.push_back(game.groups[squad].name);
  }
  return formatted("Withdrawn from the table: {}.", listed(names));
}

void tell_awaited(const Objection& awaited, Narrative& told) {
  told.routine("{}", awaited.why).hint("{}", awaited.cure);
}

void ThrowsInTurn::add(const Man& man, const std::string& need) {
  if (runs_.empty() || runs_.back().need != need) {
    runs_.push_back({{}, need});
  }
  runs_.back().men.push_back(man.short_name);
  ++count_;
}

std::string ThrowsInTurn::text() const {
  std::vector<std::string> parts;
  parts.reserve(runs_.size());
  for (const Alike& run : runs_) {
    parts.push_back(formatted("{} ({})", listed(in_runs(run.men)), run.need));
  }
  return join(parts, ", then ");
}

}  // namespace volley::skirmish
