// Paths are UTF-8, on Windows too.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace volley {

/// The first `most` bytes of a file, or all. Nothing if it cannot be read, and `errno` then says why.
std::optional<std::string> read_bytes(const std::string& path, std::size_t most);

/// Refuses a path that is taken, or whose folder is missing.
void check_free(const std::string& path);

/// Makes a file that holds these bytes, on the disk, unless something has its name. A kill leaves it whole or not
/// there.
void write_new_file(const std::string& path, std::string_view bytes);

}  // namespace volley
