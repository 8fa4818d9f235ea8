// Reading the squads from a roster.

#include "volley/game/roster.hpp"

#include "rulesets/skirmish/game/state.hpp"

namespace volley::skirmish {
namespace {

/// A man is his name, or a table of what sets him apart from the `usual` man of his squad.
Man read_man(const Reader& written, Man usual, Rank rank) {
  Man man = std::move(usual);
  man.rank = rank;
  man.arm = rank == Rank::officer ? Arm::none : man.arm;
  if (!written.is_table()) {
    man.name = read_name(written);
    man.bayonet = man.bayonet && man.arm != Arm::none;
    return man;
  }
  man.name = read_name(written["name"]);
  man.arm = written.choice_or("weapon", man.arm);
  man.bayonet = written.flag_or("bayonet", man.bayonet && man.arm != Arm::none);
  man.sword = written.flag_or("sword", false);
  man.bugle = written.flag_or("bugle", false);
  if (const std::optional<Reader> trait = written.find("trait")) {
    man.give(trait->choice<Trait>());
  }
  if (man.sword && rank != Rank::officer) {
    written["sword"].reject(
        "only an officer may start with his sword drawn. Leave this out, and \"draw\" in the game.");
  }
  if (man.bugle && rank != Rank::officer) {
    written["bugle"].reject("a bugle or whistle counts only with an officer. Give it to him.");
  }
  if (man.bayonet && man.arm == Arm::none) {
    written["bayonet"].reject("a bayonet needs a musket or rifle. Give him a weapon, or leave this out.");
  }
  return man;
}

int read_side(const Reader& squad, std::array<std::string, 2>& sides) {
  const Reader written = squad.find("side").value_or(squad["name"]);
  const std::string side = read_name(written);
  for (const int place : {0, 1}) {
    if (sides[place].empty()) {
      sides[place] = side;
    }
    if (fold(sides[place]) == fold(side)) {
      return place;
    }
  }
  written.reject(formatted(R"(this would be a third side. Give the squad side = "{}" or "{}".)", sides[0], sides[1]));
}

std::vector<Man> read_men(const Reader& squad, const Man& usual) {
  std::vector<Man> men;
  for (const Rank rank : {Rank::officer, Rank::nco}) {
    if (const std::optional<Reader> leader = squad.find(name_of(rank))) {
      men.push_back(read_man(*leader, usual, rank));
    }
  }
  if (const std::optional<Reader> listed_men = squad.find("men")) {
    for (const Reader& man : listed_men->list()) {
      men.push_back(read_man(man, usual, Rank::soldier));
    }
  }
  men.resize(men.size() + squad.number_or("count", 0, 0, static_cast<int>(limits::units)), usual);
  if (men.empty()) {
    squad.reject(R"(this squad has nobody in it. Add men = ["a name", "another"] or count = 6.)");
  }
  return men;
}

}  // namespace

void Skirmish::muster(const Reader& roster, bool /*own_deck*/) {
  if (const std::optional<Reader> written = roster.find("apart")) {
    apart = written->inches();
  }
  ShortNames short_names;
  for (const Reader& squad : roster["squads"].list()) {
    const Man usual = {.squad = static_cast<int>(squads.size()),
                       .arm = squad.choice_or("weapon", Arm::musket),
                       .body = {.endurance = book().get<MenTables>().full_endurance},
                       .bayonet = squad.flag_or("bayonets", false)};
    if (usual.bayonet && usual.arm == Arm::none) {
      squad["bayonets"].reject("bayonets need muskets or rifles. Give the squad a weapon, or leave this out.");
    }
    squads.push_back({.name = read_name(squad["name"]),
                      .side = read_side(squad, sides),
                      .tactics = squad.choice_or("tactics", Tactic::advance),
                      .cover = squad.choice_or("cover", Cover::none)});
    const std::string initials =
        squad.find("short") ? read_name(squad["short"]) : short_names.initials(squads.back().name);
    short_names.reserve(initials);
    int number = 0;
    for (Man& man : read_men(squad, usual)) {
      man.short_name = initials + std::to_string(++number);
      man.name = man.name.empty() ? formatted("{}-{}", squads.back().name, number) : man.name;
      men.push_back(std::move(man));
    }
    check_limit(squad, men.size(), "men");
  }
  if (sides[1].empty()) {
    roster["squads"].reject("a skirmish needs two sides. Add a squad of another side.");
  }
}

}  // namespace volley::skirmish
