#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "volley/core/names.hpp"

namespace volley {

using Inches = double;

/// A word as it is compared: case folded, Unicode normalised, with `-` for `_`, a space or a typeset dash.
std::string fold(std::string_view word);

/// "leger" for "léger".
std::string without_accents(std::string_view word);

/// Only ASCII, with no control characters.
bool is_plain(std::string_view text);
bool is_utf8(std::string_view text);

/// Text that cannot steer a terminal: each control character is spelled out, as `\x1b`.
std::string printable(std::string_view text);

/// Columns that the text takes on a terminal.
std::size_t width(std::string_view text);

std::size_t widest_word(std::string_view text);

/// Takes off the text as many words as fit in `columns`, and at least one.
std::string_view take_line(std::string_view& text, std::size_t columns);
/// Lines of at most `columns`, broken at spaces.
std::vector<std::string> wrap(std::string_view text, std::size_t columns);

/// The parts between separators, empty ones too.
std::vector<std::string_view> split(std::string_view text, char separator);
std::string_view trim(std::string_view text);
std::string capitalised(std::string_view text);

std::string join(std::span<const std::string> parts, std::string_view between = ", ");
std::string join(NameList parts, std::string_view between = ", ");

/// "a, b and c", or with another last word.
std::string listed(std::span<const std::string> parts, std::string_view last = "and");
std::string listed(NameList parts, std::string_view last = "and");

/// "1 hit", "2 hits"; `many` is for an irregular plural.
std::string counted(std::int64_t count, std::string_view one, std::string_view many = {});

/// A decimal whole number with an optional sign and nothing else. Empty too if it does not fit.
std::optional<std::int64_t> whole_number(std::string_view text);

/// One letter is wrong, missing or added, or two are swapped.
bool is_one_slip(std::string_view typed, std::string_view known);

/// " Did you mean a or b?" for the known words near a mistyped one, else nothing.
std::string did_you_mean(std::string_view typed, NameList known);

}  // namespace volley
