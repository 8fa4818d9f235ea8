// `rules` and `sheet`: the rule data itself.

#include <algorithm>

#include "cli/commands.hpp"
#include "volley/game/roster_sheet.hpp"
#include "volley/game/unit_lists.hpp"
#include "volley/platform/files.hpp"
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
  const Referee without_house(rules);
  const Rulebook& plain = without_house.book();
  const std::span<const Source> house = referee.book().changes();
  Document page = {.title = formatted("{}: {}", rules.title, rules.about)};
  if (!rules.credit.empty()) {
    page.paragraph(formatted("From {}.", rules.credit));
  }
  for (const Topic* topic : topics_named(referee.book(), topic_name)) {
    Document part;
    referee.book().print(*topic, part, detail);
    if (!house.empty()) {
      Document built_in;
      plain.print(*topic, built_in, detail);
      mark_changes(part, built_in);
    }
    page.blocks.insert(page.blocks.end(), part.blocks.begin(), part.blocks.end());
  }
  if (!house.empty()) {
    page.heading("House rules");
  }
  for (const Source& source : house) {
    page.paragraph(formatted("{} is in force. What it changes is marked [house].", source.name));
  }
  for (std::size_t place = 0; !house.empty() && place < plain.switches().size(); ++place) {
    const Files::Switch& now = referee.book().switches()[place];
    if (now.chosen != plain.switches()[place].chosen) {
      page.paragraph(formatted("{}: {} [house]", now.name, now.readings[now.chosen]));
    }
  }
  if (topic_name.empty() && !referee.book().house().empty()) {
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
  if (page.blocks.empty()) {
    page.paragraph("There are none.");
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
    const Reader ready = files.top({files.add(topic, referee.rules().ready_roster())});
    append_csv(session.console.out, roster_rows(ready, shape_of_units(referee.rules())));
    return;
  }
  if (topic == "roster") {
    session.console.out += referee.rules().ready_roster();
  } else if (book.game_file() != nullptr) {
    topics_named(book, topic);
    session.console.out += book.game_file()->text;
  } else {
    session.console.out += topic.empty() ? export_all(book) : std::string(built_in_file(book.rules(), topic).text);
  }
}

Document start_own_game(const Command& command) {
  if (command.words.size() < 2 || !fold(command.words[1]).ends_with(".toml")) {
    refuse("Name the file to make, ending in .toml: rules new my-game.toml");
  }
  const std::string& path = command.words[1];
  check_free(path);
  write_new_file(path, built_in_file("own", "starter").text);
  Document page;
  page.paragraph(
      formatted("{} is a small game that plays as it stands. Open it in a text editor to make it yours.", path));
  page.table({""});
  for (const std::string_view example : {"fire 10 infantry vs cavalry", "help fire", "sheet", "rules check"}) {
    page.row({formatted("volley -r {} {}", path, example)});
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
    check_word_count(command, task == "show" || task == "export" || task == "new" ? 2 : 1);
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
  } else if (task == "new") {
    page = start_own_game(command);
  } else {
    refuse("\"rules\" takes list, show, rulings, export, check or new, not \"{}\".", command.words[0]);
  }
  session.print(page, style);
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
  session.print(page, style);
}

}  // namespace volley
