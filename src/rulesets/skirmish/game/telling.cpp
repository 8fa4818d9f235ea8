#include "rulesets/skirmish/game/telling.hpp"

#include <algorithm>

namespace volley::skirmish {

void tell_action(const Man& man, Drill action, Story& story) {
  constexpr auto one =
      named("is loaded", "fixes his bayonet", "unfixes his bayonet", "draws his sword", "sheathes his sword");
  constexpr auto many = named("are loaded", "fix bayonets", "unfix bayonets", "draw swords", "sheathe their swords");
  if (action == Drill::reload && man.to_load > 0) {
    const std::string left = formatted(", with {} to go", counted(man.to_load, "turn"));
    story.add(man.name, "reloads" + left, "reload" + left);
  } else {
    const auto place = static_cast<std::size_t>(action);
    story.add(man.name, one[place], many[place]);
  }
}

void tell_failure(const Man& man, Story& story) {
  story.add(man.name, "fails to respond, and stays put", "fail to respond, and stay put");
}

Narrative::Kind kind_of(Harm harm) { return harm == Harm::killed ? Narrative::Kind::decisive : Narrative::Kind::fact; }

bool shakes_squad(const Skirmish& game, int id) {
  const Man& man = game.men[id];
  if (!man.body.dead || man.rank != Rank::nco || game.over()) {
    return false;
  }
  return std::ranges::any_of(game.men_of(game.size() + man.squad), [&](int each) { return game.on_table(each); });
}

void tell_nco_death(const Skirmish& game, int id, Narrative& told) {
  if (shakes_squad(game, id)) {
    told.decisive("With their NCO dead, {} fall back {}\" and cower next turn.", game.squads[game.men[id].squad].name,
                  game.book().get<MoraleTables>().fall_back);
  }
}

std::string tell_withdrawal(const Skirmish& game, const std::vector<int>& squads) {
  std::vector<std::string> names;
  names.reserve(squads.size());
  for (const int squad : squads) {
    names.push_back(game.squads[squad].name);
  }
  return formatted("Withdrawn from the table: {}.", listed(names));
}

Objection witnesses_awaited(const Skirmish& game) {
  if (game.fallen.empty() || game.over()) {
    return {};
  }
  return {formatted("Who within {}\" saw {} die?", game.book().get<MoraleTables>().death_seen_within,
                    game.men[game.fallen.front()].name),
          R"(Type "witness" and their names, or "witness nobody".)"};
}

Objection fights_awaited(const Skirmish& game) {
  const std::vector<Pair> fights = fights_due(game);
  if (fights.empty()) {
    return {};
  }
  std::vector<std::string> pairs;
  pairs.reserve(fights.size());
  for (const Pair pair : fights) {
    pairs.push_back(game.men[pair.attacker].name + " with " + game.men[pair.defender].name);
  }
  return {formatted("In contact, to fight: {}.", join(pairs)),
          formatted("Before the turn ends, type \"melee {} {}\"{}.", game.men[fights[0].attacker].short_name,
                    game.men[fights[0].defender].short_name, fights.size() > 1 ? " and so on" : "")};
}

void tell_awaited(const Objection& awaited, Narrative& told) { told.fact("{}", awaited.why).hint("{}", awaited.cure); }

}  // namespace volley::skirmish
