#include "rulesets/skirmish/news.hpp"

#include <algorithm>

namespace volley::skirmish {

void tell_action(const Man& man, Action action, Story& story) {
  constexpr auto one =
      named("is loaded", "fixes his bayonet", "unfixes his bayonet", "draws his sword", "sheathes his sword");
  constexpr auto many = named("are loaded", "fix bayonets", "unfix bayonets", "draw swords", "sheathe their swords");
  if (action == Action::reload && man.to_load > 0) {
    const std::string left = fmt::format(", with {} to go", counted(man.to_load, "turn"));
    story.add(man.name, "reloads" + left, "reload" + left);
  } else {
    const auto place = static_cast<std::size_t>(action);
    story.add(man.name, one[place], many[place]);
  }
}

void tell_failure(const Man& man, Story& story) {
  story.add(man.name, "fails to respond, and stays put", "fail to respond, and stay put");
}

std::string tell_death(const Skirmish& game, int id) {
  const Man& man = game.men[id];
  if (!man.body.dead || man.rank == Rank::soldier || game.over()) {
    return {};
  }
  if (man.rank == Rank::officer) {
    return ' ' + ask_for_witnesses(game, id);
  }
  return fmt::format(" With their NCO dead, {} fall back {}\" and cower next turn.", game.squads[man.squad].name,
                     game.book().get<MoraleTables>().fall_back);
}

std::string tell_withdrawal(const Skirmish& game, const std::vector<int>& squads) {
  std::vector<std::string> names;
  names.reserve(squads.size());
  for (const int squad : squads) {
    names.push_back(game.squads[squad].name);
  }
  return fmt::format("Withdrawn from the table: {}.", listed(names));
}

std::string ask_for_witnesses(const Skirmish& game, int officer) {
  return fmt::format(R"(Who within {}" saw {} die? Type "witness" and their names, or "witness nobody".)",
                     game.book().get<MoraleTables>().death_seen_within, game.men[officer].name);
}

std::string tell_contacts(const Skirmish& game) {
  std::vector<std::string> fights;
  for (const Pair pair : game.contacts) {
    if (!has_pair(game.fought, pair.attacker, pair.defender)) {
      fights.push_back(game.men[pair.attacker].short_name + " with " + game.men[pair.defender].short_name);
    }
  }
  return fights.empty() ? "" : fmt::format(" In contact, to fight: {}.", join(fights));
}

}  // namespace volley::skirmish
