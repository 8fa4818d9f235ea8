#include "rulesets/skirmish/verbs/verbs.hpp"

#include <algorithm>

namespace volley::skirmish {
namespace {

bool side_has(const Skirmish& game, int side, FunctionRef<bool(const Man&)> wanted) {
  for (int id = 0; id < game.size(); ++id) {
    if (game.side_of(id) == side && game.on_table(id) && wanted(game.men[id])) {
      return true;
    }
  }
  return false;
}

/// The men of a squad who are able. If none is, the umpire may force them all.
std::vector<int> able_men(const Skirmish& game, Arguments& args, int squad, FunctionRef<Hindrance(int)> hindrance,
                          Party& party) {
  std::vector<int> living = game.men_of(squad);
  std::erase_if(living, [&](int id) { return game.men[id].body.dead; });
  if (living.empty()) {
    forbid("All of {} are dead. Name another squad.", game.name_of_id(squad));
  }
  std::vector<int> able;
  std::vector<std::string> excused;
  for (const int id : living) {
    if (hindrance(id).empty()) {
      able.push_back(id);
    } else {
      excused.push_back(formatted("{} {}.", game.men[id].name, hindrance(id)));
    }
  }
  if (able.empty()) {
    args.forbid_unless_forced("No man of {} can do that now. For one, {}", game.name_of_id(squad), excused.back());
    return living;
  }
  party.excused.insert(party.excused.end(), excused.begin(), excused.end());
  return able;
}

}  // namespace

void check_on(const Skirmish& game, Arguments& args) {
  if (game.over()) {
    args.forbid_unless_forced("{}", game.overview().ending);
  }
}

void check_phase(const Skirmish& game, Arguments& args, Phase phase) {
  check_on(game, args);
  if (game.phase > phase) {
    args.forbid_unless_forced({formatted("This turn has gone on from {} to {}.", title_of(phase), title_of(game.phase)),
                               std::string(wait_for_next_turn)});
  }
  if (game.phase < phase && !args.odds) {
    args.forbid_unless_forced(witnesses_awaited(game));
  }
}

void check_man(const Skirmish& game, Arguments& args, int id, Hindrance hindrance) {
  if (!hindrance.empty()) {
    args.forbid_unless_forced("{} {}.", game.men[id].name, hindrance);
  }
}

void check_enemies(const Skirmish& game, Arguments& args, int one, int other) {
  if (game.side_of(one) == game.side_of(other)) {
    args.forbid_unless_forced("{} and {} are on the same side.", game.men[one].name, game.men[other].name);
  }
}

void Party::note_excused(Dice& dice) const {
  for (const std::string& sentence : excused) {
    dice.note("{}", sentence);
  }
}

Party read_party(const Skirmish& game, Arguments& args, Words& words, std::string_view role,
                 FunctionRef<Hindrance(int)> hindrance) {
  const std::vector<int> ids = words.units();
  if (ids.empty()) {
    refuse("Name {}. \"status\" lists the names.", role);
  }
  Party party;
  for (const int id : ids) {
    party.names.append(party.names.empty() ? "" : ", ").append(game.name_of_id(id));
    if (game.is_squad(id)) {
      const std::vector<int> able = able_men(game, args, id, hindrance, party);
      party.men.insert(party.men.end(), able.begin(), able.end());
    } else if (const int squad = game.size() + game.men[id].squad; std::ranges::count(ids, squad) > 0) {
      refuse("{} is one of {}. Name the man or the squad.", game.men[id].name, game.name_of_id(squad));
    } else {
      check_man(game, args, id, hindrance(id));
      party.men.push_back(id);
    }
  }
  return party;
}

int read_man(const Skirmish& game, Words& words, std::string_view role) {
  const int id = words.unit(role);
  if (game.is_squad(id)) {
    refuse("{} is a squad. Name {}, such as {}.", game.name_of_id(id), role, game.men[game.men_of(id)[0]].short_name);
  }
  return id;
}

std::vector<int> read_squads(const Skirmish& game, Words& words) {
  std::vector<int> squads;
  for (const int id : words.units()) {
    if (!game.is_squad(id)) {
      refuse("{} is one man, and this is for whole squads. Name {} instead.", game.men[id].name,
             game.squads[game.men[id].squad].name);
    }
    squads.push_back(id - game.size());
  }
  return squads;
}

Nerve read_nerve(const Skirmish& game, Arguments& args, Words& words, int id, bool to_attack) {
  const Nerve nerve = read_surroundings(game.book(), words, nerve_of(game.men[id], to_attack));
  const int side = game.side_of(id);
  if (nerve.exempt == Exempt::led && !side_has(game, side, [](const Man& man) { return man.rank != Rank::soldier; })) {
    args.forbid_unless_forced("{} is not led: his side has no officer or NCO on the table.", game.men[id].name);
  }
  if (nerve.tags.has(ResponseTag::bugle) && !side_has(game, side, [](const Man& man) { return man.bugle; })) {
    args.forbid_unless_forced("{} hears no bugle: his side has no officer with one on the table.", game.men[id].name);
  }
  return nerve;
}

}  // namespace volley::skirmish
