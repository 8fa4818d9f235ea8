// Which of the user's tables call which: how deep that goes, and whether it ends.

#include <algorithm>
#include <bitset>
#include <numeric>
#include <utility>

#include "volley/core/format.hpp"
#include "volley/tables/own_tables.hpp"

namespace volley {
namespace {

using TableSet = std::bitset<limits::own_tables>;

/// For each table, itself and all that it can lead to.
std::vector<TableSet> reach_of(const std::vector<OwnTable>& tables) {
  std::vector<TableSet> reach(tables.size());
  for (std::size_t table = 0; table < tables.size(); ++table) {
    reach[table].set(table);
    for (const std::size_t called : tables[table].calls) {
      reach[table].set(called);
    }
  }
  for (std::size_t through = 0; through < tables.size(); ++through) {
    for (TableSet& from : reach) {
      if (from[through]) {
        from |= reach[through];
      }
    }
  }
  return reach;
}

/// The longest chain of calls from each table. A ring of tables counts as once round.
std::vector<int> levels_of(const std::vector<TableSet>& reach, std::vector<std::size_t> order) {
  std::ranges::sort(order, {}, [&](std::size_t table) { return reach[table].count(); });
  std::vector<int> levels(reach.size());
  for (const std::size_t table : order) {
    int ring = 0;
    int below = 0;
    for (std::size_t other = 0; other < reach.size(); ++other) {
      if (reach[table][other] && reach[other][table]) {
        ++ring;
      } else if (reach[table][other]) {
        below = std::max(below, levels[other]);
      }
    }
    levels[table] = ring + below;
  }
  return levels;
}

std::vector<RowPart*> calls_in(OwnTable& table) {
  std::vector<RowPart*> calls;
  for (auto& row : table.rows.rows) {
    for (RowPart& part : row.result.parts) {
      if (part.kind == RowPart::Kind::table) {
        calls.push_back(&part);
      }
    }
  }
  return calls;
}

bool can_finish(const RollTable<OwnRow>& table, int added, const TableSet& finishing) {
  Expression dice = table.dice;
  if (added != 0 && dice.counts_dice()) {
    dice = dice.easier_by(Modifiers().umpire(std::exchange(added, 0)));
  }
  const std::size_t first = table.row_of(static_cast<int>(dice.lowest()) + added);
  const std::size_t last = table.row_of(static_cast<int>(dice.highest()) + added);
  return std::ranges::any_of(std::span(table.rows).subspan(first, last - first + 1), [&](const auto& row) {
    return std::ranges::all_of(row.result.parts, [&](const RowPart& part) {
      return part.kind != RowPart::Kind::table || finishing[part.table];
    });
  });
}

}  // namespace

void OwnTables::link(std::span<const Reader> written) {
  for (OwnTable& table : tables_) {
    TableSet seen;
    for (const RowPart* call : calls_in(table)) {
      if (!seen[call->table]) {
        seen.set(call->table);
        table.calls.push_back(call->table);
      }
    }
  }
  std::vector<std::size_t> every(tables_.size());
  std::iota(every.begin(), every.end(), 0);
  const std::vector<TableSet> reach = reach_of(tables_);
  const std::vector<int> levels = levels_of(reach, every);
  for (const std::size_t table : every) {
    if (levels[table] > limits::depth) {
      written[table].reject(formatted("\"{}\" is past the limit of {} levels of tables that call tables.",
                                      tables_[table].name, limits::depth));
    }
    for (RowPart* call : calls_in(tables_[table])) {
      call->comes_back = reach[call->table][table];
    }
  }
  if (const std::optional<std::size_t> table = endless(every, std::vector<int>(every.size()))) {
    written[*table].reject(
        formatted("\"{}\" can never finish: every row that {} can show leads to more rolls. Give it a row that ends.",
                  tables_[*table].name, tables_[*table].rows.dice.text()));
  }
}

std::vector<std::size_t> OwnTables::reached_from(std::size_t table) const {
  std::vector<std::size_t> reached = {table};
  TableSet seen;
  seen.set(table);
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const std::size_t called : tables_[reached[next]].calls) {
      if (!seen[called]) {
        seen.set(called);
        reached.push_back(called);
      }
    }
  }
  return reached;
}

std::optional<std::size_t> OwnTables::endless(std::span<const std::size_t> among, std::span<const int> added) const {
  TableSet finishing;
  for (bool grew = true; grew;) {
    grew = false;
    for (const std::size_t table : among) {
      if (!finishing[table] && can_finish(tables_[table].rows, added[table], finishing)) {
        finishing.set(table);
        grew = true;
      }
    }
  }
  const auto found = std::ranges::find_if(among, [&](std::size_t table) { return !finishing[table]; });
  return found == among.end() ? std::nullopt : std::optional(*found);
}

}  // namespace volley
