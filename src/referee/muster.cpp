// From a roster, in TOML or a spreadsheet, to a game that is not yet begun.

#include <algorithm>
#include <utility>

#include "volley/core/refusal.hpp"
#include "volley/game/roster_names.hpp"
#include "volley/game/roster_sheet.hpp"
#include "volley/game/status.hpp"
#include "volley/referee/referee.hpp"

namespace volley {
namespace {

std::size_t add_roster(Files& files, const Source& roster, const RuleSet& rules,
                       std::vector<std::string>& passed_over) {
  if (!is_roster_sheet(roster)) {
    return files.add(roster.name, roster.text);
  }
  if (rules.roster_shape == nullptr) {
    refuse(
        R"({} is a spreadsheet, but a roster for the {} rules is no list of units, and must be TOML. "rules export roster" gives one to start from.)",
        roster.name, rules.name);
  }
  return files.add(roster.name, outline_roster(roster, *rules.roster_shape, files, passed_over));
}

/// "Read 2 sides, 3 divisions and 9 units.", and then what each side has.
std::vector<std::string> forces_read(const Directory& names, const RosterShape& shape) {
  constexpr std::size_t most_sides = 6;
  const auto units_counted = [&](std::int64_t count) { return counted(count, shape.unit_word, shape.units_word); };
  std::vector<int> of_side(names.sides.size());
  std::vector<int> of_group(names.groups().size());
  for (const Name& unit : names.units()) {
    if (unit.group) {
      ++of_group[index_of(*unit.group)];
      ++of_side[index_of(*names.side_of(unit))];
    }
  }
  if (of_group.empty()) {
    return {formatted("Read {}.", units_counted(names.units().size()))};
  }
  std::vector<std::string> totals = {counted(names.sides.size(), "side"), units_counted(names.units().size())};
  if (!shape.groups.empty()) {
    totals.insert(totals.begin() + 1, counted(names.groups().size(), shape.group_word));
  }
  std::vector<std::string> told = {formatted("Read {}.", listed(totals))};
  for (const SideId side : IdRange<SideId>(std::min<int>(names.sides.size(), most_sides))) {
    std::vector<std::string> groups;
    for (const Name& group : names.groups()) {
      const bool is_all_of_side =
          group.full == names.sides[side] && of_group[index_of(*group.group)] == of_side[index_of(side)];
      if (group.side == side && !is_all_of_side) {
        groups.push_back(formatted("{} ({})", group.full, of_group[index_of(*group.group)]));
      }
    }
    told.push_back(formatted("{}: {}{}{}.", names.sides[side], units_counted(of_side[index_of(side)]),
                             groups.empty() ? "" : " in ", listed_briefly(groups)));
  }
  return told;
}

}  // namespace

std::unique_ptr<Game> Referee::muster(const std::optional<Source>& roster, bool own_deck,
                                      std::vector<std::string>* understood) {
  if (own_deck && !rules_->has_deck) {
    refuse("The {} rules have no cards. Leave out --deck.", rules_->name);
  }
  const std::string ready = rules_->game_file != nullptr ? "the forces of " + rules_->game_file->name
                                                         : formatted("rulesets/{}/roster.toml", rules_->name);
  const Source source = roster ? *roster : Source{ready, std::string(rules_->ready_roster())};
  const RosterShape* shape = rules_->roster_shape;
  Files files;
  files.gather_mistakes();
  std::vector<std::string> remarks;
  const Reader top = files.top({add_roster(files, source, *rules_, remarks)});
  std::unique_ptr<Game> game = rules_->make_game(book_);
  bool is_ours = false;
  top.attempt([&] {
    check_meant_for(top, rules_->name);
    is_ours = true;
    game->muster(top, own_deck);
  });
  const bool is_whole = !top.has_mistakes();
  if (is_ours) {
    files.note_unread(shape != nullptr ? keys_of(*shape) : std::vector<std::string_view>());
  }
  if (!is_whole) {
    files.refuse_mistakes();
  }

  // A word that a house file adds takes the name over where both could stand, and the short name still serves.
  std::optional<Referee> without_house;
  Referee& plain = book_.changes().empty() ? *this : without_house.emplace(*rules_);
  const std::set<std::string> in_game = plain.words_of(Use::in_game);
  const std::set<std::string> alone = plain.words_of(Use::alone);
  const auto is_in_game = [&](const std::string& word) { return in_game.contains(word); };
  const auto is_a_word = [&](const std::string& word) { return in_game.contains(word) || alone.contains(word); };
  if (rules_->has_units) {
    const std::vector<std::string> changed =
        tell_names_apart(*game, shape != nullptr ? shape->group_word : "group", is_in_game);
    if (!changed.empty()) {
      remarks.push_back(formatted("Named so as to be told apart: {}.", listed_briefly(changed)));
    }
  }
  const Directory names = game->directory();
  note_bad_names(names, top, is_a_word, rules_->has_units);
  files.refuse_mistakes();

  if (understood != nullptr && roster && shape != nullptr) {
    *understood = forces_read(names, *shape);
    understood->insert(understood->end(), remarks.begin(), remarks.end());
  }
  return game;
}

}  // namespace volley
