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
    const std::string about = table.about.empty() ? "a table of your own" : table.about;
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
  words.umpire("the throw").rest("NAME", "the table: one of the above");
}

[[noreturn]] void refuse_name(const Rulebook& book, const std::string& typed) {
  std::vector<std::string_view> names;
  for (const OwnTable& table : book.own_tables().all()) {
    names.emplace_back(table.name);
  }
  for (const Files::NamedTable& table : book.roll_tables()) {
    names.emplace_back(table.name);
  }
  refuse("{}{} {} Add your own with --house FILE, or in a game with \"house FILE\".",
         typed.empty() ? "Name a table." : formatted("There is no table \"{}\".", typed),
         typed.empty() ? "" : did_you_mean(fold(typed), names),
         names.empty() ? "These rules have none." : formatted("The tables are {}.", listed(names)));
}

struct Chosen {
  std::shared_ptr<const OwnTables> tables;
  std::size_t table = 0;
};

Chosen choose(const Rulebook& book, Words& words) {
  const OwnTables& own = book.own_tables();
  for (std::size_t table = 0; table < own.all().size(); ++table) {
    if (words.has(Tag{own.all()[table].name})) {
      return {{std::shared_ptr<void>(), &own}, table};  // the book owns these
    }
  }
  for (const auto& [name, table] : book.roll_tables()) {
    if (words.has(Tag{name})) {
      return {std::make_shared<OwnTables>(name, table)};
    }
  }
  refuse_name(book, words.rest());
}

TableRequest read_request(const OwnTables& tables, std::size_t chosen, Words& words) {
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
  if (const std::string unknown = words.rest(); !unknown.empty()) {
    known.emplace_back("a modifier such as +1");
    refuse(R"(Unknown word "{}". The table "{}" takes {}.)", unknown, all[chosen].name, listed(known, "or"));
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
  };
  using Result = TableResult;

  static constexpr auto words = table_words;

  static Request read(const Rulebook& book, Arguments& args) {
    const Chosen chosen = choose(book, args.own);
    return {chosen.tables, read_request(*chosen.tables, chosen.table, args.own)};
  }

  static Preview preview(const Request& /*request*/, const Arguments& args) { return {"table " + args.own.spelled()}; }

  static TableResult rule(const Rulebook& /*book*/, const Request& request, Dice& dice) {
    return roll_on_table(*request.tables, request.asked, dice);
  }

  static void fields(const Request& request, const TableResult& result, Record& record) {
    record.add("outcome", Value(result.outcome, request.tables->place_of(result.outcome)));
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
