// Which of the user's tables call which: how deep that goes, and whether it ends.

#include <algorithm>
#include <numeric>
#include <utility>

#include "volley/core/format.hpp"
#include "volley/tables/own_tables.hpp"

namespace volley {
namespace {

/// Finds the rings of tables that can lead to each other, by Tarjan's method, and the longest chain of calls from each
/// table. A ring counts as once round.
class Rings {
 public:
  explicit Rings(const std::vector<OwnTable>& tables) : tables_(tables), marks_(tables.size()) {}

  /// Whether the calls from a table stay within the limit on levels. After a no, nothing else may be asked.
  bool is_shallow(std::size_t table) {
    return (marks_[table].order > 0 || visit(table, 1)) && marks_[table].levels <= limits::depth;
  }

  [[nodiscard]] bool same_ring(std::size_t one, std::size_t other) const {
    return marks_[one].ring == marks_[other].ring;
  }

 private:
  struct Mark {
    /// When it was first met, from 1.
    std::size_t order = 0;
    /// The earliest that it is known to lead back to. In the end, the same for all of a ring.
    std::size_t ring = 0;
    /// 0 until its ring is closed.
    int levels = 0;
  };

  bool visit(std::size_t table, int depth) {
    if (depth > limits::depth) {
      return false;
    }
    Mark& mark = marks_[table];
    mark.order = mark.ring = ++met_;
    const std::size_t first_open = open_.size();
    open_.push_back(table);
    for (const std::size_t called : tables_[table].calls) {
      if (marks_[called].order == 0 && !visit(called, depth + 1)) {
        return false;
      }
      if (marks_[called].levels == 0) {
        mark.ring = std::min(mark.ring, marks_[called].ring);
      }
    }
    if (mark.ring == mark.order) {
      close_ring(first_open, mark.order);
    }
    return true;
  }

  void close_ring(std::size_t first_open, std::size_t ring) {
    const std::span members = std::span(open_).subspan(first_open);
    int below = 0;
    for (const std::size_t member : members) {
      for (const std::size_t called : tables_[member].calls) {
        below = std::max(below, marks_[called].levels);
      }
    }
    for (const std::size_t member : members) {
      marks_[member].ring = ring;
      marks_[member].levels = static_cast<int>(members.size()) + below;
    }
    open_.resize(first_open);
  }

  const std::vector<OwnTable>& tables_;
  std::vector<Mark> marks_;
  std::vector<std::size_t> open_;
  std::size_t met_ = 0;
};

std::vector<RowPart*> calls_in(OwnTable& table) {
  std::vector<RowPart*> calls;
  for (auto& row : table.rows.rows) {
    for (RowPart& part : row.result.parts) {
      if (part.calls()) {
        calls.push_back(&part);
      }
    }
  }
  return calls;
}

bool can_finish(const OwnTable& own, int added, const std::vector<bool>& finishing) {
  const RollTable<OwnRow>& table = own.rows;
  Expression dice = table.dice;
  if (added != 0 && dice.counts_dice()) {
    dice = dice.easier_by(Modifiers().umpire(std::exchange(added, 0)));
  }
  added -= own.counts_from_zero ? 1 : 0;
  const std::size_t first = table.row_of(static_cast<int>(dice.lowest()) + added);
  const std::size_t last = table.row_of(static_cast<int>(dice.highest()) + added);
  return std::ranges::any_of(std::span(table.rows).subspan(first, last - first + 1), [&](const auto& row) {
    return std::ranges::all_of(row.result.parts,
                               [&](const RowPart& part) { return !part.calls() || finishing[part.table]; });
  });
}

}  // namespace

void OwnTables::link(std::span<const Reader> written) {
  std::vector<std::size_t> every(tables_.size());
  std::iota(every.begin(), every.end(), 0);
  std::vector<std::size_t> last_caller(tables_.size(), tables_.size());
  for (const std::size_t table : every) {
    for (const RowPart* call : calls_in(tables_[table])) {
      if (std::exchange(last_caller[call->table], table) != table) {
        tables_[table].calls.push_back(call->table);
      }
    }
  }
  Rings rings(tables_);
  for (const std::size_t table : every) {
    if (!rings.is_shallow(table)) {
      written[table].reject(formatted("\"{}\" is past the limit of {} levels of tables that call tables.",
                                      tables_[table].name, limits::depth));
    }
    for (RowPart* call : calls_in(tables_[table])) {
      call->comes_back = rings.same_ring(call->table, table) && !call->only_once;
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
  std::vector<bool> seen(tables_.size());
  seen[table] = true;
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const std::size_t called : tables_[reached[next]].calls) {
      if (!seen[called]) {
        seen[called] = true;
        reached.push_back(called);
      }
    }
  }
  return reached;
}

std::optional<std::size_t> OwnTables::endless(std::span<const std::size_t> among, std::span<const int> added) const {
  std::vector<bool> finishing(tables_.size());
  for (bool grew = true; grew;) {
    grew = false;
    for (const std::size_t table : among) {
      if (!finishing[table] && can_finish(tables_[table], added[table], finishing)) {
        finishing[table] = true;
        grew = true;
      }
    }
  }
  const auto found = std::ranges::find_if(among, [&](std::size_t table) { return !finishing[table]; });
  return found == among.end() ? std::nullopt : std::optional(*found);
}

}  // namespace volley
