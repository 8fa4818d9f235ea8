// Odds and tallies for people: the chance that matters in a sentence, then bars.

#include <algorithm>
#include <cmath>

#include "report/chart_rows.hpp"
#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/report/chances.hpp"
#include "volley/report/figures.hpp"
#include "volley/report/layout.hpp"
#include "volley/report/page.hpp"
#include "volley/solo/summary.hpp"

namespace volley {
namespace {

constexpr std::size_t bar_columns = 30;
/// A spread's place for a field.
struct Column {
  const Spread* spread;
  std::size_t place;

  [[nodiscard]] std::string_view name() const { return spread->fields[place]; }
  [[nodiscard]] bool counts() const {
    return std::ranges::all_of(spread->rows, [&](const auto& row) { return row.values[place].is_whole_number(); });
  }

  [[nodiscard]] double mean() const {
    mpz_class sum;
    for (const Spread::Row& row : spread->rows) {
      // By its digits, since GMP takes no more than 32 bits at once on Windows.
      sum += row.weight * mpz_class(std::to_string(row.values[place].number));
    }
    return mpq_class(sum, spread->total).get_d();
  }
};

std::vector<Column> columns_of(const Chances& chances) {
  std::vector<Column> columns;
  for (const Spread& spread : chances.spreads) {
    for (std::size_t place = 0; place < spread.fields.size(); ++place) {
      columns.push_back({&spread, place});
    }
  }
  return columns;
}

struct Staked {
  const Stake* stake;
  double chance;
};

/// The stakes whose fields were asked for.
std::vector<Staked> stakes_of(const Chances& chances) {
  const std::vector<Column> columns = columns_of(chances);
  std::vector<Staked> all;
  for (const Stake& stake : chances.stakes) {
    const auto column = std::ranges::find(columns, stake.field, &Column::name);
    if (column == columns.end()) {
      continue;
    }
    mpz_class weight;
    for (const Spread::Row& row : column->spread->rows) {
      const Value& value = row.values[column->place];
      const bool counts =
          stake.values.empty() ? value.number > 0 : std::ranges::count(stake.values, value.bare(), &Value::bare) > 0;
      weight += counts ? row.weight : mpz_class();
    }
    all.push_back({&stake, share(weight, column->spread->total)});
  }
  return all;
}

const Spread::Row& likeliest(const Spread& spread) {
  return *std::ranges::max_element(spread.rows, {}, &Spread::Row::weight);
}

void add_bars(Document& page, const Spread& spread, const Chances& chances) {
  const bool tally = chances.times > 0 && !chances.is_estimate;
  const Column first = {&spread, 0};
  const bool counts = spread.fields.size() == 1 && first.counts();
  page.heading(join(spread.fields) + (counts ? formatted(" (mean {:.2f})", first.mean()) : ""));
  Document::Row names = {"", tally ? "share" : "chance"};
  if (tally) {
    names.emplace_back("count");
  } else if (chances.is_estimate) {
    names.emplace_back("95% interval");
  }
  if (counts) {
    names.emplace_back("at least");
  }
  names.emplace_back();
  page.table(std::move(names));

  const std::vector<ChartRow> rows = counts ? in_bands(spread) : likeliest_rows(spread);
  mpz_class tallest;
  for (const ChartRow& row : rows) {
    if (row.has_bar && row.weight > tallest) {
      tallest = row.weight;
    }
  }
  mpz_class at_least = spread.total;
  for (const ChartRow& row : rows) {
    Document::Row cells = {row.label, percent(share(row.weight, spread.total))};
    if (tally) {
      cells.push_back(row.weight.get_str());
    } else if (chances.is_estimate) {
      const Estimate interval = share_of(row.weight.get_si(), chances.times);
      // Rounded outwards, so that it never claims to be certain.
      cells.push_back(formatted("{:.1f}-{:.1f}%", std::floor(1000 * interval.low) / 10,
                                std::min(std::ceil(1000 * interval.high) / 10, 100.0)));
    }
    if (counts) {
      cells.push_back(percent(share(at_least, spread.total)));
      at_least -= row.weight;
    }
    cells.push_back(row.has_bar ? bar(share(row.weight, tallest), bar_columns) : "");
    page.row(std::move(cells));
  }
}

void append_headed(std::string& out, const std::string& heading, Document page, const Style& style) {
  if (style.format == Format::md) {
    out += formatted("**{}**\n\n", markdown(heading));
  } else {
    page.title = heading;
  }
  append_document(out, page, style);
}

/// A sweep's columns for one value: the stakes, or failing those each mean or likeliest value.
std::vector<std::pair<std::string, std::string>> sweep_cells(const Chances& chances) {
  std::vector<std::pair<std::string, std::string>> cells;
  for (const auto& [stake, chance] : stakes_of(chances)) {
    cells.emplace_back("chance " + stake->phrase, percent(chance));
  }
  const bool staked = !cells.empty();
  for (const Column& column : columns_of(chances)) {
    if (column.counts() && (!staked || std::ranges::count(chances.stakes, column.name(), &Stake::field) > 0)) {
      cells.emplace_back(formatted("mean {}", column.name()), formatted("{:.2f}", column.mean()));
    } else if (!staked) {
      cells.emplace_back(formatted("likeliest {}", column.name()),
                         likeliest(*column.spread).values[column.place].bare());
    }
  }
  return cells;
}

/// Puts each cell under its column, and adds a column that is new.
void fill_cells(const std::vector<std::pair<std::string, std::string>>& named_cells, Document::Row& columns,
                Document::Row& cells) {
  for (const auto& [name, cell] : named_cells) {
    const std::size_t place = std::ranges::find(columns, name) - columns.begin();
    if (place == columns.size()) {
      columns.push_back(name);
    }
    cells.resize(std::max(cells.size(), place + 1));
    cells[place] = cell;
  }
}

}  // namespace

std::string in_a_sentence(const Chances& chances) {
  std::vector<std::string> parts;
  for (const auto& [stake, chance] : stakes_of(chances)) {
    const std::string_view lead = parts.empty() && chances.is_estimate ? "About " : "";
    parts.push_back(formatted("{}{}{} {}", lead, percent(chance), parts.empty() ? " chance" : "", stake->phrase));
  }
  if (!parts.empty()) {
    return listed(parts) + '.';
  }
  const auto varied = std::ranges::find_if(chances.spreads, [](const Spread& each) { return each.rows.size() > 1; });
  if (varied == chances.spreads.end()) {
    return chances.times > 0 ? "It went the same way every time." : "There is only one way that this can go.";
  }
  const Spread::Row& top = likeliest(*varied);
  const std::string chance = percent(share(top.weight, varied->total));
  const std::string fields = join(varied->fields);
  const auto as_likely = std::ranges::count(varied->rows, top.weight, &Spread::Row::weight);
  if (as_likely == std::ssize(varied->rows)) {
    return formatted("Each {} has a chance of {}.", fields, chance);
  }
  const bool is_prose = top.values[0].text.find_first_of(" .") != std::string::npos;
  return formatted("{} likeliest {} is {}, at {}.", as_likely > 1 ? "One" : "The", fields,
                   is_prose ? '"' + values_text(top) + '"' : values_text(top), chance);
}

void append_chart(std::string& out, const Origin& origin, const Chances& chances, const Style& style) {
  const bool tally = chances.times > 0 && !chances.is_estimate;
  const std::string heading = origin.headed(chances.heading) + (tally ? ", " + counted(chances.times, "time") : "");
  if (style.format == Format::line) {
    out.append(printable(formatted("{} | {}{}{}", heading, join(chances.remarks, " | "),
                                   chances.remarks.empty() ? "" : " | ", in_a_sentence(chances)))) += '\n';
    return;
  }
  Document page;
  for (const std::string& remark : chances.remarks) {
    page.paragraph(remark);
  }
  if (!tally) {
    page.paragraph(in_a_sentence(chances));
  }
  std::vector<std::string> fixed;
  for (const Spread& spread : chances.spreads) {
    if (spread.rows.size() > 1 || chances.spreads.size() == 1) {
      add_bars(page, spread, chances);
    } else {
      fixed.push_back(formatted("{} {}", join(spread.fields), values_text(spread.rows[0])));
    }
  }
  if (!fixed.empty()) {
    page.heading(chances.times > 0 ? "every time" : "always");
    page.paragraph(join(fixed));
  }
  append_headed(out, heading, std::move(page), style);
}

void append_sweep_table(std::string& out, const Origin& origin, const Sweep& sweep, const Style& style) {
  Document page;
  std::vector<Document::Row> rows = {{sweep.word}};
  std::vector<std::string> remarks;
  for (const Sweep::Row& row : sweep.rows) {
    Document::Row cells = {formatted("{}{}", row.value, row.chances.is_estimate ? " (estimate)" : "")};
    if (row.forbidden.empty()) {
      fill_cells(sweep_cells(row.chances), rows[0], cells);
    } else {
      cells.emplace_back("-");
    }
    for (const std::string& remark : row.chances.remarks) {
      if (std::ranges::count(remarks, remark) == 0) {
        remarks.push_back(remark);
      }
    }
    rows.push_back(std::move(cells));
  }
  for (std::string& remark : remarks) {
    page.paragraph(std::move(remark));
  }
  page.blocks.push_back({.kind = Document::Block::Kind::table, .rows = std::move(rows)});
  const auto forbidden = std::ranges::find_if(sweep.rows, [](const Sweep::Row& row) { return !row.forbidden.empty(); });
  if (forbidden != sweep.rows.end()) {
    page.paragraph("A dash is forbidden: " + forbidden->forbidden);
  }
  append_headed(out, origin.headed(sweep.heading), std::move(page), style);
}

}  // namespace volley
