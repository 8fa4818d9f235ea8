#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "volley/report/format.hpp"
#include "volley/report/result.hpp"
#include "volley/solo/summary.hpp"

namespace volley {

/// A simulation, as it is reported.
struct Study {
  const Simulation* simulation;
  std::vector<std::string> remarks;
  /// The house file run beside the rules in force, if any.
  std::string compared;
  /// More than were played, if it was interrupted.
  std::int64_t asked = 0;
};

/// In any format but CSV, which has a row a run.
void append_findings(std::string& out, const Origin& origin, const Study& study, const Findings& findings,
                     const Style& style);

std::string run_columns(const Study& study);
void append_run(std::string& out, const Study& study, std::int64_t run, std::uint64_t seed,
                std::span<const Run> variants);

}  // namespace volley
