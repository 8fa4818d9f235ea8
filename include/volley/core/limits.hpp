#pragma once

#include <cstddef>

/// Past any of these a command is refused at once.
namespace volley::limits {

inline constexpr int dice = 100'000;
/// Over all the rolls of one command, since its working keeps every one.
inline constexpr std::size_t dice_in_a_command = 1'000'000;
inline constexpr int faces = 1'000'000;
/// Of a die whose faces are listed.
inline constexpr std::size_t own_faces = 1'000;
inline constexpr int figures = 1'000;
inline constexpr int repeats = 100'000'000;
inline constexpr int depth = 32;
inline constexpr int explosions = 20;
inline constexpr std::size_t toml_bytes = std::size_t{4} * 1024 * 1024;
inline constexpr std::size_t line_bytes = std::size_t{64} * 1024;

/// The size of any modifier, score or total in a rule's table, so that no sum of them overflows.
inline constexpr int table_number = 10'000;
inline constexpr std::size_t modifier_rows = 32;
inline constexpr std::size_t own_tables = 10'000;
inline constexpr std::size_t units = 1'000;

}  // namespace volley::limits
