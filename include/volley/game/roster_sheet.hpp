// A roster as a spreadsheet, a row for each unit.
#pragma once

#include <string>
#include <vector>

#include "volley/core/document.hpp"
#include "volley/game/roster_shape.hpp"
#include "volley/tables/files.hpp"

namespace volley {

/// By its name. Excel saves tabbed text as `.txt`, which is a spreadsheet unless it has a key and value of TOML.
bool is_roster_sheet(const Source& roster);

/// The spreadsheet in the shape of the TOML roster. Its mistakes are noted in `files`, which must be gathering them,
/// and `passed_over` gets a sentence for whatever was not used.
Outline outline_roster(const Source& sheet, const RosterShape& shape, Files& files,
                       std::vector<std::string>& passed_over);

/// The rule set that its column `rules` names. Empty if it has none.
std::string rules_of_sheet(const Source& sheet);

/// The other way: a header, and the rows that give this TOML roster.
std::vector<Document::Row> roster_rows(const Reader& roster, const RosterShape& shape);

/// Every key that the shape has, wherever it stands.
std::vector<std::string_view> keys_of(const RosterShape& shape);

}  // namespace volley
