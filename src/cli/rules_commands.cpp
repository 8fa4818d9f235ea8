// `rules` and `sheet`: the rule data itself.

#include <algorithm>
#include <filesystem>
#include <set>

#include "cli/commands.hpp"
#include "volley/game/roster_sheet.hpp"
#include "volley/game/unit_lists.hpp"
#include "volley/report/page.hpp"
#include "volley/rulesets/rule_sets.hpp"
#include "volley/tables/built_in.hpp"
#include "volley/tables/export.hpp"
#include "volley/tables/own_tables.hpp"

namespace volley {
namespace {

constexpr SetOf<Format> page_formats = {Format::text, Format::md, Format::json, Format::html};

Document list_rule_sets() {
  Document page;
  page.table({"Name", "Rule set", "Published"});
  for (const RuleSet* rules : rule_sets()) {
    page.row({std::string(rules->name), std::string(rules->about), std::string(rules->credit)});
  }
  return page;
}

std::vector<const Topic*> topics_named(const Rulebook& book, const std::string& name) {
  std::vector<const Topic*> chosen;
  std::vector<std::string_view> known;
  for (const Topic* topic : book.topics()) {
    known.push_back(topic->name);
    if (name.empty() || topic->name == name) {
      chosen.push_back(topic);
    }
  }
  if (chosen.empty()) {
    refuse("The {} rules have no topic \"{}\". They have {}.", book.rules(), name, listed(known));
  }
  return chosen;
}

/// Marks each line of a page that the built-in tables would not have printed.
void mark_changes(Document& page, const Document& built_in) {
  constexpr std::string_view mark = " [house]";
  for (std::size_t place = 0; place < page.blocks.size(); ++place) {
    Document::Block& block = page.blocks[place];
    if (std::ranges::count(built_in.blocks, block.text, &Document::Block::text) == 0) {
      block.text += mark;
    }
    const bool in_step = page.blocks.size() == built_in.blocks.size();
    for (Document::Row& row : block.rows) {
      const auto has_row = [&](const Document::Block& other) { return std::ranges::count(other.rows, row) > 0; };
      if (in_step ? !has_row(built_in.blocks[place]) : std::ranges::none_of(built_in.blocks, has_row)) {
        row.back() += mark;
      }
    }
  }
}

/// A reference sheet has room for a few rows, and otherwise only names the tables.
void add_own_tables(Document& page, const std::vector<OwnTable>& tables, Detail detail) {
  constexpr std::size_t room = 16;
  std::size_t rows = 0;
  std::vector<std::string> names;
  for (const OwnTable& table : tables) {
    rows += table.rows.rows.size() + 1;
    names.push_back(table.name);
  }
  if (detail == Detail::sheet && rows > room) {
    page.paragraph(formatted("Your own tables, which \"rules show\" prints: {}.", join(names)));
    return;
  }
  for (const OwnTable& table : tables) {
    const std::string modifiers = table.modifiers.text();
    page.table({table.rows.dice.text(), table.name + (modifiers.empty() ? "" : ": " + modifiers)});
    for (const auto& [span, row] : table.rows.rows) {
      std::string text;
      for (const RowPart& part : row.parts) {
        text += part.text;
      }
      page.row({span.text(), text});
    }
  }
}

Document print_tables(const Referee& referee, const std::string& topic_name, Detail detail) {
  const RuleSet& rules = referee.rules();
  const Rulebook plain(rules.name, rules.topics);
  Document page = {.title = formatted("{}: {}", rules.title, rules.about)};
  page.paragraph(formatted("From {}.", rules.credit));
  for (const Topic* topic : topics_named(referee.book(), topic_name)) {
    Document part;
    referee.book().print(*topic, part, detail);
    if (!referee.book().house().empty()) {
      Document built_in;
      plain.print(*topic, built_in, detail);
      mark_changes(part, built_in);
    }
    page.blocks.insert(page.blocks.end(), part.blocks.begin(), part.blocks.end());
  }
  if (referee.book().house().empty()) {
    return page;
  }
  page.heading("House rules");
  for (const Source& source : referee.book().house()) {
    page.paragraph(formatted("{} is in force. What it changes is marked [house].", source.name));
  }
  for (std::size_t place = 0; place < plain.switches().size(); ++place) {
    const Files::Switch& now = referee.book().switches()[place];
    if (now.chosen != plain.switches()[place].chosen) {
      page.paragraph(formatted("{}: {} [house]", now.name, now.readings[now.chosen]));
    }
  }
  if (topic_name.empty()) {
    add_own_tables(page, referee.book().own_tables().all(), detail);
  }
  return page;
}

Document list_rulings(const Referee& referee) {
  constexpr EnumMap<Ruling::Kind, std::string_view> kinds = {{"", " (ours: the source has no such numbers)",
                                                              " (departs from the source)",
                                                              " (assumed: an assumption of ours)"}};
  Document page = {.title = formatted("{}: rulings", referee.rules().title)};
  const std::vector<Files::Switch>& switches = referee.book().switches();
  for (const Ruling& ruling : referee.book().rulings()) {
    page.heading(ruling.name + std::string(kinds[ruling.kind]));
    page.paragraph(ruling.reason);
    const auto found = std::ranges::find(switches, ruling.name, &Files::Switch::name);
    if (found != switches.end()) {
      page.paragraph(formatted("Switch: {} = \"{}\" is in force. Under [switches] in a house file it may be {}.",
                               found->name, found->readings[found->chosen], listed(found->readings, "or")));
    }
  }
  return page;
}

void export_rules(Session& session, const Command& command, const std::string& topic) {
  const Style style = session.style(
      command, topic == "roster" ? SetOf<Format>{Format::text, Format::csv} : SetOf<Format>{Format::text});
  if (command.typed(Option::house)) {
    refuse(
        "\"rules export\" copies out the built-in tables. Leave out --house, or see them together with \"rules "
        "show\".");
  }
  const Referee& referee = session.context(command).in_force();
  const Rulebook& book = referee.book();
  if (style.format == Format::csv && command.typed(Option::format)) {
    Files files;
    const Reader ready = files.top({files.add(topic, built_in_file(book.rules(), topic).text)});
    append_csv(session.console.out, roster_rows(ready, shape_of_units(referee.rules())));
    return;
  }
  session.console.out += topic.empty() ? export_all(book) : std::string(built_in_file(book.rules(), topic).text);
}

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
  if (command.typed(Option::rules)) {
    named = *command.value(Option::rules);
  }

  // A game that is not started yet has no say.
  const std::string game = session.game_path(command);
  if (command.typed(Option::game) || (!game.empty() && std::filesystem::exists(game))) {
    const Referee& in_game = session.context({.options = {{Option::game, game}}}).in_force();
    if (named.empty() || &rule_set_named(named) == &in_game.rules()) {
      // The game has its own copy of any that `play` was given.
      const auto inherited = command.inherited != nullptr ? command.inherited->values(Option::house).size() : 0;
      house.erase(house.begin(), house.begin() + static_cast<std::ptrdiff_t>(inherited));
      house.insert(house.begin(), in_game.book().house().begin(), in_game.book().house().end());
      return Referee(in_game.rules(), std::move(house));
    }
  }
  return Referee(named.empty() ? session.rule_set(command) : rule_set_named(named), std::move(house));
}

/// How the tables that are not in TOML were read.
void list_own_tables(const OwnTables& own, Document& page) {
  std::vector<std::string> remarks;
  for (const OwnTable& table : own.all()) {
    if (table.place.empty()) {
      continue;
    }
    if (page.blocks.back().kind != Document::Block::Kind::table) {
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
  std::vector<std::string> checked = {formatted("the {} tables", referee.rules().name)};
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
  list_own_tables(referee.book().own_tables(), page);
  for (std::string& sentence : understood) {
    page.paragraph(std::move(sentence));
  }
  return page;
}

/// Of the roster if one is given, else of the open game, else of the ready force.
Document print_cards(Session& session, const Command& command) {
  const std::string* roster = command.value(Option::roster);
  const Context context = session.context(command);
  Referee& referee = context.in_force();
  const RosterShape& shape = shape_of_units(referee.rules());
  const bool of_game = context.file && roster == nullptr;
  const std::unique_ptr<Game> game =
      of_game ? context.load()
              : referee.muster(roster != nullptr ? std::optional(read_source(*roster)) : std::nullopt, false);
  Document page = unit_cards(*game, shape);
  page.title = formatted("{}: {}", referee.rules().title, shape.units_word);
  return page;
}

}  // namespace

const RosterShape& shape_of_units(const RuleSet& rules) {
  if (rules.roster_shape == nullptr) {
    refuse("The {} rules have no list of units to give. Leave out \"units\" or --format csv.", rules.name);
  }
  return *rules.roster_shape;
}

void run_rules(Session& session, const Command& command) {
  const std::string task = command.words.empty() ? "list" : fold(command.words[0]);
  const std::string topic = command.words.size() > 1 ? fold(command.words[1]) : "";
  if (task != "check") {
    check_word_count(command, task == "show" || task == "export" ? 2 : 1);
    if (command.typed(Option::roster)) {
      refuse("--roster goes with \"rules check\" only. Leave it out.");
    }
  }
  if (task == "export") {
    export_rules(session, command, topic);
    return;
  }
  const Style style = session.style(command, page_formats);
  Document page;
  if (task == "list") {
    // Only to refuse a bad -r or --house.
    session.referee(command);
    page = list_rule_sets();
  } else if (task == "show") {
    page = print_tables(session.context(command).in_force(), topic, Detail::full);
  } else if (task == "rulings") {
    page = list_rulings(session.context(command).in_force());
  } else if (task == "check") {
    page = check_rules(session, command);
  } else {
    refuse("\"rules\" takes list, show, rulings, export or check, not \"{}\".", command.words[0]);
  }
  append_document(session.console.out, page, style);
}

void run_sheet(Session& session, const Command& command) {
  const bool of_units = !command.words.empty() && fold(command.words[0]) == "units";
  check_word_count(command, of_units ? 1 : 0);
  if (!of_units && command.typed(Option::roster)) {
    refuse("--roster goes with \"sheet units\". Add \"units\", or leave it out.");
  }
  const Style style = session.style(command, page_formats);
  const Document page =
      of_units ? print_cards(session, command) : print_tables(session.context(command).in_force(), "", Detail::sheet);
  append_document(session.console.out, page, style);
}

}  // namespace volley
