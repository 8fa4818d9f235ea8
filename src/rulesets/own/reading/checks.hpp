// What every part of a game file is held to.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "volley/tables/reader.hpp"

namespace volley::own {

using Entries = std::vector<std::pair<std::string, Reader>>;

/// Notes each key of the table that is not one of these.
void allow_keys(const Reader& table, NameList known);
/// Notes each of these keys that the table has.
void refuse_keys(const Reader& table, NameList keys, std::string_view cause);

/// A table's entries, of which there may be no more than `most`. `what` is plural.
Entries entries_of(const Reader& table, std::size_t most, std::string_view what);
/// The same for lines such as `condition = amount`, in which TOML has made `target.hedge` two tables.
Entries lines_of(const Reader& table);
/// A list, or one thing without the brackets.
std::vector<Reader> one_or_more(const Reader& value, std::size_t most);

/// Whether the file's own phrases give a word a meaning.
bool is_reserved(std::string_view folded);
/// Why a folded name cannot be typed, or is reserved. Empty if it will do.
std::string fault_in_word(std::string_view folded);
/// The name, folded. Rejects one that will not do.
std::string read_word(std::string_view written, const Reader& place);
/// A sentence or a few words, on one line.
std::string read_line(const Reader& written);
std::string read_line_or(const Reader& table, std::string_view key, std::string_view otherwise = {});

}  // namespace volley::own
