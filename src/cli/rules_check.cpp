// `rules check`: users' files, read as they would be in play.

#include <algorithm>
#include <utility>

#include "cli/commands.hpp"
#include "volley/game/roster_sheet.hpp"
#include "volley/platform/paths.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/tables/own_tables.hpp"

namespace volley {
namespace {

/// The rule set that a user's file says it is for. Empty if it does not say.
std::string meant_for(const Source& source) {
  Files files;
  const std::optional<Reader> rules = files.top({files.add(source.name, source.text)}).find("rules");
  return rules ? rules->text() : "";
}

/// The files to check, over the rules of the open game, or else those that -r or the files themselves name.
Referee referee_to_check(Session& session, const Command& command, const std::optional<Source>& roster) {
  std::vector<std::string> paths = command.values(Option::house);
  paths.insert(paths.end(), command.words.begin() + 1, command.words.end());
  std::vector<Source> house;
  house.reserve(paths.size());
  std::string named;
  if (roster) {
    named = is_roster_sheet(*roster) ? rules_of_sheet(*roster) : meant_for(*roster);
  }
  for (const std::string& path : paths) {
    house.push_back(read_source(path));
    named = named.empty() && is_toml_house_file(house.back()) ? meant_for(house.back()) : named;
  }
  if (const auto game_file = std::ranges::find_if(house, defines_a_game); game_file != house.end()) {
    game_file->is_game = true;
    std::rotate(house.begin(), game_file, game_file + 1);
    return Referee(own_game_rules, std::move(house));
  }
  const std::string_view chosen = session.rules_chosen(command);
  if (command.typed(Option::rules) || (is_a_path(chosen) && session.game_path(command).empty())) {
    named = chosen;
  } else if (is_a_path(named)) {
    refuse(
        "\"{}\" is not the name of a rule set. To check a file against a game of your own, add -r and that game's "
        "file.",
        named);
  }

  // A game that is not started yet has no say.
  const std::string game = session.game_path(command);
  if (command.typed(Option::game) || (!game.empty() && exists(game))) {
    const Referee& in_game = session.context({.options = {{Option::game, game}}}).in_force();
    if (named.empty() || fold(named) == in_game.rules().name) {
      // The game has its own copy of any that `play` was given.
      const auto inherited = command.inherited != nullptr ? command.inherited->values(Option::house).size() : 0;
      house.erase(house.begin(), house.begin() + static_cast<std::ptrdiff_t>(inherited));
      house.insert(house.begin(), in_game.book().house().begin(), in_game.book().house().end());
      return Referee(in_game.rules(), std::move(house));
    }
  }
  return referee_of(named.empty() ? chosen : named, std::move(house));
}

/// How the tables that are not in TOML were read.
void list_own_tables(const OwnTables& own, Document& page) {
  std::vector<std::string> remarks;
  bool has_table = false;
  for (const OwnTable& table : own.all()) {
    if (table.place.empty()) {
      continue;
    }
    if (!std::exchange(has_table, true)) {
      page.table({"Table", "Dice", "Rows", "From"});
    }
    page.row({table.name, table.rows.dice.text(), std::to_string(table.rows.rows.size()), table.place});
    for (const std::string& remark : table.remarks) {
      remarks.push_back(formatted("{}: {}", table.name, remark));
    }
    for (const auto& [span, row] : table.rows.rows) {
      for (const RowPart& part : row.parts) {
        if (part.kind == RowPart::Kind::remark) {
          remarks.push_back(formatted("{} {}: {}", table.name, span.text(), part.text));
        }
      }
    }
  }
  for (const OwnTables::PassedOver& passed : own.passed_over()) {
    remarks.push_back(formatted("{} is passed over: {}", passed.place, passed.cause));
  }
  for (std::string& remark : remarks) {
    page.paragraph(std::move(remark));
  }
}

}  // namespace

Document check_rules(Session& session, const Command& command) {
  const std::string* roster_path = command.value(Option::roster);
  const std::optional<Source> roster = roster_path != nullptr ? std::optional(read_source(*roster_path)) : std::nullopt;
  Referee referee = referee_to_check(session, command, roster);
  referee.book().read_all();
  // A modifier that a house file adds may clash with a word.
  for (const Verb* verb : referee.verbs()) {
    referee.vocabulary(*verb, Use::alone);
    referee.vocabulary(*verb, Use::in_game);
  }
  std::vector<std::string> checked;
  if (referee.book().game_file() == nullptr) {
    checked.push_back(formatted("the {} tables", referee.rules().name));
  }
  for (const Source& source : referee.book().house()) {
    checked.push_back(source.name);
  }
  std::vector<std::string> understood;
  if (roster) {
    referee.muster(roster, false, &understood);
    checked.push_back(roster->name);
  }
  Document page;
  page.paragraph(formatted("No mistakes in {}.", listed(checked)));
  if (referee.rules().report_on != nullptr) {
    referee.rules().report_on(referee, page);
  }
  list_own_tables(referee.book().own_tables(), page);
  for (std::string& sentence : understood) {
    page.paragraph(std::move(sentence));
  }
  return page;
}

}  // namespace volley
