#include "report/returns.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "volley/core/format.hpp"
#include "volley/core/function_ref.hpp"
#include "volley/core/text.hpp"
#include "volley/game/story.hpp"

namespace volley {
namespace {

using Lines = std::span<const Returns::Line>;

/// The runs of neighbours for which `alike` holds.
std::vector<Lines> runs_of(Lines lines, FunctionRef<bool(const Returns::Line&, const Returns::Line&)> alike) {
  std::vector<Lines> runs;
  while (!lines.empty()) {
    const auto end =
        std::find_if_not(lines.begin() + 1, lines.end(), [&](const auto& line) { return alike(lines[0], line); });
    runs.emplace_back(lines.begin(), end);
    lines = {end, lines.end()};
  }
  return runs;
}

std::vector<Lines> by_side(Lines lines) {
  return runs_of(lines, [](const auto& one, const auto& other) { return one.side == other.side; });
}

/// Lone units that differ only in name share a row.
std::vector<Lines> by_row(Lines lines, std::string Returns::Line::* detail) {
  return runs_of(lines, [detail](const Returns::Line& one, const Returns::Line& other) {
    return one.strength == 1 && other.strength == 1 && one.group == other.group && one.*detail == other.*detail;
  });
}

/// Within each group, so that its lone units can share rows.
std::vector<Returns::Line> with_like_fates_together(Lines lines) {
  const auto of_one_group = [](const auto& one, const auto& other) {
    return one.side == other.side && one.group == other.group && one.strength == 1 && other.strength == 1;
  };
  std::vector<Returns::Line> sorted;
  for (const Lines group : runs_of(lines, of_one_group)) {
    const auto first = sorted.insert(sorted.end(), group.begin(), group.end());
    std::ranges::stable_sort(first, sorted.end(), {}, &Returns::Line::fate);
  }
  return sorted;
}

std::string names_in(Lines lines) {
  std::vector<std::string> names;
  for (const Returns::Line& line : lines) {
    names.push_back(line.name);
  }
  return join(in_runs(names));
}

int sum_of(Lines lines, int Returns::Line::* count) {
  int sum = 0;
  for (const Returns::Line& line : lines) {
    sum += line.*count;
  }
  return sum;
}

void drop_empty_columns(std::vector<Document::Row>& rows) {
  for (std::size_t column = rows[0].size(); column-- > 0;) {
    if (std::all_of(rows.begin() + 1, rows.end(), [&](const Document::Row& row) { return row[column].empty(); })) {
      for (Document::Row& row : rows) {
        row.erase(row.begin() + static_cast<std::ptrdiff_t>(column));
      }
    }
  }
}

/// A table for each side. `detail` and `count` are its last two columns, and `titles` their headings.
Document tables_of(Lines all, std::string Returns::Line::* detail, int Returns::Line::* count,
                   const Document::Row& titles) {
  Document page;
  for (const Lines side : by_side(all)) {
    page.heading(capitalised(side[0].side));
    page.table({"Command", "Name", titles[0], titles[1]});
    const bool has_counts = std::ranges::any_of(side, [](const Returns::Line& line) { return line.strength != 1; });
    std::string last_group = side[0].side;
    for (const Lines row : by_row(side, detail)) {
      const bool is_new_group = std::exchange(last_group, row[0].group) != row[0].group;
      const int number = sum_of(row, count);
      page.row({is_new_group ? row[0].group : "", names_in(row), row[0].*detail,
                has_counts && number > 0 ? std::to_string(number) : ""});
    }
    drop_empty_columns(page.blocks.back().rows);
  }
  return page;
}

}  // namespace

std::string toll(const Returns& returns) {
  std::vector<std::string> sides;
  for (const Lines side : by_side(returns.lines)) {
    const int strength = sum_of(side, &Returns::Line::strength);
    const int lost = sum_of(side, &Returns::Line::lost);
    const std::string whole = counted(std::max(strength, lost), returns.one, returns.many);
    const std::string part = lost == 0 ? "none" : std::to_string(lost);
    if (strength > 0) {
      sides.push_back(formatted("{}, {} of {}", capitalised(side[0].side), part, whole));
    } else if (lost > 0 || side[0].fate.empty()) {
      sides.push_back(formatted("{}, {}", capitalised(side[0].side), lost == 0 ? part : whole));
    } else {
      // The game has no count, and can only say why.
      sides.push_back(formatted("{}, {}", capitalised(side[0].side), side[0].fate));
    }
  }
  return sides.empty() ? "" : formatted("Losses: {}.", join(sides, "; "));
}

Document orders_of_battle(const Returns& returns) {
  std::vector<Returns::Line> lines = returns.lines;
  std::erase_if(lines, [](const Returns::Line& line) { return !line.mustered; });
  return tables_of(lines, &Returns::Line::kind, &Returns::Line::strength, {"Kind", capitalised(returns.many)});
}

Document losses_by_unit(const Returns& returns) {
  std::vector<Returns::Line> lines = returns.lines;
  std::erase_if(lines, [](const Returns::Line& line) { return line.lost == 0 && line.fate.empty(); });
  return tables_of(with_like_fates_together(lines), &Returns::Line::fate, &Returns::Line::lost,
                   {"Fate", capitalised(returns.many) + " lost"});
}

}  // namespace volley
