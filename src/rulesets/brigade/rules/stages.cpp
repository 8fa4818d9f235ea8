#include "rulesets/brigade/rules/stages.hpp"

#include <algorithm>
#include <string>

#include "volley/core/format.hpp"

namespace volley::brigade {
namespace {

enum class Save { keeps, shifts };
constexpr auto names(Save /*unused*/) { return named("keeps", "shifts"); }

enum class Count { restarts, runs_on };
constexpr auto names(Count /*unused*/) { return named("restarts", "runs-on"); }

enum class Orders { stand, each_turn };
constexpr auto names(Orders /*unused*/) { return named("stand", "each-turn"); }

constexpr std::size_t most_marks = 20;

Score read_score(const Reader& table, std::string_view key) {
  const std::optional<Reader> cell = table.find(key);
  if (cell && cell->is_text() && cell->text() != "-") {
    cell->reject(R"(this must be a whole number with no quotes, such as 7 for 7+, or "-" to forbid the act.)");
  }
  return cell && !cell->is_text() ? Score(cell->number()) : std::nullopt;
}

EnumMap<Formation, Score> read_combat(const Reader& table) {
  EnumMap<Formation, Score> scores;
  for (const Formation formation : fighting_formations) {
    scores[formation] = read_score(table, name_of(formation));
  }
  scores[Formation::march_column] = scores[Formation::column];
  return scores;
}

std::vector<Reader> read_marks(const Reader& list) {
  std::vector<Reader> marks = list.list();
  if (marks.size() > most_marks) {
    list.reject(formatted("this list is past its limit of {} numbers.", most_marks));
  }
  return marks;
}

StageTable read_stage(const Reader& block, Stage stage) {
  StageTable table = {.fire = read_combat(block["fire"]),
                      .melee = read_combat(block["melee"]),
                      .morale = block["morale"].number(),
                      .rally = read_score(block, "rally")};
  const Reader move = block["move"];
  for (const Formation formation : fighting_formations) {
    table.move[formation] = move[name_of(formation)].dice();
  }
  table.move[Formation::march_column] =
      stage == Stage::entering ? move[name_of(Formation::march_column)].dice() : table.move[Formation::column];
  const Reader orders = block["orders"];
  for (const Order order : all_of<Order>) {
    table.orders[order] = read_score(orders, name_of(order));
  }
  if (stage != Stage::entering && stage != Stage::routed) {
    table.save = block["save"].number();
    for (const Reader& mark : read_marks(block["save-at"])) {
      table.save_at.push_back(mark.number(table.save_at.empty() ? 1 : table.save_at.back() + 1));
    }
  }
  return table;
}

std::int64_t weight_of(const Expression& dice) {
  constexpr int a_few = 10;
  std::int64_t size = dice.dice() + std::ssize(dice.terms());
  for (const Term& term : dice.terms()) {
    size += term.pool.reroll ? term.pool.count : 0;
    size += term.pool.explodes ? term.pool.count * limits::explosions : 0;
  }
  return 1 + (size / a_few);
}

std::string shown(Score score) { return score ? formatted("{}+", *score) : "-"; }

/// Starts a table with a column for each stage.
void stage_columns(Document& page, std::string_view corner) {
  Document::Row columns = {std::string(corner)};
  columns.insert(columns.end(), names_of<Stage>.begin(), names_of<Stage>.end());
  page.table(columns);
}

void stage_row(Document& page, const Tables& tables, std::string_view name,
               FunctionRef<std::string(const StageTable&)> cell) {
  Document::Row row = {std::string(name)};
  for (const StageTable& stage : tables.stages.values) {
    row.push_back(cell(stage));
  }
  page.row(row);
}

void print_orders_and_moves(const Tables& tables, Document& page) {
  page.heading("Orders and moves");
  page.paragraph(formatted(
      "Each turn: orders, moves, fire, melee. A test is {}, equal or over; a dash forbids the act. A unit has one "
      "order or rally a turn, and an order to move {}. A firing unit does not move.",
      tables.dice.text(), tables.orders_stand ? "stands until changed" : "lasts one turn"));
  stage_columns(page, "Order");
  for (const Order order : all_of<Order>) {
    stage_row(page, tables, name_of(order), [&](const StageTable& stage) { return shown(stage.orders[order]); });
  }
  stage_columns(page, "Inches moved");
  for (const Formation formation : all_of<Formation>) {
    stage_row(page, tables, name_of(formation), [&](const StageTable& stage) { return stage.move[formation].text(); });
  }
  std::vector<std::string> lines;
  lines.reserve(tables.critical_distances.size() + 1);
  for (const Inches line : tables.critical_distances) {
    lines.push_back(formatted("{}\"", line));
  }
  lines.emplace_back("contact");
  page.paragraph(formatted(
      "Once deployed, a unit checks morale as it reaches {}. A failure halts it there, and counts.", listed(lines)));
}

void print_combat(const Tables& tables, Document& page) {
  page.heading("Fire and melee");
  for (const auto& [name, scores] : {std::pair("Fire", &StageTable::fire), std::pair("Melee", &StageTable::melee)}) {
    stage_columns(page, name);
    for (const Formation formation : fighting_formations) {
      stage_row(page, tables, name_of(formation),
                [formation, row = scores](const StageTable& stage) { return shown((stage.*row)[formation]); });
    }
  }
  page.paragraph(
      formatted("Muskets reach {}\" and guns {}\". A hit forces a morale check. Melee is simultaneous, and lasts "
                "until one side runs.",
                tables.musket_range, tables.gun_range));
  for (const auto& [who, modifiers] :
       {std::pair("the firer", &tables.firer_modifiers), std::pair("the target", &tables.target_modifiers),
        std::pair("melee", &tables.melee_modifiers)}) {
    if (!modifiers->rows().empty()) {
      page.paragraph(formatted("For {}: {}.", who, modifiers->text()));
    }
  }
}

void print_morale(const Tables& tables, Document& page) {
  page.heading("Morale and stages");
  stage_columns(page, "Test");
  stage_row(page, tables, "morale check", [](const StageTable& stage) { return shown(stage.morale); });
  stage_row(page, tables, "rally", [](const StageTable& stage) { return shown(stage.rally); });
  stage_row(page, tables, "saving throw", [](const StageTable& stage) { return shown(stage.save); });
  stage_row(page, tables, "due at failure", [](const StageTable& stage) {
    std::string marks;
    for (const int mark : stage.save_at) {
      marks += formatted("{},", mark);
    }
    return stage.save ? formatted("{}{}...", marks, stage.save_at.empty() ? 1 : stage.save_at.back() + 1) : "-";
  });
  page.paragraph(formatted(
      "One failed check makes a mob and a second makes it run; each rally undoes one. Failed orders, checks and "
      "rallies count against the brigade, {}. A saving throw that makes its number {} the stage.",
      tables.count_restarts ? "from 0 at each stage" : "all through the game", tables.save_keeps ? "keeps" : "shifts"));
  page.paragraph(
      "A routed brigade has lost. It moves only to the rear and leaves its guns. Only units already firing may fire, "
      "until they retreat or become a mob.");
}

}  // namespace

std::optional<int> StageTable::next_save(int failures) const {
  if (!save) {
    return std::nullopt;
  }
  const auto next = std::ranges::upper_bound(save_at, failures);
  return next == save_at.end() ? failures + 1 : *next;
}

Tables Tables::read(const Reader& file) {
  const Reader modifiers = file["modifiers"];
  Tables tables = {.dice = file["dice"].dice(),
                   .musket_range = file["range"]["muskets"].inches(),
                   .gun_range = file["range"]["guns"].inches(),
                   .stop_short = file["stop-short"].inches(),
                   .firer_modifiers = ModifierTable<>(modifiers["firer"]),
                   .target_modifiers = ModifierTable<>(modifiers["target"]),
                   .melee_modifiers = ModifierTable<>(modifiers["melee"]),
                   .save_keeps = file.ruling_switch<Save>("saving-throw") == Save::keeps,
                   .count_restarts = file.ruling_switch<Count>("failure-count") == Count::restarts,
                   .orders_stand = file.ruling_switch<Orders>("standing-orders") == Orders::stand};
  if (tables.stop_short == 0) {
    file["stop-short"].reject("this must be more than 0, which is contact.");
  }
  for (const Reader& mark : read_marks(file["critical-distances"])) {
    const Inches line = mark.inches();
    if (line == 0 || (!tables.critical_distances.empty() && line >= tables.critical_distances.back())) {
      mark.reject("list the distances farthest first, each more than 0.");
    }
    tables.critical_distances.push_back(line);
  }
  tables.throw_weight = weight_of(tables.dice);
  for (const Stage stage : all_of<Stage>) {
    tables.stages[stage] = read_stage(file[name_of(stage)], stage);
    for (const Expression& move : tables.stages[stage].move.values) {
      tables.throw_weight = std::max(tables.throw_weight, weight_of(move));
    }
  }
  return tables;
}

void Tables::print(Document& page, Detail /*detail*/) const {
  print_orders_and_moves(*this, page);
  print_combat(*this, page);
  print_morale(*this, page);
}

}  // namespace volley::brigade
