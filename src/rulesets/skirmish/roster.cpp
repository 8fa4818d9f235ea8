// Reading the squads from a roster.

#include <algorithm>

#include "rulesets/skirmish/game.hpp"

namespace volley::skirmish {
namespace {

std::string read_name(const Reader& written) {
  std::string name(trim(written.text()));
  if (name.empty()) {
    written.reject("a name cannot be empty.");
  }
  return name;
}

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

/// The fewest first letters of a squad's name that no earlier squad has `taken`.
std::string read_initials(const Reader& squad, const std::vector<std::string>& taken) {
  if (const std::optional<Reader> given = squad.find("short")) {
    return read_name(*given);
  }
  std::string letters = fold(squad["name"].text());
  std::erase_if(letters, [](unsigned char byte) { return byte < 'a' || (byte > 'z' && byte < 0x80); });
  for (std::size_t length = 1; length <= letters.size(); ++length) {
    const bool whole_letter = length == letters.size() || (letters[length] & 0xC0) != 0x80;
    if (whole_letter && std::ranges::count(taken, letters.substr(0, length)) == 0) {
      return letters.substr(0, length);
    }
  }
  squad["name"].reject("no short names can be made from this. Add letters for them, such as short = \"x\".");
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
  written.reject(fmt::format(R"(this would be a third side. Give the squad side = "{}" or "{}".)", sides[0], sides[1]));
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
  std::vector<std::string> initials;
  for (const Reader& squad : roster["squads"].list()) {
    const Man usual = {.squad = static_cast<int>(squads.size()),
                       .arm = squad.choice_or("weapon", Arm::musket),
                       .body = {.endurance = book_->get<MenTables>().full_endurance},
                       .bayonet = squad.flag_or("bayonets", false)};
    if (usual.bayonet && usual.arm == Arm::none) {
      squad["bayonets"].reject("bayonets need muskets or rifles. Give the squad a weapon, or leave this out.");
    }
    squads.push_back({.name = read_name(squad["name"]),
                      .side = read_side(squad, sides),
                      .tactics = squad.choice_or("tactics", Tactic::advance),
                      .cover = squad.choice_or("cover", Cover::none)});
    initials.push_back(read_initials(squad, initials));
    int number = 0;
    for (Man& man : read_men(squad, usual)) {
      man.short_name = initials.back() + std::to_string(++number);
      man.name = man.name.empty() ? fmt::format("{}-{}", squads.back().name, number) : man.name;
      men.push_back(std::move(man));
    }
    if (men.size() > limits::units) {
      squad.reject(fmt::format("this is past the limit of {} men in a game.", limits::units));
    }
  }
  if (sides[1].empty()) {
    roster["squads"].reject("a skirmish needs two sides. Add a squad of another side.");
  }
}

}  // namespace volley::skirmish
