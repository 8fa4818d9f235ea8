// A spreadsheet's cells as people type them. Each function gives nothing for a cell that could mean several things.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "volley/core/text.hpp"
#include "volley/dice/roll_table.hpp"

namespace volley {

/// "2", "2.0" or "2,00", but not "1,000".
std::optional<std::int64_t> number_in_cell(std::string_view cell);
/// "7.5", "7,5", "18 in" or 18".
std::optional<Inches> inches_in_cell(std::string_view cell);
/// "yes", "TRUE", "x" or a tick, and their opposites.
std::optional<bool> flag_in_cell(std::string_view cell);
/// The place of the choice that it spells out, or else of the only one that it begins or is the plural of: "Heavy" for
/// heavy-gun, "Cav." for cavalry, "Rifles" for rifle.
std::optional<std::size_t> choice_in_cell(std::string_view cell, NameList choices);

/// The totals that the key of a row stands for, lowest first: "2-3", "7+", "4 or less". None if it is no key.
std::vector<Span> spans_in(std::string_view key);

/// "8" and "8.0" do, and so do "x" and "Yes".
bool cells_agree(std::string_view one, std::string_view other);

}  // namespace volley
