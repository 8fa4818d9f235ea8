#include "rulesets/skirmish/game/objections.hpp"

#include <algorithm>

namespace volley::skirmish {
namespace {

Hindrance busy(const Skirmish& game, UnitId id) {
  static constexpr EnumMap<Activity, Hindrance> done = {{"", "has shot this turn", "has moved this turn",
                                                         "has spent this turn reloading",
                                                         "has taken this turn's action"}};
  const Hindrance hindrance = cannot_attack(game, id);
  return hindrance.empty() ? done[game.units[id].doings.activity] : hindrance;
}

Hindrance cannot_handle_firearm(const Skirmish& game, UnitId id) {
  if (const Hindrance hindrance = busy(game, id); !hindrance.empty()) {
    return hindrance;
  }
  if (!game.units[id].armed()) {
    return "has no musket or rifle";
  }
  return game.units[id].sword ? "dropped his weapon to draw his sword, and must sheathe it first" : "";
}

/// Against a man with whom he is not in contact.
Hindrance cannot_start_fight(const Skirmish& game, UnitId id) {
  const Doings& doings = game.units[id].doings;
  // A game saved in mid-turn may have only the list of fights to show it.
  if (doings.engaged || std::ranges::count(game.fought, id, &Pair::attacker) > 0) {
    return "has had his fight this turn";
  }
  return doings.activity == Activity::moved ? cannot_attack(game, id) : cannot_move(game, id, false);
}

/// Why the first man cannot attack the second now. Empty if he can.
std::string bar_to_attack(const Skirmish& game, Pair pair) {
  const std::string& attacker = game.units[pair.attacker].name;
  const std::string& defender = game.units[pair.defender].name;
  if (const Hindrance hindrance = cannot_attack(game, pair.attacker); !hindrance.empty()) {
    return formatted("{} {}, and can only defend himself.", attacker, hindrance);
  }
  if (has_pair(game.contacts, pair)) {
    return {};
  }
  if (const Hindrance hindrance = cannot_start_fight(game, pair.attacker); !hindrance.empty()) {
    return formatted("{} {}, and is not in contact with {}.", attacker, hindrance, defender);
  }
  if (const std::vector<UnitId> waiting = still_to_fight(game, pair.attacker); !waiting.empty()) {
    return formatted("{} is in contact with {}, not with {}.", attacker, game.units[waiting[0]].name, defender);
  }
  return {};
}

}  // namespace

Hindrance absent(const Skirmish& game, UnitId id) {
  if (game.units[id].body.dead) {
    return "is dead";
  }
  return game.on_table(id) ? "" : "has left the table";
}

Hindrance cannot_attack(const Skirmish& game, UnitId id) {
  static constexpr EnumMap<Lost, Hindrance> lost = {{"", "is cowering this turn", "loses this turn to his wound"}};
  return game.on_table(id) ? lost[game.units[id].lost] : absent(game, id);
}

Hindrance cannot_shoot(const Skirmish& game, UnitId id) {
  if (const Hindrance hindrance = cannot_handle_firearm(game, id); !hindrance.empty()) {
    return hindrance;
  }
  if (game.units[id].to_load > 0) {
    return "is not loaded, and must reload first";
  }
  return game.in_contact(id) ? "is in contact" : "";
}

Hindrance cannot_move(const Skirmish& game, UnitId id, bool running) {
  if (const Hindrance hindrance = busy(game, id); !hindrance.empty()) {
    return hindrance;
  }
  if (game.units[id].doings.response == Response::failed) {
    return "failed to respond this turn";
  }
  return running && game.units[id].body.exhausted() ? "is exhausted and cannot run" : "";
}

Hindrance cannot_act(const Skirmish& game, UnitId id, Drill action) {
  const Man& man = game.units[id];
  const bool with_sword = action == Drill::draw || action == Drill::sheathe;
  if (const Hindrance hindrance = with_sword ? busy(game, id) : cannot_handle_firearm(game, id); !hindrance.empty()) {
    return hindrance;
  }
  switch (action) {
    case Drill::reload:
      if (man.to_load == 0) {
        return "is loaded already";
      }
      return man.doings.disturbed ? "has not stood still this turn" : "";
    case Drill::fix:
      return man.bayonet ? "has his bayonet fixed already" : "";
    case Drill::unfix:
      return man.bayonet ? "" : "has no bayonet fixed";
    case Drill::draw:
      return man.sword ? "has his sword drawn already" : "";
    default:
      return man.sword ? "" : "has no sword drawn";
  }
}

Objection objection_of(const Skirmish& game, UnitId id, Hindrance hindrance) {
  return objection_to(game.units[id].name, std::string(hindrance));
}

Objection against_absent(const Skirmish& game, UnitId id) { return objection_of(game, id, absent(game, id)); }

Objection against_phase(const Skirmish& game, Phase phase) {
  if (game.phase > phase) {
    return untimely({formatted("This turn has gone on from {} to {}.", phase_titles[phase], phase_titles[game.phase]),
                     wait_for_next_turn});
  }
  return game.phase < phase ? untimely(witnesses_awaited(game)) : Objection();
}

Objection against_friends(const Skirmish& game, UnitId one, UnitId other) {
  return {game.are_enemies(one, other) ? "" : game.names_of_units({one, other}) + " are on the same side."};
}

Objection against_fight(const Skirmish& game, Pair pair) {
  const Man& attacker = game.units[pair.attacker];
  const Man& defender = game.units[pair.defender];
  if (has_pair(game.fought, pair)) {
    return untimely({formatted("{} and {} have fought this turn.", attacker.name, defender.name), wait_for_next_turn});
  }
  Objection objection = {bar_to_attack(game, pair)};
  if (objection && bar_to_attack(game, pair.reversed()).empty()) {
    objection.cure =
        formatted(R"(If {} attacks him, type "melee {} {}".)", defender.name, defender.typed(), attacker.typed());
  }
  return untimely(objection);
}

Objection witnesses_awaited(const Skirmish& game) {
  if (game.fallen.empty() || game.over()) {
    return {};
  }
  return {formatted("Who within {}\" saw {} die?", game.book().get<MoraleTables>().death_seen_within,
                    game.units[game.fallen.front()].name),
          R"(Type "witness" and their names, or "witness nobody".)"};
}

void check_phase(const Skirmish& game, Arguments& args, Phase phase) {
  args.forbid_unless_forced(against_playing(game));
  args.forbid_unless_forced(against_phase(game, phase));
}

std::vector<UnitId> still_to_fight(const Skirmish& game, UnitId id) {
  std::vector<UnitId> men = game.touching(id);
  std::erase_if(men, [&](UnitId other) { return has_pair(game.fought, {id, other}); });
  return men;
}

}  // namespace volley::skirmish
