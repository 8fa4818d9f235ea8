// `table`: one roll on a table of the user's own, or of the rule set.

#include <algorithm>
#include <memory>

#include "referee/table_roll.hpp"
#include "volley/core/refusal.hpp"
#include "volley/referee/common_verbs.hpp"

namespace volley {
namespace {

void table_words(const Rulebook& book, Vocabulary& words) {
  const std::vector<OwnTable>& own = book.own_tables().all();
  for (const OwnTable& table : own) {
    const std::string_view origin = table.place.empty() ? "a table of your own" : std::string_view(table.place);
    const std::string_view about = table.about.empty() ? origin : table.about;
    words.add(Tag{table.name, about, "table"}, table.rows.dice.text());
  }
  for (const OwnTable& table : own) {
    words.add(table.modifiers);
  }
  for (const auto& [name, table] : book.roll_tables()) {
    if (words.find(Role::own, name) == nullptr) {
      words.add(Tag{name, "a table of these rules", "table"}, table.dice.text());
    }
  }
  words.umpire("the throw")
      .rest("NAME", "the table: one of the above. Then any one column, and any total that you threw");
}

[[noreturn]] void refuse_name(const Rulebook& book, const std::string& typed) {
  if (const OwnTables::PassedOver* passed = book.own_tables().find_passed_over(typed)) {
    refuse("{}: {}", passed->place, passed->cause);
  }
  std::vector<std::string_view> names;
  for (const OwnTable& table : book.own_tables().all()) {
    names.emplace_back(table.name);
  }
  for (const Files::NamedTable& table : book.roll_tables()) {
    names.emplace_back(table.name);
  }
  const std::string near = typed.empty() ? "" : did_you_mean(fold(typed), names);
  constexpr std::size_t most_listed = 60;
  if (names.size() > most_listed && !typed.empty()) {
    names.resize(most_listed);
    names.emplace_back("more, which \"table\" alone lists");
  }
  refuse("{}{} {} Add your own with --house FILE, or in a game with \"house FILE\".",
         typed.empty() ? "Name a table." : formatted("There is no table \"{}\".", typed), near,
         names.empty() ? "These rules have none." : formatted("The tables are {}.", listed(names)));
}

struct Chosen {
  std::shared_ptr<const OwnTables> tables;
  std::size_t table = 0;
  /// The words that are neither its name nor modifiers.
  std::string rest{};
};

Chosen choose(const Rulebook& book, Words& words) {
  const OwnTables& own = book.own_tables();
  for (std::size_t table = 0; table < own.all().size(); ++table) {
    if (words.has(Tag{own.all()[table].name})) {
      return {{std::shared_ptr<void>(), &own}, table, words.rest()};  // the book owns these
    }
  }
  for (const auto& [name, table] : book.roll_tables()) {
    if (words.has(Tag{name})) {
      return {std::make_shared<OwnTables>(name, table), 0, words.rest()};
    }
  }
  // Another title of a table's: as many of the words as make one.
  const std::string rest = words.rest();
  for (std::size_t end = rest.size(); end > 0 && end != std::string::npos; end = rest.rfind(' ', end - 1)) {
    if (const std::optional<std::size_t> table = own.find(rest.substr(0, end))) {
      return {{std::shared_ptr<void>(), &own}, *table, std::string(trim(rest.substr(end)))};
    }
  }
  refuse_name(book, rest);
}

int checked_total(const OwnTable& table, std::int64_t total, const Modifiers& modifiers) {
  const Expression& dice = table.rows.dice;
  if (total == 0 && dice.dice() == 1 && dice.lowest() == 1 && (dice.highest() == 10 || dice.highest() == 100)) {
    total = dice.highest();
  }
  const Term& first = dice.terms().front();
  const bool is_digits = dice.terms().size() == 1 && first.pool.digits > 1 && first.pool.count == 1;
  if (total < dice.lowest() || total > dice.highest() ||
      (is_digits && std::to_string(total).find_first_of("0789") != std::string::npos)) {
    refuse("{} cannot come to {}. Give what the dice show, from {} to {}, and any modifier apart, such as +1.",
           dice.text(), total, dice.lowest(), dice.highest());
  }
  if (dice.counts_dice() && modifiers.total() != 0) {
    refuse("The modifiers go on each die of {}, so a total will not do. Give the faces with --dice.", dice.text());
  }
  return static_cast<int>(total);
}

/// Reads a column's name, a total, or both. Returns whether the words are no more than that.
bool read_column_and_total(const OwnTable& table, std::string_view words, TableRequest& request) {
  request.column = table.column_named(words);
  if (words.empty() || request.column) {
    return true;
  }
  const std::size_t last_word = words.rfind(' ') + 1;
  const std::string_view number = words.substr(last_word);
  const std::optional<std::int64_t> total = whole_number(number.substr(number.find('=') + 1));
  const std::string_view column = trim(words.substr(0, last_word));
  request.column = table.column_named(column);
  const bool is_total = total && (number.find('=') == std::string_view::npos || fold(number).starts_with("total="));
  if (!is_total || (!column.empty() && !request.column && fold(column) != "total")) {
    return false;
  }
  request.thrown = checked_total(table, *total, request.modifiers[request.table]);
  return true;
}

TableRequest read_request(const OwnTables& tables, std::size_t chosen, const std::string& rest, Words& words) {
  const std::vector<OwnTable>& all = tables.all();
  const std::vector<std::size_t> reached = tables.reached_from(chosen);
  TableRequest request = {chosen, std::vector<Modifiers>(all.size())};
  std::vector<int> added(all.size());
  std::vector<std::string_view> known;
  for (const std::size_t table : reached) {
    const ModifierTable<>& modifiers = all[table].modifiers;
    request.modifiers[table] = modifiers.apply(words.tags(modifiers)).umpire(table == chosen ? words.umpire() : 0);
    added[table] = request.modifiers[table].total();
    for (const ModifierRows::Row& row : modifiers.rows()) {
      if (std::ranges::count(known, row.word) == 0) {
        known.emplace_back(row.word);
      }
    }
  }
  if (!read_column_and_total(all[chosen], rest, request)) {
    known.insert(known.end(), all[chosen].columns.begin(), all[chosen].columns.end());
    known.emplace_back("a modifier such as +1");
    refuse(R"(Unknown word "{}". The table "{}" takes {}.)", rest, all[chosen].name, listed(known, "or"));
  }
  if (const std::optional<std::size_t> endless = tables.endless(reached, added)) {
    refuse(
        "With these modifiers \"{}\" can never finish: every row that it can reach leads to more rolls. "
        "Leave some out.",
        all[*endless].name);
  }
  return request;
}

struct RollOnTable {
  static constexpr VerbInfo info = {
      .name = "table",
      .alone = {
          "roll on one table of the rules, or of your own file",
          "table weather --house examples/weather.toml\ntable weather winter +1 --odds --house examples/weather.toml"}};
  struct Request {
    std::shared_ptr<const OwnTables> tables;
    TableRequest asked;
    OutcomeOrder order;
  };
  using Result = TableResult;

  static constexpr auto words = table_words;

  static Request read(const Rulebook& book, Arguments& args) {
    const Chosen chosen = choose(book, args.own);
    for (const std::size_t reached : chosen.tables->reached_from(chosen.table)) {
      const OwnTable& table = chosen.tables->all()[reached];
      for (const std::string& remark : table.remarks) {
        args.remark(formatted("{}: {}", table.name, remark));
      }
    }
    return {chosen.tables, read_request(*chosen.tables, chosen.table, chosen.rest, args.own),
            OutcomeOrder(*chosen.tables, chosen.table)};
  }

  static Preview preview(const Request& /*request*/, const Arguments& args) { return {"table " + args.own.spelled()}; }

  static TableResult rule(const Rulebook& /*book*/, const Request& request, Dice& dice) {
    return roll_on_table(*request.tables, request.asked, dice);
  }

  static void fields(const Request& request, const TableResult& result, Record& record) {
    record.add("outcome", Value(result.outcome, request.order.place_of(result.outcome)));
    record.add_without_odds("text", result.text);
    record.add_without_odds("total", result.total);
    record.add_without_odds("row", Value(result.row.text(), result.row.from));
  }

  static void tell(const Request& /*request*/, const TableResult& result, Narrative& told) {
    told.fact("{}", result.text.empty() ? "Nothing." : result.text);
  }
};

}  // namespace

constexpr Verb table_verb = verb_of<RollOnTable>;

}  // namespace volley
