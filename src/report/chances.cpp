// Odds and tallies for programs: JSON and CSV.

#include "volley/report/chances.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "volley/core/format.hpp"
#include "volley/core/text.hpp"
#include "volley/solo/summary.hpp"

namespace volley {
namespace {

/// In lowest terms.
mpq_class chance_of(const Spread::Row& row, const Spread& spread) {
  mpq_class chance(row.weight, spread.total);
  chance.canonicalize();
  return chance;
}

void append_json_spread(std::string& out, const Spread& spread, const Chances& chances) {
  const bool tally = chances.times > 0;
  const bool joint = spread.fields.size() > 1;
  append_json(out, join(spread.fields, ","));
  out += ":[";
  for (const Spread::Row& row : spread.rows) {
    out.append(&row == spread.rows.data() ? "" : ",").append(R"({"value":)").append(joint ? "[" : "");
    for (const Value& value : row.values) {
      append_json_value(out.append(&value == row.values.data() ? "" : ","), value);
    }
    const mpq_class chance = chance_of(row, spread);
    out += joint ? "]" : "";
    out += tally ? R"(,"count":)" + row.weight.get_str() : R"(,"chance":")" + chance.get_str() + '"';
    out += formatted(R"(,"p":{})", share(chance.get_num(), chance.get_den()));
    if (chances.is_estimate) {
      const Estimate interval = share_of(row.weight.get_si(), chances.times);
      out += formatted(R"(,"low":{},"high":{})", interval.low, interval.high);
    }
    out += '}';
  }
  out += ']';
}

/// Goes on from `Origin::append_json_start`, and ends the line.
void append_json_chances(std::string& out, const Chances& chances) {
  append_json(out.append(R"(,"heading":)"), chances.heading);
  std::vector<std::string> remarks = chances.remarks;
  out.append(R"(,"notes":)").append(to_json(Archive::save(remarks)));
  if (chances.times > 0) {
    out += formatted(R"(,"times":{},"{}":{{)", chances.times, chances.is_estimate ? "estimate" : "tally");
  } else {
    out += R"(,"odds":{)";
  }
  for (const Spread& spread : chances.spreads) {
    append_json_spread(out.append(&spread == chances.spreads.data() ? "" : ","), spread, chances);
  }
  out += "}}\n";
}

/// Fields taken together get a column each. Otherwise they share two, "field" and "value".
std::string csv_columns(const Chances& chances) {
  const std::vector<std::string_view>& fields = chances.spreads[0].fields;
  return (fields.size() > 1 ? join(fields, ",") : "field,value") +
         (chances.times > 0 ? ",count,p" : ",numerator,denominator,p") + (chances.is_estimate ? ",low,high\n" : "\n");
}

void append_csv_rows(std::string& out, const Chances& chances, std::string_view lead) {
  for (const Spread& spread : chances.spreads) {
    for (const Spread::Row& row : spread.rows) {
      out += lead;
      if (spread.fields.size() == 1) {
        out.append(csv(spread.fields[0])) += ',';
      }
      for (const Value& value : row.values) {
        out.append(csv_value(value)) += ',';
      }
      // A spreadsheet would make a date of 1/12.
      const mpq_class chance = chance_of(row, spread);
      out += chances.times > 0 ? row.weight.get_str() : chance.get_num().get_str() + ',' + chance.get_den().get_str();
      out += formatted(",{}", share(chance.get_num(), chance.get_den()));
      if (chances.is_estimate) {
        const Estimate interval = share_of(row.weight.get_si(), chances.times);
        out += formatted(",{},{}", interval.low, interval.high);
      }
      out += '\n';
    }
  }
}

}  // namespace

double share(const mpz_class& part, const mpz_class& whole) {
  if (part == 0 || part == whole) {
    return part == 0 ? 0 : 1;
  }
  // Both may be far too large for a double.
  long part_power = 0;
  long whole_power = 0;
  const double ratio = mpz_get_d_2exp(&part_power, part.get_mpz_t()) / mpz_get_d_2exp(&whole_power, whole.get_mpz_t());
  const double quotient = std::ldexp(ratio, static_cast<int>(part_power - whole_power));
  return std::clamp(quotient, std::numeric_limits<double>::min(), std::nextafter(1.0, 0.0));
}

void append_chances(std::string& out, const Origin& origin, const Chances& chances, const Style& style) {
  if (style.format == Format::json) {
    origin.append_json_start(out);
    append_json_chances(out, chances);
  } else if (style.format == Format::csv) {
    append_csv_rows(out.append(csv_columns(chances)), chances, "");
  } else {
    append_chart(out, origin, chances, style);
  }
}

void append_sweep(std::string& out, const Origin& origin, const Sweep& sweep, const Style& style) {
  if (style.format != Format::json && style.format != Format::csv) {
    append_sweep_table(out, origin, sweep, style);
    return;
  }
  // Estimates have other columns than exact odds.
  std::string header;
  for (const Sweep::Row& row : sweep.rows) {
    if (style.format == Format::json) {
      origin.append_json_start(out);
      append_json(out.append(R"(,"sweep":{)"), sweep.word);
      out += formatted(":{}}}", row.value);
      if (row.forbidden.empty()) {
        append_json_chances(out, row.chances);
      } else {
        append_json(out.append(R"(,"odds":null,"forbidden":)"), row.forbidden);
        out += "}\n";
      }
    } else if (row.forbidden.empty()) {
      const std::string columns = csv(sweep.word) + ',' + csv_columns(row.chances);
      out += std::exchange(header, columns) == columns ? "" : columns;
      append_csv_rows(out, row.chances, formatted("{},", row.value));
    }
  }
}

}  // namespace volley
