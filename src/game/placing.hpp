// What a game file needs of the file system, outside SQLite.
#pragma once

#include <cstdint>
#include <string>

#include "volley/core/function_ref.hpp"

namespace volley {

/// "Voly", in the file's header.
inline constexpr std::uint32_t application_id = 0x566f6c79;

/// Refuses anything but a game of a format that we know. It reads the header itself, because merely opening someone
/// else's database can make SQLite write to it.
void check_header(const std::string& path);

/// Has `fill` write a file beside `path`, and then gives it that name, unless something has it.
void place_new_file(const std::string& path, FunctionRef<void(const std::string& draft)> fill);

}  // namespace volley
