#include "rulesets/retreat/game/report.hpp"

#include <algorithm>

#include "rulesets/retreat/game/fight.hpp"
#include "volley/game/story.hpp"

namespace volley::retreat {
namespace {

std::string in_words(int count) {
  static constexpr auto small = named("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine");
  return count < std::ssize(small) ? std::string(small[count]) : std::to_string(count);
}

/// ", killing two and wounding one". Empty if there is no harm.
std::string harm_done(int killed, int wounded, int horses_killed = 0) {
  std::vector<std::string> parts;
  if (killed > 0) {
    parts.push_back("killing " + in_words(killed));
  }
  if (wounded > 0) {
    parts.push_back("wounding " + in_words(wounded));
  }
  if (horses_killed > 0) {
    parts.push_back(horses_killed == 1 ? "bringing down a horse"
                                       : formatted("bringing down {} horses", in_words(horses_killed)));
  }
  return parts.empty() ? "" : ", " + listed(parts);
}

/// "two killed and one wounded". Empty if there are none.
std::string harm_taken(const Losses& lost) {
  std::vector<std::string> parts;
  if (lost.killed > 0) {
    parts.push_back(in_words(lost.killed) + " killed");
  }
  if (lost.wounded > 0) {
    parts.push_back(in_words(lost.wounded) + " wounded");
  }
  return listed(parts);
}

std::string_view way_of_firing(const Shot& shot) {
  if (is_gun(shot.weapon)) {
    return shot.weapon == Weapon::canister ? "fires canister into" : "sends a ball through";
  }
  return shot.men == 1 || shot.singly || shot.weapon == Weapon::pistol ? "shoots at" : "fires a volley into";
}

/// "14 peasants and four regulars on the flank".
std::string the_enemy(const Campaign& game) {
  static constexpr EnumMap<Troops, std::string_view> one = {
      {{"", "regular", "Cossack", "peasant", "hussar", "gunner"}}};
  static constexpr EnumMap<Bearing, std::string_view> where = {{{"", " at the rear", " on the flank"}}};
  EnumMap<Troops, int> men{};
  for (const Unit& unit : game.units) {
    men[unit.troops] += unit.french() ? 0 : unit.body.men.size() + unit.body.killed;
  }
  std::vector<std::string> kinds;
  for (const Troops troops : all_of<Troops>) {
    if (men[troops] > 0) {
      kinds.push_back(formatted("{} {}{}", in_words(men[troops]), one[troops], men[troops] == 1 ? "" : "s"));
    }
  }
  return kinds.empty() ? "the enemy" : listed(kinds).append(where[game.fight->from]);
}

/// What the French have done to an enemy who no longer stands.
std::string_view fate_of_beaten(const Campaign& game) {
  const auto surrendered = [](const Unit& unit) {
    return !unit.french() && unit.action && unit.action->heart == Heart::surrendered;
  };
  const auto survives = [](const Unit& unit) { return !unit.french() && !unit.body.men.empty(); };
  if (std::ranges::any_of(game.units, surrendered)) {
    return "taken prisoner";
  }
  if (std::ranges::none_of(game.units, survives)) {
    return "cut down";
  }
  return game.fight->attacked ? "beaten off" : "driven from the road";
}

std::string fight_headline(const Campaign& game) {
  const std::string enemy = the_enemy(game);
  if (is_won(game)) {
    return formatted("{} {} {}", capitalised(enemy), strength_of(game, false).men > 1 ? "are" : "is",
                     fate_of_beaten(game));
  }
  if (strength_of(game, true).steady_units == 0) {
    return "The column is broken by " + enemy;
  }
  return formatted("The column {} {}", game.fight->blows ? "breaks away from" : "slips away from", enemy);
}

std::string tell_cost(const Campaign& game) {
  const int french = strength_of(game, true).down;
  const int russians = strength_of(game, false).down;
  if (french + russians == 0) {
    return "Not a man is hurt on either side.";
  }
  if (french == 0) {
    return formatted("The Russians have {} killed or wounded, and the column none.", in_words(russians));
  }
  return formatted("The column has {} killed or wounded, and the Russians {}.", in_words(french), in_words(russians));
}

}  // namespace

void report_card(const Scene& scene, const Happening& happening, Card card) {
  if (!scene.reporting()) {
    return;
  }
  scene.headline(Weight::slight, "{}",
                 happening.title.empty() ? formatted("The {} is drawn", card.name()) : happening.title);
}

void report_work_done(const Scene& scene, const Errand& errand) {
  if (!scene.reporting()) {
    return;
  }
  const std::string& done = happening_of(scene.game.book(), errand.card).done;
  scene.headline(Weight::slight, "{}", done.empty() ? "A halt ends" : done);
}

void report_search(const Scene& scene, const SearchResult& result) {
  if (!scene.reporting()) {
    return;
  }
  scene.story("The men stop to search.");
  if (result.killed + result.wounded > 0) {
    scene.headline(Weight::fair, "A search ends in bloodshed");
  } else if (result.morale != 0 || result.stores[Store::coin] > 0) {
    scene.headline(Weight::slight, "A search turns up {}", scene.tables<SearchTables>().finds.at(result.row).text);
  }
}

void report_start_of_fight(const Scene& scene) {
  // Any other enemy is told of by the card that brings it.
  if (scene.game.turn == 0 && scene.game.deck.size() == Deck::full) {
    scene.story("The French face {}.", the_enemy(scene.game));
  }
  report_round(scene);
}

void report_round(const Scene& scene) {
  if (scene.reporting()) {
    scene.told->fight().paragraph(formatted("Round {}.", scene.game.fight->turn));
  }
}

void report_shot(const Scene& scene, const Unit& firer, const Unit& target, const Shot& shot,
                 const FireResult& result) {
  const Casualties& lost = result.casualties;
  const std::string harm = harm_done(lost.killed + lost.dying, lost.wounded, lost.horses_killed);
  if (!harm.empty() || lost.bolted > 0 || result.morale > Reaction::steady) {
    const bool close = shot.range <= scene.tables<FightTables>().close;
    scene.story("{} {} {} at {}{}.", firer.name, way_of_firing(shot), target.name,
                close ? "point-blank range" : formatted("{}\"", shot.range), harm);
  }
}

void report_melee(const Scene& scene, const Unit& attacker, const Unit& defender, const Charge& charge,
                  const Combat& combat) {
  if (!scene.reporting()) {
    return;
  }
  const Losses dealt = losses_since(defender.body, combat.defender.body);
  const std::string done = harm_done(dealt.killed, dealt.wounded);
  const std::string taken = harm_taken(losses_since(attacker.body, combat.attacker.body));
  const bool gives_way = combat.attacker.gives_way() || combat.defender.gives_way();
  if (!charge.charging && done.empty() && taken.empty() && !gives_way) {
    return;
  }
  std::string_view fire;
  if (combat.fired) {
    fire = combat.contact ? " through its fire" : " and is stopped by its fire";
  }
  const std::string cost = taken.empty() ? "" : ", at a cost of " + taken;
  scene.story("{} {} {}{}{}{}.", attacker.name, charge.charging ? "charges" : "fights on with", defender.name, fire,
              done, cost);
}

void report_flight(const Scene& scene, std::span<Unit* const> units) {
  if (!scene.telling()) {
    return;
  }
  const bool in_rout = std::ranges::all_of(units, &Unit::routing);
  std::vector<std::string> names;
  for (const Unit* unit : units) {
    names.push_back(unit->name);
  }
  const std::string who = listed(in_runs(names));
  const bool one = units.size() == 1;
  if (in_rout) {
    scene.fact("{} {} out of sight.", who, one ? "runs" : "run");
  } else {
    scene.fact("{} {}.", who, one ? "has had enough, and leaves" : "have had enough, and leave");
  }
}

void report_end_of_fight(const Scene& scene) {
  if (scene.reporting()) {
    scene.told->paragraph();
    scene.headline(Weight::great, "{}", fight_headline(scene.game));
    scene.story("{} {}", is_won(scene.game) ? "The French hold the field." : "The fight ends.", tell_cost(scene.game));
  }
}

std::string_view ending_headline(Ending ending) {
  switch (ending) {
    case Ending::no_morale:
      return "The rear guard falls apart";
    case Ending::no_men:
      return "The last fit man is gone";
    case Ending::distance:
    case Ending::deck:
    case Ending::playing:
      break;
  }
  return "The rear guard comes through";
}

}  // namespace volley::retreat
