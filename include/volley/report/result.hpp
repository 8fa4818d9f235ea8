#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "volley/core/record.hpp"
#include "volley/referee/account.hpp"
#include "volley/report/format.hpp"

namespace volley {

/// Where a result comes from.
struct Origin {
  std::string_view rules;
  /// Heads the result; empty for dice that belong to no rule set.
  std::string_view title;
  std::string_view verb;
  std::optional<std::uint64_t> seed{};
  std::string_view game{};
  std::int64_t entry = 0;

  /// "Retreat: musket volley".
  [[nodiscard]] std::string headed(std::string_view heading) const;
  /// Opens a JSON object with its members, leaving it open.
  void append_json_start(std::string& out) const;
};

/// One rolled result. `only` holds places in the record; with none, all is shown.
void append_result(std::string& out, const Origin& origin, const Account& account, const Record& record,
                   std::span<const std::size_t> only, const Style& style);

/// A result's bare values, on one line: what `append_result` gives where it shows no working.
void append_fields(std::string& out, const Record& record, std::span<const std::size_t> only, Format format);

/// Whether a result in this style shows any working, which otherwise need not be kept.
bool shows_working(const Record& blank, std::span<const std::size_t> only, const Style& style);

std::string csv_header(const Record& record, std::span<const std::size_t> only);

// The parts of a result, which the log shares.

void append_text_steps(std::string& out, std::span<const Step> steps, const Style& style);
/// "To hit: 4 D6, need 5+: [6] 2 5 [6], 2 hits", not yet escaped.
std::string step_line(const Step& step);
/// The members from "heading" to "summary", each after a comma. `result` is JSON already.
void append_json_account(std::string& out, const Account& account, std::string_view result);
/// What it tells on the screen, with no line breaks.
std::string in_one_line(const Account& account);

}  // namespace volley
